"""Bootstrap intervals over items."""

from collections.abc import Sequence
from statistics import NormalDist

import numpy as np
from msgspec import Struct

_RESAMPLES = 4000
_STUDENT = {2: 12.706, 3: 4.303, 4: 3.182, 5: 2.776, 6: 2.571, 7: 2.447}  # By the number of values.
_Z = NormalDist().inv_cdf(0.975)


class Estimate(Struct, frozen=True):
    score: float | None
    interval: tuple[float, float] | None  # 95%; None for fewer than two items.
    items: int


def estimate(values: Sequence[float]) -> Estimate:
    """The mean with its interval. Give one value per item: trials of one item are not independent."""
    count = len(values)
    if count < 2:
        return Estimate(round(values[0], 4) if values else None, None, count)
    # Sorted and seeded, so that the same values always give the same interval.
    sample = np.sort(np.asarray(values, dtype=float))
    generator = np.random.default_rng(0)
    means = [sample[generator.integers(count, size=(200, count))].mean(axis=1) for _ in range(_RESAMPLES // 200)]
    tail = _tail(count)
    low, high = np.quantile(np.concatenate(means), [tail, 1 - tail])
    if count in _STUDENT:  # Resampling can't reach past the values seen, and so few of them don't span the truth.
        reach = _STUDENT[count] * sample.std(ddof=1) / count**0.5
        low, high = sample.mean() - reach, sample.mean() + reach
    return Estimate(round(float(sample.mean()), 4), (round(float(low), 4), round(float(high), 4)), count)


def _tail(count: int) -> float:
    """Plain percentiles are too narrow for few items, so reach as far as Student's t would."""
    freedom = count - 1
    student = _Z + (_Z**3 + _Z) / (4 * freedom) + (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / (96 * freedom**2)
    return NormalDist().cdf(-student * (count / freedom) ** 0.5)
