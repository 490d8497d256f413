"""What every bot protocol gives the gateway. Readers take bytes and give values; they do no I/O."""

from collections.abc import Mapping
from typing import Protocol

from msgspec import Struct

from boilover.core.conversation import Origin, Turn


class Request(Struct, frozen=True):
    """A request to the bot, or one WebSocket message from the customer (method `WEBSOCKET`)."""

    method: str
    path: str
    query: str
    headers: Mapping[str, str]  # Names are in lower case.
    body: bytes  # With its Content-Encoding undone.


class Ask(Struct, frozen=True):
    """What a request says, as the customer saw it."""

    said: tuple[str, ...]  # The customer's new messages; none while the bot is calling tools.
    history: tuple[Turn, ...] | None = None  # The turns before those; None where a protocol sends no history.
    conversation_id: str = ""
    previous_reply_id: str = ""
    origin: Origin = Origin()


class Reply(Struct, frozen=True):
    """What a response says, as the customer saw it."""

    text: str = ""
    tools: tuple[str, ...] = ()  # Names of the tools that the bot called.
    complete: bool = True  # False if the stream stopped before its end marker.
    failed: bool = False  # The body reports an error, whatever the status code.
    id: str = ""  # Set only where a later request names it as `previous_reply_id`.
    conversation_id: str = ""
    model: str = ""
    understood: bool = True  # False if the body has none of the protocol's shapes: its text is unknown, not empty.


class ReplyReader(Protocol):
    def feed(self, chunk: bytes) -> None: ...

    def finish(self) -> Reply: ...


class BotProtocol(Protocol):
    name: str

    def read_request(self, request: Request) -> Ask | None:
        """None if the request is not of this protocol."""

    def reply_reader(self, content_type: str) -> ReplyReader: ...
