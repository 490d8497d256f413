from collections import defaultdict

from hypothesis import given
from hypothesis import strategies as st

from boilover.core.conversation import Turn
from boilover.scorer.worker.linking import Linker
from tests.support.traffic import alternating, chat, envelope


def conversations(*envelopes):
    linker, texts = Linker([], []), defaultdict(list)
    for each in envelopes:
        link = linker.link(each.exchange)
        texts[link.conversation_id] += [turn.text for turn in each.exchange.turns if turn.id not in link.repeated_turns]
    return sorted(texts.values())


def test_two_customers_who_both_say_hi_are_two_conversations():
    one, other = chat("hi", "Hello!", "refund", "Done"), chat("hi", "Hello!", "parcel", "Late")
    assert conversations(one[0], other[0], other[1], one[1]) == [
        ["hi", "Hello!", "parcel", "Late"],
        ["hi", "Hello!", "refund", "Done"],
    ]


@given(st.lists(st.lists(st.sampled_from("ab"), min_size=1, max_size=4), min_size=1, max_size=6), st.randoms())
def test_look_alike_conversations_in_any_interleaving_come_out_whole(customers, random):
    scripts = [[text for said in lines for text in (said, "ok")] for lines in customers]
    pending, arrived = [chat(*script) for script in scripts], []
    while pending := [rest for rest in pending if rest]:
        arrived.append(random.choice(pending).pop(0))
    assert conversations(*arrived) == sorted(scripts)


def test_a_known_customer_never_continues_anothers_conversation():
    linker = Linker([], [])
    ann, bob = chat("hi", "Hello!", "refund", "Done", customer="ann"), chat("hi", "Hello!", customer="bob")
    ids = [linker.link(each.exchange).conversation_id for each in (ann[0], bob[0], ann[1])]
    assert ids[0] == ids[2] != ids[1]


def test_a_widgets_greeting_is_stored_once_for_each_customer():
    greeted = [envelope((Turn("assistant", "Welcome!"),), ["hi"], "Hello") for _ in range(2)]
    assert conversations(*greeted) == [["Welcome!", "hi", "Hello"]] * 2


def test_the_bots_own_greeting_is_not_stored_again():
    opening, answer = envelope((), [], "Welcome!"), envelope((Turn("assistant", "Welcome!"),), ["hi"], "Hello")
    assert conversations(opening, answer) == [["Welcome!", "hi", "Hello"]]


def test_tool_calls_add_no_turn():
    asked, answered = envelope((), ["Where is it?"], None), envelope(alternating("Where is it?"), [], "In Leeds")
    assert conversations(asked, answered) == [["Where is it?", "In Leeds"]]


def test_a_regenerated_reply_adds_only_what_is_new():
    first = chat("hi", "Hello", "joke?", "One")
    again = [envelope(alternating("hi", "Hello"), ["joke?"], reply) for reply in ("One", "Two")]
    after = envelope(alternating("hi", "Hello", "joke?", "Two"), ["ha"], "Bye")
    assert conversations(*first, *again, after) == [["hi", "Hello", "joke?", "One", "Two", "ha", "Bye"]]


def test_a_second_message_after_a_failure_does_not_repeat_the_first():
    failed, both = envelope((), ["hi"], "", status="failed"), envelope((), ["hi", "anyone?"], "Yes")
    assert conversations(failed, both) == [["hi", "", "anyone?", "Yes"]]


def test_the_same_opening_is_a_retry_only_soon_after_a_failure():
    assert len(conversations(envelope((), ["hi"], "", status="failed"), envelope((), ["hi"], "Hello"))) == 1
    assert len(conversations(envelope((), ["hi"], "", status="failed"), envelope((), ["hi"], "Hello", later_s=60))) == 2


def test_a_history_cut_to_its_last_messages_still_links():
    texts = [f"line {at}" for at in range(10)]
    cut = [envelope(alternating(*texts[:at])[-3:], [texts[at]], texts[at + 1]) for at in range(0, 10, 2)]
    assert conversations(*cut) == [texts]


def test_a_reply_that_the_caller_reworded_still_links():
    reworded = envelope(alternating("hi", "Hello! [1]"), ["thanks"], "Bye")
    assert conversations(*chat("hi", "Hello!"), reworded) == [["hi", "Hello!", "thanks", "Bye"]]


def test_a_chain_of_reply_ids_links():
    first, second = envelope((), ["hi"], "Hello", reply_id="r1"), envelope((), ["more"], "Sure", previous="r1")
    assert conversations(first, second) == [["hi", "Hello", "more", "Sure"]]


def test_a_customer_who_repeats_themselves_with_no_history_is_heard_each_time():
    said = ["hi", "agent", "agent", "agent"]
    assert conversations(*(envelope((), [text], "Pardon?", named="a") for text in said))[0][::2] == said


def test_marks_cannot_confirm_a_guess_at_redacted_data():
    marks = [
        chat(f"card {number}", "ok", "thanks", "bye")[1].exchange.marks for number in ("4111" + "1" * 12, "42" * 8)
    ]
    assert marks[0] == marks[1]
