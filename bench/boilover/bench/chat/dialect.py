"""The contract for speaking one bot protocol. A dialect builds requests and reads replies; it does no I/O."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec import Struct

from boilover.bench.chat.endpoint import Endpoint
from boilover.bench.chat.messages import Completion, Message, Sampling


class Call(Struct, frozen=True):
    endpoint: Endpoint
    messages: Sequence[Message]
    sampling: Sampling
    seed: int
    conversation_id: str


class Post(Struct, frozen=True):
    url: str
    body: Any
    headers: dict[str, str]


class Dialect(Struct, frozen=True):
    write: Callable[[Call], Post]
    read: Callable[[str, bytes], Completion]  # From the content type and the body.
    takes_history: bool = True  # False where the bot keeps the conversation, and gets only the newest message.


def bearer(endpoint: Endpoint) -> dict[str, str]:
    return {"Authorization": f"Bearer {endpoint.key}"} if endpoint.key else {}


def given(**fields: Any) -> dict[str, Any]:
    """The fields that have a value."""
    return {name: value for name, value in fields.items() if value is not None and value not in ("", [], {})}
