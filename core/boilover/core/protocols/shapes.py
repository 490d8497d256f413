"""Describes traffic that no protocol understood, without its values, and suggests a mapping for it."""

import json
import re
from collections.abc import Iterator
from typing import Any

from boilover.core.protocols.contract import Request
from boilover.core.protocols.documents import try_json
from boilover.core.protocols.events import read_events
from boilover.core.protocols.mapping import request_fields

MASK = "*"
_MAX_DEPTH = 6
_MAX_KEYS = 40
_MAX_ITEMS = 50
# A field's name is a few words of code. Anything else may be an id, an address or a sentence.
_FIELD_NAME = re.compile(r"[_$@]{0,2}[A-Za-z]{1,24}(?:[_-][A-Za-z]{1,24}){0,4}\d?")
_MAX_NAME_CHARS = 40
_MAX_CAPITALS = 4

_USER_NAMES = ("message", "text", "query", "question", "input", "prompt", "utterance", "content", "body", "msg", "q")
_REPLY_NAMES = ("reply", "answer", "response", "text", "output", "message", "content", "delta", "token", "result")
_ID_NAMES = ("conversationid", "sessionid", "threadid", "chatid", "conversation", "session", "thread", "sender", "from")


def shape_of(body: bytes, content_type: str) -> str:
    """JSON that has the body's keys, with each value replaced by the name of its type. Under 4,000 characters."""
    if "x-www-form-urlencoded" in content_type and try_json(body) is None:
        values = [request_fields(Request("POST", "", "", {"content-type": content_type}, body))]
    elif not body or b"\0" in body[:1024] or content_type.startswith(("multipart/", "image/", "audio/", "video/")):
        return json.dumps("binary" if body else "empty")
    elif type(whole := try_json(body)) is list:
        values = [whole]
    else:
        values = read_events(body).values
    return json.dumps(_Outline().of(values[:_MAX_ITEMS] + values[_MAX_ITEMS:][-1:], 0))


def suggest_mapping(path: str, request_shape: str, reply_shape: str) -> str:
    """A `[[mappings]]` table for two shapes from `shape_of`. It is a guess from the names of the fields."""
    request, reply = dict(_leaves(try_json(request_shape))), dict(_leaves(try_json(reply_shape)))
    request_id, reply_id = _best(request, _ID_NAMES, ids=True), _best(reply, _ID_NAMES, ids=True)
    user = _best(request, _USER_NAMES) or next((at for at in _strings(request) if at != request_id), "")
    answer = _best(reply, _REPLY_NAMES) or next((at for at in _strings(reply) if at != reply_id), "")
    lines = [
        "[[mappings]]",
        f"path = {_toml(path)}",
        # A list in a request is a history, of which only the end is new.
        _line("user", user.replace("[]", "[-1]"), "the customer's words"),
        _line("reply", answer, "the bot's words"),
        f"conversation = {_toml(request_id)}" if request_id else '# conversation_header = "X-Session-Id"',
    ]
    if reply_id:
        lines.append(f"reply_conversation = {_toml(reply_id)}")
    return "\n".join(lines) + "\n"


class _Outline:
    """One shape for several values, such as a list's items or a stream's events."""

    def __init__(self) -> None:
        self._keys_left = _MAX_KEYS

    def of(self, values: list[Any], depth: int) -> Any:
        dicts = [value for value in values if type(value) is dict]
        lists = [value for value in values if type(value) is list]
        if (dicts or lists) and depth == _MAX_DEPTH:
            return "..."
        if dicts:
            return self._fields(dicts, depth)
        if lists:
            items = [item for each in lists for item in each[:_MAX_ITEMS]][:_MAX_ITEMS]
            return [self.of(items, depth + 1)] if items else []
        kinds = {str: "string", bool: "boolean", int: "number", float: "number"}
        return next((kinds[type(value)] for value in values if value is not None), "null")

    def _fields(self, dicts: list[dict[str, Any]], depth: int) -> dict[str, Any]:
        fields: dict[str, list[Any]] = {}
        for each in dicts:
            for key in list(each)[:_MAX_ITEMS]:
                fields.setdefault(key if _is_field_name(key) else MASK, []).append(each[key])
        shown = list(fields)[: self._keys_left]
        self._keys_left -= len(shown)
        return {key: self.of(fields[key][:_MAX_ITEMS], depth + 1) for key in shown}


def _is_field_name(key: str) -> bool:
    capitals = sum(map(str.isupper, key[:_MAX_NAME_CHARS]))
    return len(key) <= _MAX_NAME_CHARS and capitals <= _MAX_CAPITALS and bool(_FIELD_NAME.fullmatch(key))


def _leaves(shape: Any, at: str = "") -> Iterator[tuple[str, Any]]:
    """Each leaf's JMESPath and type."""
    if type(shape) is dict:
        for key, value in shape.items():
            step = key if key.isidentifier() or key == MASK else json.dumps(key)
            yield from _leaves(value, f"{at}.{step}" if at else step)
    elif type(shape) is list:
        for item in shape:
            yield from _leaves(item, at + "[]")
    else:
        yield at or "@", shape


def _strings(leaves: dict[str, Any]) -> list[str]:
    return [at for at, kind in leaves.items() if kind == "string"]


def _best(leaves: dict[str, Any], names: tuple[str, ...], ids: bool = False) -> str:
    """The leaf whose name comes first in `names`; failing that, one whose name ends so."""
    kinds = ("string", "number") if ids else ("string",)
    spelled = {at: re.sub(r"[^a-z.]", "", at.lower()) for at, kind in leaves.items() if kind in kinds}
    for name in names:
        for at, plain in spelled.items():
            if plain.rpartition(".")[2] == name or (ids and plain.replace(".", "").endswith(name)):
                return at
    return next((at for name in names for at, plain in spelled.items() if len(name) > 3 and plain.endswith(name)), "")


def _line(key: str, expression: str, what: str) -> str:
    return f"{key} = {_toml(expression)}" if expression else f'{key} = "@"  # Replace @ with the path to {what}.'


def _toml(text: str) -> str:
    return json.dumps("".join(character for character in text if character.isprintable()), ensure_ascii=False)
