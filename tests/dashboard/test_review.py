import json
from collections import Counter
from random import Random

import pytest

from boilover.core.redaction import Redactor
from boilover.dashboard.review.drawing import next_task
from boilover.dashboard.review.quality import accuracy, agreements, kappa
from boilover.scorer.training.labelled import read_labelled
from boilover.store.insight.scope import Scope
from boilover.store.labels import newest_labels
from tests.dashboard.sites import ANGRY, CALM, TENSE, chat


def label(api, reviewer, conversation, choice, turn="t000", drawn="random"):
    form = {"conversation": conversation, "turn": turn, "choice": choice, "drawn": drawn}
    assert api.post("/review", data=form, headers={"cookie": f"boilover_reviewer={reviewer}"}).is_redirect


def test_kappa_has_its_textbook_values():
    assert kappa([("y", "y")] * 20 + [("y", "n")] * 5 + [("n", "y")] * 10 + [("n", "n")] * 15) == pytest.approx(0.4)
    assert (kappa([("y", "y"), ("n", "n")]), kappa([("y", "n"), ("n", "y")]), kappa([("y", "y")] * 3)) == (1, -1, None)


def test_the_queue_mixes_random_turns_with_the_least_certain(site):
    site.store(*(chat(f"c{n}", CALM) for n in range(8)), chat("unsure", TENSE), chat("french", ("bonjour",)))
    random = Random(2)
    tasks = [next_task(site.database, Scope(), "ana", 0, random) for _ in range(14)]
    drawn = Counter((task.drawn, task.conversation.row.id, task.at) for task in tasks)
    assert {key[1:] for key in drawn if key[0] == "uncertain"} == {("unsure", 0)}
    assert len({key for key in drawn if key[0] == "random"}) > 3
    assert all(key[1] != "french" for key in drawn)


def test_nobody_sees_a_turn_twice_but_a_colleague_does(site, api):
    site.store(chat("a", CALM))
    label(api, "ana", "a", 1)
    label(api, "ana", "a", 0, turn="t001")
    random = Random(0)
    assert next_task(site.database, Scope(), "ana", 0, random) is None
    tasks = [next_task(site.database, Scope(), "ben", 0, random) for _ in range(10)]
    assert {task.at for task in tasks if task.drawn == "second"} == {0}


def test_accuracy_counts_random_turns_only_and_agreement_counts_all(site, api):
    site.store(*(chat(f"calm{n}", CALM) for n in range(4)), *(chat(f"tense{n}", TENSE) for n in range(3)))
    answers = {"calm0": 1, "calm1": 1, "calm2": 2, "tense0": 2, "tense1": 2, "tense2": 1}
    for id_, choice in answers.items():
        label(api, "ana", id_, 4)  # A slip, put right by the next.
        label(api, "ana", id_, choice)
    label(api, "ana", "calm3", 4, drawn="uncertain")
    for id_, choice in {"calm0": 1, "tense0": 2, "calm3": 1}.items():
        label(api, "ben", id_, choice, drawn="second")
    labels = newest_labels(site.database)
    upset = accuracy(labels)[0]
    assert [(each.count, each.of) for each in (upset.right, upset.precision, upset.recall)] == [(4, 6), (2, 3), (2, 3)]
    assert agreements(labels) == [(("ana", "ben"), "user", 3, pytest.approx(0.5))]
    assert "under 0.6" in api.get("/review").text


def test_the_export_carries_the_majoritys_labels_and_training_reads_it(site, api, tmp_path):
    site.store(chat("a", ANGRY), chat("unreviewed", CALM))
    for reviewer, choice in (("ana", 3), ("ben", 4)):
        label(api, reviewer, "a", choice, turn="t002")
    label(api, "ana", "a", 3, turn="t001")
    (line,) = api.post("/api/v1/exports/labels").text.splitlines()
    messages = json.loads(line)["messages"]
    assert [message["content"] for message in messages] == list(ANGRY)
    assert [each.get("labels") for each in messages] == [None, {"dismissive": 1}, {"upset": 1, "frustration": 1}, None]
    (tmp_path / "labels.jsonl").write_text(line)
    (dialogue,) = read_labelled(tmp_path / "labels.jsonl", Redactor())
    assert dialogue.turns[2].labels.items() >= {"upset": 1, "frustration": 1}.items()
