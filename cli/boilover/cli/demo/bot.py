"""A small, not very bright shop bot that speaks OpenAI Chat Completions."""

import asyncio
import html
import re
from collections.abc import AsyncIterator
from importlib.resources import files
from typing import Any

import msgspec
from litestar import Litestar, MediaType, Response, get, post
from litestar.response import Stream
from msgspec import Struct

from boilover.cli.demo.script import load_script
from boilover.core.clock import now_us

_SECONDS_A_WORD = 0.02


class Message(Struct):
    role: str
    content: str | list[dict[str, Any]] | None = None

    def text(self) -> str:
        if isinstance(self.content, list):
            return "\n".join(str(part.get("text", "")) for part in self.content)
        return self.content or ""


class ChatRequest(Struct):
    messages: list[Message]
    model: str = "sample"
    stream: bool = False


def create_bot(dashboard_url: str) -> Litestar:
    page = files(__package__).joinpath("chat.html").read_text(encoding="utf-8")

    @get("/", media_type=MediaType.HTML)
    async def chat_page() -> str:
        return page.replace("{dashboard}", html.escape(dashboard_url.rstrip("/")))

    return Litestar([chat_page, completions], openapi_config=None, logging_config=None)


@post("/v1/chat/completions", status_code=200)
async def completions(data: ChatRequest) -> Response[Any]:
    text = load_script().reply_to([message.text() for message in data.messages if message.role == "user"])
    common = {"id": f"chatcmpl-{now_us()}", "created": now_us() // 10**6, "model": data.model}
    if data.stream:
        return Stream(_events(common, text), media_type="text/event-stream")
    choice = {"index": 0, "message": {"role": "assistant", "content": text}, "finish_reason": "stop"}
    return Response({**common, "object": "chat.completion", "choices": [choice]})


async def _events(common: dict[str, Any], text: str) -> AsyncIterator[bytes]:
    deltas = [{"role": "assistant", "content": word} for word in re.findall(r"\S+\s*", text)]
    for delta in (*deltas, {}):
        choice = {"index": 0, "delta": delta, "finish_reason": None if delta else "stop"}
        yield b"data: %s\n\n" % msgspec.json.encode({**common, "object": "chat.completion.chunk", "choices": [choice]})
        await asyncio.sleep(_SECONDS_A_WORD)
    yield b"data: [DONE]\n\n"
