"""Fits one specialist on stored token states. It needs PyTorch; model/specialist_graph.py is its ONNX twin."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import torch
from torch.nn import functional

from boilover.scorer.model.bases import WIDTH
from boilover.scorer.model.folder import Floats, Weights
from boilover.scorer.model.signals import USER
from boilover.scorer.model.specialists import PEAK_SCALE, WORD_SCALE, shapes
from boilover.scorer.training.loss import COLUMNS, IS_AXIS, total_loss
from boilover.scorer.training.specialist_recipes import Specialist
from boilover.scorer.training.token_states import Row, TokenStates

_RATE = 3e-3
_WARM_UP_STEPS = 50
_DROPOUT = 0.15
_LARGEST_INPUT_WEIGHT = 127  # The first layer is most of a specialist, and is stored in a byte a weight.
_OUTPUT_SCALE = torch.where(IS_AXIS, 0.25, 1.0)  # The axes' ratings are small beside logits.


def _drop_features(states: Any) -> Any:
    """The same features of every token, so that its neighbours can't make up for them."""
    if not torch.is_grad_enabled():
        return states
    return states * ((torch.rand(len(states), 1, states.shape[2]) > _DROPOUT) / (1 - _DROPOUT))


class Network:
    def __init__(self, recipe: Specialist) -> None:
        self._recipe = recipe
        random_numbers = torch.Generator().manual_seed(0)
        sizes = shapes(recipe.width, recipe.hidden) | {"output.bias": (len(COLUMNS),)}
        sizes["output.weight"] = (sizes["output.weight"][0], len(COLUMNS))
        self._learned = {
            name: torch.randn(shape, generator=random_numbers) / (3 * shape[0]) ** 0.5 * (len(shape) > 1)
            for name, shape in sizes.items()
            if name not in ("inputs_scale", "share")
        }
        self._is_read = torch.arange(4 * WIDTH)[:, None] < (1 + recipe.thirds) * WIDTH
        self._learned["inputs"] *= 2 * self._is_read
        self._learned["norm.weight"] += 1
        self._learned["output.weight"] *= 0.1
        self._learned["output.bias"] -= 2.5 * ~IS_AXIS
        for value in self._learned.values():
            value.requires_grad_()

    def _linear(self, inputs: Any, layer: str) -> Any:
        return inputs @ self._learned[f"{layer}.weight"] + self._learned[f"{layer}.bias"]

    def logits(self, words: Any, thirds: Any, shouted: Any, seen: Any) -> Any:
        """`seen` is 0 at padding."""
        own = self._learned
        views = torch.cat([functional.layer_norm(words, words.shape[2:]) * WORD_SCALE, thirds], 2)
        states = _drop_features(views) @ (own["inputs"] * self._is_read) + shouted * own["shout"]
        states = functional.layer_norm(states, states.shape[2:], own["norm.weight"], own["norm.bias"])
        states = functional.gelu(states) * seen

        def peak(values: Any) -> Any:
            return (values - 1e3 * (1 - seen)).amax(1)

        padded = functional.pad(_drop_features(states), (0, 0, 1, 1))
        near = self._linear(torch.cat([padded[:, :-2], padded[:, 1:-1], padded[:, 2:]], 2), "neighbours")
        states = states + functional.gelu(near + (peak(states) @ own["whole"])[:, None])
        pooled = torch.cat([(states * seen).sum(1) / seen.sum(1), PEAK_SCALE * peak(states)], 1)
        hidden = functional.gelu(self._linear(functional.dropout(pooled, 0.1, torch.is_grad_enabled()), "hidden"))
        pooled = functional.dropout(torch.cat([pooled, hidden], 1), _DROPOUT, torch.is_grad_enabled())
        return self._linear(pooled, "output") * _OUTPUT_SCALE

    def fit(self, stored: TokenStates, batches: Sequence[Sequence[Row]]) -> Iterator[None]:
        """Learn from each batch, and yield after it."""
        torch.manual_seed(0)
        learned = list(self._learned.values())
        optimizer = torch.optim.AdamW(learned, betas=(0.9, 0.98), weight_decay=0.05, fused=True)
        stress = torch.tensor([self._recipe.stress.get(name, self._recipe.others) for name in COLUMNS])
        for number, rows in enumerate(batches):
            inputs = (torch.from_numpy(part).float() for part in stored.padded(rows))
            optimizer.zero_grad()
            (total_loss(self.logits(*inputs), [row.example for row in rows], stress) / 64).backward()
            torch.nn.utils.clip_grad_norm_(learned, 5.0)
            optimizer.param_groups[0]["lr"] = _RATE * min((number + 1) / _WARM_UP_STEPS, 1 - number / len(batches))
            optimizer.step()
            yield

    def weights(self) -> Weights:
        weights: Weights = {name: value.detach().numpy().copy() for name, value in self._learned.items()}
        for name in ("output.weight", "output.bias"):
            weights[name] = (weights[name] * _OUTPUT_SCALE.numpy())[..., : len(USER)]
        scale: Floats = np.abs(weights["inputs"]).max(axis=0) / _LARGEST_INPUT_WEIGHT
        share = np.array([self._recipe.signals.get(name, 0.0) for name in USER], np.float32)
        return weights | {"inputs": np.rint(weights["inputs"] / scale), "inputs_scale": scale, "share": share}
