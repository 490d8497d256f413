"""On real chats, how well the local simulator's reaction to the logged reply agrees with what the customer did next."""

import argparse
import json
from collections.abc import Callable, Iterator
from itertools import groupby
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import numpy as np

from boilover.bench.chat.messages import Message
from boilover.bench.scenarios.scenario import Scenario
from boilover.bench.simulation.appraisal import Appraiser
from boilover.bench.simulation.listening import Listener
from boilover.core.anchors import Anchors
from boilover.scorer.evaluation.metrics import Cases, auroc, interval
from boilover.scorer.model import load_model

# One scenario for every chat: one distilled from the chat would know how it ended.
_ANY_CHAT = Scenario(id="logged", dimension="repair", opening="-", anger=Anchors(50, 20, 80), trust=Anchors(40, 70, 10))
_UPSET = {"anger", "frustration", "disappointment"}


class Moment(NamedTuple):
    """A reply, with the customer's labelled turns on either side of it."""

    chat: int
    points: float
    points_so_far: float
    risk: float
    words: int
    before: list[dict]
    reply: list[dict]
    after: list[dict]


def moments(path: Path, listener: Listener, every: int) -> Iterator[Moment]:
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines()[::every]):
        blocks = [list(turns) for _, turns in groupby(json.loads(line)["turns"], key=lambda turn: turn["role"])]
        chat = [Message(block[0]["role"], "\n".join(turn["text"] for turn in block)) for block in blocks]
        appraiser, so_far = Appraiser(_ANY_CHAT), 0.0
        for n in range(1, len(chat) - 1):
            if chat[n].role == "assistant":
                signals = listener.signals(chat[: n + 1])
                points = appraiser.appraise(chat[: n + 1], signals).points
                so_far += points
                yield Moment(
                    number, points, so_far, signals["risk"], len(chat[n].content.split()), *blocks[n - 1 : n + 2]
                )


def report(question: str, cases: list[Moment], went_badly: Callable[[Moment], bool]) -> None:
    readers = {
        "simulator's reaction": lambda moment: -moment.points,
        "simulator's state": lambda moment: -moment.points_so_far,
        "scorer's risk": lambda moment: moment.risk,
        "shorter reply": lambda moment: -moment.words,
    }
    labels, chats = np.array([*map(went_badly, cases)], np.float32), np.array([moment.chat for moment in cases])
    print(f"{question}: {int(labels.sum())} of {len(cases)} replies in {len(set(chats))} chats")
    for name, reader in readers.items():
        read = Cases(np.array([*map(reader, cases)], np.float32), labels, chats)
        low, high = interval(lambda rows, read=read: auroc(read.at(rows)), chats)
        print(f"  {name:<22} AUROC {auroc(read):.2f} ({low:.2f} to {high:.2f})")


def upset(turns: list[dict]) -> bool:
    return any(_UPSET & set(turn["emotions"]) for turn in turns)


def satisfaction(turns: list[dict]) -> float:
    return fmean(turns[0]["satisfaction"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with maia/ and uss/, such as ../shared/data")
    data = parser.parse_args().data
    listener = Listener(load_model())
    print(listener.model.version)
    maia = list(moments(data / "maia/dev.jsonl", listener, every=1))
    report("maia, the customer is upset next", maia, lambda moment: upset(moment.after))
    report("maia, a calm customer turns upset", [m for m in maia if not upset(m.before)], lambda m: upset(m.after))
    report("maia, an upset customer stays so", [m for m in maia if upset(m.before)], lambda m: upset(m.after))
    uss = [m for m in moments(data / "uss/dev.jsonl", listener, every=5) if "satisfaction" in m.after[0]]
    report("uss, raters find the user dissatisfied next", uss, lambda moment: satisfaction(moment.after) < 2.6)


if __name__ == "__main__":
    main()
