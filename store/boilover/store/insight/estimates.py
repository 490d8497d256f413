"""Rates and means with their 95% intervals."""

from math import sqrt

from msgspec import Struct

_Z = 1.959964
# Student's t at 97.5% for 1 to 4 degrees of freedom. From 5 on, the series below is within 0.01.
_T = (12.706, 4.303, 3.182, 2.776)
# Below this the intervals are too bold: they would set 1 of 1 apart from a rate of 19%.
_FEWEST_COMPARED = 5


class Estimate(Struct, frozen=True):
    """`value` is null when nothing was counted, and `interval` when too little was. `count` is a rate's numerator."""

    value: float | None
    interval: tuple[float, float] | None
    of: int
    count: int | None = None


def wilson(count: int, of: int, z: float = _Z) -> tuple[float, float]:
    centre, scale = (count + z * z / 2) / (of + z * z), z / (of + z * z)
    reach = scale * sqrt(count * (of - count) / of + z * z / 4)
    return max(0.0, centre - reach), min(1.0, centre + reach)


def rate(count: int, of: int) -> Estimate:
    return Estimate(count / of, wilson(count, of), of, count) if of else Estimate(None, None, 0, 0)


def mean(of: int, total: float, squares: float, lowest: float, highest: float) -> Estimate:
    if of < 2:
        return Estimate(total if of else None, None, of)
    value, freedom = total / of, of - 1
    t = _T[freedom - 1] if freedom <= len(_T) else _Z + 2.3723 / freedom + 2.8225 / freedom**2 + 2.5559 / freedom**3
    reach = t * sqrt(max(0.0, squares - total * value) / freedom / of)
    return Estimate(value, (max(lowest, value - reach), min(highest, value + reach)), of)


def differs(one: Estimate, other: Estimate) -> bool:
    """Whether the 95% interval of the difference leaves out zero, by Newcombe's method."""
    if one.value is None or other.value is None or not one.interval or not other.interval:
        return False
    if min(one.of, other.of) < _FEWEST_COMPARED:
        return False
    if one.value < other.value:
        return differs(other, one)
    return one.value - other.value > sqrt((one.value - one.interval[0]) ** 2 + (other.interval[1] - other.value) ** 2)
