"""Similarity of single words: Li's measure and the eight that Kaundal and Kaur review."""

from __future__ import annotations

from fuzzy_component.errors import InputError
from fuzzy_component.measures.words import taxonomy
from fuzzy_component.measures.words.base import SenseMeasure, WordMeasure
from fuzzy_component.measures.words.chains import HirstStOnge
from fuzzy_component.measures.words.glosses import ExtendedLesk

__all__ = ["WORD_MEASURES", "SenseMeasure", "WordMeasure", "word_measure", "word_similarity"]

WORD_MEASURES: dict[str, SenseMeasure] = {
    "li": taxonomy.Li(),
    "path": taxonomy.Path(),
    "hso": HirstStOnge(),
    "res": taxonomy.Resnik(),
    "jcn": taxonomy.JiangConrath(),
    "lin": taxonomy.Lin(),
    "lesk": ExtendedLesk(),
    "wup": taxonomy.WuPalmer(),
    "lch": taxonomy.LeacockChodorow(),
}


def word_measure(name: str) -> SenseMeasure:
    if not isinstance(name, str) or name not in WORD_MEASURES:
        raise InputError(
            f"There is no word measure '{name}'. Choose one of {', '.join(WORD_MEASURES)}, "
            "or, inside stasis and fuse, space."
        )
    return WORD_MEASURES[name]


def word_similarity(first: str, second: str, measure: str = "li", scaled: bool = True) -> float:
    """The best score of any two senses: from 0 to 1, or in the measure's own units."""
    return word_measure(measure).between(first, second, scaled)
