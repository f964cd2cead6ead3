"""The arithmetic of STASIS (Li et al. 2006), for one text against many at once.

Two texts' vectors run over their joint word set, so the sums here have two parts: the text's
words, and the other text's words that it lacks.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

# These and the share are Li et al.'s.
SEMANTIC_THRESHOLD, ORDER_THRESHOLD = 0.2, 0.4
SEMANTIC_SHARE = 0.85
SAME = 2.0
"""Marks a word's similarity to itself, which must outrank a synonym's 1."""


@dataclass(frozen=True)
class Sentences:
    """The distinct words of one or more texts, end to end."""

    words: np.ndarray
    """As numbers in a vocabulary."""
    positions: np.ndarray
    """Where each word first stands in its text, counted from 1."""
    information: np.ndarray
    sizes: np.ndarray

    @classmethod
    def of(cls, texts: Sequence[Sequence[int]], information: np.ndarray) -> Sentences:
        firsts = [{word: text.index(word) + 1 for word in dict.fromkeys(text)} for text in texts]
        words = np.array([word for first in firsts for word in first])
        positions = np.array([position for first in firsts for position in first.values()])
        return cls(words, positions, information[words], np.array([len(f) for f in firsts]))


class Parts(NamedTuple):
    """A value for each of the other texts."""

    semantic: np.ndarray
    order: np.ndarray

    @property
    def score(self) -> np.ndarray:
        return (SEMANTIC_SHARE * self.semantic + (1 - SEMANTIC_SHARE) * self.order).clip(0, 1)


def parts(text: Sentences, others: Sentences, similarity: np.ndarray) -> Parts:
    """`similarity` has a row per word of `text` and a column per word of the vocabulary."""
    starts = np.cumsum(others.sizes) - others.sizes
    block = similarity[:, others.words]

    best = np.maximum.reduceat(block, starts, axis=1)
    tied = block == np.repeat(best, others.sizes, axis=1)
    places = np.where(tied, np.arange(len(others.words)), len(others.words))
    match = np.minimum.reduceat(places, starts, axis=1)
    own = (text.information[:, None], text.positions[:, None])
    ours = _terms(*own, best, others.information[match], others.positions[match]).sum(axis=1)

    best, match = similarity.max(axis=0)[others.words], similarity.argmax(axis=0)[others.words]
    terms = _terms(
        others.information, others.positions, best, text.information[match], text.positions[match]
    )
    theirs = np.add.reduceat(terms * (best < SAME), starts, axis=1)

    product, _, _, difference, total = ours + theirs
    lengths = np.sqrt((ours[1] + theirs[2]) * (ours[2] + theirs[1]))
    return Parts(np.minimum(1, product / lengths), 1 - np.sqrt(difference / total))


def _terms(
    information: np.ndarray,
    position: np.ndarray,
    best: np.ndarray,
    match_information: np.ndarray,
    match_position: np.ndarray,
) -> np.ndarray:
    """What a joint word adds to each sum, from its own text and from its match in the other."""
    own = np.broadcast_to(information * information, best.shape)
    other = np.minimum(best, 1) * (best >= SEMANTIC_THRESHOLD) * (information * match_information)
    rank = match_position * (best >= ORDER_THRESHOLD)
    return np.array([own * other, own**2, other**2, (position - rank) ** 2, (position + rank) ** 2])
