import pytest
from hypothesis import given
from hypothesis import strategies as st

from boilover.core.anchors import Anchors

ORDERED = st.lists(st.integers(0, 100), min_size=3, max_size=3, unique=True).map(sorted)


@given(ORDERED, st.booleans(), st.integers(-20, 120), st.integers(0, 40))
def test_an_axis_runs_from_its_worst_anchor_to_its_target(points, falling, final, step):
    worst, start, target = reversed(points) if falling else points
    axis = Anchors(start, target, worst)
    assert [axis.score(point) for point in (worst, start, target)] == [-1, 0, 1]
    assert -1 <= axis.score(final) <= axis.score(final - step if falling else final + step) <= 1


@pytest.mark.parametrize("anchors", [(50, 50, 80), (50, 20, 50), (50, 20, 30)])
def test_anchors_out_of_order_are_refused(anchors):
    with pytest.raises(ValueError, match="must lie between"):
        Anchors(*anchors)
