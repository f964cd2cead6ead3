"""The two public encoders that the readers are trained on top of, as int8 arrays.

A linear layer NAME is `NAME` (inputs by outputs), `NAME.scale` and `NAME.bias`. A layer norm is
`NAME.gain` and `NAME.bias`. Each of a transformer's layers has the `LINEAR` ones and two norms.
"""

from __future__ import annotations

import hashlib
import shutil
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from fuzzy_component.encoding.hub import TOKENIZER, fetch
from fuzzy_component.errors import EncoderError

MAX_TOKENS = 256
HEADS = 12
LINEAR = ("qkv", "out", "up", "down")
Arrays = dict[str, np.ndarray]

_CONVERTED = "weights.npz"


def quantise(matrix: np.ndarray, axis: int, top: int = 127) -> tuple[np.ndarray, np.ndarray]:
    """Symmetric int8 values, and a scale for each line along `axis`. Overwrites the matrix."""
    largest = np.maximum(matrix.max(axis, keepdims=True), -matrix.min(axis, keepdims=True))
    scale = np.maximum(largest, 1e-9) / top
    matrix *= 1 / scale
    return np.rint(matrix, out=matrix).astype(np.int8), scale.ravel()


@dataclass(frozen=True)
class Base:
    repository: str
    revision: str
    file: str
    sha256: str
    layers: int
    epsilon: float
    convert: Callable[[Path], Iterator[tuple[str, np.ndarray]]]

    @property
    def name(self) -> str:
        return self.repository.partition("/")[2]

    @property
    def inner(self) -> int:
        """A depth at which each token still stands for its word, and not yet for the sentence."""
        return 2 * self.layers // 3

    def weights_in(self, folder: Path) -> Path | None:
        """The weights as the hub has them, or as `save` wrote them."""
        names = (_CONVERTED, self.file, Path(self.file).name, "model.onnx")
        return next((folder / name for name in names if (folder / name).is_file()), None)

    def is_in(self, folder: Path) -> bool:
        """Whether the folder holds these very weights."""
        file = self.weights_in(folder)
        if file is None or not (folder / TOKENIZER).is_file():
            return False
        return file.name == _CONVERTED or _sha256(file) == self.sha256

    def fetch(self) -> Path:
        return fetch(self.repository, [self.file, TOKENIZER], self.revision)

    def under(self, parent: Path) -> Path:
        """Its folder within a user's, or a saved model's."""
        if not self.is_in(parent / self.name):
            raise EncoderError(
                f"{parent / self.name} must hold {self.file} and {TOKENIZER} of "
                f"{self.repository}, at revision {self.revision[:7]}."
            )
        return parent / self.name

    def load(self, folder: Path) -> Arrays:
        file = self.weights_in(folder)
        assert file is not None
        if file.name != _CONVERTED:
            return dict(self.convert(file))
        with np.load(file) as stored:
            return dict(stored)

    def save(self, source: Path, parent: Path) -> None:
        """Put the weights under `parent`, in their smaller form."""
        file, target = self.weights_in(source), parent / self.name
        assert file is not None
        target.mkdir(parents=True, exist_ok=True)
        if target.samefile(source):
            return
        shutil.copyfile(source / TOKENIZER, target / TOKENIZER)
        if file.suffix == ".safetensors":
            np.savez(target / _CONVERTED, **self.load(source))
        else:
            shutil.copyfile(file, target / file.name)


def _sha256(file: Path) -> str:
    hashed = hashlib.sha256()
    with file.open("rb") as stream:
        while block := stream.read(1 << 20):
            hashed.update(block)
    return hashed.hexdigest()


def _linear(name: str, parts: list[tuple[np.ndarray, ...]]) -> Iterator[tuple[str, np.ndarray]]:
    """One layer from the weights, scales and biases of several that read the same input."""
    for suffix, arrays in zip(("", ".scale", ".bias"), zip(*parts, strict=True), strict=True):
        yield name + suffix, np.concatenate(arrays, -1)


def _minilm(file: Path) -> Iterator[tuple[str, np.ndarray]]:
    import onnx

    graph = onnx.load(file).graph
    stored = {tensor.name: onnx.numpy_helper.to_array(tensor) for tensor in graph.initializer}
    weights = {node.name: node.input[1] for node in graph.node if node.op_type == "MatMulInteger"}

    def table(name: str) -> tuple[np.ndarray, np.ndarray]:
        prefix = f"embeddings.{name}_embeddings.weight"
        return (stored[f"{prefix}_quantized"] ^ 128).view(np.int8), stored[f"{prefix}_scale"]

    def linear(layer: int, path: str) -> tuple[np.ndarray, ...]:
        name = weights[f"/encoder/layer.{layer}/{path.replace('.', '/')}/MatMul_quant"]
        bias = stored[f"encoder.layer.{layer}.{path}.bias"]
        return stored[name], stored[name.replace("_quantized", "_scale")], bias

    words, scale = table("word")
    yield "words", words
    yield "words.scale", np.full(len(words), scale)
    places, first_segment = (np.multiply(*table(n), dtype="f") for n in ("position", "token_type"))
    yield "places", places[:MAX_TOKENS] + first_segment[0]
    yield from _norms(stored.__getitem__, 6, "attention.output.LayerNorm")
    for layer in range(6):
        attention = [f"attention.self.{part}" for part in ("query", "key", "value")]
        paths = attention, ["attention.output.dense"], ["intermediate.dense"], ["output.dense"]
        for name, parts in zip(LINEAR, paths, strict=True):
            yield from _linear(f"{layer}.{name}", [linear(layer, path) for path in parts])


def _mpnet(file: Path) -> Iterator[tuple[str, np.ndarray]]:
    from safetensors import safe_open

    def get(name: str) -> np.ndarray:
        # Opened each time, or the whole file would stay mapped into memory.
        return safe_open(file, "np").get_tensor(name)  # type: ignore[attr-defined]

    def linear(layer: int, path: str) -> tuple[np.ndarray, ...]:
        weight, scale = quantise(get(f"encoder.layer.{layer}.{path}.weight"), 1)
        return np.ascontiguousarray(weight.T), scale, get(f"encoder.layer.{layer}.{path}.bias")

    words = quantise(get("embeddings.word_embeddings.weight"), 1)
    yield from zip(("words", "words.scale"), words, strict=True)
    # MPNet numbers its positions from 2.
    yield "places", get("embeddings.position_embeddings.weight")[2 : MAX_TOKENS + 2]
    yield "offsets", get("encoder.relative_attention_bias.weight")
    yield from _norms(get, 12, "attention.LayerNorm")
    for layer in range(12):
        attention = [f"attention.attn.{part}" for part in "qkv"]
        paths = attention, ["attention.attn.o"], ["intermediate.dense"], ["output.dense"]
        for name, parts in zip(LINEAR, paths, strict=True):
            yield from _linear(f"{layer}.{name}", [linear(layer, path) for path in parts])


def _norms(
    get: Callable[[str], np.ndarray], layers: int, after_attention: str
) -> Iterator[tuple[str, np.ndarray]]:
    paths = {"norm": "embeddings.LayerNorm"}
    for layer in range(layers):
        paths[f"{layer}.out.norm"] = f"encoder.layer.{layer}.{after_attention}"
        paths[f"{layer}.down.norm"] = f"encoder.layer.{layer}.output.LayerNorm"
    for name, path in paths.items():
        yield f"{name}.gain", get(f"{path}.weight")
        yield f"{name}.bias", get(f"{path}.bias")


def offset_bias(offsets: np.ndarray) -> np.ndarray:
    """MPNet's attention bias by head, query and key: T5's 32 buckets of relative position."""
    places = np.arange(MAX_TOKENS)
    behind = places[:, None] - places
    far = 8 + (np.log(np.maximum(abs(behind), 8) / 8) / np.log(16) * 8 + 1e-6).astype(int)
    buckets = 16 * (behind < 0) + np.where(abs(behind) < 8, abs(behind), np.minimum(far, 15))
    return np.ascontiguousarray(offsets[buckets].transpose(2, 0, 1))


BASES = {
    "small": Base(
        "Xenova/all-MiniLM-L6-v2",
        "751bff37182d3f1213fa05d7196b954e230abad9",
        "onnx/model_quantized.onnx",
        "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
        6,
        1e-12,
        _minilm,
    ),
    "large": Base(
        "sentence-transformers/all-mpnet-base-v2",
        "e8c3b32edf5434bc2275fc9bab85f82640a19130",
        "model.safetensors",
        "78c0197b6159d92658e319bc1d72e4c73a9a03dd03815e70e555c5ef05615658",
        12,
        1e-5,
        _mpnet,
    ),
}
