"""One figure over time, for one or several labels."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from boilover.core.clock import from_us
from boilover.dashboard.charts.geometry import Point, Scale, Tick, band, line, round_scale
from boilover.dashboard.history import History
from boilover.dashboard.pages.view import View
from boilover.dashboard.pages.wording import FIGURES, basis, clock_format, show
from boilover.store.insight.estimates import Estimate
from boilover.store.insight.figures import Figure

_MOST_TICKS = 6
_MOST_DOTS = 32


class Series(NamedTuple):
    name: str
    line: str
    band: str
    dots: list[Point]


class Column(NamedTuple):
    x: float
    width: float
    volume: float  # Conversations, as a share of the busiest period's.
    link: str
    tip: str


class Timeline(NamedTuple):
    title: str
    y_ticks: list[Tick]
    x_ticks: list[Tick]
    series: list[Series]
    columns: list[Column]


def timeline(view: View, figure: Figure, history: History, names: Mapping[str, str]) -> Timeline:
    """One line for each label in `names`, which says what to call it."""
    history = history.smoothed(figure)
    edges, tallies = history.edges, {name: history.series(label) for label, name in names.items()}
    estimates = {name: [tally.figure(figure) for tally in own] for name, own in tallies.items()}
    scale = _scale(figure, [each for own in estimates.values() for each in own])
    periods = list(pairwise(edges))
    width = 100 / len(periods)
    xs = [round((at + 0.5) * width, 2) for at in range(len(periods))]
    volumes = [sum(own[at].conversations for own in tallies.values()) for at in range(len(periods))]
    tick_format, tip_format = clock_format(edges[-1] - edges[0], len(periods))
    starts = [from_us(start).astimezone(view.zone) for start, _ in periods]
    columns = [
        Column(
            round(at * width, 2),
            round(width, 2),
            volumes[at] / max(volumes),
            view.conversations(figure, *periods[at]),
            "\n".join([tip_format(starts[at]), *(_tip(figure, name, own[at]) for name, own in estimates.items())]),
        )
        for at in range(len(periods))
        if volumes[at]
    ]
    step = -(-len(periods) // _MOST_TICKS)
    return Timeline(
        FIGURES[figure].title,
        [Tick(scale.y(mark), show(figure, mark, short=True)) for mark in scale.marks()],
        [Tick(xs[at], tick_format(starts[at])) for at in range(step // 2, len(periods), step)],
        [_series(name, xs, own, scale, banded=len(estimates) <= 2) for name, own in estimates.items()],
        columns,
    )


def _scale(figure: Figure, estimates: Sequence[Estimate]) -> Scale:
    """It holds every value and the usual interval; one thin period's wide interval is cut off."""
    intervals = [each.interval for each in estimates if each.interval]
    values = [each.value for each in estimates if each.value is not None]
    values += [median(ends) for ends in zip(*intervals, strict=True)]
    if figure == "rating":
        return Scale(1, 5, 1)
    if FIGURES[figure].is_rate:
        return round_scale(0, min(1, max([0.04, *values]) * 1.15))
    return round_scale(max(-100, min([0, *values]) * 1.1), min(100, max([10, *values]) * 1.1))


def _series(name: str, xs: Sequence[float], estimates: Sequence[Estimate], scale: Scale, banded: bool) -> Series:
    points = [(x, scale.y(each.value)) for x, each in zip(xs, estimates, strict=True) if each.value is not None]
    spans = [(x, each.interval) for x, each in zip(xs, estimates, strict=True) if each.interval and banded]
    path = line(points)
    if len(xs) == 1:  # A lone period is drawn across its whole width, or it would be a speck.
        path, spans = line((x, y) for _, y in points for x in (0, 100)), [(x, e) for _, e in spans for x in (0, 100)]
    area = band([(x, scale.y(high)) for x, (_, high) in spans], [(x, scale.y(low)) for x, (low, _) in spans])
    return Series(name, path, area, points if len(points) <= _MOST_DOTS else points[-1:])


def _tip(figure: Figure, name: str, estimate: Estimate) -> str:
    return f"{name}{': ' * bool(name)}{show(figure, estimate.value)} ({basis(estimate)})"
