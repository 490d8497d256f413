"""A scope's figures over time, by label, and in the period before, from one scan."""

from bisect import bisect_right
from collections import defaultdict
from dataclasses import dataclass
from zoneinfo import ZoneInfo

from msgspec.structs import replace

from boilover.core.clock import now_us
from boilover.dashboard.periods import Every, fitting, period_starts
from boilover.store.database import Database
from boilover.store.insight.catalogue import Catalogue
from boilover.store.insight.figures import Cell, Figure, Tally, tally_groups, total
from boilover.store.insight.scope import Label, Scope

_FEWEST_A_POINT = 80
_FEWEST_POINTS = 7


@dataclass(frozen=True)
class History:
    edges: list[int]  # One more than there are periods.
    cells: list[Cell]
    whole: Tally
    before: Tally | None  # Of as long a time again, just before.

    def by_label(self) -> dict[str, Tally]:
        """The busiest first."""
        cells: dict[str, list[Cell]] = defaultdict(list)
        for cell in self.cells:
            cells[cell.label].append(cell)
        totals = {label: total(own) for label, own in cells.items()}
        return dict(sorted(totals.items(), key=lambda item: (-item[1].conversations, item[0])))

    def series(self, label: str) -> list[Tally]:
        periods: list[list[Cell]] = [[] for _ in self.edges[1:]]
        for cell in self.cells:
            if cell.label == label:
                periods[bisect_right(self.edges, cell.start_us) - 1].append(cell)
        return [total(cells) for cells in periods]

    def smoothed(self, figure: Figure) -> "History":
        """With neighbouring periods joined where traffic is too thin for a rate to mean much."""
        busy, counted = len({cell.start_us for cell in self.cells}), self.whole.figure(figure).of
        step = max(1, min(round(_FEWEST_A_POINT * busy / max(1, counted)), busy // _FEWEST_POINTS))
        return History([*self.edges[:-1:step], self.edges[-1]], self.cells, self.whole, self.before)


def read_history(
    database: Database,
    scope: Scope,
    catalogue: Catalogue,
    zone: ZoneInfo,
    *,
    every: Every | None = None,
    by: Label | None = None,
    outcomes: bool = False,
    compare: bool = False,
) -> History:
    # Time with nothing stored before or after it is left off the chart.
    first_us = max(scope.since_us, catalogue.first_us or now_us())
    end_us = max(min(scope.until_us, catalogue.last_us + 1), first_us + 1)
    starts = period_starts(first_us, end_us, every or fitting(first_us, end_us), zone)
    starts[0] = max(starts[0], scope.since_us)
    length_us = min(scope.until_us, now_us()) - scope.since_us
    compares = compare and length_us > 0 and 0 < catalogue.first_us < scope.since_us
    since_us = max(0, scope.since_us - length_us) if compares else starts[0]
    scanned = replace(scope, since_us=since_us, until_us=min(scope.until_us, end_us))
    cells, parts = tally_groups(database, scanned, sorted({since_us, *starts}), by, outcomes)
    return History(
        [*starts, end_us],
        [cell for cell in cells if cell.start_us >= starts[0]],
        total(cell for cell in parts if cell.start_us >= starts[0]),
        total(cell for cell in parts if cell.start_us < starts[0]) if compares else None,
    )
