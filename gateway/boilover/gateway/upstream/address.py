"""Where the bot is. Nothing in a request can change it."""

from typing import Self
from urllib.parse import quote, urlsplit

from msgspec import Struct

from boilover.core.errors import BoiloverError


class UpstreamAddress(Struct, frozen=True):
    host: str
    port: int
    tls: bool
    authority: bytes  # The Host header.
    prefix: bytes  # Goes before each request's path.

    @classmethod
    def parse(cls, url: str) -> Self:
        if not url:
            raise BoiloverError("Say where the bot is, such as --upstream http://127.0.0.1:9000.")
        try:
            parts = urlsplit(url)
            tls = parts.scheme == "https"
            port = parts.port or (443 if tls else 80)
            authority = parts.netloc.encode("idna")
        except ValueError:
            raise BoiloverError("--upstream has a bad host or port. Give it as http://127.0.0.1:9000.") from None
        if parts.scheme not in ("http", "https") or not parts.hostname:
            raise BoiloverError("--upstream must begin with http:// or https://, as in http://127.0.0.1:9000.")
        if parts.username is not None or parts.query or parts.fragment:
            raise BoiloverError("--upstream takes no user, query or fragment. Callers' own credentials pass through.")
        return cls(parts.hostname, port, tls, authority, quote(parts.path.rstrip("/"), safe="/%:@").encode())
