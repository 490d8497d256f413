"""Anger and trust across one conversation."""

from collections.abc import Sequence
from typing import NamedTuple

from boilover.core.scores import Level
from boilover.dashboard.charts.geometry import Point, Tick, line
from boilover.store.rows import SignalRow

_FEWEST_SLOTS = 6  # A new conversation grows into the chart rather than stretching across it.
_MOST_TICKS = 10
_MOST_DOTS = 40


class Slot(NamedTuple):
    x: float
    width: float
    level: Level
    tip: str


class Curves(NamedTuple):
    x_ticks: list[Tick]
    slots: list[Slot]
    lines: dict[str, str]
    dots: dict[str, list[Point]]


def curves(turns: Sequence[SignalRow]) -> Curves:
    width = 100 / max(len(turns), _FEWEST_SLOTS)
    xs = [round((at + 0.5) * width, 3) for at in range(len(turns))]
    points = {
        name: [(x, round(100 - getattr(turn, name), 1)) for x, turn in zip(xs, turns, strict=True)]
        for name in ("trust", "anger")
    }
    return Curves(
        [Tick(xs[at], str(at + 1)) for at in range(0, len(turns), -(-len(turns) // _MOST_TICKS) or 1)],
        [Slot(round(at * width, 3), round(width, 3), turn.level, _tip(at, turn)) for at, turn in enumerate(turns)],
        {name: line(own) for name, own in points.items()},
        {name: own if len(own) <= _MOST_DOTS else own[-1:] for name, own in points.items()},
    )


def _tip(at: int, turn: SignalRow) -> str:
    who = "customer" if turn.role == "user" else "bot"
    return f"Turn {at + 1}, the {who}\nAnger {turn.anger:.0f} · trust {turn.trust:.0f} · {turn.level}"
