"""Scales and paths."""

from collections.abc import Iterable, Sequence
from math import ceil, floor, log10
from typing import NamedTuple

Point = tuple[float, float]


class Tick(NamedTuple):
    at: float
    text: str


class Scale(NamedTuple):
    low: float
    high: float
    step: float

    def y(self, value: float) -> float:
        return round(100 - 100 * (min(max(value, self.low), self.high) - self.low) / (self.high - self.low), 2)

    def marks(self) -> list[float]:
        return [self.low + at * self.step for at in range(round((self.high - self.low) / self.step) + 1)]


def round_scale(low: float, high: float) -> Scale:
    """A scale with up to five steps of 1, 2 or 5 times a power of ten. Needs `low` under `high`."""
    rough = (high - low) / 4
    power = 10.0 ** floor(log10(rough))
    step = next(size * power for size in (1, 2, 5, 10) if size * power >= rough * 0.8)
    return Scale(floor(low / step + 1e-9) * step, ceil(high / step - 1e-9) * step, step)


def line(points: Iterable[Point]) -> str:
    return "".join(f"{'L' if at else 'M'}{x:g} {y:g}" for at, (x, y) in enumerate(points))


def band(upper: Sequence[Point], lower: Sequence[Point]) -> str:
    return line([*upper, *reversed(lower)]) + "Z" if len(upper) > 1 else ""


def sparkline(values: Sequence[float], top: float = 100) -> str:
    values = list(values) * 2 if len(values) == 1 else values
    return line((round(100 * at / (len(values) - 1), 1), round(100 - 100 * v / top, 1)) for at, v in enumerate(values))
