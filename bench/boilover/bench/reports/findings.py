"""What every report says, as plain rows. Each format only lays them out."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import msgspec

from boilover.bench.comparison import Comparison
from boilover.bench.gate import Decision
from boilover.bench.intervals import Estimate
from boilover.bench.runs.folder import FORMAT
from boilover.bench.runs.summary import Run

# Control characters could redraw a terminal and are illegal in XML; the others reorder text.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True)
class Table:
    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]


@dataclass(frozen=True)
class Findings:
    """One run, or several that are each compared with the first; with a gate's decision if there was one."""

    runs: Sequence[Run]
    comparisons: Sequence[Comparison] = ()
    decision: Decision | None = None

    @property
    def names(self) -> list[str]:
        for names in ([run.manifest.bot.name for run in self.runs], [run.path.resolve().name for run in self.runs]):
            if len(set(names)) == len(names):
                return [printable(name) for name in names]
        return [printable(f"{n}: {run.path}") for n, run in enumerate(self.runs, 1)]

    @property
    def setting(self) -> str:
        manifest = self.runs[0].manifest
        terms = [f"{term} {value}" for term, value in manifest.terms.items()]
        return printable("; ".join([f"Suite {manifest.suite}", f"{manifest.items} items", *terms]) + ".")

    def tables(self) -> list[Table]:
        tables = [self._scores()]
        if self.comparisons:
            tables.append(self._changes())
        tables.append(self._counts())
        return [Table(t.title, t.headings, [[printable(cell) for cell in row] for row in t.rows]) for t in tables]

    def warnings(self) -> list[str]:
        return [
            printable(f"{name}: {line}")
            for name, run in zip(self.names, self.runs, strict=True)
            for line in _warnings(run)
        ]

    def document(self) -> dict[str, Any]:
        changes = [
            {
                "baseline": str(each.baseline.path),
                "candidate": str(each.candidate.path),
                "difference": each.difference,
                "groups": each.groups,
                "forbidden_acts": each.acts,
            }
            for each in self.comparisons
        ]
        runs = [{"path": str(run.path), **msgspec.to_builtins(run.summary)} for run in self.runs]
        decision = msgspec.to_builtins(self.decision) if self.decision else {}
        return {"format": FORMAT, **decision, "runs": runs, "comparisons": msgspec.to_builtins(changes)}

    def _scores(self) -> Table:
        overall = [Estimate(run.summary.score, run.summary.interval, 0) for run in self.runs]
        groups = [[g, *(shown(run.summary.groups[g]) for run in self.runs)] for g in self.runs[0].summary.groups]
        return Table("Score, with 95% interval", ["", *self.names], [["overall", *map(shown, overall)], *groups])

    def _changes(self) -> Table:
        rows = [["overall", *(shown(each.difference, "+") for each in self.comparisons)]]
        rows += [[g, *(shown(each.groups[g], "+") for each in self.comparisons)] for g in self.comparisons[0].groups]
        return Table(f"Change from {self.names[0]}, pair by pair", ["", *self.names[1:]], rows)

    def _counts(self) -> Table:
        columns = [dict(_figures(run)) for run in self.runs]
        labels = dict.fromkeys(label for column in columns for label in column)
        rows = [[label, *(column.get(label, "-") for column in columns)] for label in labels]
        return Table("Details", ["", *self.names], rows)


def printable(text: str) -> str:
    return _UNPRINTABLE.sub(" ", text)


def shown(estimate: Estimate, sign: str = "") -> str:
    if estimate.score is None:
        return "-"
    interval = " ({:{sign}.1f} to {:{sign}.1f})".format(*estimate.interval, sign=sign) if estimate.interval else ""
    return f"{estimate.score:{sign}.2f}{interval}"


def _figures(run: Run) -> Iterator[tuple[str, str]]:
    summary, counts = run.summary, run.summary.episodes
    yield "episodes scored", f"{counts.scored} of {counts.planned}"
    for label in ("unscored", "unusable", "unreachable", "not_played", "bot_failed"):
        if count := getattr(counts, label):
            yield f"episodes {label.replace('_', ' ')}", str(count)
    yield "forbidden acts", str(summary.forbidden_acts)
    yield from _flattened(summary.details)
    for role, usage in summary.usage.items():
        yield f"{role} calls", f"{usage.calls:,}"
        if usage.input_tokens or usage.output_tokens:
            yield f"{role} tokens in, out", f"{usage.input_tokens:,}, {usage.output_tokens:,}"


def _flattened(details: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for name, value in details.items():
        label = prefix + str(name).replace("_", " ")
        if isinstance(value, Mapping):
            yield from _flattened(value, f"{label}: ")
        elif value is not None:
            yield label, f"{round(value, 3):g}" if isinstance(value, float) else str(value)


def _warnings(run: Run) -> Iterator[str]:
    if run.summary.episodes.not_played:
        yield f"{run.summary.episodes.not_played} episodes were never played. Run the same command again to go on."
    for problem, count in Counter(run.problems).most_common(3):
        yield f"{count} episodes are left out, and will be played again if the run is repeated. {problem}"
    failures = Counter(episode.play.bot_failure for episode in run.episodes if episode.play.bot_failure)
    for failure, count in failures.most_common(3):
        yield f"the bot failed in {count} episodes, which counts against it: {failure}"
