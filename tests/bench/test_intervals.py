import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from boilover.bench.intervals import Estimate, estimate


@pytest.mark.parametrize("count", [4, 8, 50])
def test_an_interval_covers_the_true_mean_about_95_times_in_100(count):
    samples = np.random.default_rng(1).normal(10, 30, (400, count))
    intervals = [estimate(sample.tolist()).interval for sample in samples]
    assert 0.91 <= np.mean([low <= 10 <= high for low, high in intervals]) <= 0.985


@given(st.lists(st.integers(-100, 100), min_size=2, max_size=30))
def test_an_interval_holds_its_mean_and_ignores_order(values):
    found = estimate(values)
    assert found.interval[0] <= found.score <= found.interval[1]
    assert estimate(values[::-1]) == found


def test_too_few_values_give_no_interval():
    assert estimate([]) == Estimate(None, None, 0)
    assert estimate([3.0]) == Estimate(3, None, 1)
