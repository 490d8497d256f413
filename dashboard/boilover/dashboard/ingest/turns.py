"""POST /api/v1/turns."""

from datetime import datetime
from typing import Annotated

from litestar import post
from litestar.handlers import HTTPRouteHandler
from litestar.params import JSONBody
from msgspec import Meta, Struct

from boilover.core.clock import now_us, to_us
from boilover.core.conversation import Conversation, Origin, Role, Status, Turn
from boilover.core.exchanges import MAX_ID_CHARS, ExchangeWriter
from boilover.core.protocols.text import bot_text, clean
from boilover.store.queue.contract import Record, TurnSink

MAX_TURNS = 200
MAX_BODY_BYTES = 900_000  # What fits in one Kafka record at a broker's default limit.

_Id = Annotated[str, Meta(min_length=1, max_length=MAX_ID_CHARS)]


class PostedTurn(Struct, forbid_unknown_fields=True):
    id: Annotated[_Id, Meta(description="Unique within the conversation. A turn sent again is stored once.")]
    role: Role
    text: str
    time: Annotated[datetime, Meta(tz=True)] | None = None
    status: Status = "ok"
    latency_ms: Annotated[int, Meta(ge=0)] = 0

    def turn(self) -> Turn:
        text = bot_text(self.text) if self.role == "assistant" else clean(self.text)
        return Turn(self.role, text, self.status, self.latency_ms, to_us(self.time) if self.time else 0, self.id)


class PostedTurns(Struct, forbid_unknown_fields=True):
    conversation_id: _Id
    turns: Annotated[list[PostedTurn], Meta(max_length=MAX_TURNS)]
    bot: str = ""
    version: str = ""
    channel: str = ""
    customer: str = ""
    tags: tuple[str, ...] = ()
    handoff: bool = False


class AcceptedTurns(Struct):
    conversation_id: str
    accepted: int


def turns_route(writer: ExchangeWriter, sink: TurnSink) -> HTTPRouteHandler:
    @post("/api/v1/turns", status_code=202, sync_to_thread=True, request_max_body_size=MAX_BODY_BYTES, tags=["ingest"])
    def post_turns(data: JSONBody[PostedTurns]) -> AcceptedTurns:
        """Queue turns for scoring, oldest first."""
        origin = Origin(data.bot, data.version, data.channel, data.customer, data.tags)
        chat = Conversation(data.conversation_id, tuple(turn.turn() for turn in data.turns), origin, data.handoff)
        envelope = writer.from_conversation(chat, "live", now_us())
        stored_id = envelope.exchange.conversation_id
        sink.publish([Record(stored_id.encode(), envelope.SerializeToString())])
        return AcceptedTurns(stored_id, len(chat.turns))

    return post_turns
