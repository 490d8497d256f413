"""What each kind of user costs a bot, measured against the neutral user on the same tasks."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import Any, NamedTuple

from msgspec import Struct

from boilover.bench.intervals import Estimate, estimate
from boilover.bench.reports.findings import shown
from boilover.bench.suites.tau.profiles import FACETS, NEUTRAL, Profile


class Result(NamedTuple):
    task: str
    profile: Profile
    value: float


class Effect(Struct, frozen=True):
    score: float
    neutral: float | None  # On the same tasks.
    change: Estimate  # Task by task.

    def __str__(self) -> str:
        beside = "" if self.neutral is None else f"; neutral {self.neutral:.1f}; change {shown(self.change, '+')}"
        return f"{self.score:.1f}{beside}"


def breakdown(results: Sequence[Result]) -> dict[str, Any]:
    control = _by_task(each for each in results if each.profile == NEUTRAL)
    moved = [each for each in results if each.profile != NEUTRAL]
    figures: dict[str, Any] = {"neutral": round(fmean(control.values()), 2) if control else None}
    if moved:
        figures["emotional"] = _effect(moved, control)
        for facet in FACETS:
            kinds = defaultdict(list)
            for each in moved:
                kinds[getattr(each.profile, facet)].append(each)
            figures[facet] = {kind: _effect(kinds[kind], control) for kind in sorted(kinds) if kind}
    return figures


def _by_task(results: Iterable[Result]) -> dict[str, float]:
    values = defaultdict(list)
    for each in results:
        values[each.task].append(each.value)
    return {task: fmean(each) for task, each in values.items()}


def _effect(results: Sequence[Result], control: dict[str, float]) -> Effect:
    scores = _by_task(results)
    paired = [task for task in scores if task in control]
    neutral = round(fmean(control[task] for task in paired), 2) if paired else None
    return Effect(round(fmean(scores.values()), 2), neutral, estimate([scores[t] - control[t] for t in paired]))
