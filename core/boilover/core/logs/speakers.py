"""Which side a speaker's name stands for."""

import re
import unicodedata
from functools import lru_cache

from boilover.core.logs.options import LogOptions
from boilover.core.protocols.messages import Speaker

SPEAKER_FLAGS = "--user-speakers, --bot-speakers or --ignore-speakers"

_WORDS: dict[Speaker, str] = {
    "tool": "tool function observation ipython",
    "system": "system developer note internal private event trigger",
    "assistant": "assistant bot chatbot agent ai gpt chatgpt model llm support service operator admin staff advisor "
    "representative rep teammate helpdesk company outbound outgoing agente assistent asistente berater conseiller",
    "user": "user enduser customer client visitor guest lead contact requester caller human prompter member shopper "
    "buyer consumer inbound incoming kunde kundin cliente klant usuario utilisateur benutzer nutzer",
}
_SIDES = {word: side for side, words in _WORDS.items() for word in words.split()}
_WORD = re.compile(r"[A-Z]+(?![a-z])|[^\W\d_][a-zß-ÿ]*")
_WHOLE_NAMES: dict[str, Speaker] = {"in": "user", "out": "assistant", "usr": "user"}
_MAX_CHARS = 60


class Speakers:
    def __init__(self, options: LogOptions) -> None:
        flags: dict[Speaker, tuple[str, ...]] = {
            "user": options.user_speakers,
            "assistant": options.bot_speakers,
            "system": options.ignore_speakers,
        }
        self._given = {folded(name): side for side, names in flags.items() for name in names}

    def given(self, name: str) -> Speaker | None:
        return self._given.get(folded(name)) if self._given else None

    def side(self, name: str) -> Speaker | None:
        return self.given(name) or usual_side(name) or self._given.get("*")


def folded(name: str) -> str:
    """A name as it is compared: case, spacing and the way an accent is stored make no difference."""
    return unicodedata.normalize("NFKC", name).strip().casefold()


def usual_side(name: str) -> Speaker | None:
    """The side that a name such as "End-user" or "Support Agent (Sam)" implies, if any."""
    return _usual_side(name) if len(name) <= _MAX_CHARS and "@" not in name else None


@lru_cache(maxsize=4096)
def _usual_side(name: str) -> Speaker | None:
    name = unicodedata.normalize("NFKC", name)
    whole = name.casefold()
    if side := _SIDES.get(whole) or _WHOLE_NAMES.get(whole):
        return side
    # "Customer (Ai Chen)" is a customer, and "Customer Service" is not.
    for part in (name.partition("(")[0].partition(":")[0], name):
        words = [word.casefold() for word in _WORD.findall(part)]
        sides = {_SIDES.get(word) for word in words}
        if side := next((side for side in _WORDS if side in sides), None):
            return side
    return None
