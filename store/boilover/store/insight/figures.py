"""The dashboard's figures, from counts and sums that can be added across times and labels."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, get_args

from msgspec import Struct

from boilover.store.database import Database
from boilover.store.insight.estimates import Estimate, mean, rate
from boilover.store.insight.facts import fact_rows
from boilover.store.insight.scope import Label, Scope

Figure = Literal[
    "escalation_rate", "recovery_rate", "first_contact_resolution", "handoff_rate", "rating",
    "support", "defense", "repair", "rapport",
]  # fmt: skip


class Moments(NamedTuple):
    of: int = 0
    total: float = 0
    squares: float = 0


class Tally(NamedTuple):
    conversations: int = 0
    turns: int = 0
    counted: int = 0  # In a language that the model reads. Only these enter rates.
    escalated: int = 0
    recovered: int = 0
    handoffs: int = 0
    support: Moments = Moments()
    defense: Moments = Moments()
    repair: Moments = Moments()
    rapport: Moments = Moments()
    # The rest are counted only on request.
    charged: int = 0
    resolved: int = 0
    reported: int = 0
    rating: Moments = Moments()

    def figure(self, name: Figure) -> Estimate:
        match name:
            case "escalation_rate":
                return rate(self.escalated, self.counted)
            case "recovery_rate":
                return rate(self.recovered, self.escalated)
            case "first_contact_resolution":
                return rate(self.resolved, self.charged)
            case "handoff_rate":
                return rate(self.handoffs, self.counted)
            case "rating":
                return mean(*self.rating, 1, 5)
            case _:
                of, sum_, squares = getattr(self, name)
                return mean(of, sum_, squares, -100, 100)

    def figures(self) -> dict[Figure, Estimate]:
        return {name: self.figure(name) for name in get_args(Figure)}


class Cell(Struct, frozen=True):
    start_us: int
    label: str
    tally: Tally


class _TaggedCell(Struct):
    start_us: int
    label: list[str]  # All the tags that its conversations have.
    tally: Tally


def tally_cells(
    database: Database, scope: Scope, edges: Sequence[int] = (), by: Label | None = None, outcomes: bool = False
) -> list[Cell]:
    """One cell for each label and each stretch of time from an edge to the next. Empty cells are left out."""
    return tally_groups(database, scope, edges, by, outcomes)[0]


def tally_groups(
    database: Database, scope: Scope, edges: Sequence[int], by: Label | None, outcomes: bool
) -> tuple[list[Cell], list[Cell]]:
    """The cells, and cells that add up to the whole. They differ by tag, as a conversation may have several."""
    switches, starts = [f"by_{by}", *["outcomes"] * outcomes], list(edges or [scope.since_us])
    if by != "tag":
        cells = fact_rows(database, "insight/tallies", Cell, scope, *switches, edges=starts)
        return cells, cells
    # Sharing out each set of tags here takes half the time of sharing out each conversation in the query.
    parts: list[Cell] = []
    shares: dict[tuple[int, str], list[Cell]] = defaultdict(list)
    for tagged in fact_rows(database, "insight/tallies", _TaggedCell, scope, *switches, edges=starts):
        parts.append(Cell(tagged.start_us, "", tagged.tally))
        for tag in set(tagged.label) or {""}:
            shares[tagged.start_us, tag].append(parts[-1])
    return [Cell(*key, total(shares[key])) for key in sorted(shares)], parts


def total(cells: Iterable[Cell]) -> Tally:
    tallies = [cell.tally for cell in cells] or [Tally()]
    if len(tallies) == 1:  # As for most points of a chart.
        return tallies[0]
    columns = zip(*tallies, strict=True)
    return Tally._make(
        Moments._make(map(sum, zip(*column, strict=True))) if isinstance(column[0], Moments) else sum(column)
        for column in columns
    )
