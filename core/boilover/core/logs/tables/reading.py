"""Gathers a table's rows into conversations, however they are interleaved or sorted."""

from collections.abc import Iterator
from contextlib import closing
from itertools import pairwise

from msgspec.structs import astuple

from boilover.core.conversation import Conversation, Origin
from boilover.core.logs.context import BadRecordError, LogContext
from boilover.core.logs.shelf import Shelf
from boilover.core.logs.tables.cast import Cast
from boilover.core.logs.tables.entries import Entry, EntryReader
from boilover.core.logs.tables.layout import Table, describe
from boilover.core.logs.times import Clock
from boilover.core.protocols.handoff import is_handoff
from boilover.core.protocols.messages import read_content

_REMEMBERED_CONVERSATIONS = 10_000


def read_table(table: Table, context: LogContext) -> Iterator[Conversation]:
    """Every row is checked before the first conversation is given."""
    context.note(describe(table))
    clock, cast, trend = Clock(context, table.serial_offset_days), Cast(context), _Trend()
    reader = EntryReader(table, clock, context)
    with closing(Shelf(Entry, context)) as shelf:
        for number, row in enumerate(table.rows):
            context.place = row.place
            try:
                read = reader.read(row.cells)
            except BadRecordError as error:
                context.reject(error)
                continue
            if read:
                name, entry = read
                key = name or (f"\0{number}" if "question" in table.columns else "")
                for speaker, _ in entry.messages:
                    cast.meet(speaker, key)
                shelf.check_size(key, trend.add(key, entry))
                shelf.add(key, entry)
        context.place = ""
        cast.settle()
        day_first = clock.day_first()
        by_customer = table.columns.get("conversation") == table.columns.get("customer")
        for key, entries in shelf.by_key():
            ordered = _in_order(entries, day_first, trend.newest_first(day_first))
            # An id is stored and shown as it is, which a customer's address must not be.
            unnamed = key.startswith("\0") or (by_customer and "@" in key)
            yield _conversation("" if unnamed else key, ordered, cast, context)


class _Trend:
    """Whether the file as a whole runs backwards, which decides the order of rows with the same time."""

    def __init__(self) -> None:
        self._last: dict[str, tuple[Entry, int]] = {}
        self._steps = {True: 0, False: 0}

    def add(self, key: str, entry: Entry) -> int:
        """Returns how many rows of this conversation have come lately."""
        if len(self._last) > _REMEMBERED_CONVERSATIONS:
            self._last.clear()
        last, count = self._last.get(key, (None, 0))
        if last:
            for day_first in self._steps:
                self._steps[day_first] += _step(last, entry, day_first)
        self._last[key] = Entry([], entry.stamp, entry.sequence, entry.origin), count + 1
        return count + 1

    def newest_first(self, day_first: bool) -> bool:
        return self._steps[day_first] < 0


def _time(entry: Entry, day_first: bool) -> int:
    return 0 if entry.stamp is None else entry.stamp.dmy if day_first else entry.stamp.mdy


def _step(earlier: Entry, later: Entry, day_first: bool) -> int:
    """1 if two rows are in order, -1 if they are reversed, 0 if they don't say."""
    change = _time(later, day_first) - _time(earlier, day_first) if earlier.stamp and later.stamp else 0
    if not change and min(earlier.sequence, later.sequence) >= 0:
        change = later.sequence - earlier.sequence
    return (change > 0) - (change < 0)


def _in_order(entries: list[Entry], day_first: bool, newest_first: bool) -> list[tuple[int, Entry]]:
    steps = sum(_step(earlier, later, day_first) for earlier, later in pairwise(entries))
    if steps < 0 or (steps == 0 and newest_first):
        entries.reverse()
    # A row with no time or number stays behind the row before it.
    keyed, time_us, sequence = [], 0, -1
    for entry in entries:
        time_us = _time(entry, day_first) if entry.stamp and entry.stamp.dated else time_us
        sequence = entry.sequence if entry.sequence >= 0 else sequence
        keyed.append((time_us, sequence, entry))
    return [(max(time_us, 0), entry) for time_us, _, entry in sorted(keyed, key=lambda each: each[:2])]


def _conversation(name: str, entries: list[tuple[int, Entry]], cast: Cast, context: LogContext) -> Conversation:
    turns = tuple(
        turn
        for time_us, entry in entries
        for speaker, text in entry.messages
        if (turn := read_content(cast.side(speaker), text).turn(time_us))
    )
    labels = zip(*(astuple(entry.origin) for _, entry in entries), strict=True)
    origin = Origin(*(next(filter(None, values), values[0]) for values in labels))
    markers = context.options.handoff_markers
    handoff = bool(markers) and any(turn.role == "assistant" and is_handoff((), turn.text, markers) for turn in turns)
    return Conversation(name, turns, origin, handoff)
