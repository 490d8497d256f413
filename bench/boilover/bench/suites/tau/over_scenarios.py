"""The emotion profiles, laid over the simulator benchmark's scenarios."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from boilover.bench.scenarios.scenario import MOST_CHARACTERS, Scenario
from boilover.bench.simulation.scenario_suite import ScenarioSuite
from boilover.bench.suite import Item, Marked
from boilover.bench.suites.tau.breakdown import Result, breakdown
from boilover.bench.suites.tau.profiles import NEUTRAL, Profile, deal, profiles


def with_profile(scenario: Scenario, profile: Profile) -> Scenario:
    """The situation, the rules and the anchors stay as they are. The control is the scenario as it was written."""
    name = f"{scenario.id[:240]}@{profile.name}"
    if profile == NEUTRAL:
        return replace(scenario, id=name)
    return replace(
        scenario,
        id=name,
        persona=f"{scenario.persona}\n\nYour manner throughout this chat: {profile.manner}".strip()[:MOST_CHARACTERS],
        opening=scenario.opening and profile.colour(scenario.opening)[:MOST_CHARACTERS],
    )


class ScenariosWithProfiles(ScenarioSuite):
    groups_are_dimensions = False
    settings = (*ScenarioSuite.settings, "profiles", "only")

    def items(self) -> list[Item]:
        scenarios = [msgspec.convert(item.content, Scenario) for item in super().items()]
        return [
            Item((laid := with_profile(scenario, profile)).id, profile.family, msgspec.to_builtins(laid), scenario.id)
            for scenario, dealt in zip(scenarios, deal(len(scenarios), self.options), strict=True)
            for profile in dealt
        ]

    def details(self, episodes: Sequence[Marked]) -> dict[str, Any]:
        results = [
            Result(each.item.cluster, profiles().get(each.item.id.rpartition("@")[2], NEUTRAL), each.mark.score)
            for each in episodes
            if each.mark.score is not None
        ]
        return {**super().details(episodes), "score": breakdown(results)}
