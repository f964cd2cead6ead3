"""A teacher's reading of every line, kept on disk so that only new lines cost time."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from tqdm import tqdm

from fuzzy_component.encoding.learned import Encoded, LearnedReader
from training.families import Line

_CHUNK = 5000


def taught(teacher: LearnedReader, lines: Sequence[Line], folder: Path) -> dict[Line, Encoded]:
    folder.mkdir(parents=True, exist_ok=True)
    known: dict[str, Encoded] = {}
    for file in sorted(folder.glob("*.npz")):
        with np.load(file) as part:
            known |= zip(
                part["keys"].tolist(),
                map(Encoded, part["meaning"], part["shapes"], part["subject"]),
                strict=True,
            )
    keys = {line: " ".join(line.heard.words) for line in lines}
    missing = list({key: line for line, key in keys.items() if key not in known}.items())
    for start in tqdm(range(0, len(missing), _CHUNK), f"Reading for {folder.name}", delay=1):
        names, chunk = zip(*missing[start : start + _CHUNK], strict=True)
        found = teacher.encode_all([line.heard for line in chunk])
        known |= zip(names, found, strict=True)
        meaning, shapes, subject, _ = zip(*found, strict=True)
        with (folder / "partial").open("wb") as stream:
            np.savez(stream, keys=names, meaning=meaning, shapes=shapes, subject=subject)
        (folder / "partial").rename(folder / f"{len(known)}.npz")
    return {line: known[key] for line, key in keys.items()}
