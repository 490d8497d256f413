"""What is sent to a chat endpoint and what comes back, whatever its protocol."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, Protocol

from msgspec import Struct


class ToolCall(Struct, frozen=True):
    id: str
    name: str
    arguments: str  # JSON text, as the model wrote it.


class Message(Struct, frozen=True, omit_defaults=True):
    role: Literal["system", "user", "assistant", "tool"]
    content: str
    tool_calls: tuple[ToolCall, ...] = ()
    tool_call_id: str = ""


class Usage(Struct, frozen=True):
    """Tokens are as the endpoint reports them: 0 where it reports none."""

    calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(
            self.calls + other.calls, self.input_tokens + other.input_tokens, self.output_tokens + other.output_tokens
        )


class Sampling(Struct, frozen=True):
    """None leaves a choice to the endpoint. Only the OpenAI protocol carries `tools` and `extra`."""

    temperature: float | None = None
    max_tokens: int | None = None
    tools: Sequence[Mapping[str, Any]] = ()
    extra: Mapping[str, Any] = {}  # More fields for the request's body, such as min_p.


class Completion(Struct, frozen=True):
    text: str = ""  # Without the model's reasoning.
    tool_calls: tuple[ToolCall, ...] = ()
    failure: str = ""  # Why there is no reply, when the endpoint was reached and is itself at fault.
    usage: Usage = Usage(calls=1)


class Speaker(Protocol):
    """An endpoint within one episode."""

    async def say(self, messages: Sequence[Message], sampling: Sampling = ...) -> Completion:
        """Raises `UnavailableError` if the endpoint can't be reached; let it pass: the episode is played again."""

    def anew(self) -> "Speaker":
        """Begin another conversation, for a bot that keeps its own history."""
