"""The JSON formats. Each has a test of a record's shape, and a reader. The first that matches reads the record."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from boilover.core.conversation import Conversation
from boilover.core.logs.calls import Call
from boilover.core.logs.formats import chat, intercom, langfuse, otel, rasa, zendesk
from boilover.core.logs.formats.reader import RecordReader
from boilover.core.logs.tables.headings import names_a_conversation
from boilover.core.protocols.documents import Document


class LogFormat(NamedTuple):
    name: str
    matches: Callable[[Document], bool]
    read: Callable[[Document, RecordReader], Iterable[Conversation | Call]]


FORMATS = (
    LogFormat("chat messages", chat.matches, chat.read),
    LogFormat("a Rasa tracker", rasa.matches, rasa.read),
    LogFormat("an Intercom export", intercom.matches, intercom.read),
    LogFormat("a Zendesk export", zendesk.matches, zendesk.read),
    LogFormat("a Langfuse export", langfuse.matches, langfuse.read),
    LogFormat("OpenTelemetry spans", otel.matches, otel.read),
)

_WRAPPERS = frozenset({"data", "items", "records", "results", "rows"})
_PARTS_OF_A_RECORD = frozenset({"comments", "events", "links", "observations", "scores", "users"})


def format_of(record: Any) -> LogFormat | None:
    return next((each for each in FORMATS if each.matches(record)), None) if type(record) is dict else None


def holds_records(key: str, first_item: Any, siblings: Document) -> bool:
    """Whether a list under `key` is the log itself, judged by its first item, or only a part of one record."""
    if type(first_item) is not dict or key in _PARTS_OF_A_RECORD:
        return False
    if key.lower() in chat.LIST_KEYS and chat.is_message(first_item):
        # Messages that each name their conversation are a table's rows, unless the object around them has the id.
        return any(map(names_a_conversation, first_item)) and not chat.conversation_id(siblings)
    if format_of(siblings):
        return False
    return key in _WRAPPERS or format_of(first_item) is not None


def unwrap(value: Any, depth: int = 3) -> Iterator[Any]:
    """The records in a decoded value: those that it wraps, or else itself."""
    lists = []
    if type(value) is list and value and chat.is_message(value[0]) and not any(map(names_a_conversation, value[0])):
        value = {"messages": value}
    elif type(value) is list:
        lists = [value]
    elif type(value) is dict:
        plain = {key: each for key, each in value.items() if type(each) is not list}
        lists = [
            each for key, each in value.items() if key not in plain and each and holds_records(key, each[0], plain)
        ]
    if not lists or not depth:
        yield value
        return
    for items in lists:
        for item in items:
            yield from unwrap(item, depth - 1)
