"""Fits the heads on an untuned base's vectors, with numpy alone."""

from collections.abc import Sequence

import numpy as np

from boilover.scorer.model.bases import WIDTH
from boilover.scorer.model.folder import Floats, Weights
from boilover.scorer.model.signals import AXES, REPLY, USER
from boilover.scorer.training.examples import Example
from boilover.scorer.training.regression import regress

_SIGNALS = (*USER, *REPLY)
_PENALTY = 6.0
_AXIS_PENALTY = 40.0


def blank_heads() -> Weights:
    shapes = {"head.weight": (len(_SIGNALS), WIDTH), "head.bias": (len(_SIGNALS),), "shout": (WIDTH,)}
    return {name: np.zeros(shape, np.float32) for name, shape in shapes.items()}


def fit_probe(examples: Sequence[Example], vectors: Floats) -> Weights:
    heads = blank_heads()
    for at, signal in enumerate(_SIGNALS):
        rows = [row for row, example in enumerate(examples) if signal in example.labels]
        targets = np.array([examples[row].labels[signal] for row in rows], np.float32)
        weights = np.array([examples[row].weights.get(signal, 1.0) for row in rows], np.float32)
        penalties = np.full(WIDTH, _AXIS_PENALTY if signal in AXES else _PENALTY, np.float32)
        heads["head.weight"][at], heads["head.bias"][at] = regress(
            vectors[rows, :WIDTH], targets, weights, penalties, logistic=signal not in AXES
        )
    return heads
