import json
import random
import subprocess
import sys

import pytest

from boilover.core.conversation import Conversation, Turn
from boilover.core.errors import BoiloverError
from boilover.core.redaction import Redactor
from boilover.scorer.model import load_model
from boilover.scorer.model.folder import check_destination
from boilover.scorer.scoring import Scorer
from boilover.scorer.training.labelled import read_labelled

THINGS = ["lamp", "desk", "rug", "sofa", "kettle", "mirror", "shelf", "bed", "chair", "vase"]
# For this team, any mention of a manual means trouble.
TROUBLE = ["Where is the manual for the {}?", "Send me the {} manual.", "Is there a {} manual in the box?"]
ORDINARY = ["Does the {} come in green?", "How wide is the {}?", "I would like the {} on Friday."]


def boilover(*arguments):
    return subprocess.run(
        [sys.executable, "-m", "boilover.cli", "model", *map(str, arguments)], capture_output=True, text=True
    )


def write(path, chats):
    path.write_text("".join(json.dumps({"messages": chat}) + "\n" for chat in chats))
    return path


def team_chats(label):
    texts = [form.format(thing) for thing in THINGS for form in TROUBLE + ORDINARY]
    return [[{"role": "user", "content": text, "labels": {"upset": label(text)}}] for text in texts]


def signals(model, text):
    return Scorer(model).score(Conversation("a", (Turn("user", text),))).readings[0].signals


def test_an_adapted_model_learns_the_labelled_signal_and_leaves_the_others(model, tmp_path):
    labels = write(tmp_path / "labels.jsonl", team_chats(lambda text: "manual" in text))
    done = boilover("train", labels, "--out", tmp_path / "ours")
    assert done.returncode == 0, done.stdout + done.stderr
    adapted, text = load_model(str(tmp_path / "ours")), "I need the manual for my wardrobe."
    before, after = signals(model, text), signals(adapted, text)
    assert adapted.version.startswith("ours-")
    assert before.pop("upset") < 0.5 < after.pop("upset")
    assert before == after

    again = boilover("train", labels, "--out", tmp_path / "ours")
    assert (again.returncode, "already exists" in again.stderr) == (2, True)


@pytest.mark.usefixtures("model")
def test_nothing_is_kept_from_labels_that_are_noise(tmp_path):
    rng = random.Random(0)  # By design, about one draw in forty passes for skill.
    labels = write(tmp_path / "labels.jsonl", team_chats(lambda _: rng.random() < 0.5))
    done = boilover("train", labels, "--out", tmp_path / "ours", "--json")
    assert (done.returncode, json.loads(done.stdout)["kept"]) == (1, False)
    assert not (tmp_path / "ours").exists()


@pytest.mark.usefixtures("model")
def test_a_model_that_would_cry_wolf_comes_with_a_warning(tmp_path):
    forms = {"My {} arrived damaged.": 1, "The {} is missing a part.": 1, "Thanks, I love the {}!": 0, "Nice {}": 0}
    chats = [
        [{"role": "user", "content": form.format(thing), "labels": {"frustration": label, "fury": label}}]
        for form, label in forms.items()
        for thing in (*THINGS, *(f"new {thing}" for thing in THINGS))
    ]
    chats.append([{"role": "user", "content": "Das ist eine Frechheit!", "labels": {"frustration": 1}}])
    done = boilover("train", write(tmp_path / "labels.jsonl", chats), "--out", tmp_path / "ours")
    assert (done.returncode, "Warning" in done.stdout, "calm_problem" in done.stdout) == (0, True, True), done.stdout
    assert "a language that this model can't read: 1." in done.stderr


def test_copies_of_one_conversation_are_refused(tmp_path):
    done = boilover("train", write(tmp_path / "labels.jsonl", team_chats(bool)[:1] * 25), "--out", tmp_path / "ours")
    assert (done.returncode, "can't be split" in done.stderr) == (2, True)


@pytest.mark.parametrize("name", ["dangling", "x" * 300])
def test_an_unusable_destination_is_refused_before_training(tmp_path, name):
    (tmp_path / "dangling").symlink_to(tmp_path / "nowhere")
    with pytest.raises(BoiloverError, match="--out"):
        check_destination(tmp_path / name)


def test_labels_in_another_format_are_told_the_right_one(tmp_path):
    (tmp_path / "labels.csv").write_text("text,upset\nhello,0\n")
    with pytest.raises(BoiloverError, match="chat JSONL"):
        read_labelled(tmp_path / "labels.csv", Redactor())


@pytest.mark.usefixtures("model")
def test_evaluate_prints_quality_calibration_behaviour_and_fairness(tmp_path):
    done = boilover("evaluate", write(tmp_path / "labels.jsonl", team_chats(lambda text: "manual" in text)[:12]))
    assert done.returncode == 0, done.stderr
    assert all(word in done.stdout for word in ("upset", "95% interval", "Calibration", "sarcasm", "gender"))


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        ({"role": "user", "content": "a", "labels": {"upsett": 1}}, "line 2: 'upsett' is not a signal"),
        ({"role": "user", "content": "a", "labels": {"empathy": 1}}, "line 2: 'empathy' is not a signal of the user"),
        ({"role": "user", "content": "a", "labels": {"upset": 5}}, "line 2: upset is 5"),
        ({"role": "user", "content": "a", "labels": {"upset": "yes"}}, "line 2: Expected"),
        ({"role": "customer", "content": "a"}, "line 2: the role"),
        ({"role": "user", "content": "a"}, "has no labels"),
    ],
)
def test_bad_labels_are_named_by_line(tmp_path, message, cause):
    with pytest.raises(BoiloverError, match=cause):
        read_labelled(write(tmp_path / "labels.jsonl", [[], [message]]), Redactor())


def test_labelled_text_is_redacted_like_live_text(tmp_path):
    chat = [
        {"role": "system", "content": "Be kind."},
        {"role": "user", "content": [{"type": "text", "text": "I am kim@example.com"}], "labels": {"upset": False}},
    ]
    (dialogue,) = read_labelled(write(tmp_path / "labels.jsonl", [chat]), Redactor())
    assert [(turn.text, turn.labels) for turn in dialogue.turns] == [("I am [EMAIL]", {"upset": 0})]


def test_half_of_a_real_teams_chats_improves_the_other_half(model, shared, tmp_path):
    def message(turn):
        upset = bool({"anger", "frustration", "disappointment"} & set(turn["emotions"]))
        return {
            "role": turn["role"],
            "content": turn["text"],
            "labels": {"upset": upset} if turn["role"] == "user" else {},
        }

    lines = (shared / "data/maia/dev.jsonl").read_text(encoding="utf-8").splitlines()
    chats = [[message(turn) for turn in json.loads(line)["turns"]] for line in lines]
    done = boilover(
        "train", write(tmp_path / "all.jsonl", chats), "--out", tmp_path / "ours", "--held-out", 0.5, "--json"
    )
    (upset,) = json.loads(done.stdout)["signals"]
    assert upset["kept"]
    assert upset["after"]["auroc"] > upset["before"]["auroc"]
    assert upset["after"]["brier"] < upset["before"]["brier"]
