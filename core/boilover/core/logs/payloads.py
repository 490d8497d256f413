"""Finds the messages in a trace's free-form input and output."""

from typing import Any

from boilover.core.logs.speakers import usual_side
from boilover.core.logs.tables.headings import HEADINGS, plain
from boilover.core.protocols.documents import objects, string, try_json
from boilover.core.protocols.messages import Message, read_content, read_message

_OUTER_KEYS = ("content", "result", "kwargs", "args")
_INPUT_KEYS = ("messages", *HEADINGS["question"], *_OUTER_KEYS)
_OUTPUT_KEYS = ("choices", "messages", *HEADINGS["answer"], "message", "text", *_OUTER_KEYS)
_MAX_DEPTH = 5


def input_messages(payload: Any) -> list[Message] | None:
    found = _find(payload, _INPUT_KEYS, _MAX_DEPTH)
    return [read_content("user", found)] if isinstance(found, str) else found


def output_message(payload: Any) -> Message | None:
    found = _find(payload, _OUTPUT_KEYS, _MAX_DEPTH)
    if isinstance(found, str):
        return read_content("assistant", found)
    # A graph's output is its whole state, so the reply is the last message, with the tools called on the way.
    last_asked = max((at for at, each in enumerate(found or []) if each.speaker == "user"), default=-1)
    replies = [each for each in (found or [])[last_asked + 1 :] if each.speaker == "assistant"]
    tools = tuple(name for each in replies for name in each.tools)
    return Message("assistant", replies[-1].text, tools) if replies else None


def _find(payload: Any, keys: tuple[str, ...], depth: int) -> str | list[Message] | None:
    if type(payload) in (int, float):
        return str(payload)
    if type(payload) is str:
        # Exports often hold JSON as a string, but a customer may also have typed some.
        decoded = try_json(payload) if depth == _MAX_DEPTH and payload.startswith(("{", "[")) else None
        return _find(decoded, keys, depth - 1) or payload
    items = payload if type(payload) is list else [payload]
    if messages := _messages(items):
        return messages
    if not depth or not items:
        return None
    inner = items[:1]
    if type(items[0]) is dict:
        fields = {plain(key): value for key, value in items[0].items()}
        inner = [fields[key] for key in keys if key in fields] or list(fields.values()) * (len(fields) == 1)
    found = (_find(each, keys, depth - 1) for each in inner if each is not None and each is not payload)
    return next((each for each in found if each is not None), None)


def _messages(items: list[Any]) -> list[Message]:
    sides = [(usual_side(string(item.get("role") or item.get("type"))), item) for item in objects(items)]
    return [read_message(side, item) for side, item in sides if side]
