"""Dialogflow CX's detectIntent. ES differs only in where the reply's messages are."""

from typing import Any
from urllib.parse import unquote

from boilover.core.conversation import Origin
from boilover.core.protocols.base import JsonProtocol
from boilover.core.protocols.contract import Ask, Reply, Request
from boilover.core.protocols.documents import Document, dig, objects, string
from boilover.core.protocols.events import Events
from boilover.core.protocols.text import bot_lines, clean, label


class Dialogflow(JsonProtocol):
    name = "dialogflow"
    path_endings = (":detectIntent", ":serverStreamingDetectIntent")

    def read_ask(self, request: Request, body: Document) -> Ask | None:
        query = body.get("queryInput") or body.get("query_input")
        if type(query) is not dict:
            return None
        # An event or an intent has no words, but what the bot answers to it is still a turn.
        text = dig(query, "text", "text")
        path = unquote(request.path).rpartition(":")[0]
        origin = Origin(
            bot=_segment(path, "agents"),
            version=_segment(path, "environments"),
            channel=label(dig(body, "queryParams", "channel")),
        )
        return Ask((clean(text),) if type(text) is str else (), None, _segment(path, "sessions"), origin=origin)

    def read_reply(self, events: Events) -> Reply:
        responses = [each.get("detectIntentResponse", each) for each in events.documents]
        results = [result for each in responses if type(result := dig(each, "queryResult")) is dict]
        messages = [message for result in results for message in _messages(result)]
        failed = any(dig(each, "error") for each in responses)
        return Reply(
            bot_lines(string(line) for message in messages for line in _lines(message)),
            tools=("handoff",) if any("liveAgentHandoff" in message for message in messages) else (),
            complete=not events.cut,
            failed=failed,
            understood=failed or events.cut or bool(results),
        )


def _segment(path: str, collection: str) -> str:
    return label(path.partition(f"/{collection}/")[2].partition("/")[0])


def _messages(result: Document) -> list[Document]:
    messages = objects(result.get("responseMessages") or result.get("fulfillmentMessages"))
    return [each for each in messages if not each.get("platform")] or [
        {"text": {"text": result.get("fulfillmentText")}}
    ]


def _lines(message: Document) -> list[Any]:
    lines = dig(message, "text", "text")
    return lines if type(lines) is list else [lines]
