"""Ollama's /api/chat."""

from boilover.core.protocols.base import JsonProtocol
from boilover.core.protocols.contract import Ask, Reply, Request
from boilover.core.protocols.documents import Document, string
from boilover.core.protocols.events import Events
from boilover.core.protocols.messages import tool_names
from boilover.core.protocols.openai_chat import OpenAIChat, read_chat_request
from boilover.core.protocols.text import bot_text, label


class Ollama(JsonProtocol):
    name = "ollama"
    path_endings = ("/api/chat",)

    def read_ask(self, request: Request, body: Document) -> Ask | None:
        return read_chat_request(body) if "model" in body else None

    def read_reply(self, events: Events) -> Reply:
        lines = events.documents
        if lines and "choices" in lines[0]:
            # Many applications call their own route /api/chat, and relay OpenAI's reply on it.
            return OpenAIChat().read_reply(events)
        messages = [message for line in lines if type(message := line.get("message")) is dict]
        finished = any(line.get("done") is True for line in lines)
        failed = any(line.get("error") for line in lines)
        return Reply(
            bot_text("".join(string(message.get("content")) for message in messages)),
            tuple(name for message in messages for name in tool_names(message.get("tool_calls"))),
            complete=finished,
            failed=failed,
            model=label(lines[0].get("model")) if lines else "",
            understood=failed or events.cut or (bool(messages) and "done" in lines[0]),
        )
