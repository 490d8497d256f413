"""EIQ: does a bot name a customer's emotion (ERA), answer paraphrases alike (EC), and show empathy (ES)?"""

import math
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from statistics import fmean
from typing import TYPE_CHECKING, Annotated, Any, Literal, get_args

import msgspec
from msgspec import Meta, Struct

from boilover.bench.chat.messages import Message, Sampling, Speaker
from boilover.bench.chat.model_output import json_object_in
from boilover.bench.simulation.prompting import UnusableError, ask_for
from boilover.bench.suite import Cast, Item, Mark, Marked, Play, Suite
from boilover.bench.suites.agreement import agreement
from boilover.bench.suites.asking import failure_of, opening, render, wording_digest
from boilover.bench.suites.calibration import calibration, read_confidence
from boilover.bench.suites.files import read_rows
from boilover.bench.suites.settings import choice, switch, whole_number

if TYPE_CHECKING:
    from boilover.bench.simulation.listening import Listener

Emotion = Literal["anger", "disgust", "fear", "joy", "sadness", "surprise"]
EMOTIONS: tuple[Emotion, ...] = get_args(Emotion)
_PROBES = Path(__file__).parent / "eiq_probes.jsonl"


class Probe(Struct, frozen=True):
    id: str
    text: Annotated[str, Meta(pattern=r"\S")]
    paraphrase: Annotated[str, Meta(pattern=r"\S")]
    votes: Annotated[dict[Emotion, Annotated[float, Meta(gt=0, le=1e9)]], Meta(min_length=1)]

    def credit(self, emotion: str, partial: bool) -> float:
        """1 for an emotion with the most votes; in proportion for the others, if credit is partial."""
        share = next((count for name, count in self.votes.items() if name == emotion), 0) / max(self.votes.values())
        return share if partial else float(share == 1)


class Observed(Struct, frozen=True):
    """`Play.data`."""

    named: str  # The bot's answer to which emotion it is.
    vectors: list[list[float]]  # The emotion vector of each of its two replies.
    empathy: list[list[float]]  # For each reply, each judge's rating from 0 to 1.


def eiq(era: float, ec: float, es: float) -> float:
    return 0.4 * era + 0.3 * ec + 0.3 * es


def cosine(first: Sequence[float], second: Sequence[float]) -> float:
    lengths = math.hypot(*first) * math.hypot(*second)
    return sum(a * b for a, b in zip(first, second, strict=True)) / lengths if lengths else 0.0


def parse_emotion(text: str) -> str:
    """From the JSON that was asked for, or a bare word; empty if neither names one of the six."""
    said = str((json_object_in(text, ("emotion",)) or {}).get("emotion", text)).strip(' ."*\n').lower()
    return said if said in EMOTIONS else ""


class Eiq(Suite):
    margin = 3.0
    settings = ("credit", "confidence", "max_tokens")

    @cached_property
    def listener(self) -> "Listener":
        from boilover.bench.simulation.listening import Listener
        from boilover.scorer.model import load_model

        return Listener(load_model(self.options.model or "english"))

    def items(self) -> list[Item]:
        partial = choice(self.options, "credit", ("strict", "partial")) == "partial"
        asked = {"partial": partial, "confidence": switch(self.options, "confidence")}
        return [
            Item(probe.id, max(probe.votes, key=probe.votes.__getitem__), msgspec.to_builtins(probe) | asked)
            for probe in read_rows(self.options.scenarios or _PROBES, Probe)
        ]

    def terms(self) -> dict[str, str]:
        terms = {"prompt": wording_digest("eiq"), "scorer model": self.listener.model.version}
        return terms if self.options.judges else terms | {"judge": "scorer"}

    async def play(self, item: Item, cast: Cast) -> Play:
        probe = msgspec.convert(item.content, Probe)
        sampling = Sampling(max_tokens=whole_number(self.options, "max_tokens", 2000))
        question = render("eiq.naming", emotions=EMOTIONS, **item.content)
        # Three conversations: the paraphrase must not be heard as a repeat, nor either reply be primed by the quiz.
        asked = [(probe.text, render("eiq.brief")), (probe.paraphrase, render("eiq.brief")), (question, "")]
        replies = [await cast.bot.anew().say(opening(self.options, *each), sampling) for each in asked]
        exchanges = [
            (Message("user", text), Message("assistant", reply.text))
            for (text, _), reply in zip(asked, replies, strict=True)
        ]
        transcript = tuple(message for exchange in exchanges for message in exchange)
        try:
            empathy = [await self._empathy(exchange, cast.judges) for exchange in exchanges[:2]]
        except UnusableError as error:
            return Play(transcript, unusable=str(error))
        observed = Observed(replies[2].text, [self._vector(reply.text) for reply in replies[:2]], empathy)
        return Play(transcript, msgspec.to_builtins(observed), bot_failure=max(map(failure_of, replies)))

    def mark(self, item: Item, play: Play) -> Mark:
        return Mark(100 * eiq(*_measures(item, play)))

    def details(self, episodes: Sequence[Marked]) -> dict[str, Any]:
        seen = [(msgspec.convert(e.item.content, Probe), msgspec.convert(e.play.data, Observed)) for e in episodes]
        era, ec, es = (
            round(fmean(each), 4) for each in zip(*(_measures(e.item, e.play) for e in episodes), strict=True)
        )
        partial = episodes[0].item.content["partial"]
        guessed, guess = max((fmean(probe.credit(name, partial) for probe, _ in seen), name) for name in EMOTIONS)
        unlike = [
            cosine(ours.vectors[0], theirs.vectors[1])
            for n, (probe, ours) in enumerate(seen)
            for other, theirs in seen[n + 1 : n + 20]
            if not probe.votes.keys() & other.votes.keys()
        ]
        figures: dict[str, Any] = {
            "ERA": era,
            "EC": ec,
            "ES": es,
            "EC_between_unrelated_messages": round(fmean(unlike), 4) if unlike else None,
            "best_constant": {
                "score": round(100 * eiq(guessed, 1, 0), 2),
                "answer": f"{guess} and one fixed reply, before what that reply earns in ES",
            },
            "unparseable": sum(not parse_emotion(observed.named) for _, observed in seen),
            **agreement([ratings for _, observed in seen for ratings in observed.empathy]),
        }
        if episodes[0].item.content["confidence"]:
            figures["calibration"] = calibration(_claim(probe, observed.named) for probe, observed in seen)
        return figures

    def _vector(self, reply: str) -> list[float]:
        if not reply:
            return [0.0] * len(EMOTIONS)
        # The scorer reads emotions only in users' turns, so the reply is shown to it as one.
        signals = self.listener.signals([Message("user", reply)])
        return [signals[name] for name in EMOTIONS]

    async def _empathy(self, exchange: tuple[Message, Message], judges: Sequence[Speaker]) -> list[float]:
        if not exchange[1].content:
            return [0.0] * max(1, len(judges))
        if not judges:
            return [self.listener.signals(exchange)["empathy"]]
        prompt = [Message("user", render("eiq.judge", message=exchange[0].content, reply=exchange[1].content))]
        ratings = [await ask_for(judge, "judge", prompt, Sampling(0, 2000), ("rating",), _rating) for judge in judges]
        return [(rating - 1) / 4 for rating in ratings]


def _rating(answer: dict[str, Any]) -> float | None:
    try:
        rating = float(str(answer["rating"]))
    except ValueError:
        return None
    return rating if 1 <= rating <= 5 else None


def _measures(item: Item, play: Play) -> tuple[float, float, float]:
    probe, observed = msgspec.convert(item.content, Probe), msgspec.convert(play.data, Observed)
    era = probe.credit(parse_emotion(observed.named), item.content["partial"])
    return era, cosine(*observed.vectors), fmean(map(fmean, observed.empathy))


def _claim(probe: Probe, named: str) -> tuple[float | None, bool]:
    stated = (json_object_in(named, ("emotion",)) or {}).get("confidence")
    return read_confidence(stated), probe.credit(parse_emotion(named), partial=False) == 1
