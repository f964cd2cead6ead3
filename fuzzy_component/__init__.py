"""Hedge-aware similarity and intent matching.

Names load on first use, so importing this package imports neither Rasa nor TensorFlow.
"""

from __future__ import annotations

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from fuzzy_component.api import compare as compare
    from fuzzy_component.api import degrees as degrees
    from fuzzy_component.api import similarity as similarity
    from fuzzy_component.associations import impressions as impressions
    from fuzzy_component.associations.space import SemanticSpace as SemanticSpace
    from fuzzy_component.classifying import IntentMatcher as IntentMatcher
    from fuzzy_component.errors import FuzzyError as FuzzyError
    from fuzzy_component.lexicon import Lexicon as Lexicon
    from fuzzy_component.measures import make_measure as make_measure
    from fuzzy_component.measures.ordering import order_by_pole as order_by_pole
    from fuzzy_component.measures.words import word_similarity as word_similarity
    from fuzzy_component.nlu.classifier import FuzzyIntentClassifier as FuzzyIntentClassifier
    from fuzzy_component.nlu.extractor import FuzzyDegreeExtractor as FuzzyDegreeExtractor
    from fuzzy_component.nlu.selector import FuzzyResponseSelector as FuzzyResponseSelector

__version__ = "0.2.0"

_HOMES = {
    "compare": "api",
    "degrees": "api",
    "similarity": "api",
    "impressions": "associations",
    "SemanticSpace": "associations.space",
    "FuzzyError": "errors",
    "Lexicon": "lexicon",
    "IntentMatcher": "classifying",
    "word_similarity": "measures.words",
    "order_by_pole": "measures.ordering",
    "make_measure": "measures",
    "FuzzyIntentClassifier": "nlu.classifier",
    "FuzzyDegreeExtractor": "nlu.extractor",
    "FuzzyResponseSelector": "nlu.selector",
}
__all__ = [name for name, home in _HOMES.items() if not home.startswith("nlu.")]


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    globals()[name] = getattr(importlib.import_module(f"{__name__}.{_HOMES[name]}"), name)
    return globals()[name]
