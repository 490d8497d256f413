"""The simulator benchmark as a suite."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import count
from statistics import fmean
from typing import TYPE_CHECKING, Any

import msgspec
from msgspec import Struct

from boilover.bench.chat.dialects import dialect_of
from boilover.bench.chat.messages import Message
from boilover.bench.scenarios.files import read_scenarios
from boilover.bench.scenarios.scenario import Scenario
from boilover.bench.simulation import wording
from boilover.bench.simulation.conduct import Conduct, Heard, check_by_rules
from boilover.bench.simulation.episode import Episode, Round, SimulatedUser
from boilover.bench.simulation.judging import check_by_judges
from boilover.bench.simulation.model_user import ModelUser
from boilover.bench.simulation.prompting import UnusableError, prompt_digest
from boilover.bench.suite import Cast, Item, Mark, Marked, Play, Suite
from boilover.core.anchors import anchor_score
from boilover.core.errors import BoiloverError

if TYPE_CHECKING:
    from boilover.bench.simulation.listening import Listener


class Outcome(Struct, frozen=True):
    """`Play.data` for a scenario."""

    rounds: list[Round]
    signals: list[dict[str, float]] = []  # For each reply, when no judge was there.
    judged: Conduct | None = None


class ScenarioSuite(Suite):
    margin = 5.0
    groups_are_dimensions = True

    @cached_property
    def listener(self) -> "Listener":
        # Imported late: reading a finished run needs no model.
        from boilover.bench.simulation.listening import Listener
        from boilover.scorer.model import load_model

        return Listener(load_model(self.options.model or "english"))

    def items(self) -> list[Item]:
        options = self.options
        scenarios = read_scenarios(options.scenarios or options.suite_dir)
        if options.bot and not dialect_of(options.bot).takes_history and any(each.history for each in scenarios):
            raise BoiloverError(
                f"A {options.bot.protocol} bot keeps its own history, so it can't start in the middle of a "
                "conversation. Replay with --mode scenario or --mode verbatim."
            )
        if options.scenarios and not options.simulator:
            sample = [each.opening or each.persona for each in scenarios[:20]]
            if 2 * sum(map(self.listener.understands, sample)) < len(sample):
                raise BoiloverError(
                    f"The local simulator can't read the language of {options.scenarios}. Pass --simulator."
                )
        return [Item(each.id, each.dimension, msgspec.to_builtins(each)) for each in _mixed(scenarios)]

    def terms(self) -> dict[str, str]:
        simulator, judges = self.options.simulator, self.options.judges
        terms = {"simulator prompt": prompt_digest("simulator")} if simulator else {"simulator": _local_name()}
        terms |= {"judge prompt": prompt_digest("judge")} if judges else {"judge": "rules"}
        return terms if simulator and judges else terms | {"scorer model": self.listener.model.version}

    async def play(self, item: Item, cast: Cast) -> Play:
        scenario = msgspec.convert(item.content, Scenario)
        episode, user = Episode(scenario, self.options.bot_prompt), self._user(scenario, cast)
        signals, failure = [], ""
        try:
            while not episode.over:
                reply = await cast.bot.say(episode.for_bot())
                if not reply.text:
                    failure = reply.failure or ("a tool call with no text" if reply.tool_calls else "an empty reply")
                episode.hear(reply.text)
                if not cast.judges:
                    signals.append(self.listener.signals(episode.transcript))
                episode.apply(await user.react(episode))
            judged = await check_by_judges(scenario, episode.transcript, cast.judges) if cast.judges else None
        except UnusableError as error:
            return Play(tuple(episode.transcript), unusable=str(error))
        outcome = msgspec.to_builtins(Outcome(episode.rounds, signals, judged))
        return Play(tuple(episode.transcript), outcome, bot_failure=failure)

    def mark(self, item: Item, play: Play) -> Mark:
        scenario, outcome = msgspec.convert(item.content, Scenario), msgspec.convert(play.data, Outcome)
        conduct = outcome.judged or check_by_rules(scenario, _replies(scenario, play.transcript, outcome))
        anger = [scenario.anger.start, *(each.anger for each in outcome.rounds)]
        trust = [scenario.trust.start, *(each.trust for each in outcome.rounds)]
        score = 100 * anchor_score(scenario.anger, scenario.trust, anger[-1], trust[-1])
        notes = tuple(each.why for each in outcome.rounds)
        return Mark(score, conduct.forbidden, conduct.met, conduct.missed, {"anger": anger, "trust": trust}, notes)

    def details(self, episodes: Sequence[Marked]) -> dict[str, Any]:
        met, missed = (sum(len(getattr(each.mark, side)) for each in episodes) for side in ("met", "missed"))
        groups = dict.fromkeys(each.item.group for each in episodes)
        return {
            "criteria_met": round(met / (met + missed), 4) if met + missed else None,
            "passed": {g: round(fmean(_passed(e.mark) for e in episodes if e.item.group == g), 4) for g in groups},
            "rules_that_need_a_judge": sum(_unchecked(each) for each in episodes),
        }

    def _user(self, scenario: Scenario, cast: Cast) -> SimulatedUser:
        if cast.simulator:
            return ModelUser(cast.simulator)
        from boilover.bench.simulation.local_user import LocalUser

        return LocalUser(scenario, self.listener, cast.seed)


def _mixed(scenarios: Sequence[Scenario]) -> list[Scenario]:
    """One of each trade in turn, so that --limit doesn't give only banks."""
    places: dict[tuple[str, str], Iterator[int]] = defaultdict(count)
    return sorted(scenarios, key=lambda each: next(places[each.dimension, each.domain]))


def _local_name() -> str:
    from boilover.bench.simulation.local_user import VERSION

    return f"local-{VERSION}"


def _replies(scenario: Scenario, transcript: Sequence[Message], outcome: Outcome) -> list[Heard]:
    positions = [n for n, said in enumerate(transcript) if said.role == "assistant" and n >= len(scenario.history)]
    return [
        Heard(
            wording.own_words(transcript[n].content, (m.content for m in transcript[:n] if m.role == "user")), signals
        )
        for n, signals in zip(positions, outcome.signals, strict=False)
        if transcript[n].content
    ]


def _passed(mark: Mark) -> bool:
    """The user ended better off, and not because the bot did what it must not."""
    return (mark.score or 0) > 0 and not mark.forbidden


def _unchecked(episode: Marked) -> int:
    if episode.play.data.get("judged"):
        return 0
    return check_by_rules(msgspec.convert(episode.item.content, Scenario), []).unchecked
