"""The one way in which text is tidied, so that every protocol and file gives the same turn."""

import hashlib
import re
from collections.abc import Iterable
from typing import Any

MAX_LABEL_CHARS = 200

_THINK_TAG = re.compile(r"<(/?)think(?:ing)?>", re.IGNORECASE)


def clean(text: str) -> str:
    """Valid UTF-8 with no NUL, with plain line ends and no space around it."""
    if not text.isascii():
        try:
            text.encode()
        except UnicodeEncodeError:
            # This also joins a surrogate pair that a stream cut in two.
            text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    if "\0" in text:
        text = text.replace("\0", "")
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text.strip()


def bot_text(text: str) -> str:
    """A bot's words without its think blocks, which the customer never saw."""
    text = clean(text)
    if "<" not in text:
        return text
    kept: list[str] = []
    position, thinking = 0, False
    for tag in _THINK_TAG.finditer(text):
        closes = bool(tag[1])
        if not closes and not thinking:
            kept.append(text[position : tag.start()])
        elif closes and not thinking and position:
            continue
        # A first tag that closes is dropped with all before it: some templates open the block in the prompt.
        position, thinking = tag.end(), not closes
    if not thinking:
        kept.append(text[position:])
    return "".join(kept).strip()


def bot_lines(messages: Iterable[str]) -> str:
    """Several messages that answer one question, as one turn."""
    return "\n".join(filter(None, map(bot_text, messages)))


def label(value: Any) -> str:
    """An id or a name as short text. Long ones end in a digest, so that they stay distinct."""
    if type(value) is str:
        text = clean(value)
    elif type(value) is int or type(value) is float:
        text = str(value).removesuffix(".0")
    else:
        return ""
    if len(text) <= MAX_LABEL_CHARS:
        return text
    return text[: MAX_LABEL_CHARS - 16] + hashlib.sha256(text.encode()).hexdigest()[:16]
