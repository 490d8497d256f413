"""Writes the specialists as one ONNX graph. training/specialist_network.py is the same network in PyTorch."""

import numpy as np

from boilover.scorer.model.bases import WIDTH
from boilover.scorer.model.folder import Floats, Weights
from boilover.scorer.model.graph import THIRDS
from boilover.scorer.model.nodes import FUSED, Nodes
from boilover.scorer.model.signals import USER
from boilover.scorer.model.specialists import PEAK_SCALE, WORD_SCALE, by_specialist


class _Builder(Nodes):
    def times(self, value: str, matrix: Floats) -> str:
        return self.node("MatMul", value, self.constant(matrix))

    def linear(self, value: str, layer: str) -> str:
        matrix, bias = self.affine(layer)
        return self.node("Add", self.node("MatMul", value, matrix), bias)

    def gelu(self, value: str) -> str:
        return self.node("Gelu", value, domain=FUSED)

    def with_neighbours(self, states: str) -> str:
        """Each token's state between the one before it and the one after."""
        shifts = ([0, 1, 0, 0, -1, 0], [0, -1, 0, 0, 1, 0])
        before, after = (self.node("Pad", states, self.constant(np.array(pads, np.int64))) for pads in shifts)
        return self.node("Concat", before, states, after, axis=2)

    def specialist(self, views: str, name: str) -> str:
        own = by_specialist(self.weights)[name]
        shout = self.times("shouted", own["shout"][None])
        states = self.node("Add", self.times(views, own["inputs"] * own["inputs_scale"]), shout)
        states = self.gelu(self.node("LayerNormalization", states, *self.affine(f"{name}.norm")))
        whole = self.times(self.node("ReduceMax", states, axes=[1]), own["whole"])
        near = self.linear(self.with_neighbours(states), f"{name}.neighbours")
        states = self.node("Add", states, self.gelu(self.node("Add", near, whole)))
        peak = self.node(
            "Mul", self.node("ReduceMax", states, axes=[1]), self.constant(np.array([PEAK_SCALE], np.float32))
        )
        pooled = self.node("Concat", self.node("ReduceMean", states, axes=[1]), peak, axis=2)
        pooled = self.node("Concat", pooled, self.gelu(self.linear(pooled, f"{name}.hidden")), axis=2)
        return self.node("Mul", self.linear(pooled, f"{name}.output"), self.constant(own["share"]))


def build_specialist_graph(weights: Weights) -> bytes:
    """From one window's word vectors and token states to the specialists' part of each logit."""
    builder = _Builder(weights)
    words = builder.node("LayerNormalization", "words", builder.constant(np.full(WIDTH, WORD_SCALE, np.float32)))
    views = builder.node("Concat", words, "thirds", axis=2)
    total = builder.node("Sum", *(builder.specialist(views, name) for name in by_specialist(weights)))
    inputs = {"words": (1, "tokens", WIDTH), "shouted": (1, "tokens", 1), "thirds": THIRDS}
    return builder.graph(inputs, {total: (1, 1, len(USER))})
