"""A model API's `messages` on a path of the team's own. The reply's shape tells which API it is."""

from boilover.core.protocols.anthropic import Anthropic
from boilover.core.protocols.base import JsonProtocol
from boilover.core.protocols.contract import Ask, Reply, Request
from boilover.core.protocols.documents import Document
from boilover.core.protocols.events import Events
from boilover.core.protocols.ollama import Ollama
from boilover.core.protocols.openai_chat import OpenAIChat, read_chat_request


class AnyChat(JsonProtocol):
    name = "chat"

    def has_shape(self, body: Document) -> bool:
        return "messages" in body and ("model" in body or "stream" in body)

    def read_ask(self, request: Request, body: Document) -> Ask | None:
        return read_chat_request(body)

    def read_reply(self, events: Events) -> Reply:
        replies = [protocol.read_reply(events) for protocol in (OpenAIChat(), Anthropic(), Ollama())]
        return max(replies, key=lambda reply: (bool(reply.text or reply.tools), reply.understood))
