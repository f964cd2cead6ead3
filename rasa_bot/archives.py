"""Opening the classifier's part of a trained Rasa model, without importing Rasa."""

from __future__ import annotations

import json
import os
import tarfile
import tempfile
import threading
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path, PurePosixPath
from typing import Any

from fuzzy_component.classifying import IntentMatcher
from fuzzy_component.classifying.storage import MANIFEST
from fuzzy_component.errors import FuzzyError, ModelError
from fuzzy_component.lessons.live import LiveMatcher

MODELS_VARIABLE = "RASA_FUZZY_MODELS"
"""Names the folder, or the one archive, in which the action server looks for models."""

PRELOAD = "preload"
"""The name of the threads that load a model ahead of its first use."""

_LOADING = threading.Lock()


def archives_in(path: Path) -> list[Path]:
    """The archive at `path`, or those in that folder, the newest first."""
    found = path.glob("*.tar.gz") if path.is_dir() else filter(Path.is_file, [path])
    return sorted(found, key=lambda archive: archive.stat().st_mtime, reverse=True)


def find(path: Path) -> Path:
    for archive in archives_in(path):
        return archive
    raise ModelError(f"There is no trained model at {path}. Run `rasa train` first.")


def load_matcher(path: Path) -> IntentMatcher:
    """The model at `path` as it would run here, with its accepted lessons."""
    return load_live(path).current()


def load_live(path: Path) -> LiveMatcher:
    """The matcher in a Rasa archive, in a folder's newest one, or saved by the library."""
    if (path / MANIFEST).is_file():
        return LiveMatcher.load(path)
    archive = find(path)
    with tempfile.TemporaryDirectory() as folder:
        with _opened(archive) as tar:
            for member in tar:
                _copy_if_ours(tar, member, Path(folder))
        if not Path(folder, MANIFEST).is_file():
            raise ModelError(f"{archive} was not trained with FuzzyIntentClassifier.")
        return LiveMatcher.load(Path(folder))


def fallback_options(path: Path) -> dict[str, Any] | None:
    """Those of the model's FallbackClassifier, if any. A saved matcher is given the defaults."""
    if (path / MANIFEST).is_file():
        return {}
    return fallback_in(_metadata(find(path)))


def fallback_in(metadata: dict[str, Any]) -> dict[str, Any] | None:
    nodes = metadata["predict_schema"]["nodes"].values()
    return next((n["config"] for n in nodes if n["uses"].endswith(".FallbackClassifier")), None)


def live_for(model_id: str | None) -> LiveMatcher:
    """The matcher of the model that Rasa is running, known by the id on its events."""
    with _LOADING:
        return _live_for(model_id)


def newest_id() -> str | None:
    newest = find(_place())
    with _LOADING:
        return _model_id(newest, newest.stat().st_mtime)


def preload(prepare: Callable[[IntentMatcher], object]) -> None:
    """In the background, load the newest model, which Rasa runs by default, and `prepare` it."""

    def load() -> None:
        # A model that can't be loaded is reported to whoever first asks about it.
        with suppress(FuzzyError):
            prepare(live_for(newest_id()).trained)

    thread = threading.Thread(target=load, name=PRELOAD)
    # A server with several workers forks, which must not happen halfway through loading.
    if hasattr(os, "register_at_fork"):
        os.register_at_fork(before=thread.join)
    thread.start()


def _place() -> Path:
    return Path(os.environ.get(MODELS_VARIABLE, "models"))


@lru_cache(maxsize=2)
def _live_for(model_id: str | None) -> LiveMatcher:
    for archive in archives_in(_place()):
        if model_id and _model_id(archive, archive.stat().st_mtime) == model_id:
            return load_live(archive)
    raise ModelError(
        f"The running model is not in the action server's model folder. Set {MODELS_VARIABLE} "
        "to the folder that holds it."
    )


@lru_cache(maxsize=256)
def _model_id(archive: Path, modified: float) -> str | None:
    try:
        return _metadata(archive).get("model_id")
    except ModelError:
        return None  # Another model's damage is no reason to stop looking.


def _metadata(archive: Path) -> dict[str, Any]:
    with _opened(archive) as tar:
        for member in tar:
            if member.name == "metadata.json" and (file := tar.extractfile(member)):
                return json.load(file)
    return {}


@contextmanager
def _opened(archive: Path) -> Iterator[tarfile.TarFile]:
    try:
        with tarfile.open(archive, "r:gz") as tar:
            yield tar
    except (OSError, EOFError, ValueError, tarfile.TarError, zlib.error) as error:
        raise ModelError(f"{archive} is not a readable Rasa model ({error}).") from error


def _copy_if_ours(tar: tarfile.TarFile, member: tarfile.TarInfo, folder: Path) -> None:
    parts = PurePosixPath(member.name).parts
    ours = len(parts) > 2 and "FuzzyIntentClassifier" in parts[1] and ".." not in parts
    if ours and member.isfile() and (file := tar.extractfile(member)):
        target = folder.joinpath(*parts[2:])
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(file.read())
