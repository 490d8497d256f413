"""Conversations as plain values, before any scoring."""

from typing import Literal

from msgspec import Struct

Role = Literal["user", "assistant"]
Status = Literal["ok", "failed", "timeout", "abandoned"]
Source = Literal["live", "import", "bench"]

MAX_TAGS = 20


class Turn(Struct, frozen=True):
    """Something that the customer or the bot said. Prompts and tool traffic never become one."""

    role: Role
    text: str
    status: Status = "ok"
    latency_ms: int = 0  # How long the user waited for a reply to begin; 0 if unknown.
    time_us: int = 0  # When it began, in microseconds since 1970 UTC; 0 if unknown.
    id: str = ""


class Origin(Struct, frozen=True):
    """What conversations are filtered and compared by."""

    bot: str = ""
    version: str = ""
    channel: str = ""
    customer: str = ""
    tags: tuple[str, ...] = ()


class Conversation(Struct, frozen=True):
    id: str
    turns: tuple[Turn, ...]
    origin: Origin = Origin()
    handoff: bool = False  # The bot passed the user to a person.
