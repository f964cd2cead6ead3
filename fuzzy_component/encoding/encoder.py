"""A user's own sentence encoder: any sentence-transformers-style model in ONNX form."""

from __future__ import annotations

import hashlib
import json
import os
import re
import shutil
import tempfile
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
from tokenizers import Encoding, Tokenizer

from fuzzy_component.encoding.bases import MAX_TOKENS
from fuzzy_component.encoding.hub import TOKENIZER, fetch, hub_errors
from fuzzy_component.errors import EncoderError
from fuzzy_component.threads import THREADS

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
_MOST_THREADS = 2
"""A message is too little work to share among more."""
# Where unrelated texts share this much of their vectors, nothing would look off topic.
_CROWDED = 0.35
_POOLING = "1_Pooling/config.json"
_POOLED = {"mean": None, "cls": 0, "lasttoken": -1}


def session_options() -> onnxruntime.SessionOptions:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = min(THREADS, _MOST_THREADS)
    # Threads that spin while they wait are a little faster alone, and far slower on a busy machine.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.log_severity_level = 3
    return options


def make_tokenizer(description: str) -> Tokenizer:
    tokenizer = Tokenizer.from_str(description)
    tokenizer.no_padding()
    tokenizer.enable_truncation(MAX_TOKENS)
    return tokenizer


class Encoder:
    """Turns a text into a vector per word piece.

    Each text runs alone: an int8 model's output may depend on the rest of its batch.
    """

    def __init__(self, graph: bytes, tokenizer: str, pooling: str = "mean") -> None:
        self._graph, self._tokenizer_json = graph, tokenizer
        self.pooling = pooling
        """Where the model was trained to put the text's meaning: one of the _POOLED."""
        try:
            self._session = onnxruntime.InferenceSession(
                graph, session_options(), ["CPUExecutionProvider"]
            )
            self._tokenizer = make_tokenizer(tokenizer)
            self._inputs = {given.name for given in self._session.get_inputs()}
            self._output = [self._session.get_outputs()[0].name]
            self._centre: np.ndarray | float = 0.0
            probes = np.array([self.encode(text.split())[1].mean(0) for text in _UNRELATED])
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
        tokenizer = folder / TOKENIZER
        if graph is None or not tokenizer.is_file():
            raise EncoderError(f"{folder} must hold {TOKENIZER} and one of {', '.join(_GRAPHS)}.")
        try:
            # Weights that lie in files beside the graph are taken into it.
            whole = onnx.load(graph, load_external_data=False)
            tensors = whole.graph.initializer
            names = {e.value for t in tensors for e in t.external_data if e.key == "location"}
            with tempfile.TemporaryDirectory() as real:
                for name in (Path(name).name for name in names):
                    # onnx follows no links, and the hub's files are links.
                    shutil.copyfile(graph.parent / name, Path(real, name))
                onnx.load_external_data_for_model(whole, real)
            data = whole.SerializeToString()
        except Exception as error:  # protobuf's and onnx's have no common base.
            raise EncoderError(f"The encoder is not a usable ONNX text model: {error}") from error
        return cls(data, tokenizer.read_text("utf-8"), _pooling(folder / _POOLING))

    def save(self, folder: Path) -> None:
        shutil.rmtree(folder, ignore_errors=True)
        (folder / _POOLING).parent.mkdir(parents=True)
        (folder / "model.onnx").write_bytes(self._graph)
        (folder / TOKENIZER).write_text(self._tokenizer_json, "utf-8")
        (folder / _POOLING).write_text(json.dumps({"pooling_mode": self.pooling}))

    @cached_property
    def fingerprint(self) -> str:
        text = f"{self.pooling}{self._tokenizer_json}".encode()
        return hashlib.sha256(self._graph + text).hexdigest()[:32]

    def encode(self, words: Sequence[str]) -> tuple[Encoding, np.ndarray]:
        """The words' pieces and their vectors, whose mean stands for the text."""
        # Some tokenizers tell a word's start by the space before it.
        spaced = [*words[:1], *(f" {word}" for word in words[1:])]
        pieces = self._tokenizer.encode(spaced, is_pretokenized=True)
        ids = np.array([pieces.ids], dtype=np.int64)
        feed = {"input_ids": ids, "attention_mask": np.ones_like(ids)}
        if "token_type_ids" in self._inputs:
            feed["token_type_ids"] = np.zeros_like(ids)
        states = self._session.run(self._output, feed)[0][0].astype(np.float32)
        if (token := _POOLED[self.pooling]) is not None:
            states = states[[token] * len(states)]
        return pieces, states / np.linalg.norm(states, axis=1, keepdims=True) - self._centre


def _pooling(file: Path) -> str:
    """sentence-transformers writes either `pooling_mode: cls` or `pooling_mode_cls_token: true`."""
    config = json.loads(file.read_bytes()) if file.is_file() else {}
    flags = [key for key, on in config.items() if on is True and key.startswith("pooling_mode_")]
    given = config.get("pooling_mode") or [
        re.sub(r"^pooling_mode_|_tokens?$", "", f) for f in flags
    ]
    mode = given if isinstance(given, str) else " and ".join(given) or "mean"
    if mode not in _POOLED:
        raise EncoderError(
            f"{file} asks for {mode} pooling. Use a model with {', '.join(_POOLED)}."
        )
    return mode


def encoder_folder(name: str | os.PathLike[str]) -> Path:
    """The folder itself, or that of a model on Hugging Face such as "owner/model"."""
    if Path(name).is_dir():
        return Path(name)
    return _cached_folder(os.fspath(name)) or _download(os.fspath(name))


def _cached_folder(name: str) -> Path | None:
    """A complete earlier download. Looking here first means that no network is needed."""
    from huggingface_hub import try_to_load_from_cache

    try:
        tokenizer = try_to_load_from_cache(name, TOKENIZER)
    except ValueError as error:
        raise EncoderError(f"The encoder '{name}' is neither a folder nor a hub name.") from error
    folder = Path(tokenizer).parent if isinstance(tokenizer, str) else None
    return folder if folder and any((folder / graph).is_file() for graph in _GRAPHS) else None


def _download(name: str) -> Path:
    from huggingface_hub import list_repo_files

    with hub_errors(name):
        files = list_repo_files(name)
        graphs = [graph for graph in _GRAPHS if graph in files]
        if not graphs:
            raise FileNotFoundError(f"it has none of {', '.join(_GRAPHS)}")
    beside = [file for file in files if file.startswith(graphs[0]) or file == _POOLING]
    return fetch(name, [*beside, TOKENIZER])
