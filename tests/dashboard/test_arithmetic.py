from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boilover.core.clock import from_us
from boilover.dashboard.charts.geometry import round_scale
from boilover.dashboard.periods import MINUTES, period_starts
from boilover.store.insight.estimates import differs, mean, rate

ZONES = ("UTC", "America/Santiago", "Asia/Kathmandu", "Australia/Lord_Howe", "Europe/London", "Pacific/Kiritimati")


@given(st.integers(1, 10**6).flatmap(lambda of: st.tuples(st.integers(0, of), st.just(of))))
def test_a_rates_interval_ends_where_the_score_test_would_just_reject(counts):
    count, of = counts
    estimate = rate(count, of)
    for end in estimate.interval:
        assert (estimate.value - end) ** 2 == pytest.approx(1.959964**2 * end * (1 - end) / of, abs=1e-12)


@pytest.mark.parametrize(("of", "t"), [(2, 12.706), (5, 2.776), (6, 2.571), (11, 2.228), (31, 2.042)])
def test_a_means_interval_matches_the_t_table(of, t):
    assert mean(of, 0, of * (of - 1), -100, 100).interval == pytest.approx((-t, t), abs=0.01)


def test_a_difference_is_called_only_where_chance_is_unlikely():
    assert differs(rate(56, 70), rate(48, 80))
    assert not differs(rate(3, 10), rate(5, 10))
    assert not differs(rate(0, 0), rate(5, 10))
    assert not differs(rate(1, 1), rate(15, 78))
    assert differs(rate(5, 5), rate(15, 78))


@given(st.integers(10**15, 2 * 10**15), st.integers(1, 60), st.sampled_from(list(MINUTES)), st.sampled_from(ZONES))
def test_periods_cover_the_time_and_days_change_at_their_starts(since_us, length, every, name):
    zone, until_us = ZoneInfo(name), since_us + length * MINUTES[every] * 60 * 10**6
    starts = period_starts(since_us, until_us, every, zone)
    assert starts[0] <= since_us
    assert all(since_us < later < until_us and earlier < later for earlier, later in pairwise(starts))
    assert abs(len(starts) - length) <= 2
    if MINUTES[every] >= MINUTES["day"]:
        assert all(from_us(at).astimezone(zone).date() != from_us(at - 1).astimezone(zone).date() for at in starts)


@given(st.floats(-100, 0), st.floats(0.01, 100))
def test_a_scale_holds_its_values_in_a_few_round_steps(low, high):
    scale = round_scale(low, high)
    assert (scale.low <= low + 1e-6, scale.high >= high - 1e-6, 2 <= len(scale.marks()) <= 8) == (True, True, True)
