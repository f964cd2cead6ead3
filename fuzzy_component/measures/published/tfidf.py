"""The vector space model of Kaundal and Kaur's review: the cosine of two TF-IDF vectors."""

from __future__ import annotations

import copy
import math
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence

import numpy as np

from fuzzy_component.lexicon import Lexicon, english, frequencies
from fuzzy_component.measures.base import Comparison, Link, Measure
from fuzzy_component.measures.published.terms import words_of
from fuzzy_component.reading import Reader


class TfidfMeasure(Measure):
    """Sentence frequencies are those of English at large, until `for_examples` gives others."""

    name = "tfidf"

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self._reader = Reader(lexicon)
        self._share: Callable[[str], float] = frequencies.sentence_share

    def for_examples(self, texts: Sequence[str]) -> Measure:
        holding = Counter(term for text in texts for term in set(self._terms(text)))
        measure, total = copy.copy(self), len(texts)
        measure._share = lambda term: (holding[term] + 1) / (total + 1)
        return measure

    def compare(self, first: str, second: str) -> Comparison:
        ours, theirs = self._vector(first), self._vector(second)
        shares = {term: ours[term] * theirs[term] for term in ours if term in theirs}
        cosine = 1.0 if ours == theirs else min(1.0, math.fsum(shares.values()))
        shown = [
            dict(zip(self._terms(t), words_of(t, self._reader), strict=True))
            for t in (first, second)
        ]
        ranked = sorted(shares, key=lambda term: -shares[term])
        links = tuple(Link(shown[0][term], shown[1][term], shares[term]) for term in ranked)
        return Comparison(self.name, cosine, {"cosine": cosine}, links)

    def index(self, texts: Sequence[str]) -> Callable[[str], np.ndarray]:
        listed = defaultdict(list)
        for row, text in enumerate(texts):
            for term, weight in self._vector(text).items():
                listed[term].append((row, weight))
        postings = {term: [*map(np.array, zip(*p, strict=True))] for term, p in listed.items()}

        def score(text: str) -> np.ndarray:
            scores = np.zeros(len(texts))
            for term, weight in self._vector(text).items():
                if term in postings:
                    rows, weights = postings[term]
                    scores[rows] += weight * weights
            return scores.clip(max=1)

        return score

    def _terms(self, text: str) -> list[str]:
        return [english.stem(word) for word in words_of(text, self._reader)]

    def _vector(self, text: str) -> dict[str, float]:
        # The added 1 keeps a word that every sentence holds from vanishing.
        frequencies = Counter(self._terms(text)).items()
        weights = {term: n * (1 - math.log(self._share(term))) for term, n in frequencies}
        length = math.sqrt(math.fsum(weight**2 for weight in weights.values()))
        return {term: weight / length for term, weight in weights.items()}
