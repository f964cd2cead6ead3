"""The sentence encoder: any sentence-transformers-style model in ONNX form."""

from __future__ import annotations

import hashlib
import json
import os
import shutil
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

import numpy as np
import onnxruntime
from tokenizers import Tokenizer

from fuzzy_component.errors import EncoderError

DEFAULT_ENCODER = "Xenova/all-MiniLM-L6-v2"
MAX_TOKENS = 256

_GRAPHS = (
    "onnx/model_quantized.onnx",
    "model_quantized.onnx",
    "onnx/model.onnx",
    "model.onnx",
)
_UNRELATED = (
    "what time is it",
    "my dog likes the park",
    "please send the invoice",
    "rain is expected on Tuesday",
    "I play the violin",
    "boil the rice for ten minutes",
    "who won the election?",
    "thanks a lot",
    "the printer has run out of ink",
    "a train to the coast",
    "she is learning algebra",
    "can you paint this wall green",
)
_CROWDED = 0.35
_POOLING = "1_Pooling/config.json"
_WAYS_OUT = (
    "Connect once so that it can be downloaded; or set `encoder:` to a folder that holds "
    "tokenizer.json and model.onnx; or choose a measure that needs no encoder (`measure: fuse`)."
)


@dataclass(frozen=True)
class Tokens:
    """A text's word pieces, without the encoder's special tokens."""

    ids: list[int]
    starts: list[int]
    """Where in the text each piece starts."""


class Encoder:
    """Turns a text into a vector per word piece.

    Each text runs alone: an int8 model's output depends on the rest of its batch.
    """

    def __init__(self, graph: bytes, tokenizer: str, first_token: bool = False) -> None:
        self._graph, self._tokenizer_json = graph, tokenizer
        self.first_token = first_token
        """The model was trained to put the text's meaning in its first token, not the mean."""
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.log_severity_level = 3
        try:
            self._session = onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])
            self._tokenizer = Tokenizer.from_str(tokenizer)
            self._tokenizer.no_padding()
            self._tokenizer.enable_truncation(MAX_TOKENS)
            self._inputs = {given.name for given in self._session.get_inputs()}
            self._output = [self._session.get_outputs()[0].name]
            self._centre: np.ndarray | float = 0.0
            probes = np.array([self.encode(text)[1].mean(0) for text in _UNRELATED])
            _, self.size = probes.shape
        except Exception as error:  # Both libraries raise bare Exceptions.
            raise EncoderError(f"The encoder is not a usable ONNX text model: {error}") from error
        # Some models find any two texts alike. Taking out what all share lets off-topic score 0.
        centre = probes.mean(0)
        if centre @ centre > _CROWDED * (probes**2).sum(1).mean():
            self._centre = centre

    @classmethod
    def from_folder(cls, folder: Path) -> Encoder:
        graph = next((folder / name for name in _GRAPHS if (folder / name).is_file()), None)
        tokenizer, pooling = folder / "tokenizer.json", folder / _POOLING
        if graph is None or not tokenizer.is_file():
            raise EncoderError(
                f"{folder} must hold tokenizer.json and one of {', '.join(_GRAPHS)}."
            )
        first = pooling.is_file() and json.loads(pooling.read_bytes()).get("pooling_mode_cls_token")
        return cls(graph.read_bytes(), tokenizer.read_text("utf-8"), bool(first))

    def save(self, folder: Path) -> None:
        shutil.rmtree(folder, ignore_errors=True)
        (folder / _POOLING).parent.mkdir(parents=True)
        (folder / "model.onnx").write_bytes(self._graph)
        (folder / "tokenizer.json").write_text(self._tokenizer_json, "utf-8")
        (folder / _POOLING).write_text(json.dumps({"pooling_mode_cls_token": self.first_token}))

    @cached_property
    def fingerprint(self) -> str:
        text = f"{self.first_token}{self._tokenizer_json}".encode()
        return hashlib.sha256(self._graph + text).hexdigest()[:32]

    def encode(self, text: str) -> tuple[Tokens, np.ndarray]:
        """The text's word pieces and their vectors, whose mean stands for the text."""
        pieces = self._tokenizer.encode(text)
        ids = np.array([pieces.ids], dtype=np.int64)
        feed = {"input_ids": ids, "attention_mask": np.ones_like(ids)}
        if "token_type_ids" in self._inputs:
            feed["token_type_ids"] = np.zeros_like(ids)
        states = self._session.run(self._output, feed)[0][0]
        kept = [i for i, special in enumerate(pieces.special_tokens_mask) if not special]
        offsets = pieces.offsets
        tokens = Tokens(ids[0, kept].tolist(), [offsets[i][0] for i in kept])
        states = states[[0] * len(kept) if self.first_token else kept].astype(np.float32)
        return tokens, states / np.linalg.norm(states, axis=1, keepdims=True) - self._centre


def load_encoder(name: str | os.PathLike[str] = DEFAULT_ENCODER) -> Encoder:
    """The encoder in a folder, or on Hugging Face under a name such as "owner/model"."""
    return Encoder.from_folder(Path(name)) if Path(name).is_dir() else _from_hub(os.fspath(name))


@lru_cache(maxsize=2)
def _from_hub(name: str) -> Encoder:
    return Encoder.from_folder(_cached_folder(name) or _download(name))


def _cached_folder(name: str) -> Path | None:
    """A complete earlier download. Looking here first means that no network is needed."""
    from huggingface_hub import try_to_load_from_cache

    try:
        tokenizer = try_to_load_from_cache(name, "tokenizer.json")
    except ValueError as error:
        raise EncoderError(f"The encoder '{name}' is neither a folder nor a hub name.") from error
    folder = Path(tokenizer).parent if isinstance(tokenizer, str) else None
    return folder if folder and any((folder / graph).is_file() for graph in _GRAPHS) else None


def _download(name: str) -> Path:
    from huggingface_hub import hf_hub_download, list_repo_files

    try:
        files = list_repo_files(name)
        graphs = [graph for graph in _GRAPHS if graph in files]
        if not graphs:
            raise FileNotFoundError(f"it has none of {', '.join(_GRAPHS)}")
        for file in [graphs[0], *([_POOLING] if _POOLING in files else [])]:
            hf_hub_download(name, file)
        return Path(hf_hub_download(name, "tokenizer.json")).parent
    except Exception as error:  # The hub client's errors have no common base.
        cause = (str(error).splitlines() or [type(error).__name__])[0]
        raise EncoderError(f"Can't get the encoder '{name}' ({cause}). {_WAYS_OUT}") from error
