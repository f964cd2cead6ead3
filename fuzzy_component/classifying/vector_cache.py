"""Encoding many examples, with the last training's results kept so that only new ones cost time."""

from __future__ import annotations

import os
import tempfile
import zipfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np
from tqdm import tqdm

from fuzzy_component.digests import package_digest, text_digest
from fuzzy_component.encoding.learned import Heard
from fuzzy_component.encoding.readers import ShippedReader

_CHUNK = 2048


def encoded(reader: ShippedReader, texts: Sequence[Heard], folder: Path | None) -> list[np.ndarray]:
    """The texts' meanings, shapes and subjects."""
    keys = np.array([text_digest(f"{package_digest()}{heard}") for heard in texts])
    arrays = [np.repeat([array], len(texts), 0) for array in reader.encode(texts[0])[:3]]
    path = folder / f"{reader.identity}.npz" if folder else None
    missing = _restore(path, keys, arrays) if path else np.arange(len(texts))
    with tqdm(desc="Encoding examples", total=len(missing), delay=2, mininterval=1) as progress:
        for start in range(0, len(missing), _CHUNK):
            rows = missing[start : start + _CHUNK]
            found = reader.encode_all([texts[row] for row in rows])
            for array, column in zip(arrays, zip(*found, strict=True), strict=False):
                array[rows] = column
            progress.update(len(rows))
    if path and len(missing):
        # A cache that can't be written only makes the next training slower.
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as file:
                np.savez(file, *arrays, keys=keys)
            os.replace(file.name, path)
    return arrays


def _restore(path: Path, keys: np.ndarray, arrays: list[np.ndarray]) -> np.ndarray:
    """Fill the arrays from the cache, and return the rows that it lacks."""
    try:
        with np.load(path) as cached:
            row_of = {key: row for row, key in enumerate(cached["keys"].tolist())}
            rows = np.array([row_of.get(key, -1) for key in keys.tolist()])
            for k, array in enumerate(arrays):
                array[rows >= 0] = cached[f"arr_{k}"][rows[rows >= 0]]
    except (OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile):
        return np.arange(len(keys))
    return np.flatnonzero(rows < 0)
