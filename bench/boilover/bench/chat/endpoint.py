"""Where a model is, and the part of that which may be written down."""

import os
from urllib.parse import urlsplit, urlunsplit

from msgspec import Struct

from boilover.core.errors import BoiloverError

# A vendor's usual variable goes to that vendor alone, never to whichever URL was typed.
_VENDOR_KEYS = {
    "api.openai.com": "OPENAI_API_KEY",
    "api.anthropic.com": "ANTHROPIC_API_KEY",
    "generativelanguage.googleapis.com": "GEMINI_API_KEY",
}


class Endpoint(Struct, frozen=True):
    role: str  # bot, simulator, judge, judge2 and so on; it names the flags and the key's variable.
    url: str
    model: str = ""
    protocol: str = "openai"
    body_template: str = ""  # For the json protocol.
    reply_path: str = ""  # For the json protocol.
    key_of: str = ""  # Another role, whose key this one shares.

    def __post_init__(self) -> None:
        try:
            parts = urlsplit(self.url)
            usable = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
        except ValueError:
            usable = False
        if not usable:
            raise BoiloverError(f"{self.flag} is not an http or https URL. Give one such as http://127.0.0.1:9000/v1.")
        if "@" in parts.netloc:
            raise BoiloverError(f"{self.flag} holds a user name or password. Put the key in {self.key_variable}.")

    @property
    def flag(self) -> str:
        return "--" + self.role.rstrip("0123456789")

    @property
    def key_variable(self) -> str:
        return f"BOILOVER_{(self.key_of or self.role).upper()}_API_KEY"

    @property
    def key(self) -> str:
        vendor = _VENDOR_KEYS.get(urlsplit(self.url).hostname or "", "")
        key = (os.environ.get(self.key_variable) or os.environ.get(vendor, "")).strip()
        if not (key.isascii() and key.isprintable()):
            raise BoiloverError(f"The {self.role}'s key has characters that no key has. Check {self.key_variable}.")
        return key

    @property
    def public_url(self) -> str:
        """Without its query, where some services take a key."""
        return urlunsplit(urlsplit(self.url)._replace(query="", fragment="")).rstrip("/")

    @property
    def identity(self) -> str:
        """A named model is the same model on any host."""
        return self.model or self.public_url

    def url_ending(self, suffix: str) -> str:
        """The URL with this path at its end, whether a base URL or the whole one was given."""
        parts = urlsplit(self.url)
        path = parts.path.rstrip("/")
        return urlunsplit(parts._replace(path=path if path.endswith(suffix) else path + suffix))
