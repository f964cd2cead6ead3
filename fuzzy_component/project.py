"""A component's options in config.yml, and the files of a Rasa project that they name."""

from __future__ import annotations

import difflib
import hashlib
import logging
from collections.abc import Collection, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import fuzzy_component
from fuzzy_component.errors import InputError
from fuzzy_component.lexicon import Lexicon, default_lexicon
from fuzzy_component.measures import Measure, make_measure

logger = logging.getLogger(__name__)

WORK_FOLDER = Path(".rasa", "fuzzy")
# Options that name a file, and the file that is used, if it exists, when they are not set.
DEFAULT_FILES = {"lexicon": Path("lexicon.yml")}
MEASURE_OPTIONS = ("encoder", "word_measure", "hedges")
"""Options that go to the measure, if they are set."""
MATCHER_DEFAULTS: dict[str, Any] = {
    "measure": "hybrid",
    **dict.fromkeys([*DEFAULT_FILES, *MEASURE_OPTIONS]),
}


def check_options(
    component: str,
    config: Mapping[str, Any],
    known: Collection[str],
    leftover: Collection[str] = (),
) -> None:
    """Refuse an unknown option, and warn once of those `leftover` from a replaced component."""
    unknown = [str(name) for name in config if name not in known]
    for name in unknown:
        if name not in leftover:
            near = difflib.get_close_matches(name, list(known), n=1)
            hint = f"Did you mean '{near[0]}'?" if near else f"It has {', '.join(sorted(known))}."
            raise InputError(f"{component} has no option '{name}'. {hint}")
    if unknown:
        logger.warning("%s ignores these options of DIET: %s.", component, ", ".join(unknown))


def file_for(config: Mapping[str, Any], option: str) -> Path | None:
    """The file that an option names, or its default file if that exists."""
    if config.get(option) is not None:
        return Path(str(config[option]))
    return DEFAULT_FILES[option] if DEFAULT_FILES[option].is_file() else None


def lexicon_for(config: Mapping[str, Any]) -> Lexicon:
    path = file_for(config, "lexicon")
    return Lexicon.load(path) if path else default_lexicon()


def measure_for(config: Mapping[str, Any]) -> Measure:
    options = {name: config[name] for name in MEASURE_OPTIONS if config.get(name) is not None}
    return make_measure(config.get("measure", "hybrid"), lexicon_for(config), **options)


def fingerprint(config: Mapping[str, Any]) -> str:
    """Changes with the plugin or any file that `config` names, none of which Rasa's cache sees."""
    named = [file_for(config, option) for option in DEFAULT_FILES]
    encoder = [Path(str(config["encoder"]))] if config.get("encoder") else []
    return _plugin_fingerprint() + digest([*filter(None, named), *encoder])


def digest(paths: Collection[Path]) -> str:
    """A hash of the contents of files and folders."""
    hashed = hashlib.sha256()
    for path in paths:
        for file in sorted(path.rglob("*")) if path.is_dir() else [path]:
            if file.is_file() and "__pycache__" not in file.parts:
                hashed.update(file.name.encode() + hashlib.sha256(file.read_bytes()).digest())
    return hashed.hexdigest()[:32]


@cache
def _plugin_fingerprint() -> str:
    return digest([Path(fuzzy_component.__file__).parent])
