"""A chat API sends each turn again with every later request. This spares redacting it each time."""

from boilover.core.redaction import Redactor

_MOST_TEXTS = 20_000
_MOST_CHARS = 1_000_000


class RecentRedactions:
    """It keeps a hash of each text, and the redacted form of those that changed: never the original."""

    def __init__(self, redactor: Redactor) -> None:
        self._redact = redactor.redact
        self._known: dict[int, str] = {}
        self._chars = 0

    def new(self, text: str) -> str:
        redacted = self._redact(text)
        if len(self._known) >= _MOST_TEXTS or self._chars > _MOST_CHARS:
            self._known, self._chars = {}, 0
        kept = self._known[hash(text)] = "" if redacted == text else redacted
        self._chars += len(kept)
        return redacted

    def again(self, text: str) -> str:
        """For digests only: two texts could share a hash, so nothing that is stored may come from here."""
        known = self._known.get(hash(text))
        return self.new(text) if known is None else known or text
