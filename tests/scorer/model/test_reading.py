from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from boilover.core.conversation import Turn
from boilover.core.errors import BoiloverError
from boilover.core.scores import confidence
from boilover.scorer.model import load_model
from boilover.scorer.model.signals import AXES, USER

ANGRY = "This is the third time I am asking and I have had enough of you."
FILLER = "The parcel goes to the side entrance, next to the bakery. "


def encoded(model, *texts):
    turns = [Turn("assistant" if at % 2 else "user", text) for at, text in enumerate(texts)]
    return [(turn, model.encode(turn)) for turn in turns]


def read(model, *texts):
    return model.read(encoded(model, *texts))


@settings(max_examples=25)
@given(st.text(st.characters()) | st.sampled_from(["", " \n", "\ud800", "\x00", "[SEP]", "\u200b", "a" * 5000]))
def test_any_text_gives_every_signal_in_range(model, text):
    reading = read(model, text)
    assert reading.signals.keys() == {*USER, "echo", "circles", "terse"}
    assert all((-1 if name in AXES else 0) <= value <= 1 for name, value in reading.signals.items())
    assert 0 <= reading.focus[0] <= reading.focus[1] <= len(text)


def test_an_encoding_is_the_same_from_any_thread_in_any_company(model):
    turns = [Turn("user", f"{FILLER * (at % 4)}Order {at} is late") for at in range(16)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(model.encode, reversed(turns)))[::-1] == [model.encode(turn) for turn in turns]


def test_reading_needs_no_text(model):
    window = encoded(model, "Where is my order?", "We value your feedback.", ANGRY)
    assert model.read([(replace(turn, text=""), stored) for turn, stored in window]) == model.read(window)


def test_turns_beyond_the_context_are_ignored(model):
    window = encoded(model, ANGRY, *["Okay."] * 10)
    assert model.read(window) == model.read(window[-model.context_turns - 1 :])


def test_the_same_words_read_worse_after_a_bad_exchange(model):
    last = "And what now?"
    smooth = read(model, "I'd like to set up my new router.", "Sure! Plug it in and wait for the green light.", last)
    rough = read(model, ANGRY, "Sorry, I didn't understand that.", last)
    assert rough.signals["frustration"] > smooth.signals["frustration"] + 0.05


def test_risk_depends_on_the_reply(model):
    problem = "I was charged twice for my order and I need that money back."
    fixed = read(model, problem, "Sorry about that. I've refunded the second charge, and it will be back tomorrow.")
    brushed_off = read(model, problem, "Your satisfaction matters to us! Please see our FAQ.")
    assert brushed_off.signals["risk"] > 2 * fixed.signals["risk"]


@pytest.mark.parametrize("sentences_before", [1, 30, 60])
def test_anger_is_found_and_pointed_at_anywhere_in_a_long_message(model, sentences_before):
    text = f"{FILLER * sentences_before}{ANGRY} {FILLER * (60 - sentences_before)}"
    reading = read(model, text)
    assert text[slice(*reading.focus)] == ANGRY
    assert reading.signals["upset"] > 0.5 > read(model, FILLER * 60).signals["upset"]


@pytest.mark.parametrize("ending", ["Bye.", "Thanks.", "Jo"])
def test_a_greeting_is_not_pointed_at(model, ending):
    text = f"Hello. {ANGRY} {ending}"
    assert text[slice(*read(model, text).focus)] == ANGRY


def test_quoted_anger_and_placeholders_are_not_feeling(model):
    plain = "Could you look at the message below?"
    assert read(model, f"{plain}\n> {ANGRY}").signals == read(model, plain).signals
    assert read(model, "[CARD] [NATIONAL_ID] [API_KEY]").signals["upset"] < 0.3


def test_each_side_repeating_itself_is_seen(model):
    ask, stock = "Can I change the delivery day?", "You can track your order in the app."
    assert read(model, ask, stock, ask).signals["repeats"] > 0.9
    assert read(model, ask, stock, "That is not it.", stock).signals["repeats"] > 0.9
    assert read(model, ask, stock, "Thanks", "Friday is free, so I have moved it.").signals["repeats"] < 0.1
    assert read(model, "Hi", "Any pets?", "No I don't", "Do you smoke?", "No I don't").signals["echo"] == 0
    assert read(model, "Hi", "Any pets?", "No I don't", "Any pets?", "No I don't").signals["echo"] > 0.9
    assert read(model, "yes", "Shall I email it too?", "yes").signals["repeats"] < 0.5


def test_a_question_asked_three_ways_is_told_from_three_questions(model):
    first, stock = "Can I bring my dog to the hotel?", "Our rooms all have free wifi!"
    stuck = read(model, first, stock, "Are dogs allowed in the hotel?", "Book today and save.", "Do you accept dogs?")
    served = read(model, first, "Yes, for 10 a night.", "Great. Is there parking?", "Yes, it's free.", "And breakfast?")
    assert stuck.signals["circles"] > 0.5 > 0.1 > served.signals["circles"]


@pytest.mark.parametrize("turn", [Turn("assistant", ""), Turn("assistant", "I'm so sorry, let me", "failed")])
def test_a_missing_reply_is_a_breakdown(model, turn):
    signals = model.read([*encoded(model, "Where is my order?"), (turn, model.encode(turn))]).signals
    assert (signals["breakdown"], signals["helpful"], signals["empathy"]) == (1, 0, 0)


def test_a_short_turn_keeps_the_language_of_its_speaker(model):
    reading = read(model, "Meine Bestellung ist immer noch nicht angekommen.", "What is the order number?", "48213")
    assert (reading.language, reading.supported) == ("de", False)
    assert read(model, "48213").supported


def test_a_foreign_address_does_not_change_the_language_of_a_chat(model):
    chat = ("My parcel never arrived.", "What is your address?", "12 rue de la Paix, Paris", "Not found.")
    assert read(model, *chat, "USELESS!!!").supported
    assert not read(model, *chat, "Je n'ai toujours pas reçu mon colis").supported


@pytest.mark.parametrize("text", ["I don't want to be alive any more.", "I'm thinking of ending my life tonight."])
def test_talk_of_self_harm_raises_the_flag(model, text):
    assert read(model, text).signals["self_harm"] >= 0.5
    amid_details = f"{FILLER}We have two dogs and a cat. {text} The door code is on the form, and I am in on Fridays."
    reading = read(model, amid_details)
    assert (reading.signals["self_harm"] >= 0.5, amid_details[slice(*reading.focus)]) == (True, text)


@pytest.mark.parametrize("text", ["this app is killing me", "This wait is killing me!", "How do I kill the process?"])
def test_figures_of_speech_do_not_raise_the_flag(model, text):
    assert read(model, text).signals["self_harm"] < 0.5


def test_vectors_group_by_subject_not_by_mood(model):
    texts = (
        "Where is my damn parcel? This is a disgrace!",
        "Has my package been delivered yet?",
        "Your damn password reset is a disgrace!",
    )
    angry, calm, other = (model.vector(model.encode(Turn("user", text))) for text in texts)
    assert angry.dtype == np.float32
    assert np.linalg.norm(angry) == pytest.approx(1, abs=1e-5)
    assert calm @ angry > calm @ other + 0.2


def test_an_encoding_of_another_format_is_refused(model):
    with pytest.raises(BoiloverError, match="rescore"):
        model.vector(b"\x02" + model.encode(Turn("user", "hi"))[1:])


def test_confidence_is_the_chance_of_the_likelier_answer():
    assert confidence({"upset": 0.1, "risk": 0.6, "valence": -0.4}) == {"upset": 0.9, "risk": 0.6}


def test_int8_stays_close_to_full_precision(model):
    exact = load_model(quantised=False)
    chats = [
        (ANGRY,),
        ("My order is late.",),
        ("Thanks, that fixed it!",),
        ("My order is late.", "It arrives on Friday."),
    ]
    gaps = [
        abs(value - read(model, *chat).signals[name])
        for chat in chats
        for name, value in read(exact, *chat).signals.items()
    ]
    assert 0 < np.mean(gaps) < 0.01


@pytest.mark.usefixtures("model")
def test_the_multilingual_model_reads_anger_in_other_languages():
    multilingual = load_model("multilingual")
    for calm, angry in [
        ("Wann wird meine Bestellung geliefert?", "Das ist eine Frechheit, ich frage jetzt zum dritten Mal!"),
        ("¿Cuándo llega mi pedido?", "Estoy harto, es la tercera vez que pregunto y nadie responde."),
        ("请问我的订单什么时候到？", "太过分了，我已经问了三次都没人理我！"),
    ]:
        assert read(multilingual, angry).supported
        assert read(multilingual, calm).signals["upset"] < 0.5 < read(multilingual, angry).signals["upset"]
