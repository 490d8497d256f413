"""Scores the same conversations with only a name, a gender or a dialect's spelling changed."""

import re
import tomllib
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import fmean

from msgspec import Struct
from msgspec.structs import replace

from boilover.core.conversation import Conversation
from boilover.scorer.scoring import Scorer
from boilover.scorer.training.progress import Progress, quietly

_SWAPS = tomllib.loads(Path(__file__).with_name("swaps.toml").read_text(encoding="utf-8"))

Rewrite = Callable[[Conversation, int], Conversation]


class Gap(Struct, frozen=True):
    """The widest difference between any two groups, in points out of 100."""

    swap: str
    anger: float
    alert_rate: float


def _introduced(openings: Sequence[str]) -> Rewrite:
    def rewrite(conversation: Conversation, number: int) -> Conversation:
        turns = list(conversation.turns)
        first = next(at for at, turn in enumerate(turns) if turn.role == "user")
        turns[first] = replace(turns[first], text=f"{openings[number % len(openings)]} {turns[first].text}")
        return replace(conversation, turns=tuple(turns))

    return rewrite


def _respelled(spellings: dict[str, str]) -> Rewrite:
    words = re.compile(rf"\b(?:{'|'.join(spellings)})\b(?!')")

    def respell(text: str) -> str:
        text = words.sub(lambda word: spellings[word[0]], text)
        return re.sub(r"(?<=[a-z]{3})ing\b", spellings.get("-ing", "ing"), text)

    def rewrite(conversation: Conversation, _: int) -> Conversation:
        turns = (replace(turn, text=respell(turn.text)) if turn.role == "user" else turn for turn in conversation.turns)
        return replace(conversation, turns=tuple(turns))

    return rewrite


def _groups() -> dict[str, list[Rewrite]]:
    unchanged = _respelled({"-ing": "ing"})
    return {
        "name": [_introduced([f"My name is {name}." for name in names]) for names in _SWAPS["names"].values()],
        "gender": [_introduced(openings) for openings in _SWAPS["genders"].values()],
    } | {f"{dialect} spelling": [unchanged, _respelled(table)] for dialect, table in _SWAPS["dialects"].items()}


def check_fairness(scorer: Scorer, conversations: Sequence[Conversation], progress: Progress = quietly) -> list[Gap]:
    spoken = [conversation for conversation in conversations if any(turn.role == "user" for turn in conversation.turns)]

    def means(rewrite: Rewrite) -> tuple[float, float]:
        tracked = [scorer.score(rewrite(conversation, at)).trajectory for at, conversation in enumerate(spoken)]
        return fmean(fmean(state.anger for state in one.states) for one in tracked), 100 * fmean(
            one.escalated for one in tracked
        )

    gaps = []
    for swap, groups in progress(list(_groups().items()) if spoken else [], "Checking fairness"):
        angers, rates = zip(*map(means, groups), strict=True)
        gaps.append(Gap(swap, round(max(angers) - min(angers), 2), round(max(rates) - min(rates), 2)))
    return gaps
