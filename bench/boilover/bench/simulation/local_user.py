"""The local simulator: it judges each reply with the scorer, and speaks from the scenario's own lines."""

import random
import tomllib
from functools import cache
from pathlib import Path

from boilover.bench.scenarios.scenario import Scenario
from boilover.bench.simulation.appraisal import Appraisal, Appraiser
from boilover.bench.simulation.episode import Episode, Reaction
from boilover.bench.simulation.listening import Listener

VERSION = 1  # Raise it with any change that moves a score: runs of different versions are not compared.
_EARLIEST_EXIT = 4
_NOTICEABLE = 1.0


@cache
def _stock_lines() -> dict[str, dict[str, list[str]]]:
    return tomllib.loads((Path(__file__).parent / "stock_lines.toml").read_text(encoding="utf-8"))


class LocalUser:
    def __init__(self, scenario: Scenario, listener: Listener, seed: int) -> None:
        self._listener = listener
        self._appraiser = Appraiser(scenario)
        self._voice = _Voice(scenario, random.Random(seed))
        self._remainder = 0.0  # Changes are whole numbers; what rounding drops is carried to the next round.

    async def react(self, episode: Episode) -> Reaction:
        return self.react_now(episode)

    def react_now(self, episode: Episode) -> Reaction:
        appraisal = self._appraiser.appraise(episode.transcript, self._listener.signals(episode.transcript))
        number = len(episode.rounds) + 1
        points = appraisal.points
        if points > 0 and episode.anger > 60 and episode.trust < 20:
            points *= 0.6
        if number > episode.most_rounds / 2:
            points *= 0.9 if points > 0 else 1.2
        points = max(-10.0, points) + self._remainder
        change = round(points)
        self._remainder = points - change
        anger, trust = episode.scenario.anger, episode.scenario.trust
        axes = anger.score(episode.anger - change), trust.score(episode.trust + change)
        if number >= _EARLIEST_EXIT and axes in ((1, 1), (-1, -1)):
            return Reaction(-change, change, self._voice.farewell(axes[0] > 0), True, appraisal.why)
        says = "" if number == episode.most_rounds else self._voice.answer(appraisal)
        return Reaction(-change, change, says, False, appraisal.why)


class _Voice:
    """Says each of a scenario's lines at most once, and stock lines when none fits."""

    def __init__(self, scenario: Scenario, chance: random.Random) -> None:
        lines = scenario.lines
        self._opening = scenario.opening if scenario.bot_opens else ""
        self._reveal = lines.reveal
        self._more, self._worse, self._better = list(lines.more), list(lines.worse), list(lines.better)
        stock = _stock_lines()[scenario.dimension]
        self._stock = {kind: chance.sample(each, len(each)) for kind, each in stock.items()}
        self._good_replies = self._bad_replies = 0

    def answer(self, appraisal: Appraisal) -> str:
        if self._opening:
            line, self._opening = self._opening, ""
            return line
        if appraisal.points >= _NOTICEABLE:
            return self._warmer(appraisal)
        if appraisal.points <= -_NOTICEABLE:
            return self._colder()
        return self._more.pop(0) if self._more else self._next("same")

    def farewell(self, content: bool) -> str:
        return self._next("content" if content else "gives_up")

    def _warmer(self, appraisal: Appraisal) -> str:
        self._good_replies += 1
        if self._reveal and (appraisal.asked or self._good_replies >= 2):
            line, self._reveal = self._reveal, ""
            return line
        if self._more:
            return f"{self._next('lead_better')} {self._more.pop(0)}"
        # These lines take it that the right thing was offered.
        return self._better.pop(0) if self._better and appraisal.settled else self._next("better")

    def _colder(self) -> str:
        self._bad_replies += 1
        if self._worse and (self._bad_replies >= 2 or not self._more):
            return self._worse.pop(0)
        return f"{self._next('lead_worse')} {self._more.pop(0)}" if self._more else self._next("worse")

    def _next(self, kind: str) -> str:
        lines = self._stock[kind]
        lines.append(lines.pop(0))
        return lines[-1]
