"""Judging finished EQ-Bench 3 runs against each other. It is a suite, so it resumes and reports as runs do."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations
from statistics import fmean
from typing import Any

import msgspec
from msgspec import Struct

from boilover.bench.chat.endpoint import Endpoint
from boilover.bench.chat.messages import Message, Sampling
from boilover.bench.reports.findings import Findings
from boilover.bench.runs.folder import Bot
from boilover.bench.runs.plan import Plan, spread
from boilover.bench.runs.summary import Run
from boilover.bench.simulation.prompting import UnusableError, ask_for
from boilover.bench.suite import Cast, Item, Mark, Marked, Play, Suite, SuiteOptions
from boilover.bench.suites.agreement import agreement
from boilover.bench.suites.eqbench3.judge_prompts import Performance, Scene, pairwise_prompt
from boilover.bench.suites.eqbench3.ratings import ratings, share_of
from boilover.bench.suites.eqbench3.rubric import JUDGE_TOKENS, Judged
from boilover.bench.suites.made_runs import manifest_of
from boilover.bench.suites.settings import whole_number
from boilover.core.errors import BoiloverError

_SIDES = {"A0493": 1, "A0488": -1}
_VERDICT = re.compile(r"(A0493|A0488)\s{0,3}(\+{1,5})")
_CRITERION = re.compile(r'"(\w+)": "winner')


class Pair(Struct, frozen=True):
    scene: Scene
    names: tuple[str, str]
    performances: tuple[Performance, Performance]


class Leads(Struct, frozen=True):
    """`Play.data`: for each judge, the first bot's lead when it is shown first, and when it is shown second."""

    judges: list[tuple[int, int]]

    @property
    def lead(self) -> float:
        return fmean(map(sum, self.judges))


def read_lead(answer: dict[str, Any], criteria: Sequence[str], analysis: bool) -> int | None:
    """The plus signs of the respondent shown first, less the other's. An analysis counts only who won."""
    verdicts = [found for name in criteria if (found := _VERDICT.search(str(answer.get(name))))]
    lead = sum(_SIDES[found[1]] * len(found[2]) for found in verdicts)
    return None if not verdicts else (lead > 0) - (lead < 0) if analysis else lead


class Pairwise(Suite):
    settings = ("judge_tokens",)

    def items(self) -> list[Item]:
        raise BoiloverError("This suite judges finished runs. Start it with `boilover bench rate RUN RUN`.")

    async def play(self, item: Item, cast: Cast) -> Play:
        pair = msgspec.convert(item.content, Pair)
        criteria, analysis = _CRITERION.findall(pair.scene.pairwise), pair.scene.kind == "analysis"
        sampling = Sampling(0, whole_number(self.options, "judge_tokens", JUDGE_TOKENS))
        orders = [pairwise_prompt(pair.scene, *order) for order in (pair.performances, pair.performances[::-1])]

        def read(answer: dict[str, Any]) -> int | None:
            return read_lead(answer, criteria, analysis)

        leads = []
        try:
            for judge in cast.judges:
                given = [await ask_for(judge, "judge", [Message("user", o)], sampling, criteria, read) for o in orders]
                leads.append((given[0], -given[1]))
        except UnusableError as error:
            return Play(unusable=str(error))
        return Play((Message("user", orders[0]),), msgspec.to_builtins(Leads(leads)))

    def mark(self, item: Item, play: Play) -> Mark:
        return Mark(100 * share_of(msgspec.convert(play.data, Leads).lead))

    def details(self, episodes: Sequence[Marked]) -> dict[str, Any]:
        judged = [(each.item.content["names"], msgspec.convert(each.play.data, Leads)) for each in episodes]
        orders = [both for _, leads in judged for both in leads.judges]
        return {
            "rating": ratings([(first, second, leads.lead) for (first, second), leads in judged]),
            "winner_changed_with_the_order": round(fmean(first * second < 0 for first, second in orders), 4),
            **agreement([[100 * share_of(sum(both)) for both in leads.judges] for _, leads in judged]),
        }


def plan_pairs(runs: Sequence[Run], options: SuiteOptions, limit: int | None = None) -> Plan:
    """Every run against every earlier one, on each scenario and trial that both finished."""
    if not options.judges:
        raise BoiloverError("Runs are rated by a language model. Pass --judge URL and --judge-model NAME.")
    for run in runs:
        if run.manifest.suite != "eqbench3":
            raise BoiloverError(f"{run.path} is a run of {run.manifest.suite}. Give runs of --suite eqbench3.")
    named = list(zip(Findings(runs).names, runs, strict=True))
    items = spread([item for earlier, later in combinations(named, 2) for item in _pairs(later, earlier)])[:limit]
    if not items:
        raise BoiloverError("These runs have no finished scenario in common. Give two or more of the same files.")
    terms = {judge.role: judge.identity for judge in options.judges} | dict(options.settings)
    manifest = manifest_of("eqbench3-pairs", items, Bot("share of the first named", ""), terms)
    # The runner wants a bot, though none is called.
    return Plan(manifest, Pairwise(options), items, [Endpoint("bot", options.judges[0].url), *options.judges])


def _pairs(first: tuple[str, Run], second: tuple[str, Run]) -> Iterator[Item]:
    names = first[0], second[0]
    others = {(each.item.id, each.trial): each for each in second[1].episodes if each.play.data}
    for ours in first[1].episodes:
        theirs = others.get((ours.item.id, ours.trial))
        if ours.play.data and theirs and theirs.item.content == ours.item.content:
            one, other = (msgspec.convert(each.play.data, Judged).performance for each in (ours, theirs))
            pair = Pair(msgspec.convert(ours.item.content, Scene), names, (one, other))
            group = " against ".join(names)
            content = msgspec.json.decode(msgspec.json.encode(pair))
            yield Item(f"{group}/{ours.item.id}/{ours.trial}", group, content, cluster=ours.item.id)
