"""One table of many runs: a row for each suite, and a column for each bot."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from boilover.bench.intervals import Estimate
from boilover.bench.reports.findings import Findings, Table, printable, shown
from boilover.bench.runs.folder import FORMAT
from boilover.bench.runs.plan import unlike_terms
from boilover.bench.runs.summary import Run
from boilover.core.errors import BoiloverError


@dataclass(frozen=True)
class Row:
    """Runs that may be compared."""

    name: str
    runs: dict[str, Run]  # By bot.

    @property
    def first(self) -> Run:
        return next(iter(self.runs.values()))

    @property
    def best_constant(self) -> float | None:
        score: float | None = self.first.summary.details.get("best_constant", {}).get("score")
        return score


class Scorecard(Findings):
    """It has no total: the suites' scales have nothing in common."""

    @property
    def rows(self) -> list[Row]:
        alike: list[dict[str, Run]] = []
        for run in self.runs:
            row = next((r for r in alike if not unlike_terms(next(iter(r.values())).manifest, run.manifest)), None)
            if row is None:
                alike.append({_bot(run): run})
            elif (other := row.setdefault(_bot(run), run)) is not run:
                raise BoiloverError(
                    f"{other.path} and {run.path} are the same suite for {_bot(run)!r}. "
                    "Leave one out, or tell the bots apart with --bot-name or --bot-version when you run them."
                )
        suites = [next(iter(row.values())).manifest.suite for row in alike]
        names = [f"{s} ({suites[: n + 1].count(s)})" if suites.count(s) > 1 else s for n, s in enumerate(suites)]
        return [Row(name, runs) for name, runs in zip(names, alike, strict=True)]

    @property
    def bots(self) -> list[str]:
        return list(dict.fromkeys(map(_bot, self.runs)))

    @property
    def names(self) -> list[str]:
        return [printable(f"{_bot(run)}, {run.manifest.suite}") for run in self.runs]

    @property
    def setting(self) -> str:
        return "Compare along a row only: each suite has its own scale, and runs on other terms get their own row."

    def tables(self) -> list[Table]:
        rows = self.rows
        scores = [[row.name, *(_cell(row.runs.get(bot)) for bot in self.bots), _constant(row)] for row in rows]
        terms = [[row.name, str(row.first.manifest.items), printable(_terms(row.first))] for row in rows]
        return [
            Table("Score, with 95% interval", ["", *map(printable, self.bots), "best constant"], scores),
            Table("Terms", ["", "items", "simulator, judges and settings"], terms),
        ]

    def warnings(self) -> list[str]:
        thin = [
            f"{name}: only {counts.scored} of {counts.planned} episodes were scored."
            for name, run in zip(self.names, self.runs, strict=True)
            if (counts := run.summary.episodes).scored < run.suite.least_scored * counts.planned
        ]
        return [*thin, *super().warnings()]

    def document(self) -> dict[str, Any]:
        rows = [
            {
                "name": row.name,
                "suite": row.first.manifest.suite,
                "items": row.first.manifest.items,
                "terms": row.first.manifest.terms,
                "best_constant": row.best_constant,
                "bots": {bot: _entry(run) for bot, run in row.runs.items()},
            }
            for row in self.rows
        ]
        return {"format": FORMAT, "bots": self.bots, "rows": rows}


def _bot(run: Run) -> str:
    return f"{run.manifest.bot.name} {run.manifest.bot.version}".strip()


def _entry(run: Run) -> dict[str, Any]:
    fields: Sequence[str] = ("score", "interval", "forbidden_acts", "episodes")
    return {"path": str(run.path), **{name: getattr(run.summary, name) for name in fields}}


def _cell(run: Run | None) -> str:
    if run is None:
        return "not run"
    acts = f"; {run.summary.forbidden_acts} forbidden acts" if run.summary.forbidden_acts else ""
    return shown(Estimate(run.summary.score, run.summary.interval, 0)) + acts


def _constant(row: Row) -> str:
    return "-" if row.best_constant is None else f"{row.best_constant:.2f}"


def _terms(run: Run) -> str:
    return "; ".join(f"{term} {value}" for term, value in run.manifest.terms.items()) or "-"
