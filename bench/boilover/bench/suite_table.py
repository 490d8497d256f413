"""The suites, by the name that `--suite` takes. Each is imported only when it is used."""

from pkgutil import resolve_name

from boilover.bench.suite import Suite
from boilover.core.errors import BoiloverError

SUITES = {
    "scenarios": "boilover.bench.simulation.scenario_suite:ScenarioSuite",
}


def suite_named(name: str) -> type[Suite]:
    if name not in SUITES:
        raise BoiloverError(f"There is no suite named {name!r}. Choose one of: {', '.join(SUITES)}.")
    suite: type[Suite] = resolve_name(SUITES[name])
    return suite
