"""Anthropic Messages, as also served by Vertex AI."""

from typing import Any

from boilover.core.protocols.base import JsonProtocol
from boilover.core.protocols.contract import Ask, Reply, Request
from boilover.core.protocols.documents import Document, dig, objects, string
from boilover.core.protocols.events import Events
from boilover.core.protocols.messages import read_content
from boilover.core.protocols.openai_chat import read_chat_request
from boilover.core.protocols.text import label


class Anthropic(JsonProtocol):
    name = "anthropic"
    path_endings = ("/messages",)

    def has_shape(self, body: Document) -> bool:
        return "anthropic_version" in body

    def read_ask(self, request: Request, body: Document) -> Ask | None:
        return read_chat_request(body)

    def read_reply(self, events: Events) -> Reply:
        parts: list[Any] = []
        model = None
        finished, failed, understood = False, events.error, events.cut
        for event in events.documents:
            match event.get("type"):
                case "message":
                    parts += objects(event.get("content"))
                    model, finished = event.get("model"), True
                case "message_start":
                    model, understood = dig(event, "message", "model"), True
                case "content_block_start":
                    parts.append(event.get("content_block"))
                case "content_block_delta" if dig(event, "delta", "type") == "text_delta":
                    parts.append(string(dig(event, "delta", "text")))
                case "message_delta":
                    finished = finished or bool(dig(event, "delta", "stop_reason"))
                case "message_stop":
                    finished = True
                case "error":
                    failed = True
        message = read_content("assistant", parts)
        understood = understood or finished or failed or bool(parts)
        return Reply(message.text, message.tools, finished, failed, model=label(model), understood=understood)
