"""Centered Turn-Credit advantages (Zhu et al. 2026, arXiv 2606.15532)."""

from collections.abc import Sequence
from statistics import fmean, stdev

TURN_WEIGHT = 15.0
LEAST_SPREAD = 0.1  # Rollouts that hardly differ are not blown up to look as if they did.


def turn_reward(anger_change: float, trust_change: float) -> float:
    return (trust_change - anger_change) / 200


def episode_advantages(rewards: Sequence[float]) -> list[float]:
    """For a group of rollouts of one scenario."""
    spread = max(stdev(rewards) if len(rewards) > 1 else 0.0, LEAST_SPREAD) + 1e-6
    return [(reward - fmean(rewards)) / spread for reward in rewards]


def turn_advantages(rewards: Sequence[float], turn_rewards: Sequence[Sequence[float]]) -> list[list[float]]:
    """Each rollout's advantage, shifted towards its better turns. Its mean over the turns stays the same."""
    return [
        [advantage + TURN_WEIGHT * (reward - fmean(turns)) for reward in turns]
        for advantage, turns in zip(episode_advantages(rewards), turn_rewards, strict=True)
    ]


def token_advantages(turn_of_token: Sequence[int | None], advantages: Sequence[float]) -> list[float]:
    """A token of the bot gets its turn's advantage. Any other, marked None, gets 0."""
    return [0.0 if turn is None else advantages[turn] for turn in turn_of_token]
