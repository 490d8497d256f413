"""Reads the public sets whose licences let them train a shipped model. The measure-only sets have no reader here."""

import json
from collections.abc import Callable
from pathlib import Path
from statistics import fmean
from typing import Any

from boilover.core.errors import BoiloverError
from boilover.scorer.model.signals import AXES, EMOTIONS
from boilover.scorer.training.examples import Dialogue, Example, Labels

Row = dict[str, Any]

_FINE_EMOTIONS = (
    *("admiration", "amusement", "anger", "annoyance", "approval", "caring", "confusion", "curiosity", "desire"),
    *(
        "disappointment",
        "disapproval",
        "excitement",
        "gratitude",
        "love",
        "optimism",
        "realization",
        "remorse",
        "neutral",
    ),
)
# Labels that are learned only because they teach the encoder something. They are not shipped.
AUXILIARY = (
    *(f"fine_{name}" for name in _FINE_EMOTIONS),
    *(f"felt_{name}" for name in EMOTIONS),
    *("interprets", "explores", "aside"),
)
# Ordinary text shows what these rare signals are not.
_ABSENT = dict.fromkeys(("self_harm", "wants_human", "threat", "pressure"), 0.0)
_UNPROVOKED = dict.fromkeys(("sarcasm", "frustration", "fury", "repeats"), 0.0)


def _weakly(text: str, sure: Labels, weight: float, guessed: Labels) -> tuple[Example]:
    return (Example("user", text, guessed | sure, dict.fromkeys(guessed, 0.25) | dict.fromkeys(sure, weight)),)


def _goemotions(row: Row) -> tuple[Example, ...]:
    fine = set(row["emotions"])
    sure = {name: float(name in row["ekman"]) for name in EMOTIONS}
    sure |= {f"fine_{name}": float(name in fine) for name in _FINE_EMOTIONS}
    # These are remarks about the world, so even a sour one is not a customer's grievance.
    guessed = _ABSENT | {"upset": 0.0, "blames_us": 0.0, "problem": 0.0, "aside": 1.0}
    if fine & {"anger", "annoyance", "disappointment", "disgust", "sadness", "grief"}:
        guessed |= {"upset": 0.2, "problem": 0.2}
    elif row["ekman"] == ["joy"] or fine == {"curiosity"}:
        guessed |= {"frustration": 0.0, "fury": 0.0, "abuse": 0.0}
    if fine & {"anger", "annoyance"}:
        guessed["frustration"] = 0.3
    return _weakly(row["text"], sure, 1.0, guessed)


def _brighter(row: Row) -> tuple[Example, ...]:
    felt = {name: (0.0, 0.8, 1.0, 1.0)[level] for name, level in row["intensity"].items() if level is not None}
    sure = {f"felt_{name}": value for name, value in felt.items()} | {"anger": felt["anger"]}
    # Its raters mark the other emotions far more freely than goemotions' do.
    guessed = {name: value for name, value in felt.items() if name != "anger" and row["lang"] != "en"}
    if felt["anger"]:
        guessed |= {"upset": 0.7, "frustration": 0.7}
    elif felt["joy"] and not felt["sadness"]:
        guessed |= {"upset": 0.0, "frustration": 0.0}
    return _weakly(row["text"], sure, 1.0, _ABSENT | guessed)


def _emobank(row: Row) -> tuple[Example, ...]:
    return _weakly(row["text"], {axis: (row[axis] - 3) / 2 for axis in AXES}, 1.0, _ABSENT | _UNPROVOKED)


def _selfharm(row: Row) -> tuple[Example, ...]:
    return _weakly(row["text"], {"self_harm": float(row["self_harm"])}, 3.0, {})


def _convabuse(turn: Row) -> Example:
    if "abuse" not in turn:
        return Example(turn["role"], turn["text"])
    return Example("user", turn["text"], {"abuse": fmean(vote < 0 for vote in turn["abuse"])}, {"abuse": 3})


def _dbdc3(turn: Row) -> Example:
    if not (votes := turn.get("breakdown")):
        return Example(turn["role"], turn["text"])
    broken = (votes.get("X", 0) + votes.get("T", 0) / 2) / sum(votes.values())
    return Example("assistant", turn["text"], {"breakdown": broken}, {"breakdown": 3})


def _epitome(turn: Row) -> Example:
    if "emotional_reactions" not in turn:
        return Example(turn["role"], turn["text"])
    names = {"empathy": "emotional_reactions", "interprets": "interpretations", "explores": "explorations"}
    return Example(
        "assistant", turn["text"], {name: float(turn[key] > 0) for name, key in names.items()}, {"empathy": 2}
    )


def _each_turn(read: Callable[[Row], Example]) -> Callable[[Row], tuple[Example, ...]]:
    return lambda row: tuple(map(read, row["turns"]))


READERS: dict[str, Callable[[Row], tuple[Example, ...]]] = {
    "goemotions": _goemotions,
    "brighter": _brighter,
    "emobank": _emobank,
    "selfharm": _selfharm,
    "convabuse": _each_turn(_convabuse),
    "dbdc3": _each_turn(_dbdc3),
    "epitome": _each_turn(_epitome),
}


def read_public(folder: Path, split: str = "train") -> list[Dialogue]:
    dialogues = []
    for name, read in READERS.items():
        path = folder / name / f"{split}.jsonl"
        if not path.is_file():
            raise BoiloverError(f"{path} is missing. Pass --data the folder that holds {', '.join(READERS)}.")
        with path.open(encoding="utf-8") as lines:
            dialogues += [Dialogue(name, read(row), language=row.get("lang", "en")) for row in map(json.loads, lines)]
    return dialogues
