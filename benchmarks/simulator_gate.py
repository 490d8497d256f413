"""How often the gate cries wolf, and how often it catches a bot made worse in a fifth of its replies."""

import argparse
from collections import Counter

from boilover.bench.comparison import compare
from boilover.bench.gate import decide
from tests.bench.playing import local_plan, play_directly
from tests.bench.reference_bots import degraded, sampling


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, default=100)
    parser.add_argument("--limit", type=int, default=24, help="scenarios in each run")
    arguments = parser.parse_args()
    plan = local_plan(arguments.limit)
    verdicts = {sampling: Counter(), degraded: Counter()}
    losses = {sampling: 0.0, degraded: 0.0}
    for pair in range(arguments.pairs):
        baseline = play_directly(plan, sampling, seed=2 * pair)
        for bot, counts in verdicts.items():
            comparison = compare(baseline, play_directly(plan, bot, seed=2 * pair + 1))
            counts[decide(comparison).verdict] += 1
            losses[bot] += comparison.difference.score / arguments.pairs
    print(f"{len(plan.items)} scenarios, {plan.manifest.terms}")
    for bot, counts in verdicts.items():
        print(f"{bot.__name__} against sampling: {dict(counts)}; mean change {losses[bot]:+.1f}")


if __name__ == "__main__":
    main()
