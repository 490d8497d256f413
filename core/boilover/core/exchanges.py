"""The one door into the turn queue: every turn is redacted and given its id here."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b
from typing import Self

from msgspec import Struct

from boilover.core.conversation import MAX_TAGS, Conversation, Origin, Source, Status, Turn
from boilover.core.customers import customer_key, hash_customer
from boilover.core.marks import digest, mark_chain, mark_history, reply_mark
from boilover.core.protocols.contract import Ask, Reply
from boilover.core.protocols.handoff import is_handoff
from boilover.core.redaction import Redactor
from boilover.core.redaction.recent import RecentRedactions
from boilover.core.settings import StoreSettings
from boilover.core.wire import FORMAT_VERSION, ROLES, SOURCES, STATUSES, is_storable_time
from boilover.v1.turn_pb2 import Envelope, Exchange

MAX_ID_CHARS = 200
MAX_LABEL_CHARS = 100
MAX_NEW_MESSAGES = 16  # Of one request. With the limit on a turn, this bounds a record's size.
_MAX_LATENCY_MS = 2**32 - 1


class Observed(Struct, frozen=True, kw_only=True):
    """One request to the bot and its reply, as seen by the gateway or in a trace."""

    id: str
    ask: Ask
    reply: Reply
    answered: bool  # False when the customer was shown nothing and expected nothing, as while a tool is called.
    status: Status = "ok"
    started_us: int
    latency_ms: int = 0
    conversation_id: str = ""  # These two come from headers or settings, and win over the body's.
    origin: Origin = Origin()
    source: Source = "live"


class ExchangeWriter:
    def __init__(self, redactor: Redactor, key: bytes, handoff_markers: Sequence[str] = ()) -> None:
        self._recent = RecentRedactions(redactor)
        self._redact = self._recent.new
        self._key = key
        self._handoff_markers = handoff_markers

    @classmethod
    def from_settings(cls, settings: StoreSettings, handoff_markers: Sequence[str] = ()) -> Self:
        return cls(Redactor.from_config(settings.config), customer_key(settings), handoff_markers)

    def from_traffic(self, seen: Observed) -> tuple[bytes, Envelope] | None:
        """A queue key and a message; None if the customer saw nothing happen, as between two tool calls."""
        ask, reply = seen.ask, seen.reply
        added = [Turn("user", self._redact(text)) for text in ask.said[-MAX_NEW_MESSAGES:]]
        if seen.answered:
            added.append(Turn("assistant", self._redact(reply.text), seen.status, seen.latency_ms))
        handoff = is_handoff(reply.tools, reply.text, self._handoff_markers)
        if not added and not handoff and not reply.id:
            return None
        envelope = Envelope(version=FORMAT_VERSION)
        exchange = envelope.exchange
        exchange.id, exchange.time_us, exchange.handoff = seen.id, seen.started_us, handoff
        exchange.conversation_id = storable_id(seen.conversation_id or ask.conversation_id or reply.conversation_id)
        exchange.source = SOURCES[seen.source]
        self._set_origin(exchange, seen.origin, ask.origin, reply.model)
        key = self._mark(exchange, ask, reply, added)
        turns = self._greetings(exchange, ask) + added
        for at, turn in enumerate(turns):
            _add_turn(exchange, turn, f"{seen.id}-{at:02}", seen.started_us + at)
        # No id holds a NUL, so erasing by id can't hit another conversation's records.
        return (exchange.conversation_id or f"\0{key:x}").encode(), envelope

    def from_conversation(self, conversation: Conversation, source: Source, now_us: int) -> Envelope:
        """Turns with no id get one from their place and words, so sending a conversation again changes nothing."""
        envelope = Envelope(version=FORMAT_VERSION)
        exchange = envelope.exchange
        exchange.conversation_id = storable_id(conversation.id)
        exchange.source, exchange.handoff = SOURCES[source], conversation.handoff
        self._set_origin(exchange, conversation.origin, Origin(), "")
        times = [turn.time_us if is_storable_time(turn.time_us) else 0 for turn in conversation.turns]
        time_us = exchange.time_us = next(filter(None, times), now_us)
        for at, turn in enumerate(conversation.turns):
            # The given order wins over equal, missing or backward times.
            time_us = max(times[at], time_us + 1 if at else 0, exchange.time_us)
            text = self._redact(turn.text)
            turn_id = storable_id(turn.id) or f"{at}-{digest(turn.role + text):x}"
            _add_turn(exchange, Turn(turn.role, text, turn.status, turn.latency_ms), turn_id, time_us)
        exchange.id = _hex_digest(
            [exchange.conversation_id, str(exchange.handoff), *(turn.id for turn in exchange.turns)]
        )
        return envelope

    def _mark(self, exchange: Exchange, ask: Ask, reply: Reply, added: Sequence[Turn]) -> int:
        key = digest(exchange.id)
        if ask.previous_reply_id:
            mark_chain(exchange.marks, ask.previous_reply_id, added)
        elif ask.history is not None:
            key = mark_history(exchange.marks, ask.history, added, self._recent.again)
        if reply.id:
            exchange.marks.reply = reply_mark(reply.id)
        # A chain of reply ids has nothing constant in it, so all such chains share a key.
        return 0 if reply.id or ask.previous_reply_id else key

    def _greetings(self, exchange: Exchange, ask: Ask) -> list[Turn]:
        """What the bot said before the customer's first message: a chat widget often says it without the bot."""
        history = ask.history[-MAX_NEW_MESSAGES:] if ask.history and exchange.marks.first else ()
        if history:
            exchange.marks.greetings = len(history)
        return [Turn("assistant", self._redact(turn.text)) for turn in history]

    def _set_origin(self, exchange: Exchange, given: Origin, read: Origin, model: str) -> None:
        origin = exchange.origin
        origin.bot = self._label(given.bot or read.bot)
        origin.version = self._label(given.version or read.version or model)
        origin.channel = self._label(given.channel or read.channel)
        origin.customer = hash_customer(given.customer or read.customer, self._key)
        if given.tags or read.tags:
            origin.tags.extend(self._label(tag) for tag in list(dict.fromkeys(given.tags + read.tags))[:MAX_TAGS])

    def _label(self, text: str) -> str:
        # Only emails are looked for: a model's name can look much like a key or a phone number.
        return (self._redact(text) if "@" in text else text)[:MAX_LABEL_CHARS]


def storable_id(given: str) -> str:
    """An id as given, unless it is too long or holds control characters."""
    return given if len(given) <= MAX_ID_CHARS and given.isprintable() else _hex_digest([given])


def _hex_digest(parts: Iterable[str]) -> str:
    return blake2b("\n".join(parts).encode(errors="replace"), digest_size=16).hexdigest()


def _add_turn(exchange: Exchange, turn: Turn, turn_id: str, time_us: int) -> None:
    exchange.turns.add(
        id=turn_id,
        role=ROLES[turn.role],
        text=turn.text,
        status=STATUSES[turn.status],
        time_us=time_us,
        latency_ms=min(max(turn.latency_ms, 0), _MAX_LATENCY_MS),
    )
