"""Reading what language models write: reasoning to drop, and JSON in every state of repair."""

import re
from collections.abc import Collection
from typing import Any

import json_repair

_REASONING_END = re.compile(r"</(?:think|thinking|reasoning)>", re.IGNORECASE)
_REASONING_START = re.compile(r"<(?:think|thinking|reasoning)>", re.IGNORECASE)
_SIGNED_NUMBER = re.compile(r"""(["']\s*:\s*)\+(?=\d)""")
_MOST_CHARACTERS = 20_000  # Repair is slow on long junk, and the answer comes last.


def without_reasoning(text: str) -> str:
    """What follows the last think block. A block that never closed was cut off, so it hides the rest."""
    return _REASONING_START.split(_REASONING_END.split(text)[-1])[0].strip()


def json_object_in(text: str, keys: Collection[str]) -> dict[str, Any] | None:
    """The last JSON object that has one of these keys, forgiving fences, `+2`, comments, commas and raw newlines."""
    text = _SIGNED_NUMBER.sub(r"\1", without_reasoning(text)[-_MOST_CHARACTERS:])
    if "{" not in text:
        return None
    try:
        found = json_repair.loads(text[text.index("{") :])
    except (ValueError, RecursionError):
        return None
    objects = found if isinstance(found, list) else [found]
    return next((o for o in reversed(objects) if isinstance(o, dict) and any(key in o for key in keys)), None)
