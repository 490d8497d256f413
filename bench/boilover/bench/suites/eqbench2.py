"""EQ-Bench 2: rate how strongly a person in a dialogue feels four emotions."""

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean
from typing import Any

import msgspec
from msgspec import Struct

from boilover.bench.chat.messages import Sampling
from boilover.bench.suite import Cast, Item, Mark, Marked, Play, Suite
from boilover.bench.suites.asking import answer_of, ask_once, opening, render
from boilover.bench.suites.calibration import calibration, read_confidence
from boilover.bench.suites.files import find_file, read_json
from boilover.bench.suites.settings import switch, whole_number
from boilover.core.errors import BoiloverError

FILE = "eq_bench_v2_questions_171.json"
_TRIES = 5
_CLOSE = 2  # For calibration, an answer is right if every rating is this near the reference.
_PAIR = re.compile(r"\b(\w+):\s+(\d+)")
_EXTRA_LINE = re.compile(r"^[\s*]{0,8}(reason|confidence)\**:\**(.*)$", re.IGNORECASE | re.MULTILINE)
_FIRST, _REVISED = "First pass scores:", "Revised scores:"
# The stored prompt asks for a critique and revised scores. The makers' default cuts these parts out.
_REVISION = (
    (re.compile(r" Then critique [^\n]*"), ""),
    (re.compile(_FIRST + r"\n"), ""),
    (re.compile(r"Critique: <.*?(?=\[End of answer\])", re.DOTALL), "\n"),
)


class _Stored(Struct):
    prompt: str
    reference_answer_fullscale: dict[str, str | float]


class Question(Struct, frozen=True):
    prompt: str
    reference: dict[str, float]
    revise: bool = False
    confidence: bool = False


def parse_ratings(text: str) -> dict[str, float]:
    """The makers' strict reading, kept so that scores stay comparable: `6.9` is 6, and `Sad:7` is nothing."""
    return {name: float(digits[:9]) for name, digits in _PAIR.findall(text)}


def question_score(answer: Mapping[str, float], reference: Mapping[str, float]) -> float | None:
    """At most 10. None unless the answer names exactly the four emotions."""
    if answer.keys() != reference.keys():
        return None
    return 10 - 0.7477 * sum(_penalty(abs(answer[name] - rating)) for name, rating in reference.items())


def constant_total(rating: float, references: Iterable[Mapping[str, float]]) -> float:
    return round(10 * fmean(question_score(dict.fromkeys(each, rating), each) or 0 for each in references), 2)


def _penalty(gap: float) -> float:
    return gap if gap == 0 or gap > 5 else 6.5 / (1 + math.exp(-1.2 * (gap - 4)))


class EQBench2(Suite):
    least_scored = 0.8333
    settings = ("revise", "confidence", "max_tokens")

    def items(self) -> list[Item]:
        file = find_file(self.options.suite_dir, "eqbench2", FILE)
        revise, confidence = switch(self.options, "revise"), switch(self.options, "confidence")
        items = []
        for number, stored in read_json(file, dict[str, _Stored]).items():
            reference = _reference(stored.reference_answer_fullscale, f"{file}, question {number}")
            question = Question(_prompt(stored.prompt, revise, confidence), reference, revise, confidence)
            items.append(Item(number, "questions", msgspec.to_builtins(question)))
        return items

    async def play(self, item: Item, cast: Cast) -> Play:
        question = _question(item)
        most_tokens = whole_number(self.options, "max_tokens", 600 if question.revise or question.confidence else 60)
        for attempt in range(_TRIES):
            sampling = Sampling(round(0.01 + 0.15 * attempt, 2), most_tokens)
            play = await ask_once(cast.bot, opening(self.options, question.prompt), sampling)
            if _ratings(question, play):
                break
        return msgspec.structs.replace(play, data={"tries": attempt + 1})

    def mark(self, item: Item, play: Play) -> Mark:
        return Mark(_score(_question(item), play))

    def details(self, episodes: Sequence[Marked]) -> dict[str, Any]:
        asked = [(_question(each.item), each.play) for each in episodes]
        scores = [each.mark.score for each in episodes if each.mark.score is not None]
        constants = {rating: constant_total(rating, (q.reference for q, _ in asked)) for rating in range(1, 11)}
        best = max(constants, key=constants.__getitem__)
        figures: dict[str, Any] = {
            "best_constant": {"score": constants[best], "answer": f"{best} for every emotion"},
            "unparseable": len(episodes) - len(scores),
            "needed_another_try": sum(play.data.get("tries", 1) > 1 for _, play in asked),
        }
        if len(scores) < self.least_scored * len(episodes):
            figures["warning"] = "under 83.33% of the answers are usable: the makers would fail this run"
        if asked[0][0].revise:
            first = [score for q, play in asked if (score := _score(q, play, first_pass=True)) is not None]
            figures |= _both_passes(first, scores)
        if asked[0][0].confidence:
            figures["calibration"] = calibration(_claim(q, play) for q, play in asked if _ratings(q, play))
        return figures


def _question(item: Item) -> Question:
    return msgspec.convert(item.content, Question)


def _reference(stored: Mapping[str, str | float], place: str) -> dict[str, float]:
    try:
        reference = {str(stored[f"emotion{n}"]): float(stored[f"emotion{n}_score"]) for n in range(1, 5)}
        if len(reference) == 4 and all(0 <= rating <= 10 for rating in reference.values()):
            return reference
    except (KeyError, ValueError):
        pass
    raise BoiloverError(f"{place} lacks four emotions rated from 0 to 10. Download the file again.")


def _prompt(stored: str, revise: bool, confidence: bool) -> str:
    for part, replacement in () if revise else _REVISION:
        stored = part.sub(replacement, stored)
    if confidence:
        stored += f"\n{render('eqbench2.confidence', close=_CLOSE)}\n"
    return stored if revise else f"{stored}\nYour answer:\n"


def _ratings(question: Question, play: Play, first_pass: bool = False) -> dict[str, float]:
    """Empty if the answer is unusable. The makers' runner also refuses four zeros."""
    text = _EXTRA_LINE.sub("", answer_of(play)) if question.confidence else answer_of(play)
    if question.revise:
        before, found, after = text.partition(_REVISED)
        text = "" if not found else before.partition(_FIRST)[2] if first_pass else after
    ratings = parse_ratings(text)
    return ratings if ratings.keys() == question.reference.keys() and any(ratings.values()) else {}


def _score(question: Question, play: Play, first_pass: bool = False) -> float | None:
    score = question_score(_ratings(question, play, first_pass), question.reference)
    return None if score is None else 10 * score


def _claim(question: Question, play: Play) -> tuple[float | None, bool]:
    extras = {name.lower(): value.strip(" *") for name, value in _EXTRA_LINE.findall(answer_of(play))}
    gaps = (abs(rating - question.reference[name]) for name, rating in _ratings(question, play).items())
    return read_confidence(extras.get("confidence")), max(gaps) <= _CLOSE


def _both_passes(first: Sequence[float], revised: Sequence[float]) -> dict[str, float | None]:
    before, after = (round(fmean(scores), 2) if scores else None for scores in (first, revised))
    better = before is None or (after is not None and after >= before and len(revised) >= 0.95 * len(first))
    return {"first_pass": before, "makers_figure": after if better else before}
