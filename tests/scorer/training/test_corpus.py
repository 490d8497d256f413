import random
from pathlib import Path

from boilover.scorer.evaluation.behaviour import cases
from boilover.scorer.training.corpus import malformed, read_corpus
from boilover.scorer.training.examples import Example, with_risk
from boilover.scorer.training.noise import with_noise

CORPUS = Path(__file__).resolve().parents[3] / "scorer" / "corpus"
SAMPLE = """# [de] a note
U12 us | late
B1 canned | We care.
A3 fix | Thursday.
U31 again | still late
U9 | no such heat
B2 typo | Hello
"""


def test_every_line_of_the_corpus_is_well_formed():
    assert list(malformed(CORPUS)) == []


def test_no_behaviour_case_is_in_the_corpus():
    def said(turns):
        return tuple(turn.text.casefold() for turn in turns if turn.role == "user")

    trained = {said(dialogue.turns) for dialogue in read_corpus(CORPUS)}
    assert [case.id for kind in cases().values() for case in kind if said(case.turns) in trained] == []


def test_lines_become_labels_and_bad_ones_are_named(tmp_path):
    (tmp_path / "a.txt").write_text(SAMPLE)
    (dialogue,) = read_corpus(tmp_path)
    opening, stock, again, _ = dialogue.turns
    assert dialogue.language == "de"
    assert (opening.labels["blames_us"], opening.labels["repeats"], again.labels["repeats"]) == (1, 0, 1)
    assert (stock.labels["helpful"], stock.labels["risk"]) == (0.25, again.labels["frustration"])
    assert [(at, turn.text, "risk" in turn.labels) for at, turn in dialogue.alternatives] == [(1, "Thursday.", False)]
    assert [line.split(":")[0] for line in malformed(tmp_path)] == ["a.txt, line 6", "a.txt, line 7"]


def test_risk_looks_two_user_turns_ahead():
    reply, calm, hot = (
        Example("assistant", ""),
        Example("user", "", {"frustration": 0}),
        Example("user", "", {"frustration": 1}),
    )
    turns = with_risk([reply, calm, reply, calm, reply, hot, reply, Example("user", "")])
    assert [turn.labels.get("risk") for turn in turns[::2]] == [0, 1, None, None]


def test_noise_changes_text_and_never_labels():
    examples = [Example("user", "He said that the parcel is coming.", {"upset": at / 50}) for at in range(50)]
    noisy = with_noise(examples, random.Random(0))
    assert [example.labels for example in noisy] == [example.labels for example in examples]
    assert len({example.text for example in noisy}) > 10
