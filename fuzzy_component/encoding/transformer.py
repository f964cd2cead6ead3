"""A base encoder with a trained update merged in, run as int8 by ONNX Runtime."""

from __future__ import annotations

from typing import Any

import numpy as np
import onnxruntime
from onnx import TensorProto, helper, numpy_helper

from fuzzy_component.encoding.bases import HEADS, LINEAR, Arrays, Base, offset_bias, quantise
from fuzzy_component.encoding.encoder import session_options

_CONTRIB = "com.microsoft"
_TOP = 64
"""The largest weight. Without VNNI, x86 adds two products in 16 bits, which more would overflow."""


class Transformer:
    """Each token is quantised by its own range, so a text's vectors never depend on its batch."""

    def __init__(self, base: Base, arrays: Arrays, update: Arrays) -> None:
        """Takes the linear layers out of `arrays`. `update` holds NAME.a and NAME.b for each."""
        self._words, self._scales = arrays["words"], arrays["words.scale"][:, None]
        self._places = arrays["places"]
        self._bias = offset_bias(arrays["offsets"]) if "offsets" in arrays else None
        graph = _Graph(arrays, update, base.epsilon)
        states = [
            graph.add("LayerNormalization", "embedded", *graph.norm("norm"), epsilon=base.epsilon)
        ]
        for layer in range(base.layers):
            states.append(graph.layer(layer, states[-1], self._bias is not None))
        both = graph.add("Concat", states[-1], states[base.inner], axis=-1)
        self._session = graph.session(both, self._bias is not None)

    def __call__(self, ids: np.ndarray) -> np.ndarray:
        """Each token's last vector followed by its inner one, for texts of one length."""
        length = ids.shape[1]
        feed = {"embedded": self._words[ids] * self._scales[ids] + self._places[:length]}
        if self._bias is not None:
            feed["bias"] = np.ascontiguousarray(self._bias[None, :, :length, :length])
        return self._session.run(None, feed)[0]


class _Graph:
    def __init__(self, arrays: Arrays, update: Arrays, epsilon: float) -> None:
        self._arrays, self._update, self._epsilon = arrays, update, epsilon
        self._nodes: list[Any] = []
        self._constants: Arrays = {}
        self._weights: Arrays = {}
        self._step = self.constant(np.float32(1 / 127))
        self._zero = self.constant(np.uint8(128))

    def add(self, kind: str, *inputs: str, outputs: int = 1, **attributes: Any) -> Any:
        names = [f"n{len(self._nodes)}.{k}" for k in range(outputs)]
        self._nodes.append(helper.make_node(kind, inputs, names, **attributes))
        return names if outputs > 1 else names[0]

    def constant(self, value: Any) -> str:
        name = f"c{len(self._constants)}"
        self._constants[name] = np.asarray(value)
        return name

    def norm(self, name: str) -> list[str]:
        return [self.constant(self._arrays[f"{name}.{part}"]) for part in ("gain", "bias")]

    def layer(self, layer: int, states: str, biased: bool) -> str:
        qkv, out, up, down = (f"{layer}.{name}" for name in LINEAR)
        parts = self.add("Split", self._linear(qkv, states), outputs=3, axis=-1)
        rest = [self._bias(qkv), *(["", "bias"] if biased else [])]
        mixed = self.add("MultiHeadAttention", *parts, *rest, num_heads=HEADS, domain=_CONTRIB)
        states = self._residual(out, mixed, states)
        wide = self.add("BiasGelu", self._linear(up, states), self._bias(up), domain=_CONTRIB)
        return self._residual(down, wide, states)

    def _bias(self, name: str) -> str:
        return self.constant(self._arrays[f"{name}.bias"])

    def _residual(self, name: str, given: str, skipped: str) -> str:
        inputs = self._linear(name, given), skipped, *self.norm(f"{name}.norm"), self._bias(name)
        return self.add("SkipLayerNormalization", *inputs, domain=_CONTRIB, epsilon=self._epsilon)

    def _linear(self, name: str, given: str) -> str:
        merged = self._arrays.pop(name) * self._arrays[f"{name}.scale"]
        merged += self._update[f"{name}.a"].astype("f") @ self._update[f"{name}.b"].astype("f")
        self._weights[name], scales = quantise(merged, 0, _TOP)
        largest = self.add("ReduceMax", self.add("Abs", given), axes=[-1])
        bytes_ = self.add("QuantizeLinear", self.add("Div", given, largest), self._step, self._zero)
        inputs = bytes_, name, self._step, self.constant(scales), self._zero
        return self.add("Mul", self.add("MatMulIntegerToFloat", *inputs, domain=_CONTRIB), largest)

    def session(self, output: str, biased: bool) -> onnxruntime.InferenceSession:
        tensors = [numpy_helper.from_array(value, name) for name, value in self._constants.items()]
        for name, weight in self._weights.items():
            tensor = TensorProto(name=name, dims=weight.shape, data_type=TensorProto.INT8)
            tensor.data_location = TensorProto.EXTERNAL
            tensor.external_data.add(key="location", value=name)
            tensors.append(tensor)
        inputs, outputs = (
            [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in names]
            for names in (["embedded", *["bias"] * biased], [output])
        )
        model = helper.make_model(
            helper.make_graph(self._nodes, "reader", inputs, outputs, tensors),
            opset_imports=[helper.make_opsetid("", 17), helper.make_opsetid(_CONTRIB, 1)],
            ir_version=8,
        )
        options = session_options()
        values = [onnxruntime.OrtValue.ortvalue_from_numpy(w) for w in self._weights.values()]
        options.add_external_initializers(list(self._weights), values)
        return onnxruntime.InferenceSession(
            model.SerializeToString(), options, ["CPUExecutionProvider"]
        )
