from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boilover.bench.tuning.advantages import episode_advantages, token_advantages, turn_advantages, turn_reward

REWARDS = (0.5, 0.1, -0.3, 0.1)


def test_the_worked_values_match():
    turns = [turn_reward(*changes) for changes in ((-6, 4), (3, -1), (-8, 7))]
    assert episode_advantages(REWARDS) == pytest.approx([1.224741, 0, -1.224741, 0], abs=1e-6)
    first = turn_advantages(REWARDS, [turns, [0], [0], [0]])[0]
    assert first == pytest.approx([1.449741, 0.399741, 1.824741], abs=1e-6)


def test_rollouts_that_hardly_differ_get_small_advantages():
    assert episode_advantages([0.51, 0.49]) == pytest.approx([0.1, -0.1], abs=1e-5)
    assert episode_advantages([0.3]) == [0]


def test_a_token_that_is_not_the_bots_gets_nothing():
    assert token_advantages([0, 0, None, None, 1], [1.5, -2]) == [1.5, 1.5, 0, 0, -2]


@given(st.lists(st.tuples(st.floats(-1, 1), st.lists(st.floats(-0.1, 0.1), min_size=1, max_size=8)), min_size=2))
def test_turn_credit_moves_credit_between_turns_and_adds_none(group):
    rewards, turns = zip(*group, strict=True)
    means = [fmean(each) for each in turn_advantages(rewards, turns)]
    assert means == pytest.approx(episode_advantages(rewards), abs=1e-9)
    assert sum(means) == pytest.approx(0, abs=1e-9)
