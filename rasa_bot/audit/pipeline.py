"""How the bot under audit is configured."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from fuzzy_component import project
from fuzzy_component.classifying.results import AMBIGUITY, THRESHOLD
from fuzzy_component.errors import InputError
from fuzzy_component.measures import Measure, make_measure
from rasa_bot.audit.entities import steering
from rasa_bot.audit.report import Finding


@dataclass(frozen=True)
class Pipeline:
    measure: Measure = field(default_factory=make_measure)
    threshold: float | None = None
    """None for a bot without a FallbackClassifier."""
    ambiguity: float = AMBIGUITY
    findings: tuple[Finding, ...] = ()
    """What is wrong with the configuration itself."""

    @classmethod
    def of_project(
        cls, data: Path, texts: Sequence[str], measure: Measure | None = None
    ) -> Pipeline:
        """From the nearest config.yml at or above `data`. `measure` overrides the one it names."""
        above = [data.resolve(), *data.resolve().parents][:4]
        folder = next((f for f in above if (f / "config.yml").is_file()), None)
        if folder is None:
            return cls(measure or project.measure_for({}))
        path = folder / "config.yml"
        config = project.read_yaml(path)
        try:
            language = str(config.get("language") or "en")
            steps = {step["name"].rpartition(".")[2]: step for step in config.get("pipeline") or []}
            fallback = steps.get("FallbackClassifier")
            threshold, ambiguity = fallback_of(fallback) if fallback else (None, AMBIGUITY)
        except (AttributeError, KeyError, TypeError, ValueError) as error:
            raise InputError(f"Can't read the pipeline in {path}: {error}") from error
        if language[:2] != "en":
            raise InputError(f"{path} says `language: {language}`; rasa-fuzzy reads only English.")
        measure = measure or _measure(steps.get("FuzzyIntentClassifier", {}), folder, texts)
        extractor = steps.get("FuzzyDegreeExtractor")
        found = tuple(steering(folder, config, extractor)) if extractor else ()
        return cls(measure, threshold, ambiguity, found)


def fallback_of(options: dict[str, Any] | None) -> tuple[float | None, float]:
    """FallbackClassifier's two thresholds, from its options. None stands for a bot without one."""
    if options is None:
        return None, 0.0
    threshold = float(options.get("threshold", THRESHOLD))
    return threshold, float(options.get("ambiguity_threshold", AMBIGUITY))


def _measure(options: dict[str, Any], folder: Path, texts: Sequence[str]) -> Measure:
    """Built in the project's folder, where Rasa runs and the options' paths start."""
    start = Path.cwd()
    os.chdir(folder)
    try:
        return project.fitted_measure_for(options, texts)
    finally:
        os.chdir(start)
