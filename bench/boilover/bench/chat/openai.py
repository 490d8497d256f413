"""OpenAI Chat Completions, with tool calls and token counts."""

import json
from typing import Any

from boilover.bench.chat.dialect import Call, Dialect, Post, bearer, given
from boilover.bench.chat.messages import Completion, Message, ToolCall, Usage
from boilover.core.protocols.documents import load_json
from boilover.core.protocols.events import read_events
from boilover.core.protocols.openai_chat import OpenAIChat


def as_openai(message: Message) -> dict[str, Any]:
    calls = [
        {"id": call.id, "type": "function", "function": {"name": call.name, "arguments": call.arguments}}
        for call in message.tool_calls
    ]
    extras = given(tool_calls=calls, tool_call_id=message.tool_call_id)
    return {"role": message.role, "content": message.content, **extras}


def _write(call: Call) -> Post:
    sampling = call.sampling
    body = {
        "model": call.endpoint.model or "default",
        "messages": [as_openai(message) for message in call.messages],
        "seed": call.seed,
        **given(temperature=sampling.temperature, max_tokens=sampling.max_tokens, tools=list(sampling.tools)),
        **sampling.extra,
    }
    return Post(call.endpoint.url_ending("/chat/completions"), body, bearer(call.endpoint))


def _read(content_type: str, body: bytes) -> Completion:
    if body.lstrip().startswith(b"data:"):
        return _read_stream(body)
    try:
        document = load_json(body)
        message = document["choices"][0]["message"]
        content = message.get("content") or message.get("refusal") or ""
        if isinstance(content, list):
            content = "".join(part.get("text", "") for part in content if part.get("type") == "text")
        calls = tuple(_tool_call(n, call) for n, call in enumerate(message.get("tool_calls") or ()))
        counts = document.get("usage") or {}
        usage = Usage(1, int(counts.get("prompt_tokens") or 0), int(counts.get("completion_tokens") or 0))
    except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError):
        return Completion(failure="the reply is not a chat completion")
    return Completion(str(content), calls, usage=usage)


def _read_stream(body: bytes) -> Completion:
    """Some bots stream whether or not they are asked to."""
    reply = OpenAIChat().read_reply(read_events(body))
    return Completion(failure="the stream broke off") if reply.failed or not reply.complete else Completion(reply.text)


def _tool_call(position: int, call: dict[str, Any]) -> ToolCall:
    arguments = call["function"].get("arguments") or "{}"
    text = arguments if isinstance(arguments, str) else json.dumps(arguments)
    return ToolCall(str(call.get("id") or f"call_{position}"), str(call["function"]["name"]), text)


OPENAI = Dialect(_write, _read)
