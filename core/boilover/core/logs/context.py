"""What the readers of one log share: its name, the options, and the count of everything left out."""

from collections import Counter
from collections.abc import Callable

from boilover.core.errors import BoiloverError
from boilover.core.logs.options import LogOptions

_QUOTED_CHARS = 40


class BadRecordError(Exception):
    """One line or row can't be read. Whoever knows its place passes it to `LogContext.reject`."""


class LogContext:
    def __init__(
        self,
        name: str,
        options: LogOptions,
        progress: Callable[[int], None] | None = None,
        note: Callable[[str], None] | None = None,
    ) -> None:
        self.name = name
        self.options = options
        self.place = ""  # The line or row being read.
        self.bytes_read = 0
        self._progress = progress
        self._note = note
        self._counts: Counter[str] = Counter()
        self._firsts: dict[str, str] = {}

    def advance(self, bytes_read: int) -> None:
        self.bytes_read = bytes_read
        self.second_pass(1)

    def second_pass(self, share: float) -> None:
        """Report progress through what was read earlier and set aside."""
        if self._progress:
            self._progress(int(self.bytes_read * share))

    def note(self, text: str) -> None:
        if self._note:
            self._note(f"{self.name}: {text}")

    def count(self, what: str, how_many: int = 1) -> None:
        """Record something left out or assumed, to be told once at the end."""
        if how_many:
            self._counts[what] += how_many
            self._firsts.setdefault(what, self.place)

    def tell_counts(self) -> None:
        for what, count in self._counts.items():
            first = self._firsts[what]
            self.note(f"{what}: {count:,}" + (f" (first at {first})." if first else "."))

    def counted(self) -> list[str]:
        return list(self._counts)

    def error(self, cause: str, place: str = "") -> BoiloverError:
        return BoiloverError(f"{self.name}, {place}: {cause}" if place else f"{self.name}: {cause}")

    def reject(self, cause: object) -> None:
        """Stop at the current line or row, or count it if the user asked to carry on."""
        if not self.options.skip_bad_rows:
            raise self.error(f"{cause} To leave out what can't be read, pass --skip-bad-rows.", self.place)
        self.count("skipped as unreadable")


def quoted(text: str) -> str:
    """A short piece of the file, safe to print."""
    shown = "".join(each if each.isprintable() else " " for each in text[:_QUOTED_CHARS])
    return f'"{shown}..."' if len(text) > _QUOTED_CHARS else f'"{shown}"'
