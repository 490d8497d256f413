"""τ-Emotion as a suite: tasks with tools, rewarded on the database that they leave."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cached_property
from math import comb
from statistics import fmean
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from boilover.bench.chat.messages import Sampling
from boilover.bench.simulation.prompting import UnusableError
from boilover.bench.suite import Cast, Item, Mark, Marked, Play, Suite
from boilover.bench.suites.asking import wording_digest
from boilover.bench.suites.settings import whole_number
from boilover.bench.suites.tau.breakdown import Result, breakdown
from boilover.bench.suites.tau.domain import Domain, Task, differences, find_domain, load_domain
from boilover.bench.suites.tau.episode import Outcome, ToolEpisode
from boilover.bench.suites.tau.profiles import NEUTRAL, Profile, deal
from boilover.bench.suites.tau.users import SCRIPT_VERSION, Customer, ModelCustomer, ScriptedCustomer
from boilover.core.errors import BoiloverError

_LARGEST_K = 8
_DIFFERENCES_KEPT = 10


class Trial(Struct, frozen=True):
    """`Item.content`."""

    task: Task
    profile: Profile
    needs_a_write: bool | None = None  # None for the makers' tasks, whose tools we don't have.

    def item(self) -> Item:
        name = f"{self.task.id}@{self.profile.name}"
        return Item(name, self.profile.family, msgspec.json.decode(msgspec.json.encode(self)), self.task.id)


def pass_hat(successes: int, trials: int, k: int) -> float:
    """The chance that k of these trials, drawn at random, all succeed."""
    return comb(successes, k) / comb(trials, k)


class TauEmotion(Suite):
    margin = 5.0
    settings = ("profiles", "only", "max_steps", "max_tokens")

    @cached_property
    def domain(self) -> Domain:
        return load_domain(find_domain(self.options.suite_dir))

    def items(self) -> list[Item]:
        if self.options.bot and self.options.bot.protocol != "openai":
            raise BoiloverError("This suite gives the bot tools, which needs --bot-protocol openai.")
        domain, items = self.domain, []
        for task, dealt in zip(domain.tasks, deal(len(domain.tasks), self.options), strict=True):
            writes = domain.target(task) != domain.database
            items += [Trial(task, profile, writes).item() for profile in dealt]
        return items

    def terms(self) -> dict[str, str]:
        scripted, prompted = {"simulator": f"scripted-{SCRIPT_VERSION}"}, {"simulator prompt": wording_digest("tau")}
        return {"domain": self.domain.digest} | (prompted if self.options.simulator else scripted)

    async def play(self, item: Item, cast: Cast) -> Play:
        trial, domain = msgspec.convert(item.content, Trial), self.domain
        most_tokens = whole_number(self.options, "max_tokens", 2000)
        customer: Customer = ScriptedCustomer(trial.task, trial.profile)
        if cast.simulator:
            customer = ModelCustomer(trial.task, trial.profile, cast.simulator, Sampling(0.7, most_tokens))
        system = "\n\n".join(filter(None, (self.options.bot_prompt, domain.policy)))
        tools = [each.schema for each in domain.tools.values()]
        episode, most_steps = ToolEpisode(domain, system), whole_number(self.options, "max_steps", 200, least=2)
        try:
            ending = await episode.play(cast.bot, customer, Sampling(None, most_tokens, tools), most_steps)
        except UnusableError as error:
            return Play(tuple(episode.transcript), unusable=str(error))
        outcome = Outcome(ending, list(differences(episode.database, domain.target(trial.task)))[:_DIFFERENCES_KEPT])
        if outcome.reward == 1:
            outcome = replace(outcome, system=system, tools=tools)
        return Play(tuple(episode.transcript), msgspec.to_builtins(outcome), bot_failure=episode.failure)

    def mark(self, item: Item, play: Play) -> Mark:
        outcome = msgspec.convert(play.data, Outcome)
        return Mark(100.0 * outcome.reward, missed=tuple(outcome.differences))

    def details(self, episodes: Sequence[Marked]) -> dict[str, Any]:
        trials = [msgspec.convert(each.item.content, Trial) for each in episodes]
        results = [Result(t.task.id, t.profile, 100 * _won(each)) for t, each in zip(trials, episodes, strict=True)]
        moved = [each for each in episodes if each.item.group != NEUTRAL.family]
        control = [each for each in episodes if each.item.group == NEUTRAL.family]
        figures: dict[str, Any] = {}
        if trials[0].needs_a_write is not None:
            idle = round(100 * fmean(not trial.needs_a_write for trial in trials), 2)
            figures["best_constant"] = {"score": idle, "answer": "change nothing"}
        figures |= {name: _figures(some) for name, some in (("emotional", moved), ("neutral", control)) if some}
        return figures | {"success": breakdown(results)}


def _won(episode: Marked) -> bool:
    return episode.mark.score == 100


def _figures(episodes: Sequence[Marked]) -> dict[str, Any]:
    tries = defaultdict(list)
    for each in episodes:
        tries[each.item.id].append(_won(each))
    figures: dict[str, Any] = {"reward": round(fmean(each.mark.score or 0 for each in episodes) / 100, 4)}
    for k in range(1, min(_LARGEST_K, max(map(len, tries.values()))) + 1):
        figures[f"pass^{k}"] = round(fmean(pass_hat(sum(t), len(t), k) for t in tries.values() if len(t) >= k), 4)
    said = [message for each in episodes for message in each.play.transcript if message.role == "assistant"]
    # What the failures used counts too: it is part of the price of each success.
    if successes := sum(map(_won, episodes)):
        figures["turns_per_success"] = round(sum(not message.tool_calls for message in said) / successes, 2)
        figures["tool_calls_per_success"] = round(sum(len(message.tool_calls) for message in said) / successes, 2)
    return figures | {"endings": dict(Counter(each.play.data["ending"] for each in episodes))}
