"""Marking a run's episodes, and the figures that follow. Nothing here makes a call."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import Any

import msgspec
from msgspec import UNSET, Struct, UnsetType

from boilover.bench.chat.messages import Usage
from boilover.bench.intervals import Estimate, estimate
from boilover.bench.runs.folder import FORMAT, Bot, Manifest, Record, RunFolder, digest_of
from boilover.bench.suite import Item, Marked, Suite, SuiteOptions
from boilover.bench.suite_table import suite_named
from boilover.core.errors import BoiloverError
from boilover.core.scores import DIMENSIONS


class Counts(Struct, frozen=True):
    """`planned` is the sum of the next five."""

    planned: int
    scored: int
    unscored: int  # The suite's rules leave the bot's answer out.
    unusable: int  # The simulator or a judge gave nothing usable.
    unreachable: int
    not_played: int
    bot_failed: int  # Of those marked: a reply of the bot failed or was empty.


class Summary(Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    suite: str
    bot: Bot
    terms: dict[str, str]
    score: float | None
    interval: tuple[float, float] | None
    dimensions: dict[str, float | None] | UnsetType = UNSET
    groups: dict[str, Estimate]
    forbidden_acts: int
    episodes: Counts
    usage: dict[str, Usage]
    details: dict[str, Any]


@dataclass(frozen=True)
class Run:
    path: Path
    manifest: Manifest
    suite: Suite
    items: Sequence[Item]
    episodes: Sequence[Marked]
    problems: Sequence[str]  # Why episodes were counted apart.
    summary: Summary


def item_scores(episodes: Iterable[Marked]) -> dict[str, float]:
    """Each item's mean over its trials."""
    trials = defaultdict(list)
    for episode in episodes:
        if episode.mark.score is not None:
            trials[episode.item.id].append(episode.mark.score)
    return {item: fmean(scores) for item, scores in trials.items()}


def overall(items: Iterable[Item], values: dict[str, float]) -> Estimate:
    clusters = defaultdict(list)
    for item in items:
        if item.id in values:
            clusters[item.cluster, "" if item.cluster else item.id].append(values[item.id])
    return estimate([fmean(members) for members in clusters.values()])


def by_group(items: Sequence[Item], values: dict[str, float]) -> dict[str, Estimate]:
    groups = dict.fromkeys(item.group for item in items)
    return {group: overall((item for item in items if item.group == group), values) for group in groups}


def load_run(path: Path) -> Run:
    """Read a run, finished or not, and score it from its episodes."""
    folder = RunFolder(path)
    manifest, items = folder.manifest(), folder.items()
    if digest_of(items) != manifest.digest:
        raise BoiloverError(
            f"{path}/items.jsonl was changed after the run. Restore it, or run again into a new folder."
        )
    try:
        return score_run(path, manifest, suite_named(manifest.suite)(SuiteOptions()), items, folder.records())
    except msgspec.ValidationError as error:
        raise BoiloverError(f"{path} holds a damaged episode: {error}. Run again into a new folder.") from None


def score_run(path: Path, manifest: Manifest, suite: Suite, items: Sequence[Item], records: Sequence[Record]) -> Run:
    latest = {(record.item, record.trial): record for record in records}
    planned = [(item, latest.get((item.id, trial))) for item in items for trial in range(manifest.trials)]
    played = [(item, record) for item, record in planned if record]
    episodes = [Marked(item, r.trial, r.play, suite.mark(item, r.play)) for item, r in played if r.finished]
    apart = [record for _, record in played if not record.finished]
    scored = sum(episode.mark.score is not None for episode in episodes)
    unreachable = sum(bool(record.unreachable) for record in apart)
    scores = item_scores(episodes)
    whole, groups = overall(items, scores), by_group(items, scores)
    dimensions: dict[str, float | None] = {d: groups[d].score if d in groups else None for d in DIMENSIONS}
    summary = Summary(
        suite=manifest.suite,
        bot=manifest.bot,
        terms=manifest.terms,
        score=whole.score,
        interval=whole.interval,
        dimensions=dimensions if suite.groups_are_dimensions else UNSET,
        groups=groups,
        forbidden_acts=sum(len(episode.mark.forbidden) for episode in episodes),
        episodes=Counts(
            planned=len(planned),
            scored=scored,
            unscored=len(episodes) - scored,
            unusable=len(apart) - unreachable,
            unreachable=unreachable,
            not_played=len(planned) - len(played),
            bot_failed=sum(bool(episode.play.bot_failure) for episode in episodes),
        ),
        usage=_total_usage(records),
        details=suite.details(episodes) if episodes else {},
    )
    problems = [record.unreachable or record.play.unusable for record in apart]
    return Run(path, manifest, suite, items, episodes, problems, summary)


def _total_usage(records: Iterable[Record]) -> dict[str, Usage]:
    """Over every attempt: the failed ones were paid for too."""
    total: dict[str, Usage] = {}
    for record in records:
        for role, usage in record.usage.items():
            total[role] = total.get(role, Usage()) + usage
    return total
