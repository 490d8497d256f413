"""Collects the nodes and constants of an ONNX graph."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

from boilover.scorer.model.folder import Weights

FUSED = "com.microsoft"

Shapes = Mapping[str, tuple[int | str, ...]]


class Nodes:
    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.nodes: list[Any] = []
        self._constants: list[Any] = []

    def constant(self, value: NDArray[Any]) -> str:
        name = f"constant{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(np.ascontiguousarray(value), name))
        return name

    def node(self, operator: str, *inputs: str, **attributes: Any) -> str:
        name = f"value{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, inputs, [name], **attributes))
        return name

    def affine(self, layer: str) -> tuple[str, str]:
        return self.constant(self.weights[f"{layer}.weight"]), self.constant(self.weights[f"{layer}.bias"])

    def graph(self, inputs: Shapes, outputs: Shapes) -> bytes:
        def tensors(shapes: Shapes) -> list[Any]:
            return [helper.make_tensor_value_info(name, TensorProto.FLOAT, shape) for name, shape in shapes.items()]

        graph = helper.make_graph(self.nodes, "boilover", tensors(inputs), tensors(outputs), self._constants)
        versions = [helper.make_opsetid("", 17), helper.make_opsetid(FUSED, 1)]
        return bytes(helper.make_model(graph, opset_imports=versions, ir_version=8).SerializeToString())
