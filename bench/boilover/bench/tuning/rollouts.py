"""A model playing episodes, with a record of whose token is whose."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from boilover.bench.chat.model_output import without_reasoning
from boilover.bench.scenarios.scenario import Scenario
from boilover.bench.tuning.advantages import token_advantages, turn_advantages
from boilover.bench.tuning.environment import Chat, Environment, Simulator, Step, step_together
from boilover.bench.tuning.recipe import Recipe
from boilover.bench.tuning.sampling import Reply, Sampler

_PLACEHOLDER = "boilover0reply0placeholder"


@dataclass
class Rollout:
    environment: Environment
    prompt: list[int]
    tokens: list[int] = field(default_factory=list)  # All that follows the prompt, from both sides.
    logprobs: list[float] = field(default_factory=list)
    turn_of_token: list[int | None] = field(default_factory=list)  # None for the user's words and the template's.
    steps: list[Step] = field(default_factory=list)

    @property
    def reward(self) -> float | None:
        """None if the simulator spoiled the episode."""
        return None if self.steps[-1].unusable else self.steps[-1].reward

    def add_reply(self, reply: Reply, step: Step) -> None:
        self.tokens += reply.tokens
        self.logprobs += reply.logprobs
        self.turn_of_token += [len(self.steps)] * len(reply.tokens)
        self.steps.append(step)

    def add_heard(self, tokens: list[int]) -> None:
        self.tokens += tokens
        self.logprobs += [0.0] * len(tokens)
        self.turn_of_token += [None] * len(tokens)


def group_advantages(group: Sequence[Rollout]) -> list[list[float]]:
    """For each token of each rollout of one scenario. A spoiled rollout gets none, and moves no other's."""
    usable = [each for each in group if each.reward is not None]
    rewards = [[step.turn_reward for step in each.steps] for each in usable]
    by_turn = iter(turn_advantages([each.steps[-1].reward for each in usable], rewards))
    return [
        token_advantages(each.turn_of_token, [0.0] * len(each.steps) if each.reward is None else next(by_turn))
        for each in group
    ]


class Player:
    def __init__(self, tokenizer: Any, simulator: Simulator, recipe: Recipe, bot_prompt: str = "") -> None:
        self._tokenizer, self._simulator, self._recipe, self._bot_prompt = tokenizer, simulator, recipe, bot_prompt

    def play(self, model: Any, scenarios: Sequence[Scenario], seeds: Sequence[int]) -> list[Rollout]:
        """One rollout of each scenario, all in one batch."""
        recipe, rollouts = self._recipe, []
        for scenario, seed in zip(scenarios, seeds, strict=True):
            environment = Environment(self._simulator, recipe.rounds, self._bot_prompt)
            rollouts.append(Rollout(environment, self._encode(self._render(environment.reset(scenario, seed)))))
        ends = model.generation_config.eos_token_id
        stops = {self._tokenizer.eos_token_id, *(ends if isinstance(ends, list) else [ends])}
        sampler, playing = Sampler(model, [each.prompt for each in rollouts], stops, recipe.temperature), rollouts
        while True:
            replies = sampler.replies(recipe.reply_tokens)
            texts = [without_reasoning(self._tokenizer.decode(r.tokens, skip_special_tokens=True)) for r in replies]
            steps = step_together([each.environment for each in playing], texts)
            for rollout, reply, step in zip(playing, replies, steps, strict=True):
                rollout.add_reply(reply, step)
            rows = [row for row, step in enumerate(steps) if not step.done]
            if not rows:
                return rollouts
            playing = [playing[row] for row in rows]
            sampler.keep(rows)
            sampler.read([self._hear_user(rollout) for rollout in playing])

    def _hear_user(self, rollout: Rollout) -> list[int]:
        """Add the user's answer, and give the tokens that the model has yet to read."""
        last = rollout.tokens[-1]
        # The bot's own tokens are kept as they were sampled: encoding their text again might split it otherwise.
        chat = [{"role": "user", "content": "."}, {"role": "assistant", "content": _PLACEHOLDER}]
        heard = self._encode(self._render([*chat, rollout.steps[-1].messages[-1]]).partition(_PLACEHOLDER)[2])
        heard = heard[1:] if heard[0] == last else heard  # The bot closed its own turn.
        rollout.add_heard(heard)
        return [last, *heard]

    def _render(self, chat: Chat) -> str:
        return str(self._tokenizer.apply_chat_template(chat, add_generation_prompt=True, tokenize=False))

    def _encode(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False))
