"""Reads one row of a table."""

import re

from msgspec import Struct

from boilover.core.conversation import Origin
from boilover.core.logs.context import BadRecordError, LogContext, quoted
from boilover.core.logs.markup import html_text, without_quoted_email
from boilover.core.logs.payloads import input_messages, output_message
from boilover.core.logs.speakers import usual_side
from boilover.core.logs.tables.headings import plain
from boilover.core.logs.tables.layout import Table
from boilover.core.logs.times import Clock, Stamp
from boilover.core.protocols.documents import string, try_json
from boilover.core.protocols.messages import ask_from, read_tags
from boilover.core.protocols.text import clean, label

CUSTOMER, BOT = "\0user", "\0assistant"  # Speakers that the table's layout implies. No cell can hold a NUL.

_YES = frozenset({"true", "t", "yes", "y", "1", "1.0", "wahr", "vrai", "verdadero", "x"})
_NO = frozenset({"false", "f", "no", "n", "0", "0.0", "falsch", "faux", "falso"})
_NOTES = frozenset({"note", "internalnote", "privatenote", "internal", "private"})
_FOOTER = re.compile(
    r"(?:grand |sub)?total\b|(?:exported|generated|printed)\b|end of (?:report|file)|# ", re.IGNORECASE
)
_ROUNDED_ID = re.compile(r"\d(?:[.,]\d{1,5})?E\+\d\d")
_WHOLE_NUMBER = re.compile(r"\d+\.0")
_TRACED_INPUTS = ("input", "genaiinputmessages")  # Tracing tools put JSON in these cells.
_NO_ORIGIN = Origin()
_EXCEL_ERRORS = frozenset({"#NAME?", "#VALUE!", "#REF!"})


class Entry(Struct, frozen=True, array_like=True):
    messages: list[tuple[str, str]]  # Each with its speaker's name.
    stamp: Stamp | None
    sequence: int
    origin: Origin


class EntryReader:
    def __init__(self, table: Table, clock: Clock, context: LogContext) -> None:
        self._table, self._clock, self._context = table, clock, context
        self._exchanges = "question" in table.columns
        self._headings = {kind: plain(table.header[at]) for kind, at in table.columns.items()}
        self._labelled = not table.columns.keys().isdisjoint(Origin.__struct_fields__)
        self._last_id = ""

    def read(self, cells: list[str]) -> tuple[str, Entry] | None:
        """The row's conversation id, which may be empty, and its content. None for a row that is no message."""
        width = len(self._table.header)
        if len(cells) > width and "".join(cells[width:]).strip():
            raise BadRecordError(
                f"this row has {len(cells)} cells and the header has {width}. "
                "Put quotes around text that holds the separator, or pass --delimiter."
            )
        row = {kind: _cell(cells[at]) for kind, at in self._table.columns.items() if at < len(cells)}
        if reason := self._reason_to_skip(row, cells):
            self._context.count(f"skipped as {reason}")
            return None
        name = self._conversation(row.get("conversation", ""))
        messages = self._exchange(row) if self._exchanges else [(self._speaker(row), self._text(row.get("text", "")))]
        stamp = self._clock.read(row["time"], row.get("date", "")) if "time" in row else None
        sequence = row.get("sequence", "").removesuffix(".0")[:9]
        origin = _origin(row) if self._labelled else _NO_ORIGIN
        return name, Entry(messages, stamp, int(sequence) if sequence.isdecimal() else -1, origin)

    def _reason_to_skip(self, row: dict[str, str], cells: list[str]) -> str:
        if any(self._headings.values()) and all(
            plain(row.get(kind, "")) == name for kind, name in self._headings.items()
        ):
            return "repeats of the header"
        private = row.get("private", "").lower() in _YES or row.get("public", "").lower() in _NO
        if private or plain(row.get("kind", "")) in _NOTES:
            return "private notes"
        return "" if self._has_a_message(row, footer=bool(_FOOTER.match(cells[0]))) else "rows with no message"

    def _has_a_message(self, row: dict[str, str], footer: bool) -> bool:
        if self._exchanges:
            return bool(row.get("answer") or (row.get("question") and (row.get("time") or not footer)))
        if row.get("from_customer") or row.get("from_bot") or usual_side(row.get("speaker", "")):
            return True
        if footer:
            return bool(row.get("speaker") and row.get("text") and not row["text"].isdecimal())
        return bool(row.get("speaker") or row.get("text"))

    def _conversation(self, name: str) -> str:
        if _ROUNDED_ID.fullmatch(name):
            raise BadRecordError(
                f"Excel has rounded the id to {quoted(name)}, which can mix conversations up. "
                "Use the export as it was before Excel saved it, or pass another --conversation-column."
            )
        if name or "conversation" not in self._table.columns:
            self._last_id = label(name.removesuffix(".0") if _WHOLE_NUMBER.fullmatch(name) else name)
        elif self._table.fills_down:
            self._context.count("rows with no id, added to the conversation above them")
        elif self._exchanges:
            self._context.count("rows with no id, each taken as a conversation")
            return ""
        else:
            raise BadRecordError("this row names no conversation. Fill it in, or pass another --conversation-column.")
        return self._last_id

    def _speaker(self, row: dict[str, str]) -> str:
        for kind, yes, no in (("from_customer", CUSTOMER, BOT), ("from_bot", BOT, CUSTOMER)):
            if (flag := row.get(kind, "").lower()) in _YES or flag in _NO:
                return yes if flag in _YES else no
        name = label(row.get("speaker"))
        if not name:
            raise BadRecordError("this row has a message and no speaker. Fill it in, or pass --speaker-column.")
        if row.get("requester") and self._headings.get("speaker") == "authorid":
            return CUSTOMER if name == row["requester"] else BOT
        return name

    def _exchange(self, row: dict[str, str]) -> list[tuple[str, str]]:
        question, answer = row.get("question", ""), row.get("answer", "")
        said = [question]
        if self._headings["question"] in _TRACED_INPUTS:
            if question.startswith('"') and answer.startswith('"'):
                question, answer = (string(try_json(cell)) or cell for cell in (question, answer))
            said = list(ask_from(input_messages(question) or [], Origin()).said)
            answer = message.text if (message := output_message(answer)) else ""
        pairs = [*((CUSTOMER, text) for text in said), (BOT, answer)]
        return [(speaker, self._text(text)) for speaker, text in pairs if text]

    def _text(self, text: str) -> str:
        if not text:
            self._context.count("messages with no text")
        elif text in _EXCEL_ERRORS:
            self._context.count("messages that Excel has replaced with an error such as #NAME?")
        if text.startswith(("<p>", "<p ", "<div")) and text.endswith(("</p>", "</div>")):
            text = html_text(text)
        return without_quoted_email(text) if self._headings.get("conversation", "").startswith("ticket") else text


def _origin(row: dict[str, str]) -> Origin:
    bot, version, channel, customer = (label(row.get(kind)) for kind in ("bot", "version", "channel", "customer"))
    return Origin(bot, version, channel, customer, read_tags(row.get("tags")))


def _cell(cell: str) -> str:
    """Without the guards that exporters put on text to stop Excel from taking it for a formula or a number."""
    cell = clean(cell)
    if not cell.startswith(("'", "=")):
        return cell
    if cell.startswith(("'=", "'+", "'-", "'@")) or (cell.startswith("'") and cell[1:].isdecimal()):
        return cell[1:]
    return cell[2:-1] if len(cell) > 2 and cell.startswith('="') and cell.endswith('"') else cell
