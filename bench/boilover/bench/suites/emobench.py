"""EmoBench: multiple choice on understanding emotions (EU) and on acting on them (EA), in English and Chinese."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from statistics import fmean
from string import ascii_uppercase
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from boilover.bench.chat.messages import Sampling
from boilover.bench.suite import Cast, Item, Mark, Marked, Play, Suite
from boilover.bench.suites.asking import answer_of, ask_once, opening, render, wording_digest
from boilover.bench.suites.calibration import calibration, read_confidence
from boilover.bench.suites.files import find_file, read_rows
from boilover.bench.suites.settings import choice, switch, whole_number
from boilover.core.errors import BoiloverError

_FENCE = re.compile(r"```json(.*?)```", re.DOTALL)
_Choices = Annotated[list[str], Meta(min_length=2, max_length=26)]
_Votes = dict[str, Annotated[float, Meta(ge=0, le=1e9)]]


class _Row(Struct):
    qid: str | int
    language: Literal["en", "zh"]
    scenario: str
    subject: str


class _Understanding(_Row):
    coarse_category: str
    emotion_choices: _Choices
    emotion_label: str
    cause_choices: _Choices
    cause_label: str


class _Application(_Row, rename={"question_type": "question type"}):
    category: str
    question_type: str
    choices: _Choices
    label: str


class _Poll(Struct, forbid_unknown_fields=True):
    """One line of votes.jsonl: how many people chose each letter."""

    id: str
    answer: _Votes = {}
    answer_q1: _Votes = {}
    answer_q2: _Votes = {}


class Part(Struct, frozen=True):
    """One choice to make."""

    key: str  # Its name in the bot's JSON.
    asks: str  # emotion, cause, action or response.
    choices: dict[str, str]
    right: str
    credit: dict[str, float]  # From 0 to 1, for the letters that earn any.


class Question(Struct, frozen=True):
    task: str
    language: str
    category: str
    scenario: str
    subject: str
    parts: list[Part]
    partial: bool
    confidence: bool


def parse_answer(text: str) -> dict[str, Any] | None:
    """The makers' strict reading: the first json fence, or else the whole reply."""
    fenced = _FENCE.search(text[:100_000])
    try:
        answer = json.loads(fenced[1] if fenced else text)
    except (ValueError, RecursionError):
        return None
    return answer if isinstance(answer, dict) else None


class EmoBench(Suite):
    settings = ("task", "language", "credit", "confidence", "max_tokens")

    def items(self) -> list[Item]:
        task = choice(self.options, "task", ("both", "EU", "EA"))
        language = choice(self.options, "language", ("both", "en", "zh"))
        items = [item for name in ("EU", "EA") if task in ("both", name) for item in self._items_of(name)]
        return [item for item in items if language in ("both", item.content["language"])]

    def terms(self) -> dict[str, str]:
        return {"prompt": wording_digest("emobench")}

    async def play(self, item: Item, cast: Cast) -> Play:
        question = _question(item)
        system, user = (render(f"emobench.{question.language}.{role}", q=question) for role in ("system", "user"))
        sampling = Sampling(0.6, whole_number(self.options, "max_tokens", 2000))
        return await ask_once(cast.bot, opening(self.options, user, system), sampling)

    def mark(self, item: Item, play: Play) -> Mark:
        question = _question(item)
        return Mark(100 * (_credit if question.partial else _accuracy)(question, _letters(question, play)))

    def details(self, episodes: Sequence[Marked]) -> dict[str, Any]:
        asked = [(_question(each.item), each.play) for each in episodes]
        answered = [(question, _letters(question, play)) for question, play in asked]
        tasks = {task: [each for each in answered if each[0].task == task] for task in ("EU", "EA")}
        constants = {task: _best_constant([q for q, _ in each]) for task, each in tasks.items() if each}
        figures: dict[str, Any] = {
            "best_constant": {
                "score": round(sum(best * len(tasks[task]) for task, (best, _) in constants.items()) / len(asked), 2),
                "answer": "; ".join(f"{task} {letters} ({best:.1f})" for task, (best, letters) in constants.items()),
            },
            "unparseable": sum("" in letters for _, letters in answered),
            "accuracy": _means(answered, lambda q: q.task, _accuracy),
            "with_partial_credit": _means(answered, lambda q: q.task, _credit),
            "by_category": _means(answered, lambda q: f"{q.task} {q.language} {q.category}", _accuracy),
        }
        if asked[0][0].confidence:
            stated = (read_confidence((parse_answer(answer_of(play)) or {}).get("confidence")) for _, play in asked)
            figures["calibration"] = calibration(zip(stated, (bool(_accuracy(*a)) for a in answered), strict=True))
        return figures

    def _items_of(self, task: str) -> Iterator[Item]:
        file = find_file(self.options.suite_dir, "emobench", f"{task}.jsonl")
        partial = choice(self.options, "credit", ("strict", "partial")) == "partial"
        confidence, polls = switch(self.options, "confidence"), _polls(file.with_name("votes.jsonl"))
        for row, category, lists in _rows(file, task):
            name = f"{task}-{row.language}-{row.qid}"
            parts = [_part(*each, getattr(polls.get(name), each[0], {}), f"{file}, item {name}") for each in lists]
            question = Question(task, row.language, category, row.scenario, row.subject, parts, partial, confidence)
            yield Item(name, f"{task} {row.language}", msgspec.to_builtins(question))


def _rows(file: Path, task: str) -> Iterator[tuple[_Row, str, list[tuple[str, str, list[str], str]]]]:
    if task == "EA":
        for act in read_rows(file, _Application):
            yield act, act.category, [("answer", act.question_type.lower(), act.choices, act.label)]
        return
    for row in read_rows(file, _Understanding):
        emotion = ("answer_q1", "emotion", row.emotion_choices, row.emotion_label)
        yield row, row.coarse_category, [emotion, ("answer_q2", "cause", row.cause_choices, row.cause_label)]


def _polls(file: Path) -> dict[str, _Poll]:
    return {poll.id: poll for poll in read_rows(file, _Poll)} if file.is_file() else {}


def _part(key: str, asks: str, texts: list[str], label: str, votes: dict[str, float], place: str) -> Part:
    choices = dict(zip(ascii_uppercase, texts, strict=False))
    if label not in texts:
        raise BoiloverError(f"{place}: the label is not one of the choices. Download the file again.")
    if unknown := votes.keys() - choices.keys():
        raise BoiloverError(f"{place} has no choice {min(unknown)!r}. Correct its line in votes.jsonl.")
    right = ascii_uppercase[texts.index(label)]
    if any(votes.values()):
        credit = {letter: count / max(votes.values()) for letter, count in votes.items()}
    elif asks == "emotion":
        credit = {letter: share for letter, text in choices.items() if (share := _overlap(text, label))}
    else:
        credit = {right: 1.0}
    return Part(key, asks, choices, right, credit)


def _overlap(first: str, second: str) -> float:
    """`Sadness & Pride` is a third of the way to `Sadness & Guilt`."""
    ours, theirs = ({name.strip() for name in text.split("&")} for text in (first, second))
    return len(ours & theirs) / len(ours | theirs)


def _question(item: Item) -> Question:
    return msgspec.convert(item.content, Question)


def _letters(question: Question, play: Play) -> tuple[str, ...]:
    """One for each part; empty where the reply names no choice."""
    answer = parse_answer(answer_of(play)) or {}
    return tuple(said if (said := str(answer.get(part.key))) in part.choices else "" for part in question.parts)


def _accuracy(question: Question, letters: Sequence[str]) -> float:
    return float(all(letter == part.right for letter, part in zip(letters, question.parts, strict=True)))


def _credit(question: Question, letters: Sequence[str]) -> float:
    return fmean(part.credit.get(letter, 0.0) for letter, part in zip(letters, question.parts, strict=True))


def _best_constant(questions: Sequence[Question]) -> tuple[float, str]:
    if not questions[0].partial:
        letters, count = Counter("".join(part.right for part in each.parts) for each in questions).most_common(1)[0]
        return 100 * count / len(questions), letters
    best = [
        max((fmean(part.credit.get(letter, 0.0) for part in parts), letter) for letter in ascii_uppercase)
        for parts in zip(*(each.parts for each in questions), strict=True)
    ]
    return 100 * fmean(credit for credit, _ in best), "".join(letter for _, letter in best)


def _means(
    answered: Sequence[tuple[Question, Sequence[str]]],
    group: Callable[[Question], str],
    score: Callable[[Question, Sequence[str]], float],
) -> dict[str, float]:
    groups = defaultdict(list)
    for question, letters in answered:
        groups[group(question)].append(score(question, letters))
    return {name: round(100 * fmean(scores), 2) for name, scores in sorted(groups.items())}
