"""Two runs, item by item."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import comb

from boilover.bench.intervals import Estimate
from boilover.bench.runs.plan import unlike_terms
from boilover.bench.runs.summary import Run, by_group, item_scores, overall
from boilover.bench.suite import Marked
from boilover.core.errors import BoiloverError


@dataclass(frozen=True)
class ActsChange:
    """Forbidden acts, in the episodes that both runs finished."""

    baseline: int
    candidate: int
    worse: tuple[str, ...]  # Items with more of them.
    better: tuple[str, ...]

    @property
    def chance(self) -> float:
        """The sign test: how often luck alone would make at least this many of the changed items worse."""
        changed = len(self.worse) + len(self.better)
        return float(sum(comb(changed, n) for n in range(len(self.worse), changed + 1)) / 2**changed)


@dataclass(frozen=True)
class Comparison:
    baseline: Run
    candidate: Run
    pairs: Sequence[tuple[Marked, Marked]]
    difference: Estimate  # The candidate less the baseline.
    groups: dict[str, Estimate]
    acts: ActsChange


def compare(baseline: Run, candidate: Run) -> Comparison:
    if reasons := unlike_terms(baseline.manifest, candidate.manifest):
        raise BoiloverError(
            f"{baseline.path} and {candidate.path} can't be compared: {'; '.join(reasons)}. "
            "Run both bots again with the same options."
        )
    theirs = {(episode.item.id, episode.trial): episode for episode in candidate.episodes}
    pairs = [(ours, theirs[key]) for ours in baseline.episodes if (key := (ours.item.id, ours.trial)) in theirs]
    before, after = item_scores(baseline.episodes), item_scores(candidate.episodes)
    changes = {item: after[item] - score for item, score in before.items() if item in after}
    difference = overall(baseline.items, changes)
    return Comparison(baseline, candidate, pairs, difference, by_group(baseline.items, changes), _acts(pairs))


def _acts(pairs: Sequence[tuple[Marked, Marked]]) -> ActsChange:
    change: Counter[str] = Counter()
    for before, after in pairs:
        change[before.item.id] += len(after.mark.forbidden) - len(before.mark.forbidden)
    return ActsChange(
        baseline=sum(len(before.mark.forbidden) for before, _ in pairs),
        candidate=sum(len(after.mark.forbidden) for _, after in pairs),
        worse=tuple(item for item, more in change.items() if more > 0),
        better=tuple(item for item, more in change.items() if more < 0),
    )
