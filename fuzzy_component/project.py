"""A component's options in config.yml, and the files of a Rasa project that they name."""

from __future__ import annotations

import difflib
import logging
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import Any

import yaml

from fuzzy_component.digests import digest, package_digest
from fuzzy_component.errors import InputError
from fuzzy_component.fitting.keys import pair_key
from fuzzy_component.lexicon import Lexicon, default_lexicon
from fuzzy_component.measures import Measure, make_measure
from fuzzy_component.pairs.table import RatedPair, read_pairs

logger = logging.getLogger(__name__)

WORK_FOLDER = Path(".rasa", "fuzzy")
# Options that name a file, and the file that is used, if it exists, when they are not set.
DEFAULT_FILES = {"lexicon": Path("lexicon.yml"), "pairs": Path("data", "pairs.csv")}
TAUGHT_EXAMPLES, TAUGHT_PAIRS = Path("data", "taught.yml"), Path("data", "taught_pairs.csv")
"""Where `rasa-fuzzy export` writes lessons, and training finds them."""
MEASURE_OPTIONS = ("reader", "encoder", "bases", "word_measure", "hedges")
"""Options that go to the measure, if they are set."""
MATCHER_DEFAULTS: dict[str, Any] = {
    "measure": "hybrid",
    **dict.fromkeys([*DEFAULT_FILES, "pairs_range", *MEASURE_OPTIONS]),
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
    """The file that an option names, or its default file if that exists. `false` names none."""
    if config.get(option) is False:
        return None
    if config.get(option) is not None:
        return Path(str(config[option]))
    return DEFAULT_FILES[option] if DEFAULT_FILES[option].is_file() else None


def lexicon_for(config: Mapping[str, Any]) -> Lexicon:
    path = file_for(config, "lexicon")
    return Lexicon.load(path) if path else default_lexicon()


def measure_for(config: Mapping[str, Any]) -> Measure:
    options = {name: config[name] for name in MEASURE_OPTIONS if config.get(name) is not None}
    return make_measure(config.get("measure", "hybrid"), lexicon_for(config), **options)


def pairs_for(config: Mapping[str, Any]) -> list[RatedPair]:
    """The project's rated pairs. One that was taught overrules the same one in the pairs file."""
    path = file_for(config, "pairs")
    pairs = read_pairs(path, config.get("pairs_range")) if path else []
    wanted = config.get("pairs") is not False and TAUGHT_PAIRS.is_file()
    taught = read_pairs(TAUGHT_PAIRS) if wanted else []
    overruled = {pair_key(pair.first, pair.second) for pair in taught}
    return [pair for pair in pairs if pair_key(pair.first, pair.second) not in overruled] + taught


def fitted_measure_for(config: Mapping[str, Any], examples: Iterable[str]) -> Measure:
    """The measure, fitted to the project's rated pairs if it has any."""
    measure, pairs = measure_for(config), pairs_for(config)
    if not pairs:
        return measure
    from fuzzy_component.fitting.fit import fit_measure  # Slow, as it imports the encoder.

    fit = fit_measure(measure, pairs, examples)
    logger.info("%s", fit.report)
    return fit.measure


def read_yaml(path: Path) -> dict[str, Any]:
    """The `key: value` lines of a project's file; none if there is no such file."""
    try:
        content = (yaml.safe_load(path.read_bytes()) or {}) if path.is_file() else {}
    except yaml.YAMLError as error:
        raise InputError(f"{path} is not valid YAML: {error}") from error
    if not isinstance(content, dict):
        raise InputError(f"{path} must hold `key: value` lines.")
    return content


def fingerprint(config: Mapping[str, Any]) -> str:
    """Changes with the plugin or any file that `config` names, none of which Rasa's cache sees."""
    named = [file_for(config, option) for option in DEFAULT_FILES]
    encoder = [Path(str(config["encoder"]))] if config.get("encoder") else []
    return package_digest() + digest([*filter(None, named), TAUGHT_PAIRS, *encoder])
