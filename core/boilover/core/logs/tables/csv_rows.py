"""CSV and its relatives, with the separator found from the content."""

import csv
import re
from collections import Counter, deque
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice

from boilover.core.logs.charsets import split_lines
from boilover.core.logs.context import LogContext
from boilover.core.logs.limits import MAX_RECORD_CHARS, RECORD_TOO_LONG
from boilover.core.logs.tables.layout import Row, Table, find_table, heading_score

_DELIMITERS = ",;\t|"
_EXCEL_HINT = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_SNIFFED_ROWS = 40
_MAX_COLUMNS = 16_384


def csv_table(head: str, chunks: Iterator[str], context: LogContext) -> Table:
    csv.field_size_limit(max(csv.field_size_limit(), 2 * MAX_RECORD_CHARS))
    lines = split_lines(chunks, context)
    hint = _EXCEL_HINT.match(head)
    if hint:
        next(lines)
    given = context.options.delimiter
    delimiter = "\t" if given in ("tab", "\\t") else given or (hint[1] if hint else _sniff(head, context))
    if len(delimiter) != 1 or delimiter in '"\n\r \0':
        raise context.error("the separator must be one character. Pass --delimiter with it, or with `tab`.")
    return find_table(_Rows(lines, delimiter, context).read(), context)


def _sniff(head: str, context: LogContext) -> str:
    """The separator that gives the most known headings or, failing that, the most rows of one width."""

    def merit(delimiter: str) -> tuple[int, int]:
        rows: list[list[str]] = []
        with suppress(csv.Error):
            reader = csv.reader(head.split("\n", 400)[:400], delimiter=delimiter, skipinitialspace=True)
            rows += islice(filter(None, reader), _SNIFFED_ROWS)
        headings = max((heading_score(cells[:500], context) for cells in rows if len(cells) > 1), default=0)
        widths = Counter(len(cells) for cells in rows if len(cells) > 1)
        return headings if headings > 1 else 0, max(widths.values(), default=0)

    return max(_DELIMITERS, key=merit)


class _Rows:
    """Reads strictly, since a lenient reader lets one stray quote swallow the rows after it."""

    def __init__(self, lines: Iterator[tuple[int, str]], delimiter: str, context: LogContext) -> None:
        self._lines = lines
        self._delimiter = delimiter
        self._context = context
        self._taken: list[tuple[int, str]] = []
        self._size = 0
        self._returned: deque[tuple[int, str]] = deque()
        self._space_after_quote = re.compile(rf'" ++(?={re.escape(delimiter)}|$)')

    def __iter__(self) -> "_Rows":
        return self

    def __next__(self) -> str:
        line = self._returned.popleft() if self._returned else next(self._lines)
        self._taken.append(line)
        self._size += len(line[1]) + 32  # Each line costs memory, however short.
        if self._size > MAX_RECORD_CHARS:
            raise self._context.error(f"{RECORD_TOO_LONG} Is a quote left open?", f"line {self._taken[0][0]}")
        if len(line[1]) > _MAX_COLUMNS and line[1].count(self._delimiter) > 50 * _MAX_COLUMNS:
            raise self._too_wide()
        return line[1].lstrip("\ufeff") + "\n"

    def read(self) -> Iterator[Row]:
        """Rows that are not blank."""
        reader = csv.reader(self, delimiter=self._delimiter, strict=True, skipinitialspace=True)
        width = 0
        while True:
            self._taken, self._size = [], 0
            try:
                cells = next(reader, None)
            except csv.Error:
                cells = self._recover(width)
            if cells is None:
                return
            if len(cells) > _MAX_COLUMNS:
                raise self._too_wide()
            if "".join(cells).strip(" \t\u00a0\x1a\0"):
                width = len(cells)
                yield Row(f"line {self._taken[0][0]}", cells)

    def _recover(self, width: int) -> list[str]:
        """A row with broken quoting, if there is one plain way to read it."""
        if self._space_after_quote.search(self._taken[-1][1]):
            lines = chain([line + "\n" for _, line in self._taken], self)
            tidied = (self._space_after_quote.sub('"', line) for line in lines)
            with suppress(csv.Error):
                return next(csv.reader(tidied, delimiter=self._delimiter, strict=True, skipinitialspace=True))
        number, line = self._taken[0]
        self._returned.extendleft(reversed(self._taken[1:]))
        # Tab-separated files often have no quoting, and a message may itself start with a quote.
        cells = line.split(self._delimiter)
        if len(cells) == width and (self._delimiter == "\t" or line.count('"') % 2 == 0):
            return cells
        self._context.place = f"line {number}"
        self._context.reject('a quote is left open, or is not doubled ("") inside a quoted cell.')
        return []

    def _too_wide(self) -> Exception:
        cause = f"this row is past the limit of {_MAX_COLUMNS:,} columns. Check --delimiter."
        return self._context.error(cause, f"line {self._taken[0][0]}")
