import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from boilover.scorer.evaluation.metrics import Cases, auroc, quality


def cases(said, true, conversation=None):
    conversation = np.arange(len(said)) if conversation is None else conversation
    return Cases(np.array(said, np.float32), np.array(true, np.float32), conversation)


@given(st.lists(st.tuples(st.sampled_from([0, 0.25, 0.5, 1]), st.booleans()), min_size=1))
def test_auroc_is_the_share_of_pairs_in_the_right_order(rows):
    pairs = [(yes > no) + (yes == no) / 2 for yes, true in rows if true for no, other in rows if not other]
    assert auroc(cases(*zip(*rows, strict=True))) == (pytest.approx(np.mean(pairs)) if pairs else None)


def test_calibration_compares_what_was_said_with_what_happened():
    result = quality("upset", cases([0.1, 0.1, 1.0, 0.8], [0, 0, 1, 0]))
    assert [(part.low, part.turns, part.observed) for part in result.calibration] == [(0, 2, 0), (0.8, 2, 0.5)]
    assert result.calibration_error == pytest.approx(0.25)


def test_more_turns_of_the_same_conversations_do_not_narrow_the_interval():
    rng = np.random.default_rng(0)
    true = rng.random(40) < 0.5
    few = cases(rng.random(40) * 0.7 + true * 0.3, true)
    low, high = quality("upset", few).interval
    assert low < auroc(few) < high
    assert quality("upset", few.at(np.repeat(np.arange(40), 10))).interval == pytest.approx((low, high))
