"""How well the scorer agrees with reviewers, and they with each other."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

from boilover.core.conversation import Role
from boilover.dashboard.review.choices import SIGNALS, choice_of
from boilover.store.insight.estimates import Estimate, rate
from boilover.store.labels import LabelRow

GOOD_KAPPA = 0.6


class Accuracy(NamedTuple):
    role: Role
    signal: str
    right: Estimate
    precision: Estimate
    recall: Estimate


class Agreement(NamedTuple):
    reviewers: tuple[str, str]
    role: Role
    turns: int
    kappa: float | None


def by_turn(labels: Iterable[LabelRow]) -> dict[tuple[str, str], list[LabelRow]]:
    turns = defaultdict(list)
    for label in labels:
        if label.labels:
            turns[label.conversation_id, label.turn_id].append(label)
    return turns


def majority(labels: Sequence[LabelRow]) -> dict[str, int]:
    """A signal on which the reviewers are tied is left out."""
    votes: Counter[str] = Counter()
    for label in labels:
        votes.update({name: 1 if value else -1 for name, value in label.labels.items()})
    return {name: int(lead > 0) for name, lead in votes.items() if lead}


def accuracy(labels: Sequence[LabelRow]) -> list[Accuracy]:
    """Of the model last reviewed, on the turns drawn at random: the uncertain ones would make it look worse."""
    model = max(labels, key=lambda label: label.time_us).model if labels else ""
    counts: dict[str, Counter[tuple[bool, bool]]] = defaultdict(Counter)
    for own in by_turn(labels).values():
        if drawn := next((label for label in own if label.drawn == "random" and label.model == model), None):
            for name, truth in majority(own).items():
                counts[name][drawn.predicted.get(name, 0.0) >= 0.5, bool(truth)] += 1
    return [
        Accuracy(
            role,
            name,
            right=rate(cells[True, True] + cells[False, False], cells.total()),
            precision=rate(cells[True, True], cells[True, True] + cells[True, False]),
            recall=rate(cells[True, True], cells[True, True] + cells[False, True]),
        )
        for role, names in SIGNALS.items()
        for name in names
        if (cells := counts[name])
    ]


def agreements(labels: Sequence[LabelRow]) -> list[Agreement]:
    answers: dict[tuple[tuple[str, str], Role], list[tuple[str, str]]] = defaultdict(list)
    for own in by_turn(labels).values():
        chosen = sorted(
            (label.reviewer, found[0], found[1].name) for label in own if (found := choice_of(label.labels))
        )
        for (one, role, first), (other, _, second) in combinations(chosen, 2):
            answers[(one, other), role].append((first, second))
    return [Agreement(*key, len(pairs), kappa(pairs)) for key, pairs in sorted(answers.items())]


def kappa(pairs: Sequence[tuple[Hashable, Hashable]]) -> float | None:
    """Cohen's κ. None when both always gave one and the same answer."""
    first, second = Counter(one for one, _ in pairs), Counter(other for _, other in pairs)
    by_chance = sum(count * second[answer] for answer, count in first.items())
    agreed, possible = len(pairs) * sum(one == other for one, other in pairs), len(pairs) ** 2
    return (agreed - by_chance) / (possible - by_chance) if by_chance < possible else None
