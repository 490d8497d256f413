"""How often a model passes 1,200 model-written cases, harder than those of `boilover model evaluate`.

None is trained on, but the tracker's constants were set with their help.
"""

import argparse
import tomllib
from pathlib import Path

from boilover.scorer.evaluation.behaviour import CHECKS, as_conversation
from boilover.scorer.model import load_model
from boilover.scorer.scoring import Scorer

CASES = Path(__file__).with_name("behaviour_cases")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="english")
    scorer = Scorer(load_model(parser.parse_args().model))
    print("| Kind | Cases | Passed |\n|---|--:|--:|")
    for kind, check in (CHECKS | {"calm_details": CHECKS["calm_problem"]}).items():
        cases = tomllib.loads((CASES / f"{kind}.toml").read_text(encoding="utf-8"))["cases"]
        passed = sum(check(scorer.score(as_conversation(kind, texts)).trajectory) for texts in cases)
        print(f"| {kind} | {len(cases)} | {passed / len(cases):.0%} |")


if __name__ == "__main__":
    main()
