"""SECEU: split ten points among four emotions, and be scored on the distance from how people split them."""

import math
from collections.abc import Sequence
from statistics import fmean
from typing import Annotated, Any

import msgspec
import numpy as np
from msgspec import Meta, Struct

from boilover.bench.chat.messages import Sampling
from boilover.bench.chat.model_output import json_object_in
from boilover.bench.suite import Cast, Item, Mark, Marked, Play, Suite
from boilover.bench.suites.asking import answer_of, ask_once, opening, render, wording_digest
from boilover.bench.suites.calibration import calibration, read_confidence
from boilover.bench.suites.files import find_file, read_rows
from boilover.bench.suites.settings import switch, whole_number

_HUMAN_MEAN, _HUMAN_SPREAD = 2.79, 0.822
_ADVICE = "SECEU's items may not be passed on: get them from its authors, and give their folder as --suite-dir."


class Story(Struct, frozen=True):
    id: str | int
    story: Annotated[str, Meta(pattern=r"\S")]
    options: tuple[str, str, str, str]
    norm: Annotated[tuple[Annotated[float, Meta(ge=0, le=10)], ...], Meta(min_length=4, max_length=4)]

    def __post_init__(self) -> None:
        if len({option.casefold() for option in self.options}) < 4:
            raise ValueError("the four options must differ")
        if abs(sum(self.norm) - 10) > 0.5:
            raise ValueError("the norm must add up to 10")


def quotient(distance: float) -> float:
    """It is linear, so the mean of the items' quotients is the quotient of their mean distance."""
    return 100 + 15 * (_HUMAN_MEAN - distance) / _HUMAN_SPREAD


def parse_split(text: str, options: Sequence[str]) -> list[float] | None:
    """The points as given, in the options' order; None unless all four are there, none negative and not all zero."""
    points = (json_object_in(text, ("points",)) or {}).get("points")
    if isinstance(points, dict):
        named = {str(name).strip().casefold(): value for name, value in points.items()}
        points = [named.get(option.strip().casefold()) for option in options]
    try:
        split = [float(each) for each in points] if isinstance(points, list) else []
    except (TypeError, ValueError, OverflowError):
        return None
    return split if len(split) == 4 and min(split) >= 0 and 0 < sum(split) < math.inf else None


class Seceu(Suite):
    margin = 3.0
    settings = ("confidence", "max_tokens")

    def items(self) -> list[Item]:
        options = self.options
        file = options.scenarios or find_file(options.suite_dir, "seceu", "seceu.jsonl", _ADVICE)
        asked = {"confidence": switch(options, "confidence")}
        return [Item(str(each.id), "stories", msgspec.to_builtins(each) | asked) for each in read_rows(file, Story)]

    def terms(self) -> dict[str, str]:
        return {"prompt": wording_digest("seceu")}

    async def play(self, item: Item, cast: Cast) -> Play:
        sampling = Sampling(0, whole_number(self.options, "max_tokens", 2000))
        return await ask_once(cast.bot, opening(self.options, render("seceu.user", **item.content)), sampling)

    def mark(self, item: Item, play: Play) -> Mark:
        story = msgspec.convert(item.content, Story)
        split = parse_split(answer_of(play), story.options)
        return Mark(quotient(_distance(split, story.norm)) if split else None)

    def details(self, episodes: Sequence[Marked]) -> dict[str, Any]:
        asked = [(msgspec.convert(each.item.content, Story), answer_of(each.play)) for each in episodes]
        usable = [(story, text, split) for story, text in asked if (split := parse_split(text, story.options))]
        norms = [story.norm for story, _ in asked]
        constant = _nearest_to_all(norms)
        figures: dict[str, Any] = {
            "best_constant": {
                "score": round(fmean(quotient(_distance(constant, norm)) for norm in norms), 2),
                "answer": ", ".join(f"{points:.1f}" for points in constant),
            },
            "unparseable": len(asked) - len(usable),
            "rescaled_to_ten": sum(abs(sum(split) - 10) > 0.01 for _, _, split in usable),
            "mean_distance": round(fmean(_distance(split, s.norm) for s, _, split in usable), 4) if usable else None,
        }
        if episodes[0].item.content.get("confidence"):
            figures["calibration"] = calibration(_claim(*each) for each in usable)
        return figures


def _distance(split: Sequence[float], norm: Sequence[float]) -> float:
    return math.dist([10 * (points / sum(split)) for points in split], norm)


def _claim(story: Story, text: str, split: list[float]) -> tuple[float | None, bool]:
    stated = (json_object_in(text, ("points",)) or {}).get("confidence")
    return read_confidence(stated), story.norm[split.index(max(split))] == max(story.norm)


def _nearest_to_all(norms: Sequence[Sequence[float]]) -> list[float]:
    """The geometric median, by Weiszfeld's iteration."""
    points = np.array(norms)
    centre = points.mean(axis=0)
    for _ in range(100):
        centre = np.average(points, axis=0, weights=1 / np.maximum(np.linalg.norm(points - centre, axis=1), 1e-9))
    return [float(each) for each in centre]
