"""How common words are in modern English. `tools/build_frequencies.py` compiles the table."""

from __future__ import annotations

import math
from collections.abc import Iterator

from fuzzy_component.lexicon.shipped import table

PER = 1_000_000
"""The counts are those of this many words, about the size of the corpus that Li et al. used."""
OFTEN = 8
"""A word with this count is likelier to be meant than an unseen one that is a slip away."""
_TOTALS = ""


def _row(key: str) -> tuple[int, int]:
    uses, sentences = table("frequencies").get(key, "0\t0").split("\t")
    return int(uses), int(sentences)


def words() -> Iterator[str]:
    return filter(None, table("frequencies"))


def count(word: str) -> int:
    """How often a lower-case word occurs in a million."""
    return _row(word)[0] if word else 0


def information(word: str) -> float:
    """Li et al.'s information content, from 1 for an unseen word down to 0.2 for "the"."""
    return 1 - math.log(count(word) + 1) / math.log(PER + 1)


def sentence_share(word: str) -> float:
    """The share of sentences that hold the word, smoothed so that it is never 0."""
    return ((_row(word)[1] if word else 0) + 1) / (_row(_TOTALS)[1] + 1)
