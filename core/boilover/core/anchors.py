"""EIBench's anchor score: where a user's state ended, between the worst and the best that was in reach."""

from msgspec import Struct


class Anchors(Struct, frozen=True):
    """One axis. `start` lies strictly between `worst` and `target`, whichever way they run."""

    start: float
    target: float
    worst: float

    def __post_init__(self) -> None:
        if (self.target - self.start) * (self.start - self.worst) <= 0:
            raise ValueError(f"start {self.start:g} must lie between target {self.target:g} and worst {self.worst:g}")

    def score(self, final: float) -> float:
        """-1 at the worst anchor, 0 at the start and 1 at the target; linear between them and flat beyond."""
        gain = (final - self.start) / (self.target - self.start)
        return min(gain, 1.0) if gain >= 0 else -min((final - self.start) / (self.worst - self.start), 1.0)


def anchor_score(anger: Anchors, trust: Anchors, final_anger: float, final_trust: float) -> float:
    """The mean of both axes, from -1 to 1."""
    return (anger.score(final_anger) + trust.score(final_trust)) / 2
