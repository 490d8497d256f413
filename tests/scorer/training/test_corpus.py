import random
import tomllib
from pathlib import Path

from boilover.scorer.evaluation.behaviour import as_conversation, cases
from boilover.scorer.training.corpus import is_held_out, malformed, read_corpus
from boilover.scorer.training.examples import Example, with_risk
from boilover.scorer.training.noise import buried, garbled, with_noise
from boilover.scorer.training.specialists import draw_pools

ROOT = Path(__file__).resolve().parents[3]
CORPUS = ROOT / "scorer" / "corpus"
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
    harder = [tomllib.loads(path.read_text())["cases"] for path in (ROOT / "benchmarks/behaviour_cases").iterdir()]
    assert [case for kind in harder for case in kind if said(as_conversation("", case).turns) in trained] == []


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


def test_a_heated_message_keeps_its_heat_when_garbled_or_run_into_a_calm_one(tmp_path):
    (tmp_path / "singles-a.txt").write_text("U02 | fine\nU31 us | " + "grr " * 20)
    examples = [dialogue.turns[0] for dialogue in read_corpus(tmp_path)]
    disturbed = garbled(examples, 100, random.Random(0))
    assert all((one.labels["frustration"] > 0.9) == ("grr" in one.text) for one in disturbed)
    assert len({one.text for one in disturbed}) > 20


def test_a_line_buried_in_a_long_calm_message_decides_its_labels(tmp_path):
    (tmp_path / "singles-a.txt").write_text("U02 | fine\nU32 harm | help\nU02 | " + "It is blue. " * 12)
    messages = buried([dialogue.turns[0] for dialogue in read_corpus(tmp_path)], 40, random.Random(0))
    found = {(one.labels["self_harm"], "help." in one.text, one.text.count("blue")) for one in messages}
    assert found == {(0, False, 12), (1, True, 12)}


def test_a_taunt_teaches_abuse_alone(tmp_path):
    (tmp_path / "singles-a.txt").write_text("T9 | you fool\nT0 | april fool\nTx | no rating")
    found = [(dialogue.source, dialogue.turns[0].labels) for dialogue in read_corpus(tmp_path)]
    assert found == [("taunts", {"abuse": 1}), ("taunts", {"abuse": 0})]
    assert [line.split(":")[0] for line in malformed(tmp_path)] == ["singles-a.txt, line 3"]


def test_the_specialists_never_see_what_is_kept_for_the_context_heads():
    dialogues = read_corpus(CORPUS)[::20]
    kept = [dialogue for dialogue in dialogues if is_held_out(dialogue)]
    assert any(draw_pools("english", dialogues).values())
    assert kept
    assert not any(draw_pools("english", kept).values())
