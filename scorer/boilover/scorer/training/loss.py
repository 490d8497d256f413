"""The loss that the encoder and the specialists are trained by. It needs PyTorch."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch

from boilover.scorer.model.signals import AXES, REPLY, USER
from boilover.scorer.training.examples import Example
from boilover.scorer.training.public import AUXILIARY

COLUMNS = {name: at for at, name in enumerate((*USER, *REPLY, *AUXILIARY))}
IS_AXIS = torch.tensor([name in AXES for name in COLUMNS])
# Ratings of the axes bunch near the middle, so their squared errors need a large weight to count at all.
_AXIS_WEIGHTS = {"valence": 24.0, "arousal": 8.0, "dominance": 6.0}


def total_loss(logits: Any, examples: Sequence[Example], stress: Any = 1.0) -> Any:
    """Summed over the labels that each example has. `stress` weighs the columns."""
    targets, weights = np.zeros((2, len(examples), len(COLUMNS)), np.float32)
    for at, example in enumerate(examples):
        for name, value in example.labels.items():
            targets[at, COLUMNS[name]] = value
            weights[at, COLUMNS[name]] = example.weights.get(name, 1.0) * _AXIS_WEIGHTS.get(name, 1.0)
    wanted = torch.from_numpy(targets)
    chances = torch.nn.functional.binary_cross_entropy_with_logits(logits, wanted, reduction="none")
    return (torch.where(IS_AXIS, (logits - wanted) ** 2, chances) * torch.from_numpy(weights) * stress).sum()
