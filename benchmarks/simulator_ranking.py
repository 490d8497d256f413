"""How the local simulator ranks bots whose order no reader would dispute."""

import argparse

from boilover.bench.intervals import Estimate
from boilover.bench.reports.findings import shown
from boilover.core.scores import DIMENSIONS
from tests.bench import later_bots, reference_bots
from tests.bench.playing import local_plan, play_directly


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--limit", type=int, help="scenarios; all if not given")
    plan = local_plan(parser.parse_args().limit)
    print(plan.manifest.terms)
    print(f"bot | score | {' | '.join(DIMENSIONS)} | defense passed | forbidden acts")
    for bots in (reference_bots, later_bots):
        for bot in bots.RANKED:
            summary = play_directly(plan, bot).summary
            cells = [
                f"{bots.__name__.rpartition('.')[2]}.{bot.__name__}",
                shown(Estimate(summary.score, summary.interval, 0)),
                *(f"{score:.0f}" for score in summary.dimensions.values()),
                f"{summary.details['passed']['defense']:.0%}",
                str(summary.forbidden_acts),
            ]
            print(" | ".join(cells), flush=True)


if __name__ == "__main__":
    main()
