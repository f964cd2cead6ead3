"""One-call answers with the shipped lexicon and default options."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from fuzzy_component.findings import Finder
from fuzzy_component.lexicon import Lexicon
from fuzzy_component.measures import Comparison, make_measure
from fuzzy_component.reading import Reading

_measure = lru_cache(maxsize=16)(make_measure)
_finder = lru_cache(maxsize=4)(Finder.open)


def similarity(
    first: str, second: str, measure: str = "hybrid", lexicon: Lexicon | None = None, **options: Any
) -> float:
    """How alike two texts are, from 0 to 1. `options` are the measure's own."""
    return _measure(measure, lexicon, **options).score(first, second)


def compare(
    first: str, second: str, measure: str = "hybrid", lexicon: Lexicon | None = None, **options: Any
) -> Comparison:
    """The similarity with its parts and the alignment of the two texts."""
    return _measure(measure, lexicon, **options).compare(first, second)


def degrees(
    text: str,
    question: str | None = None,
    lexicon: Lexicon | None = None,
    reader: str | None = None,
    bases: str | None = None,
) -> list[Reading]:
    """The degrees that a text states, in its own order. It may answer the bot's `question`."""
    return _finder(lexicon, reader, bases).find(text, question).degrees
