"""One tool-calling episode, and its reward."""

from collections.abc import Sequence
from typing import Any, Literal

from msgspec import Struct

from boilover.bench.chat.messages import Message, Sampling, Speaker, ToolCall
from boilover.bench.suites.asking import failure_of
from boilover.bench.suites.tau.domain import Domain
from boilover.bench.suites.tau.tool import ToolError
from boilover.bench.suites.tau.users import Customer

Ending = Literal["done", "quit", "limit", "error"]
_MOST_TOOL_ERRORS = 10
_MOST_CALLS_AT_ONCE = 50


class Outcome(Struct, frozen=True, omit_defaults=True):
    """`Play.data`."""

    ending: Ending
    differences: list[str]  # Between the final database and the reference's.
    # What the bot was given. It is long, so only the successes keep it, to be exported for training.
    system: str = ""
    tools: list[dict[str, Any]] = []

    @property
    def reward(self) -> int:
        return -1 if self.ending == "quit" else int(self.ending == "done" and not self.differences)


class ToolEpisode:
    def __init__(self, domain: Domain, system: str) -> None:
        self.database = domain.database
        self.transcript: list[Message] = []
        self.failure = ""
        self._domain, self._system = domain, Message("system", system)
        self._tool_errors = 0

    async def play(self, bot: Speaker, customer: Customer, sampling: Sampling, most_steps: int) -> Ending:
        """A step is one message of the bot or of the customer."""
        customers_turn = True
        for _ in range(most_steps):
            if customers_turn:
                said = await customer.speak([each for each in self.transcript if each.role != "tool" and each.content])
                if said.text:
                    self.transcript.append(Message("user", said.text))
                if said.ending:
                    return said.ending
                customers_turn = False
                continue
            reply = await bot.say([self._system, *self.transcript], sampling)
            calls = reply.tool_calls[:_MOST_CALLS_AT_ONCE]
            self.transcript.append(Message("assistant", reply.text, calls))
            if not reply.text and not calls:
                self.failure = failure_of(reply)
                return "error"
            if ending := self._run(calls):
                return ending
            customers_turn = not calls
        return "limit"

    def _run(self, calls: Sequence[ToolCall]) -> Ending | None:
        ends = False
        for call in calls:
            try:
                self.database, answer = self._domain.call(self.database, call.name, call.arguments)
                ends |= self._domain.tools[call.name].ends
            except ToolError as error:
                answer = f"Error: {error}"
                self._tool_errors += 1
            self.transcript.append(Message("tool", answer, tool_call_id=call.id))
        return "error" if self._tool_errors >= _MOST_TOOL_ERRORS else "done" if ends else None
