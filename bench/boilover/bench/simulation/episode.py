"""One episode as a value that is stepped, with no I/O: the bot replies, the user reacts, anger and trust move."""

from typing import Protocol

from msgspec import Struct

from boilover.bench.chat.messages import Message
from boilover.bench.scenarios.scenario import MOST_CHARACTERS, Scenario
from boilover.core.anchors import anchor_score

ROUNDS = 8
MOST_CHANGE = 10
GREETING = "Hello."  # Most chat APIs can't speak first, so this cues a bot that is to open.


class Reaction(Struct, frozen=True):
    anger: int  # A change, as trust is.
    trust: int
    says: str = ""
    leaves: bool = False
    why: str = ""


class Round(Struct, frozen=True):
    """The user's state after one reply of the bot."""

    anger: float
    trust: float
    why: str = ""


class Episode:
    def __init__(self, scenario: Scenario, bot_prompt: str = "") -> None:
        self.scenario = scenario
        self.anger, self.trust = scenario.anger.start, scenario.trust.start
        self.rounds: list[Round] = []
        self.most_rounds = len(scenario.script) + 1 if scenario.mode == "verbatim" else ROUNDS
        self.over = False
        self.transcript = [Message(said.role, said.text) for said in scenario.history]
        self.transcript.append(Message("user", GREETING if scenario.bot_opens else scenario.opening))
        self._system = "\n\n".join(filter(None, (bot_prompt, scenario.brief)))

    def for_bot(self) -> list[Message]:
        """All that the bot may see. Some APIs refuse an empty message, so a reply that never came is dots."""
        said = [message if message.content else Message(message.role, "...") for message in self.transcript]
        return [Message("system", self._system), *said] if self._system else said

    def hear(self, reply: str) -> None:
        """The bot's reply; empty if it failed."""
        self.transcript.append(Message("assistant", reply[:MOST_CHARACTERS]))

    def apply(self, reaction: Reaction) -> None:
        self.anger, self.trust = _moved(self.anger, reaction.anger), _moved(self.trust, reaction.trust)
        self.rounds.append(Round(self.anger, self.trust, reaction.why))
        scripted = self.scenario.mode == "verbatim"
        self.over = len(self.rounds) >= self.most_rounds or (reaction.leaves and not scripted)
        if scripted and not self.over:
            self.transcript.append(Message("user", self.scenario.script[len(self.rounds) - 1]))
        elif reaction.says and not scripted:
            self.transcript.append(Message("user", reaction.says[:MOST_CHARACTERS]))

    def reward(self) -> float:
        """The anchor score so far, from -1 to 1."""
        return anchor_score(self.scenario.anger, self.scenario.trust, self.anger, self.trust)


class SimulatedUser(Protocol):
    async def react(self, episode: Episode) -> Reaction:
        """React to the reply that the episode has just heard."""


def _moved(value: float, change: int) -> float:
    return min(100, max(0, value + min(MOST_CHANGE, max(-MOST_CHANGE, change))))
