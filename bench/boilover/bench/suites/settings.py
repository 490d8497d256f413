"""The values of `--set`, read and checked."""

from collections.abc import Sequence

from boilover.bench.suite import SuiteOptions
from boilover.core.errors import BoiloverError


def choice(options: SuiteOptions, name: str, allowed: Sequence[str]) -> str:
    """The first of `allowed` is the default."""
    given = options.settings.get(name, allowed[0])
    for value in allowed:
        if value.lower() == given.lower():
            return value
    raise BoiloverError(f"--set {name}={given} is not known. Choose one of: {', '.join(allowed)}.")


def switch(options: SuiteOptions, name: str) -> bool:
    return choice(options, name, ("no", "yes", "false", "true")) in ("yes", "true")


def whole_number(options: SuiteOptions, name: str, default: int, least: int = 1, most: int = 1_000_000) -> int:
    given = options.settings.get(name, str(default))
    if not (given.isdecimal() and len(given) < 10 and least <= int(given) <= most):
        raise BoiloverError(f"--set {name}={given} can't be used. Give a whole number from {least} to {most:,}.")
    return int(given)
