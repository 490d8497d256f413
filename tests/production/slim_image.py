"""Run `boilover` as in the gateway's image: with only the `gateway` dependency group and what that requires."""

import sys
import tomllib
from importlib.machinery import PathFinder
from importlib.metadata import packages_distributions, requires
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name


def closure(lines):
    found, waiting = set(), [(line, "") for line in lines]
    while waiting:
        line, extra = waiting.pop()
        needed = Requirement(line)
        if needed.marker and not needed.marker.evaluate({"extra": extra}):
            continue
        for wanted in {"", *needed.extras}:
            if (key := (canonicalize_name(needed.name), wanted)) not in found:
                found.add(key)
                waiting += [(each, wanted) for each in requires(needed.name) or ()]
    return {name for name, _ in found}


if __name__ == "__main__":
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())
    kept = closure(project["dependency-groups"]["gateway"]) | {"boilover"}
    hidden = {
        name for name, owners in packages_distributions().items() if kept.isdisjoint(map(canonicalize_name, owners))
    }

    class SlimFinder(PathFinder):
        @classmethod
        def find_spec(cls, name, path=None, target=None):
            return None if name in hidden else super().find_spec(name, path, target)

    sys.meta_path[sys.meta_path.index(PathFinder)] = SlimFinder

    from boilover.cli.__main__ import main

    main()
