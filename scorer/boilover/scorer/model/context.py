"""Brings in the earlier turns: a small network corrects the signals that a message gave on its own."""

from collections.abc import Sequence
from math import log1p
from typing import NamedTuple

import numpy as np

from boilover.core.conversation import Role
from boilover.scorer.model.bases import WIDTH
from boilover.scorer.model.encoding import SLOTS, Encoding
from boilover.scorer.model.folder import Floats, Weights
from boilover.scorer.model.signals import AXES, BY_ROLE, REPLY, USER

CONTEXT_TURNS = 8
LOGIT_SCALE = 4  # A turn's own logits are divided by this to become features.
_FADE = 0.7
_RESTATED = 0.6
_LONGEST_ANSWER = 7  # Tokens.
_IS_AXIS = {role: np.array([name in AXES for name in names]) for role, names in BY_ROLE.items()}
_SCALARS = 17
# Features come in this order: the turn's own signals, its history, comparisons, and two turns' vectors.
HISTORY = slice(2 * SLOTS, 2 * SLOTS + 3 * (len(USER) + len(REPLY)))
VECTORS = slice(HISTORY.stop + _SCALARS, HISTORY.stop + _SCALARS + 2 * WIDTH)
FEATURES = VECTORS.stop

Window = Sequence[tuple[Role, Encoding]]


def sigmoid(logits: Floats) -> Floats:
    return np.asarray(0.5 + 0.5 * np.tanh(0.5 * logits), np.float32)


def activate(role: Role, logits: Floats) -> Floats:
    return np.where(_IS_AXIS[role], logits.clip(-1, 1), sigmoid(logits))


def _likeness(own: Encoding, earlier: list[Encoding]) -> list[float]:
    """How close the topic and the wording are to the latest of these turns, and to the closest."""
    topics = [float(own.topic @ turn.topic) for turn in earlier] or [0.0]
    wordings = [float(own.wording @ turn.wording) for turn in earlier] or [0.0]
    return [topics[-1], wordings[-1], max(topics), max(wordings)]


def _sameness(one: Encoding, other: Encoding) -> float:
    return float(one.topic @ other.topic + one.wording @ other.wording) / 2


def _ramp(value: float, low: float, high: float) -> float:
    return min(1.0, max(0.0, (value - low) / (high - low)))


def is_answering(window: Window) -> bool:
    """Whether the window ends with short answers to two different questions, which may rightly be the same."""
    if [role for role, _ in window[-4:]] != ["assistant", "user"] * 2:
        return False
    asked, answer, asked_next, next_answer = (turn for _, turn in window[-4:])
    if any(turn.length > _LONGEST_ANSWER or turn.question for turn in (answer, next_answer)):
        return False
    return asked.question and asked_next.question and _sameness(asked, asked_next) < _RESTATED


def echo(window: Window) -> float:
    """How nearly the last turn restates an earlier one by the same speaker, from 0 to 1."""
    if is_answering(window):
        return 0.0
    role, own = window[-1]
    sameness = max((_sameness(own, turn) for by, turn in window[:-1] if by == role), default=0.0)
    return _ramp(sameness, _RESTATED, 0.9) * _ramp(own.length, 2, 5)  # Saying "ok" twice is no repetition.


def terseness(turn: Encoding) -> float:
    """1 for a word or two, an attachment or a pasted value, falling to 0 for a short sentence."""
    return 1 - _ramp(turn.length, 3, 9)


def _history(earlier: list[Encoding], size: int) -> list[Floats]:
    """One speaker's latest signals, their fading mean and their peak."""
    if not earlier:
        return [np.zeros(3 * size, np.float32)]
    chances = sigmoid(np.array([turn.logits[:size] for turn in earlier]))
    weights = _FADE ** np.arange(len(earlier) - 1, -1, -1, dtype=np.float32)
    return [chances[-1], weights @ chances / weights.sum(), chances.max(axis=0)]


def fading_mean(role: Role, signal: str) -> int:
    """The place among the features of a signal's fading mean over that speaker's earlier turns."""
    names = BY_ROLE[role]
    return HISTORY.start + (0 if role == "user" else 3 * len(USER)) + len(names) + names.index(signal)


def features(window: Window) -> Floats:
    role, own = window[-1]
    users = [turn for by, turn in window[:-1] if by == "user"]
    replies = [turn for by, turn in window[:-1] if by != "user"]
    same, other = (users, replies) if role == "user" else (replies, users)
    scalars = [
        *_likeness(own, [] if is_answering(window) else same),
        *_likeness(own, other),
        echo(window),
        log1p(min(own.length, 128)) / 3,
        log1p(min(other[-1].length, 128)) / 3 if other else 0.0,
        own.question,
        bool(other) and other[-1].question,
        bool(same),
        bool(other),
        len(window) / CONTEXT_TURNS,
        len(window) > 1 and window[-2][0] == role,
    ]
    return np.concatenate(
        [
            own.logits / LOGIT_SCALE,
            sigmoid(own.logits),
            *_history(users, len(USER)),
            *_history(replies, len(REPLY)),
            np.array(scalars, np.float32),
            own.tone,
            other[-1].tone if other else np.zeros(WIDTH, np.float32),
        ]
    )


class Head(NamedTuple):
    """A linear map beside one hidden layer. Its output is added to the turn's own logits."""

    hidden: Floats
    hidden_bias: Floats
    output: Floats
    linear: Floats
    bias: Floats

    @classmethod
    def of(cls, role: Role, weights: Weights) -> "Head":
        return cls(*(weights[f"{role}.{name}"] for name in cls._fields))

    def weights(self, role: Role) -> Weights:
        return {f"{role}.{name}": value for name, value in self._asdict().items()}

    def correction(self, inputs: Floats) -> Floats:
        hidden = np.maximum(inputs @ self.hidden + self.hidden_bias, 0)
        return hidden @ self.output + inputs @ self.linear + self.bias
