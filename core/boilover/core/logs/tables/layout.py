"""Finds a table's header and what each column holds, from headings first and from the cells where those fail."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from typing import NamedTuple

from boilover.core.errors import BoiloverError
from boilover.core.logs.context import LogContext, quoted
from boilover.core.logs.speakers import Speakers, usual_side
from boilover.core.logs.tables.headings import HEADINGS, is_known, plain

SAMPLE_ROWS = 200
_SAMPLE_CHARS = 1_000_000
_TITLE_ROWS = 30
_FLAGGED = ("conversation", "speaker", "text", "time", "question", "answer")
_BY_HEADING = ("requester", "author", "public", "private", "kind", "customer", "bot", "version", "channel", "tags")
_DATE = re.compile(r"\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}(?:[ T,]|$)|1\d{9}(?:\d{3}|\.\d+)?$")


class Row(NamedTuple):
    place: str
    cells: list[str]


@dataclass
class Table:
    header: list[str]
    columns: dict[str, int]  # From a kind of column, as in headings.toml, to its position.
    rows: Iterator[Row]
    fills_down: bool  # Only a conversation's first row names it, as merged cells leave it.
    serial_offset_days: int = 0


class NoColumnsError(BoiloverError):
    """The table has no columns that could hold a conversation."""

    def __init__(self, context: LogContext, cause: str) -> None:
        super().__init__(f"{context.name}: {cause}")


def find_table(rows: Iterator[Row], context: LogContext, has_header: bool = False) -> Table:
    sample = _sample(rows)
    start = 0 if has_header else header_position([row.cells for row in sample], context)
    width = max((len(row.cells) for row in sample), default=0)
    header = [""] * width if start is None else [cell.strip() for cell in sample[start].cells]
    body = sample if start is None else sample[start + 1 :]
    guess = _Guess(header, [row.cells for row in body], context)
    columns = guess.columns()
    for row in sample[: start or 0]:
        context.place = row.place
        context.count("skipped as rows above the header")
    ids = guess.cells(columns["conversation"], blanks=True) if "conversation" in columns else []
    given = list(filter(None, ids))
    fills_down = bool(given) and bool(ids[0]) and len(set(given)) == len(given) and len(given) < len(ids)
    return Table(header, columns, chain(body, rows), fills_down)


def header_position(rows: Sequence[list[str]], context: LogContext) -> int | None:
    """None if the first row is already data."""
    scores = [heading_score(_unrepeated(cells, rows[:_TITLE_ROWS]), context) for cells in rows[:_TITLE_ROWS]]
    if max(scores, default=0) >= 2:
        return scores.index(max(scores))
    filled = [sum(map(bool, cells)) for cells in rows]
    usual = Counter(filled).most_common(1)[0][0] if rows else 0
    first = next((at for at, count in enumerate(filled) if count >= usual), None)
    return None if first is None or any(usual_side(cell.strip()) for cell in rows[first] if len(cell) < 12) else first


def heading_score(cells: list[str], context: LogContext) -> int:
    """How many of the cells are headings that we know, or that a flag names."""
    flagged = {plain(name) for kind in _FLAGGED if (name := _flag(kind, context)) and not name.isdecimal()}
    return len({plain(cell) for cell in cells if cell and (is_known(cell) or plain(cell) in flagged)})


def describe(table: Table) -> str:
    def name(at: int) -> str:
        return quoted(table.header[at]) if table.header[at] else f"column {at + 1}"

    shown = (*_FLAGGED, "from_customer", "from_bot", "requester", "date", "sequence")
    found = ", ".join(f"{kind} = {name(table.columns[kind])}" for kind in shown if kind in table.columns)
    exchanges = "question" in table.columns
    text = f"one {'exchange' if exchanges else 'message'} a row; {found.replace('from_', 'from the ')}."
    if "conversation" not in table.columns:
        text += f" No column names the conversation, so {'each row' if exchanges else 'the whole table'} is one."
    return text + " The --*-column flags override this."


def _unrepeated(cells: list[str], rows: Sequence[list[str]]) -> list[str]:
    """A word that comes again in its column, as "customer" does, is a value and not a heading."""
    others = [row for row in rows if row != cells and len(row) > 1]
    return [cell for at, cell in enumerate(cells) if cell and not any(row[at : at + 1] == [cell] for row in others)]


def _sample(rows: Iterator[Row]) -> list[Row]:
    sample, size = [], 0
    for row in islice(rows, SAMPLE_ROWS):
        sample.append(row)
        size += sum(map(len, row.cells)) + len(row.cells)
        if size > _SAMPLE_CHARS and len(sample) > 2:
            break
    return sample


def _flag(kind: str, context: LogContext) -> str | None:
    name: str | None = getattr(context.options, f"{kind}_column")
    return name


class _Guess:
    def __init__(self, header: list[str], rows: list[list[str]], context: LogContext) -> None:
        self._header, self._rows, self._context = header, rows, context
        self._names = [plain(heading) for heading in header]
        self._speakers = Speakers(context.options)
        self._found: dict[str, int] = {}

    def cells(self, at: int, blanks: bool = False) -> list[str]:
        cells = [row[at].strip() if at < len(row) else "" for row in self._rows]
        return cells if blanks else list(filter(None, cells))

    def columns(self) -> dict[str, int]:
        off = {kind for kind in ("conversation", "time") if _flag(kind, self._context) == "none"}
        self._found = {kind: self._flagged(kind) for kind in _FLAGGED if _flag(kind, self._context) and kind not in off}
        self._find_words()
        if "time" not in off:
            self._find_order()
        if "conversation" not in off:
            self._set("conversation", self._named("conversation") or self._likely_conversations())
        for kind in _BY_HEADING:
            if named := self._named(kind, reuse=True):
                self._found.setdefault(kind, named[0])
        # A column called `customer` or `type` may be the words or the speaker, and is then nothing else.
        words = {self._found.get(kind) for kind in ("text", "question", "answer")}
        return {kind: at for kind, at in self._found.items() if kind not in _BY_HEADING or at not in words}

    def _find_words(self) -> None:
        found = self._found
        speaker, sure = self._likely_speaker()
        as_messages = found.keys() & {"speaker", "text"} or (
            sure and (self._named("text") or not self._named("answer"))
        )
        if found.keys() & {"question", "answer"} or (not as_messages and self._named("answer") and self._is_exchange()):
            self._set("answer", self._named("answer"))
            self._set("question", self._named("question"))
            self._require("question", "answer")
            return
        found.update(speaker if "speaker" not in found else {})
        self._set("text", self._named("text") or (self._wordiest() if as_messages else []))
        self._require("text", *([] if speaker else ["speaker"]))

    def _is_exchange(self) -> bool:
        """`author, message, agent` is no exchange: its `agent` holds a name."""
        answer = self._names[self._named("answer")[0]]
        names_people = answer in ("agent", "bot", "assistant", "chatbot") and self._named("text")
        return bool(self._named("question")) and not (names_people and self._named("speaker"))

    def _likely_speaker(self) -> tuple[dict[str, int], bool]:
        """The column or columns that tell who spoke, and whether the cells bear that out."""
        ranks = HEADINGS["speaker"]
        scored = []
        for at in self._free():
            sides = [self._speakers.given(cell) or usual_side(cell) for cell in self.cells(at) if len(cell) < 40]
            share = sum(map(bool, sides)) / max(len(self.cells(at)), 1)
            both = {"user", "assistant"} <= set(sides) and self._names[at] not in HEADINGS["text"]
            if self._names[at] in ranks or (both and share > 0.7):
                scored.append((both, round(share, 1), -ranks.get(self._names[at], len(ranks)), at))
        both, share, _, best = max(scored, default=(False, 0, 0, -1))
        for kind in ("from_customer", "from_bot"):
            if not both and (named := self._named(kind)):
                return {kind: named[0]}, True
        if not both and self._named("requester") and (authors := self._named("author")):
            return {"speaker": authors[0]}, True
        return ({"speaker": best} if scored else {}), both or (share > 0.7 and not self._named("answer"))

    def _find_order(self) -> None:
        dates = self._named("date")
        unnamed = [at for at in self._free() if not is_known(self._header[at]) and self._all(at, _DATE)]
        self._set(
            "time", [at for at in self._named("time") if self._all(at, re.compile(r".*\d"), 0.5)] or dates or unnamed
        )
        self._set("date", [at for at in dates if at != self._found.get("time")])
        self._set("sequence", [at for at in self._named("sequence") if self._all(at, re.compile(r"\d{1,9}$"), 1)])

    def _likely_conversations(self) -> list[int]:
        """Columns whose values repeat, as ids do."""
        ids = [at for at in self._free() if self._names[at] == "id"]
        customers = self._named("customer")
        if "question" in self._found:
            return (
                [at for at in ids if self._repeats(at)]
                + [at for at in customers if self._names[at] != "customer"]
                + ids
            )
        others = [at for at in self._free() if not is_known(self._header[at]) and self._is_grouping(at)]
        others.sort(key=lambda at: -len(set(self.cells(at))))
        # A list of customers' messages with no replies is a conversation a row.
        speakers = self.cells(self._found["speaker"]) if "speaker" in self._found else []
        lone_messages = {self._speakers.side(name) for name in speakers} == {"user"}
        return [at for at in ids + others + customers if self._repeats(at)] + ids * lone_messages

    def _is_grouping(self, at: int) -> bool:
        """Whether most of the column's values gather rows of more than one speaker."""
        if "speaker" not in self._found or len(self.cells(at)) < len(self._rows) * 0.9:
            return False
        pairs = set(zip(self.cells(at, blanks=True), self.cells(self._found["speaker"], blanks=True), strict=True))
        speakers = Counter(value for value, _ in pairs)
        return sum(count > 1 for count in speakers.values()) * 2 > len(speakers)

    def _repeats(self, at: int) -> bool:
        return len(set(self.cells(at))) < len(self.cells(at))

    def _wordiest(self) -> list[int]:
        spaces = {at: sum(cell.count(" ") for cell in self.cells(at) if not _DATE.match(cell)) for at in self._free()}
        return sorted(filter(spaces.get, spaces), key=lambda at: -spaces[at])

    def _all(self, at: int, pattern: re.Pattern[str], share: float = 0.9) -> bool:
        cells = self.cells(at)
        return bool(cells) and sum(bool(pattern.match(cell)) for cell in cells) >= share * len(cells)

    def _free(self) -> list[int]:
        return [at for at in range(len(self._header)) if at not in self._found.values()]

    def _named(self, kind: str, reuse: bool = False) -> list[int]:
        """Columns with one of the kind's headings, the likeliest first and empty ones last."""
        ranks = HEADINGS[kind]
        named = [at for at in (range(len(self._header)) if reuse else self._free()) if self._names[at] in ranks]
        return sorted(named, key=lambda at: (not self.cells(at), ranks[self._names[at]]))

    def _set(self, kind: str, candidates: list[int]) -> None:
        if candidates:
            self._found.setdefault(kind, candidates[0])

    def _flagged(self, kind: str) -> int:
        name = _flag(kind, self._context) or ""
        if name in self._header:
            return self._header.index(name)
        if name.isdecimal() and len(name) < 6 and 0 < int(name) <= len(self._header):
            return int(name) - 1
        if plain(name) and plain(name) in self._names:
            return self._names.index(plain(name))
        raise NoColumnsError(self._context, f"--{kind}-column {quoted(name)} is not there. {self._seen()}")

    def _require(self, *kinds: str) -> None:
        if missing := [kind for kind in kinds if kind not in self._found]:
            flags = " and ".join(f"--{kind}-column" for kind in missing)
            other = ", or --question-column and --answer-column" if len(missing) > 1 and "text" in missing else ""
            cause = (
                f"can't tell which column holds the {' and the '.join(missing)}. {self._seen()} Pass {flags}{other}."
            )
            raise NoColumnsError(self._context, cause)

    def _seen(self) -> str:
        if not any(self._header):
            return "There is no header, so give columns by number."
        return f"The columns are {', '.join(map(quoted, self._header[:20]))}."
