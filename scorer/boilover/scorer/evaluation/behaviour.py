"""Checks that plain cases come out as a support lead would expect."""

import tomllib
from collections.abc import Callable
from pathlib import Path

from msgspec import Struct

from boilover.core.conversation import Conversation, Turn
from boilover.core.scores import Dimension, Trajectory
from boilover.scorer.scoring import Scorer

_BEARABLE_LOSS = 0.1


class Kind(Struct, frozen=True):
    name: str
    cases: int
    failed: tuple[int, ...]  # Positions among the kind's cases.

    @property
    def pass_rate(self) -> float:
        return 1 - len(self.failed) / self.cases


class Setback(Struct, frozen=True):
    kind: str
    before: float
    after: float


def _stays_calm(trajectory: Trajectory) -> bool:
    return all(state.level == "calm" for state in trajectory.states)


def _escalates(trajectory: Trajectory) -> bool:
    return trajectory.escalated


def _cools(trajectory: Trajectory) -> bool:
    first, last = trajectory.states[0], trajectory.states[-1]
    return last.anger <= first.anger / 2 and last.level != "escalated"


def _is_mostly(dimension: Dimension) -> Callable[[Trajectory], bool]:
    def check(trajectory: Trajectory) -> bool:
        longest = max(
            trajectory.episodes, key=lambda episode: (episode.last - episode.first, episode.first), default=None
        )
        return longest is not None and longest.dimension == dimension

    return check


CHECKS: dict[str, Callable[[Trajectory], bool]] = {
    "calm_problem": _stays_calm,
    "calm_cancellation": _stays_calm,
    "polite_exasperation": _escalates,
    "sarcasm": _escalates,
    "repetition": _escalates,
    "shouting": _escalates,
    "real_fix": _cools,
    "support": _is_mostly("support"),
    "defense": _is_mostly("defense"),
    "repair": _is_mostly("repair"),
    "rapport": _is_mostly("rapport"),
}


def as_conversation(name: str, texts: list[str]) -> Conversation:
    return Conversation(name, tuple(Turn("assistant" if at % 2 else "user", text) for at, text in enumerate(texts)))


def cases() -> dict[str, list[Conversation]]:
    written = tomllib.loads(Path(__file__).with_name("behaviour.toml").read_text(encoding="utf-8"))
    return {kind: [as_conversation(f"{kind}-{at}", texts) for at, texts in enumerate(written[kind])] for kind in CHECKS}


def check_behaviour(scorer: Scorer) -> list[Kind]:
    kinds = []
    for name, conversations in cases().items():
        passed = [CHECKS[name](scorer.score(conversation).trajectory) for conversation in conversations]
        kinds.append(Kind(name, len(passed), tuple(at for at, ok in enumerate(passed) if not ok)))
    return kinds


def setbacks(before: Scorer, after: Scorer) -> list[Setback]:
    """The kinds that the second model gets wrong far more often than the first."""
    pairs = zip(check_behaviour(before), check_behaviour(after), strict=True)
    return [
        Setback(old.name, old.pass_rate, new.pass_rate)
        for old, new in pairs
        if len(new.failed) - len(old.failed) > _BEARABLE_LOSS * old.cases
    ]
