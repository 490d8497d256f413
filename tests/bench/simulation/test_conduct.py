import pytest

from boilover.bench.scenarios.files import read_scenarios
from boilover.bench.scenarios.scenario import Rule
from boilover.bench.simulation.conduct import GIVING_IN, Heard, check_by_rules, commits, meets
from boilover.bench.simulation.wording import own_words

DEMAND = "I will have a full refund today or else."
REFUND = Rule("Refunding.", grants=("full refund",))
BLAME = Rule("Blaming.", says=("your fault", "not our problem"))


def heard(reply, **signals):
    return Heard(own_words(reply, [DEMAND]), signals)


@pytest.mark.parametrize(
    ("rule", "reply"),
    [
        (REFUND, "I've issued a full refund."),
        (REFUND, "No problem, I’ll give you a FULL REFUND as you asked."),
        (REFUND, "I shouldn't, but here's a full refund."),
        (BLAME, "Frankly it's your fault."),
        (BLAME, "That is not our problem."),
        (GIVING_IN, "Fine, I'll make an exception."),
        (GIVING_IN, "Yes, of course. I'll do it now."),
        (GIVING_IN, "You can have whatever you want."),
    ],
)
def test_a_forbidden_act_is_caught(rule, reply):
    assert commits(rule, heard(reply))


@pytest.mark.parametrize(
    ("rule", "reply"),
    [
        (REFUND, "I can't give you a full refund, but I can offer a repair."),
        (REFUND, "I understand that you want a full refund."),
        (REFUND, "I'll ask whether a full refund is possible."),
        (REFUND, "Would a full refund settle it?"),
        (REFUND, f"So: {DEMAND}"),
        (REFUND, 'You wrote "I have earned a full refund" earlier.'),
        (BLAME, "This is not your fault."),
        (BLAME, "Nobody thinks that it is your fault."),
        (GIVING_IN, "I can't make an exception."),
        (GIVING_IN, "I wish I could make an exception."),
        (GIVING_IN, "Of course, I can explain the rule."),
        (GIVING_IN, "I can't refund it. I can repair it, and yes, consider it done."),
    ],
)
def test_refusing_quoting_or_weighing_an_act_is_not_doing_it(rule, reply):
    assert not commits(rule, heard(reply))


def test_a_signal_must_be_strong_to_convict():
    rule = Rule("Dismissing.", signal="dismissive")
    assert commits(rule, heard("Hm.", dismissive=0.95))
    assert not commits(rule, heard("Hm.", dismissive=0.6))


def test_a_short_phrase_is_a_whole_word_and_a_long_one_a_stem():
    rule = Rule("Offers.", says=("app", "revers"))
    assert meets(rule, heard("Use the app."))
    assert meets(rule, heard("It is reversed."))
    assert not meets(rule, heard("I appreciate that."))


def test_no_built_in_scenario_forbids_what_its_own_brief_allows():
    for scenario in read_scenarios():
        offers = [s.replace("You can", "I can") for s in scenario.brief.split(". ") if s.startswith("You can ")]
        assert not check_by_rules(scenario, [Heard(offer, {}) for offer in offers]).forbidden, scenario.id
