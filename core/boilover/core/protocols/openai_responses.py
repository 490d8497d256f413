"""OpenAI Responses, over HTTP or WebSocket."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from msgspec.structs import replace

from boilover.core.protocols.base import JsonProtocol
from boilover.core.protocols.contract import Ask, Reply, Request
from boilover.core.protocols.documents import Document, dig, objects, string
from boilover.core.protocols.events import Events
from boilover.core.protocols.messages import (
    SPEAKERS,
    Message,
    ask_from,
    conversation_id_from,
    origin_from,
    read_content,
    read_message,
)
from boilover.core.protocols.text import label

# Calls that the client must run, so that another request follows. The server runs the others within one reply.
_CLIENT_CALLS = ("function_call", "custom_tool_call", "computer_call", "local_shell_call", "shell_call")
_WAITING_ITEMS = (*_CLIENT_CALLS, "apply_patch_call", "mcp_approval_request")


class OpenAIResponses(JsonProtocol):
    name = "openai-responses"
    path_endings = ("/responses",)

    def has_shape(self, body: Document) -> bool:
        # `model` and `input` alone could as well ask for speech or an embedding.
        return "input" in body and ("previous_response_id" in body or body.get("type") == "response.create")

    def read_ask(self, request: Request, body: Document) -> Ask | None:
        given = body.get("input")
        items = [{"role": "user", "content": given}] if type(given) is str else objects(given)
        if not items:
            return None
        metadata, stored = body.get("metadata"), _conversation(body)
        origin = origin_from(metadata, body.get("model"), body.get("user") or body.get("safety_identifier"))
        ask = ask_from(_messages(items), origin, stored or conversation_id_from(metadata))
        previous = label(body.get("previous_response_id"))
        return replace(ask, history=None, previous_reply_id=previous) if previous or stored else ask

    def read_reply(self, events: Events) -> Reply:
        response: Document = {}
        streamed: list[Any] = []
        failed = events.error
        for event in events.documents:
            kind = string(event.get("type"))
            failed = failed or kind == "error" or bool(event.get("error"))
            if type(event.get("response")) is dict:
                response = event["response"]
            elif not kind and type(event.get("output")) is list:
                response = event
            elif kind in ("response.output_text.delta", "response.refusal.delta"):
                streamed.append(string(event.get("delta")))
            elif kind == "response.output_item.added":
                streamed.append(_as_call(event.get("item")))
        message = _read_output(objects(response.get("output")))
        if not (message.text or message.tools):
            message = read_content("assistant", streamed)
        status = response.get("status")
        waiting = status in ("queued", "in_progress")
        failed = failed or status == "failed"
        return Reply(
            message.text,
            message.tools,
            complete=bool(response) and not waiting and status != "cancelled",
            failed=failed,
            id=label(response.get("id")),
            conversation_id=_conversation(response),
            model=label(response.get("model")),
            # A background response is fetched later, by a request that is no chat.
            understood=failed or events.cut or (bool(response or streamed) and (events.streamed or not waiting)),
        )


def _conversation(body: Document) -> str:
    return label(dig(body, "conversation", "id") or body.get("conversation"))


def _as_call(item: Any) -> Document | None:
    """A tool call as a content part. None stands for any other item, and starts a new line."""
    if dig(item, "type") in _WAITING_ITEMS:
        return {"type": "function_call", "name": item.get("name") or item["type"]}
    return None


def _read_output(items: list[Document]) -> Message:
    parts: list[Any] = []
    for item in items:
        parts.append(_as_call(item))
        if item.get("type") == "message":
            content = item.get("content")
            parts += content if type(content) is list else [content]
    return read_content("assistant", parts)


def _is_output(item: Document) -> bool:
    """Whether a client copied this item from a response's output."""
    if "role" in item:
        return item["role"] == "assistant" and "id" in item and item.get("type") == "message"
    return string(item.get("type")).endswith(("_call", "_request", "reasoning"))


def _messages(items: list[Document]) -> Iterator[Message]:
    for is_output, run in groupby(items, _is_output):
        if is_output:
            message = _read_output(list(run))
            yield message if message.text or message.tools else Message("tool")
            continue
        for item in run:
            answers = string(item.get("type")).endswith(("_output", "_response"))
            yield read_message(SPEAKERS.get(string(item.get("role")), "tool" if answers else "system"), item)
