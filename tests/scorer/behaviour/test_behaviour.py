import pytest

from boilover.core.conversation import Conversation, Turn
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
    assert any(gap.anger for gap in gaps)
    assert all(gap.anger < 2 and gap.alert_rate < 2 for gap in gaps), gaps


def tracked(scorer, *texts):
    turns = tuple(Turn("assistant" if at % 2 else "user", text) for at, text in enumerate(texts))
    return scorer.score(Conversation("a", turns)).trajectory


@pytest.mark.parametrize("text", ["No problem", "not bad", "how do I stop it?", "No worries, it can wait."])
def test_negative_words_in_a_calm_phrase_stay_calm(scorer, text):
    states = tracked(scorer, "Is the alarm set?", "Yes, it rings at seven.", text).states
    assert {state.level for state in states} == {"calm"}


@pytest.mark.parametrize(
    "text",
    [
        "I'm so angry at my boss, he took the credit for my work again.",
        "My landlord is evicting us and I'm furious with him.",
    ],
)
def test_anger_at_something_outside_is_support_not_repair(scorer, text):
    dimensions = tracked(scorer, text, "That sounds really unfair. I'm sorry.").dimensions
    assert dimensions["support"] is not None
    assert dimensions["repair"] is None


@pytest.mark.parametrize(
    "texts",
    [
        ("yes", "Is the light on?", "yes", "Is it plugged in?", "yes", "Is it blinking?", "yes"),
        ("I'd like a flu jab.", "Any fever?", "No", "Any allergies?", "No", "Pregnant?", "No", "On any pills?", "No"),
        ("A quote, please.", "Do you smoke?", "No I don't", "Do you ski?", "No I don't", "Any pets?", "No I don't"),
        ("1", "Billing. Press 1 for invoices, 2 for payments.", "2", "Payments. Press 1 for card.", "1"),
        ("", "Got your photo.", "", "Got that too.", ""),
        ("[EMAIL]", "And your phone?", "[PHONE]", "And the order number?", "[NUMBER]"),
        ("Add milk to my list", "Added milk.", "Add eggs to my list", "Added eggs.", "Add bread to my list"),
    ],
)
def test_like_turns_that_are_each_served_stay_calm(scorer, texts):
    assert {state.level for state in tracked(scorer, *texts).states} == {"calm"}
