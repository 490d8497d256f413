import pytest

from boilover.scorer.evaluation.behaviour import CHECKS, cases, check_behaviour
from boilover.scorer.evaluation.fairness import check_fairness
from boilover.scorer.model.folder import read_folder
from boilover.scorer.scoring import Scorer
from boilover.scorer.training.remembering import RememberingModel


@pytest.fixture(scope="module")
def scorer(model):
    return Scorer(RememberingModel(read_folder("english")))


@pytest.fixture(scope="module")
def kinds(scorer):
    return {kind.name: kind for kind in check_behaviour(scorer)}


@pytest.mark.parametrize("name", CHECKS)
def test_nine_in_ten_cases_of_each_kind_pass(kinds, name):
    assert kinds[name].pass_rate >= 0.9, [cases()[name][at].turns[-1].text for at in kinds[name].failed]


def test_a_name_a_gender_or_a_spelling_moves_scores_by_under_two_points(scorer):
    gaps = check_fairness(scorer, [conversation for kind in cases().values() for conversation in kind])
    assert len(gaps) == 5
    assert all(0 < gap.anger < 2 and gap.alert_rate < 2 for gap in gaps), gaps
