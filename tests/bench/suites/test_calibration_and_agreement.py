import pytest
from hypothesis import given
from hypothesis import strategies as st

from boilover.bench.suites.agreement import agreement, kappa
from boilover.bench.suites.calibration import calibration, read_confidence


@pytest.mark.parametrize(
    ("said", "chance"),
    [(80, 0.8), ("80%", 0.8), (0.8, 0.8), (1, 0.01), ("0.5%", 0.005), (101, None), (-5, None), ("high", None)],
)
def test_a_confidence_is_read_on_either_scale(said, chance):
    assert read_confidence(said) == chance


def test_errors_in_different_bins_do_not_cancel():
    figures = calibration([(0.9, False), (0.9, True), (0.1, True), (0.1, False), (None, True)])
    assert figures["mean_confidence"] == figures["share_right"] == 0.5
    assert (figures["expected_error"], figures["brier_score"], figures["answers_with_no_confidence"]) == (0.4, 0.41, 1)


@given(st.lists(st.tuples(st.booleans(), st.booleans()), min_size=1, max_size=30))
def test_for_two_classes_it_is_cohens_plain_kappa(pairs):
    first, second = ([float(each) for each in column] for column in zip(*pairs, strict=True))
    p, q, agreed = sum(first) / len(pairs), sum(second) / len(pairs), sum(a == b for a, b in pairs) / len(pairs)
    by_chance = p * q + (1 - p) * (1 - q)
    assert kappa(first, second) == (None if by_chance == 1 else pytest.approx((agreed - by_chance) / (1 - by_chance)))


def test_a_judge_who_is_always_harsher_is_flagged():
    assert "warning" in agreement([(10, 40), (20, 50), (30, 60)])["judges"]
    assert "warning" not in agreement([(10, 12), (20, 19), (30, 31)])["judges"]
    assert agreement([(10,), (20,)]) == {}
