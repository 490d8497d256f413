"""Rasa's REST channel."""

import re

from boilover.core.protocols.base import JsonProtocol
from boilover.core.protocols.contract import Ask, Reply, Request
from boilover.core.protocols.documents import Document, dig, string
from boilover.core.protocols.events import Events
from boilover.core.protocols.messages import origin_from
from boilover.core.protocols.text import bot_lines, clean, label

_PAYLOAD = re.compile(r"/([\w.-]{1,100})(?:@[\d.]{1,20})?(?:\s?[{(].*)?", re.DOTALL)
_SENT_BY_THE_WIDGET = ("restart", "session_start")


class Rasa(JsonProtocol):
    name = "rasa"
    path_endings = ("/webhooks/rest/webhook",)

    def has_shape(self, body: Document) -> bool:
        return {"sender", "message"} <= body.keys() <= {"sender", "message", "metadata", "input_channel"}

    def read_ask(self, request: Request, body: Document) -> Ask | None:
        if type(body.get("message")) is not str:
            return None
        words = customer_words(body["message"])
        said = () if words is None else (words,)
        return Ask(said, conversation_id=label(body.get("sender")), origin=origin_from(body.get("metadata")))

    def read_reply(self, events: Events) -> Reply:
        messages = events.documents
        shapes = ("recipient_id", "text", "image", "buttons", "custom", "attachment")
        return Reply(
            bot_lines(string(message.get("text")) for message in messages),
            tools=("handoff",) if any(map(asks_for_handoff, messages)) else (),
            complete=not events.cut,
            understood=not events.values or any(key in message for message in messages for key in shapes),
        )


def customer_words(message: str) -> str | None:
    """What the customer typed, or the intent of the button they pressed. None if the chat widget sent it."""
    text = clean(message)
    payload = _PAYLOAD.fullmatch(text)
    if not payload:
        return text
    return None if payload[1] in _SENT_BY_THE_WIDGET else f"[button: {payload[1].replace('_', ' ')}]"


def asks_for_handoff(message: Document) -> bool:
    return bool(dig(message, "custom", "handoff") or dig(message, "custom", "handoff_host"))
