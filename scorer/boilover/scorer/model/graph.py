"""Writes a BERT encoder as an ONNX graph of ONNX Runtime's fused operators, straight from its weights."""

import numpy as np
from onnx import helper

from boilover.scorer.model.bases import ATTENTION_HEADS, WIDTH
from boilover.scorer.model.folder import Floats, Weights
from boilover.scorer.model.nodes import FUSED, Nodes

THIRDS = (1, "tokens", 3 * WIDTH)
_EPSILON = 1e-12
# Seven bits, because x86 processors without VNNI overflow when they multiply full 8-bit weights.
_LARGEST_WEIGHT = 63


def merge(base: Weights, adapter: Weights) -> Weights:
    """The base's weights with the adapter's low-rank changes added."""
    merged = dict(base)
    for name, down in adapter.items():
        if name.endswith(".lora_A"):
            layer = name.removesuffix(".lora_A")
            # Double precision, so that the sum doesn't depend on the machine's BLAS.
            change = adapter[f"{layer}.lora_B"].astype(np.float64) @ down.astype(np.float64)
            merged[f"{layer}.weight"] = (base[f"{layer}.weight"] + change).astype(np.float32)
    return merged


class _Builder(Nodes):
    def __init__(self, weights: Weights, quantised: bool) -> None:
        super().__init__(weights)
        self._quantised = quantised

    def linear(self, value: str, *layers: str) -> str:
        """Several layers that share an input become one wider product."""
        matrix: Floats = np.concatenate([self.weights[f"{layer}.weight"] for layer in layers]).T
        bias = self.constant(np.concatenate([self.weights[f"{layer}.bias"] for layer in layers]))
        if not self._quantised:
            return self.node("Add", self.node("MatMul", value, self.constant(matrix)), bias)
        scales = np.abs(matrix).max(axis=0).clip(1e-8) / _LARGEST_WEIGHT
        rounded = self.constant(np.rint(matrix / scales).astype(np.int8))
        return self.node("DynamicQuantizeMatMul", value, rounded, self.constant(scales), "", bias, domain=FUSED)

    def add_and_normalise(self, value: str, skipped: str, block: str) -> str:
        # On a CPU these two take half the time of the fused SkipLayerNormalization.
        total = self.node("Add", self.linear(value, f"{block}.dense"), skipped)
        return self.node("LayerNormalization", total, *self.affine(f"{block}.LayerNorm"), epsilon=_EPSILON)

    def layer(self, states: str, name: str) -> str:
        parts = ("query", "key", "value")
        packed = self.linear(states, *(f"{name}.attention.self.{part}" for part in parts))
        split = [f"{name}.{part}" for part in parts]
        self.nodes.append(helper.make_node("Split", [packed], split, axis=2))
        mixed = self.node("MultiHeadAttention", *split, domain=FUSED, num_heads=ATTENTION_HEADS)
        states = self.add_and_normalise(mixed, states, f"{name}.attention.output")
        hidden = self.node("Gelu", self.linear(states, f"{name}.intermediate.dense"), domain=FUSED)
        return self.add_and_normalise(hidden, states, f"{name}.output")


def build_graph(weights: Weights, layers: int, quantised: bool) -> bytes:
    """From one window's summed embeddings to its token states: the last, the middle, and those after each third."""
    builder = _Builder(weights, quantised)
    states = [builder.node("LayerNormalization", "words", *builder.affine("embeddings.LayerNorm"), epsilon=_EPSILON)]
    for at in range(layers):
        states.append(builder.layer(states[-1], f"encoder.layer.{at}"))
    thirds = builder.node("Concat", *states[layers // 3 :: layers // 3], axis=2)
    tokens = (1, "tokens", WIDTH)
    return builder.graph({"words": tokens}, {states[-1]: tokens, states[layers // 2]: tokens, thirds: THIRDS})
