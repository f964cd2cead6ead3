"""Hirst and St-Onge 1998: words are related if a short chain of links joins them with few turns."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np

from fuzzy_component.lexicon import wordnet
from fuzzy_component.measures.words.base import SenseMeasure, SenseScorer

STRONG, _MEDIUM, _LONGEST = 16, 8, 5
_DOWNWARD = ("hyponym", "meronym", "cause", "entailment")
_HORIZONTAL = ("antonym", "similar", "also", "attribute", "pertainym")
# The shapes that a chain may have: up, down, horizontal. The paper's eight lack HU, which is
# DH walked backwards; with it the measure is symmetric.
_SHAPES = ("U", "D", "H", "UD", "UH", "DH", "HD", "HU", "UHD")


class HirstStOnge(SenseMeasure):
    """16 for a strong relation; for a chain, 8 less its length and its turns."""

    def against_senses(self, targets: np.ndarray, scaled: bool) -> SenseScorer:
        def score(synsets: np.ndarray) -> np.ndarray:
            scores = np.zeros((len(synsets), len(targets)))
            for row, synset in zip(scores, synsets.tolist(), strict=True):
                reached, weights = _reach(synset)
                found = np.searchsorted(reached, targets).clip(max=len(reached) - 1)
                row[:] = np.where(reached[found] == targets, weights[found], 0)
            return scores / STRONG if scaled else scores

        return score


@lru_cache(maxsize=4096)
def _reach(synset: int) -> tuple[np.ndarray, np.ndarray]:
    """The synsets that are related to this one, in order, and how strongly."""
    weights = np.zeros(wordnet.size(), np.int8)
    ends = {"": np.array([synset])}
    for length in range(1, _LONGEST + 1):
        # A chain of some shape grows from one of the same shape, or from one with a turn fewer.
        sources = {s: [ends[t] for t in (s, s[:-1]) if t in ends] for s in _SHAPES}
        ends = {s: _step(np.concatenate(found), s[-1]) for s, found in sources.items() if found}
        for shape, reached in ends.items():
            weights[reached] = np.maximum(weights[reached], _MEDIUM - length - (len(shape) - 1))
        if length == 1:
            linked = [*ends["U"].tolist(), *ends["D"].tolist()]
            weights[[synset, *ends["H"], *(s for s in linked if _compound(synset, s))]] = STRONG
    related = np.flatnonzero(weights > 0)
    return related.astype(np.int32), weights[related]


def _step(synsets: np.ndarray, direction: str) -> np.ndarray:
    if not len(synsets):
        return synsets
    links = _links(direction)
    return np.unique(links.items[links.places(synsets)[1]])


def _compound(first: int, second: int) -> bool:
    """Whether a name of one is part of a name of the other: "school" and "private school"."""
    ours, theirs = ([f" {word} " for word in wordnet.words(s)] for s in (first, second))
    return any(a != b and (a in b or b in a) for a in ours for b in theirs)


@cache
def _links(direction: str) -> wordnet.Ragged:
    tails, heads = _edges(_HORIZONTAL if direction == "H" else _DOWNWARD)
    if direction == "U":
        tails, heads = heads, tails
    elif direction == "H":
        tails, heads = np.append(tails, heads), np.append(heads, tails)
    starts = np.append(0, np.bincount(tails, minlength=wordnet.size()).cumsum())
    return wordnet.Ragged(starts, heads[np.argsort(tails)])


def _edges(relations: Sequence[str]) -> tuple[np.ndarray, np.ndarray]:
    synsets = np.arange(wordnet.size())
    tails = [np.repeat(synsets, wordnet.array(f"{name}_sizes")) for name in relations]
    return np.concatenate(tails), np.concatenate([wordnet.array(name) for name in relations])
