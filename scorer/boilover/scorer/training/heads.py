"""Fits the context heads on stored encodings, with numpy alone."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from boilover.core.conversation import Role, Turn
from boilover.scorer.model.context import CONTEXT_TURNS, FEATURES, VECTORS, Head, Window, activate, features
from boilover.scorer.model.folder import Floats
from boilover.scorer.model.reader import as_window
from boilover.scorer.model.signals import BY_ROLE
from boilover.scorer.training.examples import Dialogue, Example

_HIDDEN = 48
_BATCH = 64

Encode = Callable[[Turn], bytes]


class Table(NamedTuple):
    """One role's labelled turns, a row each. A weight of 0 means no label."""

    inputs: Floats
    logits: Floats  # What each message gave on its own.
    targets: Floats
    weights: Floats
    conversation: NDArray[np.intp]

    def at(self, rows: NDArray[Any]) -> "Table":
        return Table(
            self.inputs[rows], self.logits[rows], self.targets[rows], self.weights[rows], self.conversation[rows]
        )


class Schedule(NamedTuple):
    epochs: int
    rate: float
    pull: float  # How hard the weights are drawn back to where they started.
    vector_pull: float  # The same for weights on the vectors, which are many and overfit first.
    dropout: float


def labelled_windows(dialogue: Dialogue, role: Role, encode: Encode) -> Iterator[tuple[Window, Example]]:
    def stored(example: Example) -> tuple[Turn, bytes]:
        turn = Turn(example.role, example.text)
        return turn, encode(turn)

    for at, example in (*enumerate(dialogue.turns), *dialogue.alternatives):
        if example.role == role and example.labels:
            yield as_window([*map(stored, dialogue.turns[max(0, at - CONTEXT_TURNS) : at]), stored(example)]), example


def tabulate(dialogues: Iterable[Dialogue], role: Role, encode: Encode) -> Table:
    names = BY_ROLE[role]
    rows = [
        (
            features(window),
            window[-1][1].logits[: len(names)],
            [example.labels.get(name, 0.0) for name in names],
            [example.weights.get(name, 1.0) * (name in example.labels) for name in names],
            number,
        )
        for number, dialogue in enumerate(dialogues)
        for window, example in labelled_windows(dialogue, role, encode)
    ]

    def column(at: int, width: int = len(names)) -> Floats:
        return np.array([row[at] for row in rows], np.float32).reshape(-1, width)

    return Table(column(0, FEATURES), column(1), column(2), column(3), np.array([row[4] for row in rows], np.intp))


def blank_head(role: Role) -> Head:
    """A head that changes nothing yet."""
    hidden = np.random.default_rng(0).normal(0, 0.1, (FEATURES, _HIDDEN)).astype(np.float32)
    hidden[VECTORS] = 0
    signals = len(BY_ROLE[role])
    shapes = ((_HIDDEN,), (_HIDDEN, signals), (FEATURES, signals), (signals,))
    return Head(hidden, *(np.zeros(shape, np.float32) for shape in shapes))


def predict(role: Role, head: Head, table: Table) -> Floats:
    return activate(role, table.logits + head.correction(table.inputs))


def _gradients(role: Role, head: Head, batch: Table) -> Head:
    """Of the weighted cross-entropy, or for the axes the squared error."""
    hidden = np.maximum(batch.inputs @ head.hidden + head.hidden_bias, 0)
    error: Any = (predict(role, head, batch) - batch.targets) * batch.weights / len(hidden)
    back: Any = error @ head.output.T * (hidden > 0)
    return Head(batch.inputs.T @ back, back.sum(axis=0), hidden.T @ error, batch.inputs.T @ error, error.sum(axis=0))


def fit(role: Role, start: Head, table: Table, schedule: Schedule, frozen: tuple[str, ...] = ()) -> Head:
    """Adam from `start`, with the weights named in `frozen` left alone."""
    rng = np.random.default_rng(0)
    head = Head(*(value.copy() for value in start))
    means, squares = ([np.zeros_like(value) for value in start] for _ in range(2))
    by_input = np.full((FEATURES, 1), schedule.pull, np.float32)
    by_input[VECTORS] = schedule.vector_pull
    pulls = (by_input, 0.0, schedule.pull, by_input, 0.0)
    per_epoch = -(-len(table.inputs) // _BATCH)
    batches = [
        rows
        for _ in range(schedule.epochs)
        for rows in np.array_split(rng.permutation(len(table.inputs)), per_epoch or 1)
    ]
    for step, rows in enumerate(batches if per_epoch else [], 1):
        batch = table.at(rows)
        kept = rng.random(batch.inputs.shape, np.float32) >= schedule.dropout
        gradients = _gradients(
            role, head, batch._replace(inputs=batch.inputs * kept / np.float32(1 - schedule.dropout))
        )
        rate = schedule.rate * (1 - (step - 1) / len(batches)) * (1 - 0.99**step) ** 0.5 / (1 - 0.9**step)
        for at, name in enumerate(Head._fields):
            if name not in frozen:
                gradient = gradients[at] + pulls[at] * (head[at] - start[at])
                means[at] += 0.1 * (gradient - means[at])
                squares[at] += 0.01 * (gradient * gradient - squares[at])
                head[at][...] -= rate * means[at] / (np.sqrt(squares[at]) + 1e-6)
    return head
