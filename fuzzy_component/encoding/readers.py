"""The readers that a measure's options call for, and the files that they run from."""

from __future__ import annotations

import json
import os
import threading
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from fuzzy_component.encoding.bases import BASES
from fuzzy_component.encoding.encoder import Encoder, encoder_folder
from fuzzy_component.encoding.learned import (
    Encoded,
    Heard,
    LearnedReader,
    unit,
    word_vectors,
)
from fuzzy_component.errors import EncoderError, InputError
from fuzzy_component.threads import in_parallel

DATA = Path(__file__).parent / "data"
SMALL, LARGE = "small", "large"
BASES_FOLDER, ENCODER_FOLDER = "bases", "encoder"
"""Where a saved model keeps the readers' bases, and a user's own encoder."""

_running: dict[str, LearnedReader] = {}
"""A base is the same from any folder, so every measure in a process shares one of each reader."""
_starting = threading.Lock()


@cache
def constants(name: str) -> dict[str, Any]:
    """The numbers that were fitted to a reader's weights."""
    return json.loads((DATA / f"{name}.json").read_bytes())


@dataclass(frozen=True)
class ShippedReader:
    """A learned reader, started on first use. With an `encoder`, that gives the meaning."""

    name: str
    folder: Path | None = None
    """Where its base is. None stands for the hub."""
    encoder: Encoder | None = None
    memory: dict[Heard, Encoded] | None = field(default=None, compare=False, repr=False)
    """If given, `encode_all` keeps its results here, for a job that meets its texts again."""

    @property
    def identity(self) -> str:
        return f"{self.name}-{self.encoder.fingerprint}" if self.encoder else self.name

    def remembering(self, on: bool) -> ShippedReader:
        return replace(self, memory=({} if self.memory is None else self.memory) if on else None)

    def start(self) -> LearnedReader:
        with _starting:
            if self.name not in _running:
                folder = self._source()
                try:
                    with np.load(DATA / f"{self.name}.npz") as trained:
                        _running[self.name] = LearnedReader(BASES[self.name], folder, dict(trained))
                except Exception as error:  # The libraries that read the files have no common one.
                    raise EncoderError(f"The files in {folder} are damaged: {error}") from error
            return _running[self.name]

    def encode(self, heard: Heard) -> Encoded:
        return self._with_topic(heard, self.start().encode(heard))

    def encode_all(self, texts: Sequence[Heard]) -> list[Encoded]:
        if self.memory is None:
            return self._encode_all(texts)
        new = [heard for heard in dict.fromkeys(texts) if heard not in self.memory]
        self.memory.update(zip(new, self._encode_all(new), strict=True))
        return [self.memory[heard] for heard in texts]

    def _encode_all(self, texts: Sequence[Heard]) -> list[Encoded]:
        found = self.start().encode_all(texts)
        if self.encoder is None:
            return found
        both = zip(texts, found, strict=True)
        return in_parallel(lambda pair: self._with_topic(*pair)._replace(words=None), both)

    def save(self, folder: Path) -> None:
        BASES[self.name].save(self._source(), folder / BASES_FOLDER)
        if self.encoder:
            self.encoder.save(folder / ENCODER_FOLDER)

    def _source(self) -> Path:
        """A loaded model's folder may be gone by the time that it is saved again."""
        return self.folder if self.folder and self.folder.is_dir() else BASES[self.name].fetch()

    def _with_topic(self, heard: Heard, encoded: Encoded) -> Encoded:
        if self.encoder is None:
            return encoded
        pieces, states = self.encoder.encode(heard.words)
        meaning = unit(states.sum(0)).astype(np.float16)
        return encoded._replace(meaning=meaning, words=word_vectors(states, pieces, heard))


def open_readers(
    reader: str | None,
    encoder: Encoder | str | os.PathLike[str] | None,
    bases: str | os.PathLike[str] | None,
) -> tuple[ShippedReader, ...]:
    """The readers in the order in which they are asked: the quickest first, the surest last."""
    if reader not in (None, SMALL, LARGE):
        raise InputError(f"There is no reader '{reader}'. Choose {LARGE} or {SMALL}.")
    if encoder is not None and reader == LARGE:
        raise InputError(f"Your own `encoder` runs with the {SMALL} reader. Leave out `reader`.")

    def shipped(name: str, own: Encoder | None = None) -> ShippedReader:
        return ShippedReader(name, BASES[name].under(Path(bases)) if bases else None, own)

    if encoder is None or encoder == BASES[SMALL].repository:
        return tuple(map(shipped, [SMALL] if encoder or reader == SMALL else [SMALL, LARGE]))
    if isinstance(encoder, Encoder):
        return (shipped(SMALL, encoder),)
    folder = encoder_folder(encoder)
    if BASES[SMALL].is_in(folder):
        return (ShippedReader(SMALL, folder),)
    return (shipped(SMALL, Encoder.from_folder(folder)),)
