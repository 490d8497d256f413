"""A conversation as a list of messages: OpenAI's shape, the other model APIs', and ShareGPT's."""

from collections.abc import Iterator
from typing import Any, get_args

from msgspec.structs import replace

from boilover.core.conversation import Conversation, Status, Turn
from boilover.core.logs.context import BadRecordError
from boilover.core.logs.formats.reader import RecordReader
from boilover.core.logs.payloads import output_message
from boilover.core.logs.tables.headings import names_a_conversation
from boilover.core.protocols.documents import Document, dig
from boilover.core.protocols.messages import Message, origin_from, read_message
from boilover.core.protocols.text import label

LIST_KEYS = (
    *("messages", "turns", "conversations", "conversation", "contents", "chat"),
    *("dialog", "dialogue", "history", "chat_history", "transcript", "utterances"),
)
_SPEAKER_KEYS = ("role", "from", "speaker", "author", "sender")
_TEXT_KEYS = ("content", "text", "value", "parts", "message", "body", "utterance")
_WORDLESS_KEYS = ("tool_calls", "function_call", "refusal", "audio", "status")
_TIME_KEYS = ("timestamp", "time", "created_at", "createdat", "sent_at", "created", "date", "ts", "started_at")
_REPLY_KEYS = ("response", "choices", "reply", "completion")
_FAULTS = tuple(status for status in get_args(Status) if status != "ok")
_MAX_LATENCY_MS = 10**9


def matches(record: Document) -> bool:
    return _messages(_lower(record)) is not None


def is_message(item: Any) -> bool:
    keys = _lower(item).keys() if type(item) is dict else frozenset()
    return not keys.isdisjoint(_SPEAKER_KEYS) and not keys.isdisjoint(_TEXT_KEYS + _WORDLESS_KEYS[:2])


def conversation_id(record: Document) -> str:
    names = (value for key, value in record.items() if names_a_conversation(key) or key == "_id")
    return label(_lower(record).get("id")) or next(filter(None, map(label, names)), "")


def read(record: Document, reader: RecordReader) -> Iterator[Conversation]:
    fields = _lower(record)
    items = _messages(fields) or []
    reader.check_length(items)
    turns: list[Turn] = []
    tools: list[str] = []
    time_us = reader.moment(_first(fields, _TIME_KEYS))
    for number, item in enumerate(items, 1):
        item = _lower(item) if type(item) is dict else {}
        if item.get("private") is True or item.get("public") is False:
            reader.count("skipped as private notes")
            continue
        message = _message(item, number, reader)
        tools += message.tools
        time_us = reader.moment(_first(item, _TIME_KEYS)) or time_us
        if turn := message.turn(time_us):
            turns.append(_with_delivery(turn, item) if turn.role == "assistant" else turn)
    # A log of requests keeps the last reply beside the messages.
    if turns and turns[-1].role == "user" and (reply := output_message(_first(fields, _REPLY_KEYS))):
        tools += reply.tools
        turns += filter(None, [reply.turn(time_us)])
    metadata = fields.get("metadata")
    origin = origin_from(fields | metadata if type(metadata) is dict else fields, fields.get("model"))
    name = conversation_id(record) or (conversation_id(metadata) if type(metadata) is dict else "")
    yield reader.conversation(name, turns, origin, tools + ["handoff"] * (fields.get("handoff") is True))


def _message(item: Document, number: int, reader: RecordReader) -> Message:
    who = _first(item, (*_SPEAKER_KEYS, "type"))
    name = label(dig(who, "role") or dig(who, "type") or who)
    if not name:
        raise BadRecordError(f'message {number} has no "role". Write it as {{"role": "user", "content": "Hi"}}.')
    side = reader.side(name)
    if side in ("user", "assistant") and item.keys().isdisjoint(_TEXT_KEYS + _WORDLESS_KEYS):
        raise BadRecordError(f'message {number} has no "content". Put its words under that key.')
    content = _first(item, _TEXT_KEYS)
    return read_message(side, item | {"content": str(content) if type(content) in (int, float, bool) else content})


def _with_delivery(turn: Turn, item: Document) -> Turn:
    status, latency = item.get("status"), item.get("latency_ms")
    if status in _FAULTS:
        turn = replace(turn, status=status)
    if isinstance(latency, int | float) and 0 < latency < _MAX_LATENCY_MS:
        turn = replace(turn, latency_ms=int(latency))
    return turn


def _messages(fields: Document) -> list[Any] | None:
    lists = [each for key in LIST_KEYS if type(each := fields.get(key)) is list]
    return next(filter(None, lists), [] if lists else None)


def _lower(fields: Document) -> Document:
    return {key.lower(): value for key, value in fields.items()}


def _first(fields: Document, keys: tuple[str, ...]) -> Any:
    for key in keys:
        if (value := fields.get(key)) is not None:
            return value
    return None
