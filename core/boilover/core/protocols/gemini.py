"""Gemini's generateContent, from the Gemini API or Vertex AI."""

from collections.abc import Iterator
from itertools import groupby

from boilover.core.protocols.base import JsonProtocol
from boilover.core.protocols.contract import Ask, Reply, Request
from boilover.core.protocols.documents import Document, dig, one_or_many, string
from boilover.core.protocols.events import Events
from boilover.core.protocols.messages import (
    SPEAKERS,
    Message,
    Speaker,
    ask_from,
    conversation_id_from,
    origin_from,
    read_content,
)
from boilover.core.protocols.text import label


class Gemini(JsonProtocol):
    name = "gemini"
    path_endings = (":generateContent", ":streamGenerateContent")

    def has_shape(self, body: Document) -> bool:
        return "contents" in body and any("parts" in content for content in one_or_many(body["contents"]))

    def read_ask(self, request: Request, body: Document) -> Ask | None:
        contents = one_or_many(body.get("contents"))
        if not contents:
            return None
        model = request.path.partition("/models/")[2].partition(":")[0]
        labels = body.get("labels")
        return ask_from(_messages(contents), origin_from(labels, model), conversation_id_from(labels))

    def read_reply(self, events: Events) -> Reply:
        chunks = events.documents
        candidates = [
            each for chunk in chunks for each in one_or_many(chunk.get("candidates")) if not each.get("index")
        ]
        parts = [part for each in candidates for part in one_or_many(dig(each, "content", "parts"))]
        message = read_content("assistant", parts)
        reasons = [string(each["finishReason"]) for each in candidates if each.get("finishReason")]
        # A blocked prompt or reply leaves the customer with nothing, under a 200.
        blocked = any(reason not in ("STOP", "MAX_TOKENS") for reason in reasons) and not message.text
        failed = blocked or any(chunk.get("error") or dig(chunk, "promptFeedback", "blockReason") for chunk in chunks)
        return Reply(
            message.text,
            message.tools,
            complete=bool(reasons) or not events.streamed,
            failed=failed or events.error,
            model=label(chunks[0].get("modelVersion")) if chunks else "",
            understood=failed or events.error or events.cut or bool(candidates),
        )


def _speaker(content: Document) -> Speaker:
    return SPEAKERS.get(string(content.get("role")).lower(), "user")


def _messages(contents: list[Document]) -> Iterator[Message]:
    for speaker, run in groupby(contents, _speaker):
        parts = [one_or_many(content.get("parts")) for content in run]
        if speaker == "assistant":
            # The official client keeps each chunk of a streamed reply as a content of its own.
            parts = [[part for each in parts for part in each]]
        yield from (read_content(speaker, each) for each in parts)
