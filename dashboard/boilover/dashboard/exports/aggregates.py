"""Counts to share outside the team: small groups are left out, and noise can be added."""

from collections.abc import Iterator
from math import ceil, exp, log
from random import Random, SystemRandom
from zoneinfo import ZoneInfo

from boilover.core.clock import from_us
from boilover.core.scores import DIMENSIONS
from boilover.store.insight.figures import Cell

DELTA = 1e-6
_COUNTS = ("conversations", "escalated", "handoffs")


def exact_rows(cells: list[Cell], zone: ZoneInfo, min_group: int) -> Iterator[list[object]]:
    yield ["period", "group", *_COUNTS, *DIMENSIONS]
    for cell in cells:
        if (tally := cell.tally).counted >= min_group:
            moments = [getattr(tally, name) for name in DIMENSIONS]
            means = [round(each.total / each.of, 1) if each.of >= min_group else None for each in moments]
            yield [*_group(cell, zone), tally.counted, tally.escalated, tally.handoffs, *means]


def noisy_rows(
    cells: list[Cell], zone: ZoneInfo, min_group: int, epsilon: float, random: Random | None = None
) -> Iterator[list[object]]:
    """(ε, δ)-differentially private for one conversation, which is in one cell and adds at most 1 to each count."""
    random, share = random or SystemRandom(), epsilon / len(_COUNTS)
    # That a group exists is itself a secret: one conversation alone passes this threshold with a chance under δ.
    threshold = max(min_group, 1 + ceil(-log(DELTA * (1 + exp(-share))) / share))
    yield ["period", "group", *_COUNTS, "epsilon", "delta", "min_group"]
    for cell in cells:
        tally = cell.tally
        counted, *parts = (count + _noise(share, random) for count in (tally.counted, tally.escalated, tally.handoffs))
        if tally.counted and counted >= threshold:
            yield [*_group(cell, zone), counted, *(min(max(0, n), counted) for n in parts), epsilon, DELTA, threshold]


def _noise(epsilon: float, random: Random) -> int:
    """Discrete Laplace, as the difference of two geometric draws. Whole numbers hide a float's telltale low bits."""
    return int(random.expovariate(epsilon)) - int(random.expovariate(epsilon))


def _group(cell: Cell, zone: ZoneInfo) -> list[object]:
    return [from_us(cell.start_us).astimezone(zone), cell.label]
