"""Penalised linear and logistic regression, by Newton's method."""

import numpy as np

from boilover.scorer.model.context import sigmoid
from boilover.scorer.model.folder import Floats

_NEWTON_STEPS = 7
_BIAS_PENALTY = 0.01


def regress(
    inputs: Floats, targets: Floats, weights: Floats, penalties: Floats, *, logistic: bool, start: Floats | float = 0.0
) -> tuple[Floats, float]:
    """The slopes and the bias of what is best added to `start`. `penalties` has one entry for each input."""
    inputs = np.concatenate([inputs, np.ones((len(inputs), 1), np.float32)], axis=1)
    penalty = np.diag([*penalties, _BIAS_PENALTY])
    solution = np.zeros(len(penalty), np.float32)
    for _ in range(_NEWTON_STEPS if logistic else 1):
        said = sigmoid(inputs @ solution + start) if logistic else inputs @ solution + start
        scaled = inputs * np.sqrt(weights * said * (1 - said) if logistic else weights)[:, None]
        gradient = inputs.T @ (weights * (said - targets)) + penalty @ solution
        solution -= np.linalg.solve(scaled.T @ scaled + penalty, gradient)
    return solution[:-1], float(solution[-1])
