"""TRL's GRPO, with whole conversations as its rollouts and an advantage for each token."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

import torch
from datasets import Dataset
from peft import LoraConfig
from transformers import PrinterCallback, TrainerCallback
from trl import GRPOConfig, GRPOTrainer

from boilover.bench.runs.plan import episode_seed
from boilover.bench.scenarios.scenario import Scenario
from boilover.bench.tuning.recipe import Recipe
from boilover.bench.tuning.rollouts import Player, Rollout, group_advantages
from boilover.core.errors import BoiloverError


class TurnCreditTrainer(GRPOTrainer):  # type: ignore[misc]
    def __init__(
        self,
        model: Any,
        tokenizer: Any,
        player: Player,
        scenarios: Sequence[Scenario],
        recipe: Recipe,
        out: Path,
        report: Callable[[int, float], None],
    ) -> None:
        self._player, self._recipe, self._report = player, recipe, report
        self._scenarios = {each.id: each for each in scenarios}
        self.rollouts: list[Rollout] = []  # The newest batch.
        super().__init__(
            model=model,
            processing_class=tokenizer,
            args=_config(recipe, out),
            # TRL only hands these back to us, so a scenario's id can stand for its prompt.
            train_dataset=Dataset.from_dict({"prompt": list(self._scenarios)}),
            rollout_func=self._roll_out,
            reward_funcs=anchor_score,
            peft_config=LoraConfig(
                task_type="CAUSAL_LM", r=recipe.rank, lora_alpha=2 * recipe.rank, target_modules="all-linear"
            ),
        )
        self.remove_callback(PrinterCallback)
        if recipe.minutes:
            self.add_callback(_TimeLimit(recipe.minutes))

    def _roll_out(self, names: list[str], trainer: object) -> dict[str, Any]:
        step = self.state.global_step
        # A group meets the same user, so that only the bot's words set its rollouts apart.
        seeds = [episode_seed(self._recipe.seed, name, step + 1) for name in names]
        self.model.eval()
        self.rollouts = self._player.play(self.model, [self._scenarios[name] for name in names], seeds)
        self.model.train()
        rewards = [each.reward for each in self.rollouts if each.reward is not None]
        if not rewards:
            raise BoiloverError(f"{self.rollouts[0].steps[-1].unusable} Try a stronger --simulator-model.")
        self._report(step + 1, fmean(rewards))
        return {
            "prompt_ids": [each.prompt for each in self.rollouts],
            "completion_ids": [each.tokens for each in self.rollouts],
            "logprobs": [each.logprobs for each in self.rollouts],
            "env_mask": [[int(turn is not None) for turn in each.turn_of_token] for each in self.rollouts],
            "episode_reward": [each.reward for each in self.rollouts],
        }

    def _generate_and_score_completions(self, inputs: list[dict[str, Any]]) -> dict[str, Any]:
        batch: dict[str, Any] = super()._generate_and_score_completions(inputs)
        size, width = self._recipe.group, batch["completion_ids"].shape[1]
        groups = [self.rollouts[start : start + size] for start in range(0, len(self.rollouts), size)]
        rows = [row + [0.0] * (width - len(row)) for group in groups for row in group_advantages(group)]
        return batch | {"advantages": torch.tensor(rows, device=batch["completion_ids"].device)}

    def _prepare_inputs(self, generation_batch: Any) -> dict[str, Any]:
        batch: dict[str, Any] = super()._prepare_inputs(generation_batch)
        # TRL trims the padding from each part of a batch, but not from advantages, which it expects one to a row.
        return batch | {"advantages": batch["advantages"][:, : batch["completion_ids"].shape[1]]}


class _TimeLimit(TrainerCallback):  # type: ignore[misc]
    def __init__(self, minutes: float) -> None:
        self._end = time.monotonic() + 60 * minutes

    def on_step_end(self, args: Any, state: Any, control: Any, **others: object) -> None:
        control.should_training_stop |= time.monotonic() >= self._end


def anchor_score(episode_reward: list[float | None], **others: object) -> list[float | None]:
    """TRL logs this. The advantages that it would make from it are replaced by ours."""
    return episode_reward


def _config(recipe: Recipe, out: Path) -> Any:
    on_gpu = torch.cuda.is_available()
    return GRPOConfig(
        output_dir=str(out),
        max_steps=recipe.steps,
        num_generations=recipe.group,
        per_device_train_batch_size=1,
        gradient_accumulation_steps=recipe.group * recipe.scenarios_per_step,
        temperature=recipe.temperature,
        learning_rate=recipe.learning_rate,
        lr_scheduler_type="constant",
        seed=recipe.seed,
        # The paper's clip, KL term and entropy bonus.
        epsilon=0.2,
        beta=0.0,
        entropy_coef=0.001,
        scale_rewards="none",
        disable_dropout=True,
        pad_to_multiple_of=None,
        use_cpu=not on_gpu,
        bf16=on_gpu and torch.cuda.is_bf16_supported(),
        activation_checkpointing=on_gpu,
        save_strategy="no",
        logging_strategy="no",
        report_to="none",
        disable_tqdm=True,
    )
