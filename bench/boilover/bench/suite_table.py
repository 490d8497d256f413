"""The suites, by the name that `--suite` takes. Each is imported only when it is used."""

from pkgutil import resolve_name

from boilover.bench.suite import Suite
from boilover.core.errors import BoiloverError

SUITES = {
    "scenarios": "boilover.bench.simulation.scenario_suite:ScenarioSuite",
    "tau-emotion": "boilover.bench.suites.tau.tasks:TauEmotion",
    "tau-scenarios": "boilover.bench.suites.tau.over_scenarios:ScenariosWithProfiles",
    "eqbench2": "boilover.bench.suites.eqbench2:EQBench2",
    "eqbench3": "boilover.bench.suites.eqbench3.rubric:EQBench3",
    "eqbench3-pairs": "boilover.bench.suites.eqbench3.pairwise:Pairwise",
    "emobench": "boilover.bench.suites.emobench:EmoBench",
    "seceu": "boilover.bench.suites.seceu:Seceu",
    "eiq": "boilover.bench.suites.eiq:Eiq",
}


def suite_named(name: str) -> type[Suite]:
    if name not in SUITES:
        raise BoiloverError(f"There is no suite named {name!r}. Choose one of: {', '.join(SUITES)}.")
    suite: type[Suite] = resolve_name(SUITES[name])
    return suite
