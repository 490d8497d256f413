"""OpenAI Chat Completions, as also served by Azure, vLLM, llama.cpp and LiteLLM."""

from typing import Any

from boilover.core.protocols.base import JsonProtocol
from boilover.core.protocols.contract import Ask, Reply, Request
from boilover.core.protocols.documents import Document, dig, objects, string
from boilover.core.protocols.events import Events
from boilover.core.protocols.messages import ask_from, conversation_id_from, origin_from, read_content, read_messages
from boilover.core.protocols.text import label


class OpenAIChat(JsonProtocol):
    name = "openai-chat"
    path_endings = ("/chat/completions",)

    def read_ask(self, request: Request, body: Document) -> Ask | None:
        return read_chat_request(body)

    def read_reply(self, events: Events) -> Reply:
        parts: list[Any] = []
        calls = _ToolCalls()
        model = None
        finished, failed, understood = events.done, events.error, events.done and not events.values
        for event in events.documents:
            model = event.get("model") or model
            failed = failed or bool(event.get("error")) or event.get("object") == "error"
            understood = understood or "choices" in event
            for choice in objects(event.get("choices")):
                if choice.get("index"):
                    continue
                reason = choice.get("finish_reason")
                finished = finished or bool(reason) or "message" in choice
                failed = failed or reason == "error"
                message = choice.get("delta") or choice.get("message")
                if type(message) is dict:
                    content = message.get("content") or message.get("refusal") or dig(message, "audio", "transcript")
                    parts += content if type(content) is list else [string(content)]
                    calls.add(message)
        return Reply(
            read_content("assistant", parts[0] if len(parts) == 1 else parts).text,
            calls.names(),
            complete=finished or not events.streamed,
            failed=failed,
            model=label(model),
            understood=understood or failed or events.cut,
        )


def read_chat_request(body: Document) -> Ask | None:
    """A request that carries its whole history as `messages`."""
    messages = body.get("messages")
    if type(messages) is not list or not messages or type(dig(messages[-1], "role")) is not str:
        return None
    metadata = body.get("metadata")
    origin = origin_from(metadata, body.get("model"), body.get("user") or body.get("safety_identifier"))
    return ask_from(read_messages(messages), origin, conversation_id_from(metadata))


class _ToolCalls:
    """Collects tool names from deltas, which may lack an index, repeat a name or send it in pieces."""

    def __init__(self) -> None:
        self._pieces: dict[tuple[str, str], list[str]] = {}
        self._ids: dict[str, str] = {}

    def add(self, message: Document) -> None:
        if legacy := message.get("function_call"):
            self._add("", "", dig(legacy, "name"))
        for position, call in enumerate(objects(message.get("tool_calls"))):
            name = dig(call, "function", "name") or dig(call, "custom", "name")
            index = label(call.get("index")) or f"{position} {label(name)}"
            if name or "index" in call:
                self._add(index, label(call.get("id")), name)

    def names(self) -> tuple[str, ...]:
        return tuple([label("".join(pieces)) or "tool" for pieces in self._pieces.values()])

    def _add(self, index: str, call_id: str, name: Any) -> None:
        self._ids[index] = call_id or self._ids.get(index, "")
        pieces = self._pieces.setdefault((index, self._ids[index]), [])
        if string(name) and [name] != pieces[-1:]:
            pieces.append(name)
