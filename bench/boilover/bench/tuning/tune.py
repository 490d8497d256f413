"""Tuning a chat model against a simulator, and judging it on scenarios that it never trained on."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import msgspec
import torch
from transformers import AutoModelForCausalLM, AutoTokenizer, set_seed

from boilover.bench.comparison import Comparison, compare
from boilover.bench.runs.folder import Bot, Record
from boilover.bench.runs.plan import episode_seed
from boilover.bench.runs.summary import Run
from boilover.bench.scenarios.scenario import Scenario
from boilover.bench.suite import Item
from boilover.bench.suites.made_runs import manifest_of, save_run
from boilover.bench.tuning.environment import Simulator
from boilover.bench.tuning.recipe import Recipe
from boilover.bench.tuning.rollouts import Player
from boilover.bench.tuning.trainer import TurnCreditTrainer
from boilover.core.errors import BoiloverError

FORMAT = 1
_BATCH = 20


def tune(
    recipe: Recipe,
    scenarios: Sequence[Scenario],
    simulator: Simulator,
    out: Path,
    bot_prompt: str = "",
    tell: Callable[[str], None] = lambda line: None,
) -> Comparison:
    """Leaves `adapter/`, the held-out runs `before/` and `after/`, and `tuning.json` in `out`."""
    training, held_out = recipe.split(scenarios)
    model, tokenizer = load_base(recipe.base)
    player = Player(tokenizer, simulator, recipe, bot_prompt)
    items = [Item(each.id, each.dimension, msgspec.json.decode(msgspec.json.encode(each))) for each in held_out]
    limits = {name.replace("_", " "): str(getattr(recipe, name)) for name in ("rounds", "reply_tokens", "temperature")}
    rewards = []

    def judge(name: str, policy: Any) -> Run:
        tell(f"Playing {len(held_out)} held-out scenarios {name} training.")
        bot = Bot(name, "", recipe.base, protocol="transformers")
        manifest = manifest_of("scenarios", items, bot, simulator.terms | limits, seed=recipe.seed)
        return save_run(out / name, manifest, items, list(_evaluate(policy, player, held_out, recipe.seed)))

    def report(step: int, reward: float) -> None:
        rewards.append(round(reward, 4))
        tell(f"Step {step} of {recipe.steps}: mean reward {reward:+.3f}")

    before = judge("before", model)
    set_seed(recipe.seed)
    trainer = TurnCreditTrainer(model, tokenizer, player, training, recipe, out, report)
    try:
        trainer.train()
    finally:
        # Hours of training should outlast a simulator's outage or a Ctrl-C.
        if trainer.state.global_step:
            trainer.model.save_pretrained(out / "adapter")
    result = compare(before, judge("after", trainer.model))
    record = {
        "format": FORMAT,
        "recipe": asdict(recipe),
        "terms": simulator.terms,
        "trained_on": [each.id for each in training],
        "step_rewards": rewards,
        "before": {"score": before.summary.score, "interval": before.summary.interval},
        "after": {"score": result.candidate.summary.score, "interval": result.candidate.summary.interval},
        "change": result.difference,
    }
    (out / "tuning.json").write_bytes(msgspec.json.format(msgspec.json.encode(record)) + b"\n")
    return result


def load_base(name: str) -> tuple[Any, Any]:
    try:
        tokenizer = AutoTokenizer.from_pretrained(name)
        model = AutoModelForCausalLM.from_pretrained(name, dtype=torch.float32)
    except (OSError, ValueError) as error:
        cause = str(error).splitlines()[0]
        raise BoiloverError(f"--base {name} can't be loaded: {cause} Give a chat model's name or folder.") from None
    if not tokenizer.chat_template:
        raise BoiloverError(f"--base {name} has no chat template. Give an instruction-tuned model.")
    return model.to("cuda" if torch.cuda.is_available() else "cpu"), tokenizer


def _evaluate(model: Any, player: Player, scenarios: Sequence[Scenario], seed: int) -> Iterator[Record]:
    model.eval()
    for start in range(0, len(scenarios), _BATCH):
        batch = scenarios[start : start + _BATCH]
        torch.manual_seed(seed + start)  # The same luck before and after.
        rollouts = player.play(model, batch, [episode_seed(seed, each.id, 0) for each in batch])
        yield from (Record(each.id, 0, played.environment.play()) for each, played in zip(batch, rollouts, strict=True))
