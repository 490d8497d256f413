"""XLSX, read as a stream. The libraries for it hold a whole sheet, or all of its text, in memory."""

import posixpath
import re
import struct
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import TemporaryFile
from typing import IO
from xml.parsers import expat

from boilover.core.logs.context import LogContext, quoted
from boilover.core.logs.limits import MAX_RATIO, MAX_RECORD_CHARS, MIB, PACKED_TOO_TIGHTLY, RATIO_GRACE_BYTES
from boilover.core.logs.tables.layout import NoColumnsError, Row, Table, find_table

_Element = tuple[str, dict[str, str], str]  # Its name, its attributes and its text.

_DAMAGE = (zipfile.BadZipFile, zlib.error, expat.ExpatError, struct.error, EOFError, LookupError, ValueError)
_UNSUPPORTED = (NotImplementedError, RuntimeError, OSError, OverflowError)
_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")
_COLUMN = re.compile(r"[A-Z]{1,3}")
_OFFSETS = struct.Struct("<QI")
_DAYS_FROM_1900_TO_1904 = 1462
_MAX_DEPTH = 100
_MAX_COLUMNS = 26**3 + 26**2 + 26
_MAX_ELEMENT_BYTES = 4 * MIB  # Excel's own limit for a cell is 32,767 characters.


@contextmanager
def open_workbook(chunks: Iterator[bytes], context: LogContext) -> Iterator[Table]:
    """The first visible sheet that holds conversations, or the one that the options name."""
    with TemporaryFile() as copy, TemporaryFile() as strings, TemporaryFile() as offsets:
        with _guarded(context):
            copy.writelines(chunks)  # A zip's index is at its end, and standard input can't seek.
            budget = RATIO_GRACE_BYTES + MAX_RATIO * copy.tell()
            workbook = _Workbook(zipfile.ZipFile(copy), strings, offsets, budget, context)
        yield workbook.table()


@contextmanager
def _guarded(context: LogContext) -> Iterator[None]:
    try:
        yield
    except _DAMAGE + _UNSUPPORTED as error:
        raise context.error("this workbook is damaged or can't be unpacked. Save it again, or as CSV.") from error


class _Workbook:
    def __init__(
        self, archive: zipfile.ZipFile, strings: IO[bytes], offsets: IO[bytes], budget: int, context: LogContext
    ) -> None:
        self._archive, self._strings, self._offsets, self._context = archive, strings, offsets, context
        self._budget = budget  # Characters of cells: one shared string can be used any number of times.
        if "xl/workbook.xml" not in archive.namelist():
            raise context.error("this is a zip file, but no .xlsx workbook. Unzip it, or save it as .xlsx or CSV.")
        for member in archive.infolist():
            if member.file_size > max(RATIO_GRACE_BYTES, MAX_RATIO * member.compress_size):
                raise context.error(PACKED_TOO_TIGHTLY)
        parts = {}
        for name, attributes, _ in self._elements("xl/_rels/workbook.xml.rels"):
            if name == "Relationship":
                parts[attributes["Id"]] = part = posixpath.join("/xl", attributes["Target"])[1:]
                if attributes["Type"].endswith("/sharedStrings"):
                    self._store_strings(part)
        self._sheets: dict[str, str] = {}
        self._hidden: set[str] = set()
        self._from_1904 = False
        for name, attributes, _ in self._elements("xl/workbook.xml"):
            self._from_1904 |= attributes.get("date1904") in ("1", "true")
            if name == "sheet":
                self._sheets[attributes["name"]] = next(parts[to] for key, to in attributes.items() if ":id" in key)
                self._hidden |= {attributes["name"]} if attributes.get("state", "visible") != "visible" else set()

    def table(self) -> Table:
        context, wanted = self._context, self._context.options.sheet
        visible = [name for name in self._sheets if name not in self._hidden]
        names = [name for name in self._sheets if name.casefold() == wanted.casefold()] if wanted else visible
        listed = ", ".join(map(quoted, list(self._sheets)[:20]))
        failure = context.error(f"no such sheet. Pass --sheet with one of {listed}.")
        for name in names:
            try:
                table = find_table(self._rows(self._sheets[name]), context)
            except NoColumnsError as error:
                failure = error if name == names[0] else failure
                continue
            if len(visible) > 1 and not wanted:
                context.note(f"read only the sheet {quoted(name)} of {listed}. Pass --sheet for another.")
            table.serial_offset_days = _DAYS_FROM_1900_TO_1904 * self._from_1904
            return table
        raise failure

    def _store_strings(self, part: str) -> None:
        text = ""
        for name, _, piece in self._elements(part):
            if name == "t":
                text = self._joined(text, piece)
            elif name == "si":
                self._offsets.write(_OFFSETS.pack(self._strings.tell(), self._strings.write(text.encode())))
                text = ""

    def _rows(self, part: str) -> Iterator[Row]:
        cells: list[str] = []
        text, number, size = "", 0, 0
        with _guarded(self._context):
            for name, attributes, piece in self._elements(part):
                if name in ("t", "v"):
                    text = self._joined(text, piece)
                elif name == "c":
                    cells += [""] * (_column(attributes.get("r", "")) - len(cells))
                    cells.append(self._cell(text, attributes.get("t", "n")))
                    text, size = "", size + len(cells[-1])
                    if size > MAX_RECORD_CHARS or len(cells) > _MAX_COLUMNS:
                        raise ValueError("an impossible row")
                elif name == "row":
                    number = int(attributes.get("r", number + 1))
                    if "".join(cells).strip():
                        yield Row(f"row {number}", cells)
                    cells, size = [], 0

    def _cell(self, text: str, kind: str) -> str:
        if kind == "s" and text:
            self._offsets.seek(int(text) * _OFFSETS.size)
            offset, size = _OFFSETS.unpack(self._offsets.read(_OFFSETS.size))
            self._strings.seek(offset)
            text = self._strings.read(size).decode()
            self._budget -= size
            if self._budget < 0:
                raise self._context.error(PACKED_TOO_TIGHTLY)
        elif kind == "b":
            return "TRUE" if text == "1" else "FALSE"
        elif kind == "n" and text and not text.isdecimal():
            return repr(float(text)).removesuffix(".0")
        return _ESCAPE.sub(lambda match: chr(int(match[1], 16)), text)

    def _joined(self, text: str, piece: str) -> str:
        if len(text) + len(piece) > _MAX_ELEMENT_BYTES:
            raise ValueError("an impossible cell")
        return text + piece

    def _elements(self, part: str) -> Iterator[_Element]:
        with self._archive.open(part) as file:
            yield from _closed_elements(file)


def _closed_elements(file: IO[bytes]) -> Iterator[_Element]:
    """Each element as it ends, less the phonetic guides that Japanese Excel adds to text."""
    opened: list[tuple[str, dict[str, str]]] = []
    pieces: list[str] = []
    closed: list[_Element] = []

    def start(name: str, attributes: dict[str, str]) -> None:
        if len(opened) > _MAX_DEPTH:
            raise ValueError("nested too deeply")
        opened.append((name.rpartition(":")[2], attributes))
        pieces.clear()

    def end(_: str) -> None:
        name, attributes = opened.pop()
        if not opened or opened[-1][0] != "rPh":
            closed.append((name, attributes, "".join(pieces)))
        pieces.clear()

    def refuse_doctype(*_: object) -> None:
        raise ValueError("a DOCTYPE, which could define entities without end")

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = pieces.append, refuse_doctype
    waiting = 0
    while True:
        chunk = file.read(64 * 1024)
        parser.Parse(chunk, not chunk)
        waiting = 0 if closed else waiting + len(chunk)
        if waiting > _MAX_ELEMENT_BYTES:
            raise ValueError("an impossible element")
        yield from closed
        closed.clear()
        if not chunk:
            return


def _column(reference: str) -> int:
    """From 0, for a reference such as AB12; -1 if there is none."""
    letters = _COLUMN.match(reference)
    number = 0
    for letter in letters[0] if letters else "":
        number = number * 26 + ord(letter) - ord("A") + 1
    return number - 1
