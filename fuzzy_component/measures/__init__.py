"""Similarity measures behind one interface."""

from __future__ import annotations

import importlib
import inspect
from typing import Any

from fuzzy_component.errors import InputError
from fuzzy_component.lexicon import Lexicon, default_lexicon
from fuzzy_component.measures.base import Comparison, Link, Measure

__all__ = ["MEASURES", "Comparison", "Link", "Measure", "make_measure"]

# Imported on demand, so that each measure starts without the others' libraries and tables.
MEASURES = {
    "hybrid": "hybrid.HybridMeasure",
    "fuse": "published.fuse.FuseMeasure",
    "stasis": "published.stasis.StasisMeasure",
    "tfidf": "published.tfidf.TfidfMeasure",
}


def make_measure(name: str = "hybrid", lexicon: Lexicon | None = None, **options: Any) -> Measure:
    if name not in MEASURES:
        raise InputError(f"There is no measure '{name}'. Choose one of {', '.join(MEASURES)}.")
    module, _, kind = MEASURES[name].rpartition(".")
    measure = getattr(importlib.import_module(f"{__name__}.{module}"), kind)
    if unknown := sorted(options.keys() - inspect.signature(measure).parameters.keys()):
        raise InputError(f"The measure '{name}' has no option '{unknown[0]}'.")
    return measure(lexicon or default_lexicon(), **options)
