"""What `bench tune` is asked to do. Each docstring below a field is its line in --help."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass

from boilover.bench.scenarios.scenario import Scenario
from boilover.bench.simulation.episode import ROUNDS
from boilover.core.errors import BoiloverError


@dataclass(frozen=True, kw_only=True)
class Recipe:
    base: str = "HuggingFaceTB/SmolLM2-135M-Instruct"
    """The chat model to tune: a name on the Hugging Face hub, or a folder."""
    steps: int = 100
    """Updates of the weights."""
    minutes: float = 0
    """Stop training after this long, even with steps left, and judge the result. 0 is no limit."""
    group: int = 8
    """Rollouts of each scenario, which are compared with one another."""
    scenarios_per_step: int = 1
    """Scenarios in each update."""
    rounds: int = ROUNDS
    """The most replies in an episode. Fewer are quicker."""
    reply_tokens: int = 96
    """The most tokens in a reply."""
    temperature: float = 0.7
    """For the rollouts and the evaluation alike."""
    learning_rate: float = 1e-4
    """For the LoRA weights."""
    rank: int = 16
    """The LoRA rank."""
    held_out: float = 0.2
    """The share of scenarios that is kept back to judge the result."""
    seed: int = 0
    """Seeds the training. The held-out scenarios are the same for every seed."""

    def __post_init__(self) -> None:
        limits = {
            "steps": (1, 1_000_000),
            "minutes": (0, 1_000_000),
            "group": (2, 256),
            "scenarios_per_step": (1, 1024),
            "rounds": (1, ROUNDS),
            "reply_tokens": (1, 8192),
            "temperature": (0.01, 2),
            "learning_rate": (1e-9, 1),
            "rank": (1, 1024),
            "held_out": (0.01, 0.9),
            "seed": (0, 2**31),
        }
        for name, (least, most) in limits.items():
            if not least <= getattr(self, name) <= most:
                raise BoiloverError(f"--{name.replace('_', '-')} must be from {least:g} to {most:,}.")

    def split(self, scenarios: Sequence[Scenario]) -> tuple[list[Scenario], list[Scenario]]:
        """Those to train on, and those held out. Scenarios made from one conversation stay on one side."""
        origins = sorted({_origin(each) for each in scenarios}, key=lambda name: hashlib.sha256(name.encode()).digest())
        held = set(origins[: max(2, round(self.held_out * len(origins)))])
        training = [each for each in scenarios if _origin(each) not in held]
        if len(training) < self.scenarios_per_step:
            raise BoiloverError(
                f"Of {len(scenarios)} scenarios, {len(training)} are left to train on once some are held out. "
                "Give more, or lower --scenarios-per-step."
            )
        return training, [each for each in scenarios if _origin(each) in held]


def _origin(scenario: Scenario) -> str:
    return scenario.source.conversation if scenario.source else scenario.id
