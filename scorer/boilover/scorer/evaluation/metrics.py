"""Quality and calibration of one signal against its labels."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from boilover.scorer.model.folder import Floats
from boilover.scorer.model.signals import AXES

_RESAMPLES = 300
_BINS = 5

Indices = NDArray[np.intp]


class Cases(NamedTuple):
    """One signal's labelled turns, on a scale from 0 to 1."""

    said: Floats
    true: Floats
    conversation: Indices

    def at(self, rows: Indices) -> "Cases":
        return Cases(self.said[rows], self.true[rows], self.conversation[rows])


class Bin(Struct, frozen=True):
    low: float
    high: float
    turns: int
    predicted: float
    observed: float


class Quality(Struct, frozen=True):
    signal: str
    turns: int
    positives: int
    auroc: float | None  # None when the labels are all alike.
    interval: tuple[float, float] | None
    brier: float
    calibration_error: float
    calibration: tuple[Bin, ...]


def on_unit_scale(signal: str, values: Floats) -> Floats:
    return ((values + 1) / 2).astype(np.float32) if signal in AXES else values


def auroc(cases: Cases) -> float | None:
    """The area under the ROC curve, from ranks; None if only one class is present."""
    positives, negatives = cases.said[cases.true >= 0.5], np.sort(cases.said[cases.true < 0.5])
    if not (len(positives) and len(negatives)):
        return None
    below = np.searchsorted(negatives, positives, "left") + np.searchsorted(negatives, positives, "right")
    return float(below.sum() / (2 * len(positives) * len(negatives)))


def brier(cases: Cases) -> float:
    return float(np.mean((cases.said - cases.true) ** 2))


def _resamples(conversation: Indices) -> Iterator[Indices]:
    """Whole conversations are drawn, because turns of one conversation are not independent."""
    rng = np.random.default_rng(0)
    names, member = np.unique(conversation, return_inverse=True)
    for _ in range(_RESAMPLES):
        drawn = np.bincount(rng.integers(len(names), size=len(names)), minlength=len(names))
        yield np.repeat(np.arange(len(member)), drawn[member])


def interval(
    measure: Callable[[Indices], float | None], conversation: Indices, level: float = 0.95
) -> tuple[float, float] | None:
    """A bootstrap interval of a measure over rows."""
    values = [value for rows in _resamples(conversation) if (value := measure(rows)) is not None]
    if not values or len(np.unique(conversation)) < 2:
        return None
    low, high = np.quantile(values, [(1 - level) / 2, (1 + level) / 2])
    return float(low), float(high)


def calibration(cases: Cases) -> tuple[Bin, ...]:
    which = np.minimum(cases.said * _BINS, _BINS - 1).astype(int)
    inside = {at: cases.at(np.flatnonzero(which == at)) for at in range(_BINS) if at in which}
    return tuple(
        Bin(at / _BINS, (at + 1) / _BINS, len(some.said), float(some.said.mean()), float(some.true.mean()))
        for at, some in inside.items()
    )


def quality(signal: str, cases: Cases) -> Quality:
    bins = calibration(cases)
    return Quality(
        signal,
        turns=len(cases.said),
        positives=int((cases.true >= 0.5).sum()),
        auroc=auroc(cases),
        interval=interval(lambda rows: auroc(cases.at(rows)), cases.conversation),
        brier=brier(cases),
        calibration_error=sum(part.turns * abs(part.predicted - part.observed) for part in bins) / len(cases.said),
        calibration=bins,
    )
