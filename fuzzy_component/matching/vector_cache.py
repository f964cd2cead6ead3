"""Encoding many examples, with the last training's vectors kept so that only new ones cost time."""

from __future__ import annotations

import hashlib
import os
import tempfile
import zipfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import numpy as np
from tqdm import tqdm

from fuzzy_component.measures import topic
from fuzzy_component.measures.encoder import Encoder
from fuzzy_component.measures.hybrid import THREADS

_FORMAT = 1
_BATCH = 64


def digest(text: str) -> int:
    hashed = hashlib.blake2b(text.encode(errors="replace"), digest_size=8)
    return int.from_bytes(hashed.digest(), "big", signed=True)


def meanings(encoder: Encoder, texts: Sequence[Sequence[str]], folder: Path | None) -> np.ndarray:
    """The meaning vector of each list of words, in half precision."""
    keys = np.array([digest(" ".join(words)) for words in texts])
    vectors = np.zeros((len(texts), encoder.size), np.float16)
    path = folder / f"{encoder.fingerprint}-{_FORMAT}.npz" if folder else None
    missing = _restore(path, keys, vectors) if path else np.arange(len(texts))

    def encode(rows: np.ndarray) -> int:
        for row in rows:
            vectors[row] = topic.meaning(topic.word_vectors(encoder, texts[row]))
        return len(rows)

    batches = [missing[start : start + _BATCH] for start in range(0, len(missing), _BATCH)]
    with (
        ThreadPoolExecutor(THREADS) as pool,
        tqdm(desc="Encoding examples", total=len(missing), delay=2, mininterval=1) as progress,
    ):
        for done in pool.map(encode, batches):
            progress.update(done)
    if path and len(missing):
        # A cache that can't be written only makes the next training slower.
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as file:
                np.savez(file, keys=keys, vectors=vectors)
            os.replace(file.name, path)
    return vectors


def _restore(path: Path, keys: np.ndarray, vectors: np.ndarray) -> np.ndarray:
    """Fill `vectors` from the cache, and return the rows that it lacks."""
    try:
        with np.load(path) as cached:
            row_of = {key: row for row, key in enumerate(cached["keys"].tolist())}
            rows = np.array([row_of.get(key, -1) for key in keys.tolist()])
            vectors[rows >= 0] = cached["vectors"][rows[rows >= 0]]
    except (OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile):
        return np.arange(len(keys))
    return np.flatnonzero(rows < 0)
