"""Writes a BERT encoder as an ONNX graph of ONNX Runtime's fused operators, straight from its weights."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

from boilover.scorer.model.bases import ATTENTION_HEADS, WIDTH
from boilover.scorer.model.folder import Floats, Weights

_FUSED = "com.microsoft"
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


class _Builder:
    def __init__(self, weights: Weights, quantised: bool) -> None:
        self._weights, self._quantised = weights, quantised
        self.nodes: list[Any] = []
        self.constants: list[Any] = []

    def constant(self, value: NDArray[Any]) -> str:
        name = f"constant{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(np.ascontiguousarray(value), name))
        return name

    def node(self, operator: str, *inputs: str, **attributes: Any) -> str:
        name = f"value{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, inputs, [name], **attributes))
        return name

    def affine(self, layer: str) -> tuple[str, str]:
        return self.constant(self._weights[f"{layer}.weight"]), self.constant(self._weights[f"{layer}.bias"])

    def linear(self, value: str, *layers: str) -> str:
        """Several layers that share an input become one wider product."""
        matrix: Floats = np.concatenate([self._weights[f"{layer}.weight"] for layer in layers]).T
        bias = self.constant(np.concatenate([self._weights[f"{layer}.bias"] for layer in layers]))
        if not self._quantised:
            return self.node("Add", self.node("MatMul", value, self.constant(matrix)), bias)
        scales = np.abs(matrix).max(axis=0).clip(1e-8) / _LARGEST_WEIGHT
        rounded = self.constant(np.rint(matrix / scales).astype(np.int8))
        return self.node("DynamicQuantizeMatMul", value, rounded, self.constant(scales), "", bias, domain=_FUSED)

    def add_and_normalise(self, value: str, skipped: str, block: str) -> str:
        # On a CPU these two take half the time of the fused SkipLayerNormalization.
        total = self.node("Add", self.linear(value, f"{block}.dense"), skipped)
        return self.node("LayerNormalization", total, *self.affine(f"{block}.LayerNorm"), epsilon=_EPSILON)

    def layer(self, states: str, name: str) -> str:
        parts = ("query", "key", "value")
        packed = self.linear(states, *(f"{name}.attention.self.{part}" for part in parts))
        split = [f"{name}.{part}" for part in parts]
        self.nodes.append(helper.make_node("Split", [packed], split, axis=2))
        mixed = self.node("MultiHeadAttention", *split, domain=_FUSED, num_heads=ATTENTION_HEADS)
        states = self.add_and_normalise(mixed, states, f"{name}.attention.output")
        hidden = self.node("Gelu", self.linear(states, f"{name}.intermediate.dense"), domain=_FUSED)
        return self.add_and_normalise(hidden, states, f"{name}.output")


def build_graph(weights: Weights, layers: int, quantised: bool) -> bytes:
    """From one window's summed embeddings to its token states after the last layer and after the middle one."""
    builder = _Builder(weights, quantised)
    states = [builder.node("LayerNormalization", "words", *builder.affine("embeddings.LayerNorm"), epsilon=_EPSILON)]
    for at in range(layers):
        states.append(builder.layer(states[-1], f"encoder.layer.{at}"))

    def tensor(name: str) -> Any:
        return helper.make_tensor_value_info(name, TensorProto.FLOAT, [1, "tokens", WIDTH])

    outputs = [tensor(states[-1]), tensor(states[layers // 2])]
    graph = helper.make_graph(builder.nodes, "encoder", [tensor("words")], outputs, builder.constants)
    versions = [helper.make_opsetid("", 17), helper.make_opsetid(_FUSED, 1)]
    return bytes(helper.make_model(graph, opset_imports=versions, ir_version=8).SerializeToString())
