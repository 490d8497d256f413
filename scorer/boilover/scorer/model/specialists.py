"""Small networks that read the encoder's token states, each for its own few signals of a user's turn.

One encoder can't be tuned hard for every signal without fitting real customers worse. A specialist sees the words and
three depths of the encoder, so it can learn what the encoder's mean vector loses.
"""

from collections.abc import Mapping
from typing import TypeVar

from boilover.scorer.model.bases import WIDTH
from boilover.scorer.model.signals import USER

WORD_SCALE = 0.5  # Brings normalised word vectors to about the size of the encoder's states.
PEAK_SCALE = 0.5  # Brings a feature's peak over the tokens to about the size of its mean.

Value = TypeVar("Value")


def shapes(width: int, hidden: int) -> dict[str, tuple[int, ...]]:
    """One specialist's weights. `share` is its part in each signal's logit; the encoder's own head has the rest."""
    return {
        "inputs": (4 * WIDTH, width),
        "inputs_scale": (width,),
        "shout": (width,),
        "norm.weight": (width,),
        "norm.bias": (width,),
        "neighbours.weight": (3 * width, width),
        "neighbours.bias": (width,),
        "whole": (width, width),
        "hidden.weight": (2 * width, hidden),
        "hidden.bias": (hidden,),
        "output.weight": (2 * width + hidden, len(USER)),
        "output.bias": (len(USER),),
        "share": (len(USER),),
    }


def by_specialist(weights: Mapping[str, Value]) -> dict[str, dict[str, Value]]:
    """Weights named `specialist.part`, sorted out."""
    specialists: dict[str, dict[str, Value]] = {}
    for name in sorted(weights):
        specialist, _, part = name.partition(".")
        specialists.setdefault(specialist, {})[part] = weights[name]
    return specialists
