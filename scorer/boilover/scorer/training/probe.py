"""Fits the heads on an untuned base's vectors, with numpy alone."""

from collections.abc import Sequence

import numpy as np

from boilover.scorer.model.bases import WIDTH
from boilover.scorer.model.context import sigmoid
from boilover.scorer.model.folder import Floats, Weights
from boilover.scorer.model.signals import AXES, REPLY, USER
from boilover.scorer.training.examples import Example

_SIGNALS = (*USER, *REPLY)
_PENALTY = 6.0
_AXIS_PENALTY = 40.0
_NEWTON_STEPS = 7


def blank_heads() -> Weights:
    shapes = {"head.weight": (len(_SIGNALS), WIDTH), "head.bias": (len(_SIGNALS),), "shout": (WIDTH,)}
    return {name: np.zeros(shape, np.float32) for name, shape in shapes.items()}


def _solve(inputs: Floats, targets: Floats, weights: Floats, is_axis: bool) -> Floats:
    """Ridge regression for an axis, and logistic regression for the rest. The last input is the constant 1."""
    penalty = np.diag([_AXIS_PENALTY if is_axis else _PENALTY] * WIDTH + [0.01])
    solution = np.zeros(WIDTH + 1, np.float32)
    for _ in range(1 if is_axis else _NEWTON_STEPS):
        said = inputs @ solution if is_axis else sigmoid(inputs @ solution)
        scaled = inputs * np.sqrt(weights if is_axis else weights * said * (1 - said))[:, None]
        gradient = inputs.T @ (weights * (said - targets)) + penalty @ solution
        solution -= np.linalg.solve(scaled.T @ scaled + penalty, gradient)
    return solution


def fit_probe(examples: Sequence[Example], vectors: Floats) -> Weights:
    heads = blank_heads()
    inputs = np.concatenate([vectors[:, :WIDTH], np.ones((len(vectors), 1), np.float32)], axis=1)
    for at, signal in enumerate(_SIGNALS):
        rows = [row for row, example in enumerate(examples) if signal in example.labels]
        targets = np.array([examples[row].labels[signal] for row in rows], np.float32)
        weights = np.array([examples[row].weights.get(signal, 1.0) for row in rows], np.float32)
        solution = _solve(inputs[rows], targets, weights, signal in AXES)
        heads["head.weight"][at], heads["head.bias"][at] = solution[:-1], solution[-1]
    return heads
