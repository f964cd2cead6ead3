"""One call for the adjectives that a sentence brings to mind."""

from __future__ import annotations

from functools import lru_cache

from fuzzy_component.associations import blend, keywords, paper
from fuzzy_component.associations.count_table import CountTable, default_counts
from fuzzy_component.associations.impression import Impression
from fuzzy_component.errors import InputError
from fuzzy_component.lexicon import Lexicon
from fuzzy_component.reading import Reader

METHODS = {"blend": blend.estimate, "paper": paper.estimate}

_reader = lru_cache(maxsize=4)(Reader)


def impressions(
    text: str,
    limit: int = 5,
    method: str = "blend",
    counts: CountTable | None = None,
    lexicon: Lexicon | None = None,
) -> list[Impression]:
    """The adjectives that a text suggests, the strongest first; none if it suggests nothing."""
    if method not in METHODS:
        raise InputError(f"There is no method '{method}'. Choose {' or '.join(METHODS)}.")
    if limit < 1:
        raise InputError(f"The limit must be at least 1, not {limit}.")
    reader = _reader(lexicon)
    read = reader.read(text)
    # What text and language models associate with a people or a faith is mostly prejudice.
    if keywords.names_a_group(read.topic_words):
        return []
    return METHODS[method](read, counts or default_counts(), reader.lexicon)[:limit]
