"""What counts as a turn. Every protocol and every log format reads its messages here."""

from collections.abc import Iterable
from typing import Any, Literal

from msgspec import Struct

from boilover.core.conversation import MAX_TAGS, Origin, Turn
from boilover.core.protocols.contract import Ask
from boilover.core.protocols.documents import Document, dig, objects, one_or_many, string
from boilover.core.protocols.text import bot_text, clean, label

Speaker = Literal["user", "assistant", "tool", "system"]

SPEAKERS: dict[str, Speaker] = {
    "user": "user",
    "assistant": "assistant",
    "model": "assistant",
    "system": "system",
    "developer": "system",
    "tool": "tool",
    "function": "tool",
}

_TEXT_PARTS = frozenset({"", "text", "input_text", "output_text", "refusal"})
_CALL_PARTS = frozenset({"tool_use", "tool_call", "tool-call", "function_call"})
_CALL_KEYS = ("functionCall", "function_call", "toolUse")
_RESULT_PARTS = frozenset({"tool_result", "tool_call_response", "tool-result", "function_call_output"})
_RESULT_KEYS = ("functionResponse", "function_response", "toolResult")


class Message(Struct, frozen=True):
    speaker: Speaker
    text: str = ""
    tools: tuple[str, ...] = ()

    def turn(self, time_us: int = 0) -> Turn | None:
        """None for context: system and tool messages, and tool calls with no words."""
        if self.speaker == "user":
            return Turn("user", self.text, time_us=time_us)
        if self.speaker == "assistant" and (self.text or not self.tools):
            return Turn("assistant", self.text, time_us=time_us)
        return None


def read_message(speaker: Speaker, message: Document) -> Message:
    """Read a message in the shape of any of the model APIs."""
    content = message.get("content")
    if content is None:
        content = message.get("parts") or message.get("refusal") or dig(message, "audio", "transcript")
    if speaker != "assistant":
        return read_content(speaker, content)
    calls = message.get("tool_calls") or message.get("function_call")
    return read_content(speaker, content, tool_names(calls) if calls else ())


def read_content(speaker: Speaker, content: Any, tools: tuple[str, ...] = ()) -> Message:
    """Read a message's content: a string, a part, or a list of parts."""
    if speaker == "system" or speaker == "tool":
        return Message(speaker)
    if type(content) is not str:
        parts = content if type(content) is list else [content]
        content = _join_text(parts, "\n" if speaker == "user" else "")
        structured = objects(parts)
        if speaker == "assistant":
            tools += tuple(name for part in structured if (name := _called_tool(part)))
        elif not content.strip() and any(map(_is_tool_result, structured)):
            return Message("tool")
    return Message(speaker, clean(content) if speaker == "user" else bot_text(content), tools)


def read_messages(messages: Any) -> list[Message]:
    """Read a request's list of messages. A role that no API defines is context."""
    return [read_message(SPEAKERS.get(string(item.get("role")), "system"), item) for item in objects(messages)]


def tool_names(calls: Any) -> tuple[str, ...]:
    return tuple(
        label(dig(call, "function", "name") or dig(call, "custom", "name") or call.get("name")) or "tool"
        for call in one_or_many(calls)
    )


def ask_from(messages: Iterable[Message], origin: Origin, conversation_id: str = "") -> Ask:
    """Split a whole history into what came before and the customer's messages at its end."""
    history: list[Turn] = []
    new = 0
    for message in messages:
        if message.speaker == "system":
            continue
        new = new + 1 if message.speaker == "user" else 0
        if turn := message.turn():
            history.append(turn)
    old = len(history) - new
    return Ask(tuple([turn.text for turn in history[old:]]), tuple(history[:old]), conversation_id, origin=origin)


def origin_from(metadata: Any, version: Any = None, customer: Any = None) -> Origin:
    """Labels from a `metadata` object, over what the protocol itself gives."""
    if type(metadata) is not dict:
        return Origin(version=label(version), customer=label(customer))
    return Origin(
        bot=label(metadata.get("bot")),
        version=label(metadata.get("bot_version") or metadata.get("version") or version),
        channel=label(metadata.get("channel")),
        customer=label(metadata.get("customer") or metadata.get("customer_id") or metadata.get("user_id") or customer),
        tags=read_tags(metadata.get("tags")),
    )


def conversation_id_from(metadata: Any) -> str:
    if type(metadata) is not dict:
        return ""
    return label(metadata.get("conversation_id") or metadata.get("thread_id") or metadata.get("session_id"))


def read_tags(tags: Any) -> tuple[str, ...]:
    """Tags from a list, or from one string with commas."""
    listed = tags.split(",", MAX_TAGS) if type(tags) is str else tags if type(tags) is list else []
    return tuple(dict.fromkeys(filter(None, map(label, listed[:MAX_TAGS]))))


def _join_text(parts: list[Any], glue: str) -> str:
    """A bot's neighbouring parts are pieces of one sentence; anything between two parts starts a new line."""
    pieces: list[str] = []
    gap = glue
    for part in parts:
        text = _part_text(part)
        if text is None:
            gap = "\n"
        elif text:
            pieces += (gap, text)
            gap = glue
    return "".join(pieces)


def _part_text(part: Any) -> str | None:
    if type(part) is str:
        return part
    if type(part) is not dict or string(part.get("type")) not in _TEXT_PARTS or part.get("thought"):
        return None
    text = part.get("text", part.get("refusal", part.get("content")))
    if type(text) is dict:
        text = text.get("value")
    return text if type(text) is str else None


def _called_tool(part: Document) -> str:
    if string(part.get("type")) in _CALL_PARTS:
        return label(part.get("name") or part.get("toolName")) or "tool"
    return next((label(dig(part, key, "name")) or "tool" for key in _CALL_KEYS if part.get(key)), "")


def _is_tool_result(part: Document) -> bool:
    return string(part.get("type")) in _RESULT_PARTS or any(part.get(key) for key in _RESULT_KEYS)
