"""BERT with LoRA, written for training on a CPU.

Each adapter is merged into its weight before the product, which saves a pass over the rows in both directions.
"""

from typing import Any

import torch
from torch.nn import functional

from boilover.scorer.model.bases import ATTENTION_HEADS, WIDTH

_PROJECTIONS = ("attention.self.query", "attention.self.key", "attention.self.value")
_ADAPTED = (*_PROJECTIONS, "attention.output.dense", "intermediate.dense", "output.dense")
_DROPOUT = 0.08
_Function: Any = torch.autograd.Function


class _AdaptedLinear(_Function):  # type: ignore[misc]
    @staticmethod
    def forward(saved: Any, inputs: Any, weight: Any, bias: Any, down: Any, up: Any) -> Any:
        merged = torch.addmm(weight, up, down)
        saved.save_for_backward(inputs, merged, down, up)
        return functional.linear(inputs, merged, bias)

    @staticmethod
    def backward(saved: Any, error: Any) -> Any:
        inputs, merged, down, up = saved.saved_tensors
        to_inputs = error @ merged if saved.needs_input_grad[0] else None
        return to_inputs, None, None, (error @ up).T @ inputs, error.T @ (inputs @ down.T)


def _drop(states: Any) -> Any:
    return functional.dropout(states, _DROPOUT, training=torch.is_grad_enabled())


class Bert:
    def __init__(self, weights: dict[str, Any], layers: int, rank: int) -> None:
        self._weights, self._layers = weights, layers
        self.adapter: dict[str, Any] = {}
        for name in (f"encoder.layer.{at}.{part}" for at in range(layers) for part in _ADAPTED):
            outputs, inputs = weights[f"{name}.weight"].shape
            self.adapter[f"{name}.lora_A"] = (torch.randn(rank, inputs) / (3 * inputs) ** 0.5).requires_grad_()
            self.adapter[f"{name}.lora_B"] = torch.zeros(outputs, rank, requires_grad=True)

    def _affine(self, name: str) -> tuple[Any, Any]:
        return self._weights[f"{name}.weight"], self._weights[f"{name}.bias"]

    def _linear(self, inputs: Any, name: str) -> Any:
        weight, bias = self._affine(name)
        return _AdaptedLinear.apply(
            inputs, weight, bias, self.adapter[f"{name}.lora_A"], self.adapter[f"{name}.lora_B"]
        )

    def _normalise(self, states: Any, name: str) -> Any:
        return functional.layer_norm(states, (WIDTH,), *self._affine(f"{name}.LayerNorm"), eps=1e-12)

    def _layer(self, states: Any, seen: Any, name: str) -> Any:
        by_head = (*seen.shape, ATTENTION_HEADS, -1)
        projected = [self._linear(states, f"{name}.{part}").view(by_head).transpose(1, 2) for part in _PROJECTIONS]
        mixed = functional.scaled_dot_product_attention(*projected, attn_mask=seen[:, None, None, :])
        mixed = self._linear(mixed.transpose(1, 2).reshape(-1, WIDTH), f"{name}.attention.output.dense")
        states = self._normalise(states + _drop(mixed), f"{name}.attention.output")
        hidden = functional.gelu(self._linear(states, f"{name}.intermediate.dense"))
        return self._normalise(states + _drop(self._linear(hidden, f"{name}.output.dense")), f"{name}.output")

    def pooled(self, ids: Any, seen: Any, extra: Any) -> Any:
        """Each row's mean token state. `seen` is false at padding, and `extra` is added to the embeddings."""
        words, positions, types = (
            self._weights[f"embeddings.{table}_embeddings.weight"] for table in ("word", "position", "token_type")
        )
        states = self._normalise(words[ids] + positions[: ids.shape[1]] + types[0] + extra, "embeddings").view(
            -1, WIDTH
        )
        for at in range(self._layers):
            states = self._layer(states, seen, f"encoder.layer.{at}")
        return (states.view(*ids.shape, WIDTH) * seen[..., None]).sum(1) / seen.sum(1, keepdim=True)
