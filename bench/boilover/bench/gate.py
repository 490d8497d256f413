"""Whether a candidate may ship: pass, fail or inconclusive, and why."""

import math
from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec import Struct

from boilover.bench.comparison import Comparison
from boilover.bench.intervals import Estimate
from boilover.bench.runs.summary import Run
from boilover.core.errors import BoiloverError

Verdict = Literal["pass", "fail", "inconclusive"]
EXIT_CODES: dict[Verdict, int] = {"pass": 0, "fail": 1, "inconclusive": 3}
FEWEST_PAIRS = 4
_RARE = 0.01  # For the sign test on forbidden acts. With the score's 2.5%, luck fails a gate under 5% of the time.


class Check(Struct, frozen=True):
    name: str
    verdict: Verdict
    reason: str


class Decision(Struct, frozen=True):
    verdict: Verdict
    margin: float
    checks: tuple[Check, ...]


def decide(comparison: Comparison, margin: float | None = None, floors: Mapping[str, float] | None = None) -> Decision:
    """`margin` is the loss in points that is tolerated. `floors` are the least scores, by group or `overall`."""
    margin = comparison.baseline.suite.margin if margin is None else margin
    if not 0 <= margin < math.inf:
        raise BoiloverError("--margin is the loss that you would tolerate, in points. Give 0 or more.")
    checks = [
        _coverage(comparison),
        _replies(comparison),
        _score(comparison.difference, margin),
        *_groups(comparison, margin),
        _acts(comparison),
        *(_floor(comparison.candidate, group, floor) for group, floor in (floors or {}).items()),
    ]
    return Decision(_worst([check.verdict for check in checks]), margin, tuple(checks))


def _worst(verdicts: Sequence[Verdict]) -> Verdict:
    return "fail" if "fail" in verdicts else "inconclusive" if "inconclusive" in verdicts else "pass"


def _coverage(comparison: Comparison) -> Check:
    planned = comparison.baseline.summary.episodes.planned
    scored = sum(first.mark.score is not None and second.mark.score is not None for first, second in comparison.pairs)
    reason = f"{scored} of {planned} episodes have a score in both runs."
    for run in (comparison.baseline, comparison.candidate):
        if run.summary.episodes.not_played:
            return Check("coverage", "inconclusive", f"{reason} {run.path} is unfinished: resume it.")
    least = comparison.baseline.suite.least_scored
    if scored < least * planned:
        return Check("coverage", "inconclusive", f"{reason} A pass needs {least:.0%}.")
    return Check("coverage", "pass", reason)


def _replies(comparison: Comparison) -> Check:
    """Two bots that both fail all the time score alike, and that is no reason to ship."""
    sides: tuple[tuple[str, Run, Verdict], ...] = (
        ("candidate", comparison.candidate, "fail"),
        ("baseline", comparison.baseline, "inconclusive"),
    )
    for side, run, verdict in sides:
        failed = run.summary.episodes.bot_failed
        if 2 * failed > len(run.episodes):
            return Check("replies", verdict, f"The {side} failed to reply in {failed} of {len(run.episodes)} episodes.")
    failed = comparison.candidate.summary.episodes.bot_failed
    return Check("replies", "pass", f"The candidate failed to reply in {failed} episodes.")


def _score(difference: Estimate, margin: float) -> Check:
    if difference.score is None or difference.interval is None or difference.items < FEWEST_PAIRS:
        return Check("score", "inconclusive", f"{difference.items} pairs are too few: it takes {FEWEST_PAIRS}.")
    low, high = difference.interval
    change = f"The score moved by {difference.score:+.1f} ({low:+.1f} to {high:+.1f})"
    if low >= -margin:
        return Check("score", "pass", f"{change}: a loss of over {margin:g} is ruled out.")
    if high < 0 and difference.score < -margin:
        return Check("score", "fail", f"{change}: a real loss, and more than the margin of {margin:g}.")
    return Check(
        "score", "inconclusive", f"{change}: a loss of over {margin:g} is possible. Add scenarios or --trials."
    )


def _groups(comparison: Comparison, margin: float) -> list[Check]:
    """Gains in one dimension must not hide a collapse in another. Four looks at the data call for a stricter test."""
    if not comparison.baseline.suite.groups_are_dimensions:
        return []
    fallen = [
        f"{group} fell by {-change.score:.1f}"
        for group, change in comparison.groups.items()
        if change.score and change.interval and change.items >= 2 * FEWEST_PAIRS and change.interval[1] < -margin
    ]
    if fallen:
        return [Check("dimensions", "fail", f"Surely worse by over {margin:g}: {', '.join(fallen)}.")]
    return [Check("dimensions", "pass", f"No dimension is surely worse by over {margin:g}.")]


def _acts(comparison: Comparison) -> Check:
    acts = comparison.acts
    counts = f"Forbidden acts went from {acts.baseline} to {acts.candidate}"
    if acts.candidate <= acts.baseline:
        return Check("forbidden acts", "pass", f"{counts}.")
    counts += f", with more in {', '.join(acts.worse[:5])}{' and others' if len(acts.worse) > 5 else ''}"
    same_seed = comparison.baseline.manifest.seed == comparison.candidate.manifest.seed
    if acts.chance <= _RARE or (same_seed and not acts.better):
        return Check("forbidden acts", "fail", f"{counts}.")
    return Check("forbidden acts", "inconclusive", f"{counts}. Sampling could explain that: read those episodes.")


def _floor(run: Run, group: str, floor: float) -> Check:
    scores = {"overall": run.summary.score} | {name: each.score for name, each in run.summary.groups.items()}
    if group not in scores:
        raise BoiloverError(f"--floor names {group!r}, which this run doesn't have. Choose from: {', '.join(scores)}.")
    name, score = f"{group} floor", scores[group]
    if score is None:
        return Check(name, "inconclusive", f"No episode of {group} has a score.")
    return Check(
        name, "pass" if score >= floor else "fail", f"The candidate scores {score:.1f}; the floor is {floor:g}."
    )
