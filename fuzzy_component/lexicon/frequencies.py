"""How common words are in the Brown corpus."""

from __future__ import annotations

import math

from fuzzy_component.lexicon.shipped import table


def _row(key: str) -> tuple[int, int]:
    tokens, sentences = table("brown").get(key, "0\t0").split("\t")
    return int(tokens), int(sentences)


def _counts(word: str) -> tuple[int, int]:
    return _row(word) if word else (0, 0)


def _totals() -> tuple[int, int]:
    return _row("")


def count(word: str) -> int:
    """How often a lower-case word occurs in about a million."""
    return _counts(word)[0]


def information(word: str) -> float:
    """Li et al.'s information content, from 1 for an unseen word down to 0.2 for "the"."""
    return 1 - math.log(count(word) + 1) / math.log(_totals()[0] + 1)


def sentence_share(word: str) -> float:
    """The share of sentences that hold the word, smoothed so that it is never 0."""
    return (_counts(word)[1] + 1) / (_totals()[1] + 1)
