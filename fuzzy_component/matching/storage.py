"""The saved model: a versioned manifest, plain arrays and the encoder. Nothing is pickled."""

from __future__ import annotations

import json
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from fuzzy_component.errors import EncoderError, ModelError
from fuzzy_component.lexicon import Lexicon
from fuzzy_component.matching.records import Example
from fuzzy_component.measures import Measure, make_measure
from fuzzy_component.measures.hybrid import HybridMeasure

FORMAT = 1
MANIFEST = "fuzzy_model.json"
_ARRAYS, _ENCODER = "arrays.npz", "encoder"


class Stored(NamedTuple):
    measure: Measure
    examples: Sequence[Example]
    keys: Sequence[str]
    values: dict[str, Any]
    arrays: dict[str, np.ndarray]


def write(folder: Path, stored: Stored) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    measure = stored.measure
    if isinstance(measure, HybridMeasure):
        measure.encoder.save(folder / _ENCODER)
    np.savez(folder / _ARRAYS, **stored.arrays)
    manifest = {
        "format": FORMAT,
        "measure": measure.name,
        "options": measure.options(),
        "lexicon": measure.lexicon.spec,
        "examples": stored.examples,
        "keys": stored.keys,
        "scorer": stored.values,
    }
    (folder / MANIFEST).write_text(json.dumps(manifest), "ascii")


@contextmanager
def reading(folder: Path) -> Iterator[Stored]:
    """The stored parts. Damage, found here or in putting them together, is a ModelError."""
    try:
        manifest = json.loads((folder / MANIFEST).read_bytes())
        if manifest["format"] > FORMAT:
            raise ModelError(
                f"The model has format {manifest['format']}, and this rasa-fuzzy reads up to "
                f"{FORMAT}. Upgrade rasa-fuzzy, or train the model again."
            )
        options = manifest["options"]
        if manifest["measure"] == HybridMeasure.name:
            options["encoder"] = (folder / _ENCODER).resolve(strict=True)
        measure = make_measure(manifest["measure"], Lexicon(manifest["lexicon"]), **options)
        examples = [Example(*example) for example in manifest["examples"]]
        with np.load(folder / _ARRAYS) as file:
            arrays = dict(file)
        yield Stored(measure, examples, manifest["keys"], manifest["scorer"], arrays)
    except (
        OSError,
        EOFError,
        LookupError,
        TypeError,
        ValueError,
        EncoderError,
        zipfile.BadZipFile,
    ) as error:
        cause = f"{type(error).__name__}: {error}"
        raise ModelError(f"The model is missing or damaged ({cause}). Train it again.") from error
