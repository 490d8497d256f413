"""Findings as one HTML file that needs no script and no network."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

import jinja2

from boilover.bench.chat.messages import Message
from boilover.bench.comparison import Comparison
from boilover.bench.reports.findings import Findings
from boilover.bench.runs.summary import Run
from boilover.bench.suite import Marked

_SHOWN = 6  # Transcripts in each section.
_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)

Curves = dict[str, list[float]]


@dataclass(frozen=True)
class Section:
    title: str
    names: Sequence[str]
    rows: Sequence[Sequence[Marked]]  # One item's episodes, side by side.


def html_report(findings: Findings) -> str:
    names = findings.names
    sections = _extremes(findings.runs[0], names[0]) if not findings.comparisons else []
    for name, comparison in zip(names[1:], findings.comparisons, strict=True):
        sections += _changes(comparison, names[0], name)
    groups = findings.runs[0].summary.groups
    curves = {group: [_mean_curves(run, group) for run in findings.runs] for group in groups}
    return _TEMPLATES.get_template("report.html.jinja").render(
        findings=findings,
        curves={group: each for group, each in curves.items() if any(each)},
        sections=[section for section in sections if section.rows],
        noted=_noted,
    )


def _extremes(run: Run, name: str) -> list[Section]:
    ranked = sorted((each for each in run.episodes if each.mark.score is not None), key=_score)
    return [
        Section("Forbidden acts", [name], [[each] for each in run.episodes if each.mark.forbidden][:_SHOWN]),
        Section("Lowest scores", [name], [[each] for each in ranked[:_SHOWN]]),
        Section("Highest scores", [name], [[each] for each in ranked[_SHOWN:][::-1][:_SHOWN]]),
    ]


def _changes(comparison: Comparison, baseline: str, candidate: str) -> list[Section]:
    scored = [pair for pair in comparison.pairs if None not in (pair[0].mark.score, pair[1].mark.score)]
    ranked = sorted(scored, key=lambda pair: _score(pair[1]) - _score(pair[0]))
    kinds = {
        "New forbidden acts": [(a, b) for a, b in comparison.pairs if set(b.mark.forbidden) - set(a.mark.forbidden)],
        "Largest losses": [(a, b) for a, b in ranked if _score(b) < _score(a)],
        "Largest gains": [(a, b) for a, b in reversed(ranked) if _score(b) > _score(a)],
    }
    return [Section(f"{kind}: {candidate}", [baseline, candidate], pairs[:_SHOWN]) for kind, pairs in kinds.items()]


def _score(episode: Marked) -> float:
    return episode.mark.score or 0.0


def _mean_curves(run: Run, group: str) -> Curves:
    """A user who left keeps their last state, so that the mean doesn't drift towards those who stayed."""
    marks = [each.mark.curves for each in run.episodes if each.item.group == group and each.mark.curves]
    means = {}
    for name in marks[0] if marks else ():
        series = [mark[name] for mark in marks if mark.get(name)]
        means[name] = [fmean(s[min(n, len(s) - 1)] for s in series) for n in range(max(map(len, series), default=0))]
    return means


def _noted(episode: Marked) -> list[tuple[Message, str]]:
    transcript = episode.play.transcript
    replies = [n for n, message in enumerate(transcript) if message.role == "assistant"]
    notes = dict(zip(reversed(replies), reversed(episode.mark.notes), strict=False))
    return [(message, notes.get(n, "")) for n, message in enumerate(transcript)]
