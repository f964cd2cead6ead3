"""STASIS written straight on NLTK, with no cache: the yardstick for speed, and a check on ours."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from nltk.corpus import wordnet

from fuzzy_component.lexicon.frequencies import information


class PlainStasis:
    def __init__(self) -> None:
        wordnet.ensure_loaded()

    def score(self, first: Sequence[str], second: Sequence[str]) -> float:
        joint = sorted({*first, *second})
        (s1, r1), (s2, r2) = (self._vectors(words, joint) for words in (first, second))
        cosine = s1 @ s2 / (np.linalg.norm(s1) * np.linalg.norm(s2))
        return float(0.85 * cosine + 0.15 * (1 - np.linalg.norm(r1 - r2) / np.linalg.norm(r1 + r2)))

    def _vectors(self, words: Sequence[str], joint: Sequence[str]) -> np.ndarray:
        rows = []
        for word in joint:
            if word in words:
                best, place = 1.0, words.index(word)
            else:
                scores = [_words(word, other) for other in words]
                best, place = max(scores), int(np.argmax(scores))
            weight = information(word) * information(words[place])
            rows.append((best * weight * (best >= 0.2), (place + 1) * (best >= 0.4)))
        return np.array(rows).T


def _words(first: str, second: str) -> float:
    ours, theirs = wordnet.synsets(first), wordnet.synsets(second)
    return round(max((_senses(a, b) for a in ours for b in theirs), default=0.0), 7)


def _senses(first: Any, second: Any) -> float:
    ours, theirs = (sense._shortest_hypernym_paths(False) for sense in (first, second))
    routes = [(ours[s] + theirs[s], -s.max_depth() - 1) for s in ours if s in theirs]
    if not routes:
        return 0.0
    path, negative_depth = min(routes)
    return math.exp(-0.2 * path) * math.tanh(-0.45 * negative_depth)
