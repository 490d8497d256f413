"""The worker between a real spool, the real model and chDB."""

from contextlib import closing
from copy import copy
from uuid import uuid4

import pytest

from boilover.core.clock import now_us
from boilover.core.conversation import Conversation
from boilover.core.settings import StoreSettings
from boilover.core.telemetry import Telemetry
from boilover.scorer.scoring import Scorer
from boilover.scorer.worker import recorder
from boilover.scorer.worker.loop import Worker
from boilover.scorer.worker.recorder import Recorder
from boilover.store.conversations import load_conversation
from boilover.store.database import open_database
from boilover.store.erasure import erase_conversations
from boilover.store.queue.contract import Record
from boilover.store.queue.spool import Spool
from boilover.v1.turn_pb2 import Envelope
from tests.support.traffic import WRITER, alternating, chat, records

TEXTS = (
    "My parcel is late.",
    "See My Orders.",
    "I did. Third time I'm asking!",
    "See My Orders.",
    "Useless.",
    "Sorry.",
)


@pytest.fixture(scope="module")
def database(tmp_path_factory):
    with open_database(StoreSettings(data=tmp_path_factory.mktemp("worker"))) as opened:
        yield opened


@pytest.fixture
def spool(tmp_path):
    with closing(Spool(tmp_path)) as opened:
        yield opened


@pytest.fixture
def deliver(spool, database, model):
    def run(envelopes, model=model, keep_text=True, observers=()):
        spool.publish(records(envelopes))
        Worker(spool, database, lambda: Recorder(database, model, keep_text, observers), Telemetry("test")).step()

    return run


@pytest.fixture
def name():
    return uuid4().hex


def numbers(database, conversation_id):
    stored = load_conversation(database, conversation_id)
    return [(row.signals, row.state()) for row in stored.signals], stored.row.dimensions()


def scored_at_once(model, texts=TEXTS):
    scored = Scorer(model).score(Conversation("", alternating(*texts)))
    readings = zip(scored.readings, scored.trajectory.states, strict=True)
    return [(reading.signals, state) for reading, state in readings], scored.trajectory.dimensions


@pytest.mark.parametrize("order", [(0, 1, 2), (2, 0, 1), (0, 0, 1, 2, 1, 0)])
def test_late_and_repeated_deliveries_give_the_numbers_of_one_pass(deliver, database, model, name, order):
    rounds = chat(*TEXTS, named=name)
    for at in order:
        deliver([rounds[at]])
    assert numbers(database, name) == scored_at_once(model)


def test_a_conversation_longer_than_the_models_window_is_scored_the_same_round_by_round(deliver, database, model, name):
    texts = TEXTS * (model.context_turns // len(TEXTS) + 2)
    for each in chat(*texts, named=name):
        deliver([each])
    assert numbers(database, name) == scored_at_once(model, texts)


def test_a_batch_cut_short_is_finished_by_its_redelivery(deliver, database, model, spool, name):
    def crash(changes):
        raise KeyboardInterrupt

    texts = (name, *TEXTS[1:])
    rounds = chat(*texts)
    deliver(rounds[:1])
    with pytest.raises(KeyboardInterrupt):
        deliver(rounds[1:], observers=[crash])
    assert spool.backlog() == 2
    deliver([])
    assert numbers(database, rounds[0].exchange.id) == scored_at_once(model, texts)


def test_a_redelivery_does_not_bring_an_erased_conversation_back(deliver, database, name):
    inferred, named = chat(name, "ok", "more", "ok"), chat(*TEXTS, named=name)
    log = Conversation(f"log-{name}", alternating(*TEXTS))
    ids = [inferred[0].exchange.id, name, log.id]
    deliver([*inferred, *named[:2], WRITER.from_conversation(log, "import", now_us())])
    assert all(load_conversation(database, id_) for id_ in ids)
    erase_conversations(database, ids)
    deliver([*inferred, *named, WRITER.from_conversation(log, "import", now_us())])
    assert not any(load_conversation(database, id_) for id_ in [*ids, inferred[1].exchange.id])


def test_an_erasure_during_a_batch_wins(deliver, database, name):
    deliver(chat(*TEXTS, named=name), observers=[lambda changes: erase_conversations(database, [name])])
    assert load_conversation(database, name) is None


def test_records_that_cannot_be_scored_are_set_aside_and_the_rest_go_on(deliver, database, spool, name):
    def faulty(changes):
        if any(change.after.id == "cursed" for change in changes):
            raise ValueError("the customer's words")

    spool.publish([Record(b"", b"\xff\xff")])
    deliver([Envelope(version=2), *chat("a", "b", named="cursed"), *chat(*TEXTS, named=name)], observers=[faulty])
    assert load_conversation(database, name).row.turns == len(TEXTS)
    garbage, newer, fault = (reason for _, reason in spool.dead_letters())
    assert ("Envelope" in garbage, "version 2" in newer, "ValueError" in fault, "words" in fault) == (1, 1, 1, 0)
    assert spool.backlog() == 0


def test_a_conversation_past_the_limit_is_set_aside(deliver, database, spool, name, monkeypatch):
    monkeypatch.setattr(recorder, "MAX_LIVE_TURNS", 4)
    for each in chat(*TEXTS, named=name):
        deliver([each])
    assert (load_conversation(database, name).row.turns, len(spool.dead_letters())) == (4, 1)


def test_without_text_the_numbers_are_the_same_and_outlive_a_change_of_model(deliver, database, model, name):
    for each in chat(*TEXTS, named=name):
        deliver([each], keep_text=False)
    assert not any(turn.text for turn in load_conversation(database, name).turns)
    newer = copy(model)
    newer.version = "newer"
    Recorder(database, newer, keep_text=False).rescore([name])
    assert load_conversation(database, name).row.model == "newer"
    assert numbers(database, name) == scored_at_once(model)
