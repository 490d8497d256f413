"""Running totals over a log, in memory that does not grow with it."""

from __future__ import annotations

import heapq
from collections import Counter
from typing import TYPE_CHECKING, NamedTuple

from boilover.core.errors import BoiloverError
from boilover.core.redaction import Redactor
from boilover.core.scores import DIMENSIONS

if TYPE_CHECKING:
    from boilover.scorer.scoring import ScoredConversation

MEANINGS = {
    "support": "comforting a customer upset by something else",
    "defense": "holding a line under pressure",
    "repair": "winning back a customer who blames us",
    "rapport": "building trust while nothing is wrong",
}
_SELF_HARM_FLAG = 0.5


class DimensionMean(NamedTuple):
    name: str
    meaning: str
    score: str
    conversations: int


class Worst(NamedTuple):
    scored: ScoredConversation
    name: str
    peak_anger: float
    quote: str  # The customer's message at the peak.
    reasons: list[str]


class Summary:
    """Conversations in a language that the model can't read are counted, and left out of every rate."""

    def __init__(self, source: str, keep: int) -> None:
        if keep < 0:
            raise BoiloverError("--worst can't be negative.")
        self.source = source
        self.conversations = self.turns = self.rated = self.escalated = self.handoffs = self.self_harm = 0
        self._keep = keep
        self._totals = dict.fromkeys(DIMENSIONS, 0.0)
        self._counts = dict.fromkeys(DIMENSIONS, 0)
        self._reasons: Counter[str] = Counter()
        self._worst: list[tuple[bool, float, int, ScoredConversation]] = []

    def add(self, scored: ScoredConversation) -> None:
        trajectory = scored.trajectory
        self.conversations += 1
        self.turns += len(scored.readings)
        read = (each.signals for each in scored.readings if each.supported)
        self.self_harm += any(signals.get("self_harm", 0) >= _SELF_HARM_FLAG for signals in read)
        if not trajectory.supported:
            return
        self.rated += 1
        self.escalated += trajectory.escalated
        self.handoffs += scored.conversation.handoff
        for dimension, value in trajectory.dimensions.items():
            if value is not None:
                self._totals[dimension] += value
                self._counts[dimension] += 1
        if trajectory.escalated:
            self._reasons.update(_reasons_for_the_worse(scored))
        if any(state.level != "calm" for state in trajectory.states):
            peak = max(state.anger for state in trajectory.states)
            heapq.heappush(self._worst, (trajectory.escalated, peak, -self.conversations, scored))
            if len(self._worst) > self._keep:
                heapq.heappop(self._worst)

    def headline(self) -> list[str]:
        lines = [f"{counted(self.conversations, 'conversation')}, {counted(self.turns, 'turn')}."]
        if self.rated:
            lines.append(f"{self.escalated:,} of {self.rated:,} escalated ({self.escalated / self.rated:.1%}).")
        if self.handoffs:
            lines.append(f"{self.handoffs:,} passed to a person.")
        if self.self_harm:
            lines.append(f"{self.self_harm:,} may mention self-harm: see `self_harm` in the output of --json.")
        if unread := self.conversations - self.rated:
            lines.append(f"{unread:,} left out, in a language that the model can't read. See --model.")
        return lines

    def dimensions(self) -> list[DimensionMean]:
        return [
            DimensionMean(name, MEANINGS[name], f"{self._totals[name] / count:+.1f}" if count else "-", count)
            for name, count in self._counts.items()
        ]

    def reasons(self, most: int = 5) -> list[tuple[str, int]]:
        """The commonest reasons, each with the number of escalated conversations that had it."""
        return self._reasons.most_common(most)

    def worst(self) -> list[Worst]:
        ranked = sorted(self._worst, reverse=True)
        return [
            Worst(each, _name(each), peak, _quote(each), _reasons_for_the_worse(each)) for _, peak, _, each in ranked
        ]


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _reasons_for_the_worse(scored: ScoredConversation) -> list[str]:
    found: list[str] = []
    before = "calm"
    for state in scored.trajectory.states:
        if state.level != "calm" and before != "escalated":
            found += (reason.text for reason in state.reasons)
        before = state.level
    return list(dict.fromkeys(found))


def _name(scored: ScoredConversation) -> str:
    """Some bots name a conversation by the customer's address. Other ids stay, though they may look like a phone's."""
    name = scored.conversation.id
    return Redactor().redact(name) if "@" in name else name


def _quote(scored: ScoredConversation) -> str:
    turns = zip(scored.conversation.turns, scored.trajectory.states, strict=True)
    said = [(state.anger, turn.text) for turn, state in turns if turn.role == "user"]
    return max(said, key=lambda pair: pair[0], default=(0, ""))[1]
