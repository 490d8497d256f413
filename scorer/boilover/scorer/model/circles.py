"""Sees a user ask for one thing three times in new words, which neither one message nor one pair of them shows."""

import numpy as np

from boilover.scorer.model.context import Window, is_answering, sigmoid
from boilover.scorer.model.encoding import Encoding
from boilover.scorer.model.folder import CIRCLES, Floats, Weights
from boilover.scorer.model.signals import REPLY, USER

_PATTERN = ["user", "assistant", "user", "assistant", "user"]
_SHORTEST_REQUEST = 3  # Tokens. "yes", a menu's number or an attachment may rightly come many times.
_OF_USER = [USER.index(name) for name in ("repeats", "corrects", "joy", "satisfaction")]
_OF_REPLY = [REPLY.index(name) for name in ("helpful", "breakdown")]


def _alike(*pairs: tuple[Encoding, Encoding]) -> float:
    return sum(float(one.topic @ other.topic) for one, other in pairs)


def circle_features(window: Window) -> Floats | None:
    """None unless the window ends with three requests from the user and a reply to each of the first two."""
    if [role for role, _ in window[-len(_PATTERN) :]] != _PATTERN or is_answering(window):
        return None
    first, first_reply, second, second_reply, third = (turn for _, turn in window[-len(_PATTERN) :])
    if sum(turn.length < _SHORTEST_REQUEST for turn in (first, second, third)) > 1:
        return None
    likenesses = (
        _alike((first, second), (second, third)),
        _alike((first, third)),
        _alike((first, first_reply), (second, second_reply)),
        _alike((first_reply, second), (second_reply, third)),
        _alike((first_reply, second_reply)),
    )
    return np.array(
        [
            *likenesses,
            int(first_reply.question) + int(second_reply.question),
            *(second.logits + third.logits)[_OF_USER],
            *(first_reply.logits + second_reply.logits)[_OF_REPLY],
            1,
        ],
        np.float32,
    )


def circles(window: Window, context: Weights) -> float:
    """From 0 to 1. A model of the first format has no weights for it, and gives 0."""
    inputs = circle_features(window) if CIRCLES in context else None
    return 0.0 if inputs is None else float(sigmoid(inputs @ context[CIRCLES]))
