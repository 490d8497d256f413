"""JSON as it comes in the field, and safe ways to look inside it."""

import json
from typing import Any

import msgspec

Document = dict[str, Any]

_decode = msgspec.json.Decoder().decode


def load_json(source: bytes | str) -> Any:
    """Decode JSON. Raises ValueError, or RecursionError for nesting past the interpreter's limit."""
    try:
        return _decode(source)
    except ValueError:
        # The standard library also takes lone surrogates, raw control characters and NaN.
        text = source if isinstance(source, str) else source.decode("utf-8-sig", "replace")
        return json.loads(text, strict=False)


def try_json(source: bytes | str) -> Any:
    """The decoded value, or None if this is not JSON."""
    try:
        return load_json(source)
    except (ValueError, RecursionError):
        return None


def dig(value: Any, *keys: str) -> Any:
    """The value under a chain of keys, or None where the chain breaks."""
    for key in keys:
        if type(value) is not dict:
            return None
        value = value.get(key)
    return value


def objects(value: Any) -> list[Document]:
    """The objects in a list; nothing if the value is not a list."""
    return [item for item in value if type(item) is dict] if type(value) is list else []


def string(value: Any) -> str:
    return value if type(value) is str else ""


def one_or_many(value: Any) -> list[Document]:
    """The objects in a list, where one object may stand for a list of one."""
    return [value] if type(value) is dict else objects(value)
