"""Running every check."""

from __future__ import annotations

import logging
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from fuzzy_component.classifying import IntentMatcher
from fuzzy_component.classifying.results import THRESHOLD
from fuzzy_component.errors import InputError
from fuzzy_component.skill_names import SKILL_INTENT
from rasa_bot.audit import duplicates, fallback, grades, held_out, negation
from rasa_bot.audit.corpus import Corpus
from rasa_bot.audit.pipeline import Pipeline
from rasa_bot.audit.report import Report
from rasa_bot.training_data import TrainingExample


def audit(examples: Iterable[TrainingExample], pipeline: Pipeline | None = None) -> Report:
    """What to fix in a bot's examples. Their order changes nothing."""
    pipeline = pipeline or Pipeline()
    own = [example for example in examples if not example.intent.startswith(SKILL_INTENT)]
    if not own:
        raise InputError(f"There are no examples but those of the {SKILL_INTENT}* skills.")
    own.sort(key=lambda example: (example.intent, example.text))
    with tempfile.TemporaryDirectory() as cache, _quiet_training():
        corpus = Corpus(own, pipeline.measure, Path(cache))
        scored = held_out.cross_validate(corpus)
    families = grades.families(corpus)
    threshold = THRESHOLD if pipeline.threshold is None else pipeline.threshold
    findings = (
        *pipeline.findings,
        *duplicates.conflicts(corpus),
        *duplicates.near_duplicates(corpus),
        *held_out.mislabelled(corpus, scored),
        *grades.gaps(corpus, families, threshold),
        *negation.blind_to_negation(corpus, threshold),
    )
    advice = fallback.choose_threshold(corpus, scored, pipeline)
    return Report(len(own), len(corpus.rows_of), findings, tuple(families), advice)


@contextmanager
def _quiet_training() -> Iterator[None]:
    """Each fold would warn again of the conflicts that the report lists."""
    logger = logging.getLogger(IntentMatcher.__module__)
    level = logger.level
    logger.setLevel(logging.ERROR)
    try:
        yield
    finally:
        logger.setLevel(level)
