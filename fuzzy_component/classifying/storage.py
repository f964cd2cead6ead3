"""The saved model: a versioned manifest, plain arrays and the readers' bases. Nothing is pickled.

The manifest's examples, lexicon and options are what a model is. The rest is an index of them,
which is used only by the very code and weights that made it.
"""

from __future__ import annotations

import json
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from fuzzy_component.classifying.results import Example
from fuzzy_component.classifying.scorer import State
from fuzzy_component.digests import package_digest
from fuzzy_component.encoding.readers import BASES_FOLDER, ENCODER_FOLDER
from fuzzy_component.errors import DownloadError, EncoderError, ModelError
from fuzzy_component.lexicon import Lexicon
from fuzzy_component.measures import Measure, make_measure

FORMAT = 3
MANIFEST = "fuzzy_model.json"
_ARRAYS = "arrays.npz"


class Indexed(NamedTuple):
    keys: Sequence[str]
    state: State


class Stored(NamedTuple):
    measure: Measure
    examples: Sequence[Example]
    inferred: Sequence[Example]
    """Those that came of rated pairs."""
    indexed: Indexed | None
    """None if another release made it."""


def write(folder: Path, stored: Stored) -> None:
    measure, examples, inferred, indexed = stored
    assert indexed is not None
    folder.mkdir(parents=True, exist_ok=True)
    readers = measure.readers
    for reader in readers:
        reader.save(folder)
    np.savez(folder / _ARRAYS, **indexed.state.arrays)
    manifest = {
        "format": FORMAT,
        "measure": measure.name,
        "options": measure.options(),
        "folders": {
            **({"bases": BASES_FOLDER} if readers else {}),
            **({"encoder": ENCODER_FOLDER} if any(reader.encoder for reader in readers) else {}),
        },
        "lexicon": measure.lexicon.spec,
        "examples": examples,
        "inferred": inferred,
        "indexed_by": package_digest(),
        "keys": indexed.keys,
        "scorer": indexed.state.values,
    }
    (folder / MANIFEST).write_text(json.dumps(manifest), "ascii")


@contextmanager
def reading(folder: Path) -> Iterator[Stored]:
    """The stored parts. Damage, found here or in putting them together, is a ModelError."""
    try:
        manifest = _migrated(json.loads((folder / MANIFEST).read_bytes()))
        folders = {
            option: (folder / name).resolve(strict=True)
            for option, name in manifest["folders"].items()
        }
        lexicon = Lexicon(manifest["lexicon"])
        measure = make_measure(manifest["measure"], lexicon, **manifest["options"], **folders)
        # Rasa removes the folder once the model has loaded.
        for reader in measure.readers:
            reader.start()
        indexed = None
        if manifest["indexed_by"] == package_digest():
            with np.load(folder / _ARRAYS) as file:
                indexed = Indexed(manifest["keys"], State(manifest["scorer"], dict(file)))
        examples, inferred = ([Example(*e) for e in manifest[k]] for k in ("examples", "inferred"))
        yield Stored(measure, examples, inferred, indexed)
    except DownloadError:
        raise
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


def _migrated(manifest: dict[str, Any]) -> dict[str, Any]:
    if manifest["format"] > FORMAT:
        raise ModelError(
            f"The model has format {manifest['format']}, and this rasa-fuzzy reads up to "
            f"{FORMAT}. Upgrade rasa-fuzzy, or train the model again."
        )
    if manifest["format"] == 1:
        manifest |= {"indexed_by": None, "folders": {}}
        if manifest["measure"] == "hybrid":
            manifest["folders"]["encoder"] = ENCODER_FOLDER
            del manifest["options"]["weights"]["accord"]
    return {"inferred": []} | manifest
