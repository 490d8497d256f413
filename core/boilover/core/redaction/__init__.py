"""Replace personal data and secrets with typed placeholders, before anything is stored or scored."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Self

from msgspec import Struct

from boilover.core.config import read_table
from boilover.core.errors import BoiloverError
from boilover.core.redaction.identifiers import redact_identifiers
from boilover.core.redaction.numbers import redact_numbers
from boilover.core.redaction.secrets import redact_secrets

MAX_TURN_CHARS = 50_000
_LONGEST_SECRET = 4_000
_CUT_MARK = " [CUT]"
_EMAIL = re.compile(r"(?<![\w.%+'-])[\w.%+'-]+ ?(?:@|%40|\[at\]|\(at\)) ?(?:[\w-]{1,63}\.){1,8}[^\W\d_]{2,24}")
_THREE_DIGITS = re.compile(r"\d\D{0,3}\d\D{0,3}\d")


class _RedactionTable(Struct, forbid_unknown_fields=True):
    patterns: dict[str, str] = {}


class Redactor:
    """The built-in rules, after the team's own `patterns` (placeholder name to RE2 expression)."""

    def __init__(self, patterns: Mapping[str, str] | None = None) -> None:
        self._team_rules = [_team_rule(name, pattern) for name, pattern in (patterns or {}).items()]

    @classmethod
    def from_config(cls, config: Path | None) -> Self:
        table = read_table(config, "redaction", _RedactionTable)
        return cls(table.patterns if table else None)

    def redact(self, text: str) -> str:
        # Cut after redacting, or half a card number could be left at the edge.
        too_long = len(text) > MAX_TURN_CHARS
        text = text[: MAX_TURN_CHARS + _LONGEST_SECRET]
        for rule in self._team_rules:
            text = rule(text)
        text = redact_secrets(text)
        if "@" in text or "%40" in text or "[at]" in text or "(at)" in text:
            text = _EMAIL.sub(_email_placeholder, text)
        if _may_hold_digits(text) and _THREE_DIGITS.search(text):
            text = redact_numbers(redact_identifiers(text))
        if too_long or len(text) > MAX_TURN_CHARS:
            return text[: MAX_TURN_CHARS - len(_CUT_MARK)] + _CUT_MARK
        return text


def _may_hold_digits(text: str) -> bool:
    # Ten times as quick as the search that it saves.
    return not text.isascii() or len(text) - len(text.encode().translate(None, b"0123456789")) >= 3


def _email_placeholder(match: re.Match[str]) -> str:
    quotes = len(match[0]) - len(match[0].lstrip("'"))
    return "'" * quotes + "[EMAIL]"


def _team_rule(name: str, pattern: str) -> Callable[[str], str]:
    import re2  # RE2 never backtracks, so no pattern can stall the gateway.

    if not re.fullmatch(r"[A-Za-z][A-Za-z0-9_]*", name):
        raise BoiloverError(f'redaction.patterns: "{name}" can\'t name a placeholder. Use letters, digits and _.')
    options = re2.Options()
    options.log_errors = False
    try:
        compiled = re2.compile(pattern, options)
    except re2.error as error:
        cause = error.args[0].decode() if isinstance(error.args[0], bytes) else error.args[0]
        raise BoiloverError(f"redaction.patterns.{name}: {cause}. Use RE2 syntax, which has no look-around.") from None
    if compiled.search(""):
        raise BoiloverError(f"redaction.patterns.{name} matches empty text. Use + in place of *.")
    return partial(compiled.sub, f"[{name.upper()}]")
