"""Banerjee and Pedersen 2003: the overlap of two synsets' glosses and those of their relatives."""

from __future__ import annotations

import re
from collections import Counter
from functools import lru_cache

import numpy as np

from fuzzy_component.lexicon import english, wordnet
from fuzzy_component.measures.words.base import SenseMeasure, SenseScorer

_RELATIVES = (
    "hypernym",
    "hyponym",
    "holonym",
    "meronym",
    "also",
    "attribute",
    "similar",
    "pertainym",
)
_WORD = re.compile(r"[a-z0-9]+")


class ExtendedLesk(SenseMeasure):
    """An overlap of n words scores n squared, summed over every two relations.

    Such a phrase holds n words and n(n - 1) / 2 longer phrases. Counting shared words once and
    shared phrases twice thus gives n squared, and makes the measure an inner product.
    """

    def against_senses(self, targets: np.ndarray, scaled: bool) -> SenseScorer:
        owners, keys, weights = _vectors(targets, scaled)
        order = np.argsort(keys)
        owners, keys, weights = owners[order], keys[order], weights[order]

        def score(synsets: np.ndarray) -> np.ndarray:
            rows, our_keys, our_weights = _vectors(synsets, scaled)
            first = np.searchsorted(keys, our_keys)
            i, j = wordnet.runs(first, np.searchsorted(keys, our_keys, "right") - first)
            cells, shape = rows[i] * len(targets) + owners[j], (len(synsets), len(targets))
            sums = np.bincount(cells, our_weights[i] * weights[j], shape[0] * shape[1])
            return np.minimum(1, sums.reshape(shape)) if scaled else sums.reshape(shape).round()

        return score


def _vectors(synsets: np.ndarray, unit: bool) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The synsets' sparse vectors end to end: each entry's owner, key and weight."""
    vectors = [_vector(synset) for synset in synsets.tolist()]
    owners = np.repeat(np.arange(len(vectors)), [len(keys) for keys, _ in vectors])
    keys = np.concatenate([np.zeros(0, int), *(keys for keys, _ in vectors)])
    weights = np.concatenate([np.zeros(0), *(weights for _, weights in vectors)])
    if unit:
        weights /= np.sqrt(np.bincount(owners, weights**2))[owners]
    return owners, keys, weights


@lru_cache(maxsize=20_000)
def _vector(synset: int) -> tuple[np.ndarray, np.ndarray]:
    by_relation = [[wordnet.gloss(synset)], wordnet.examples(synset)]
    by_relation += [[wordnet.gloss(s) for s in wordnet.related(synset, r)] for r in _RELATIVES]
    relations_holding: Counter[tuple[str, int]] = Counter()
    for texts in filter(None, by_relation):
        # A phrase's second occurrence overlaps only with another second occurrence.
        counts = Counter(phrase for text in texts for phrase in _phrases(text))
        relations_holding.update((phrase, k) for phrase, n in counts.items() for k in range(n))
    keys = [hash(feature) for feature in relations_holding]
    weights = [n * 2**0.5 if " " in phrase else n for (phrase, _), n in relations_holding.items()]
    return np.array(keys, int), np.array(weights, float)


def _phrases(text: str) -> list[str]:
    words = [word for word in _WORD.findall(text.lower()) if english.classes(word) != "f"]
    return [" ".join(words[i:j]) for j in range(len(words) + 1) for i in range(j)]
