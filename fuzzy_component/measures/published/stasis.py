"""STASIS (Li et al. 2006): a semantic vector weighted by information content, and word order."""

from __future__ import annotations

import copy
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from fuzzy_component.lexicon import Lexicon, frequencies
from fuzzy_component.measures import words
from fuzzy_component.measures.base import Comparison, Link, Measure
from fuzzy_component.measures.published import joint_words
from fuzzy_component.measures.published.joint_words import Sentences
from fuzzy_component.measures.published.terms import words_of
from fuzzy_component.measures.words.usage import SPACE, UsageMeasure
from fuzzy_component.reading import Reader

# These bound the memory that a long text, or a long list of examples, takes at one time.
_TEXTS_AT_ONCE = 1_000
_WORDS_AT_ONCE = 32
_CACHED_BYTES = 64_000_000


class Term(NamedTuple):
    word: str
    shift: float = 0.0
    """What its hedges add to a fuzzy word's value. Only FUSE sets this."""


class StasisMeasure(Measure):
    name = "stasis"

    def __init__(self, lexicon: Lexicon, word_measure: str = "li") -> None:
        self.lexicon, self.word_measure = lexicon, word_measure
        self._reader = Reader(lexicon)
        self._words = UsageMeasure() if word_measure == SPACE else words.word_measure(word_measure)

    def options(self) -> dict[str, Any]:
        return {"word_measure": self.word_measure}

    def for_examples(self, texts: Sequence[str]) -> Measure:
        if self.word_measure != SPACE:
            return self
        measure = copy.copy(self)
        measure._words = UsageMeasure(texts)
        return measure

    def compare(self, first: str, second: str) -> Comparison:
        (ours, our_phrases), (theirs, their_phrases) = self._read(first), self._read(second)
        # Rounding must fall the same way whichever text comes first.
        a, b = sorted((ours, theirs))
        (vocabulary_a, (text_a,)), (vocabulary_b, (text_b,)) = _numbered([a]), _numbered([b])
        score_words = self._words.against([term.word for term in vocabulary_b])
        listed = [term.word for term in vocabulary_a]
        blocks = range(0, len(listed), _WORDS_AT_ONCE)
        crisp = np.vstack([score_words(listed[i : i + _WORDS_AT_ONCE]) for i in blocks])
        similarity = self._refiner(vocabulary_b)(vocabulary_a, crisp)
        parts = joint_words.parts(text_a, text_b, similarity)
        links = []
        for (term, phrase), row in zip(
            our_phrases.items(), similarity if a is ours else similarity.T, strict=True
        ):
            if row.max() >= joint_words.SEMANTIC_THRESHOLD:
                match, its_phrase = list(their_phrases.items())[row.argmax()]
                link = Link(phrase, its_phrase, min(1.0, float(row.max())))
                links.append(self._explained(link, term, match))
        named = {name: float(part[0]) for name, part in parts._asdict().items()}
        return Comparison(self.name, float(parts.score[0]), named, tuple(links))

    def index(self, texts: Sequence[str]) -> Callable[[str], np.ndarray]:
        vocabulary, batches = _numbered([self._read(text)[0] for text in texts])
        score_words = self._words.against([term.word for term in vocabulary])
        refine = self._refiner(vocabulary)

        @lru_cache(maxsize=_CACHED_BYTES // (8 * len(vocabulary) + 500))
        def row(word: str) -> np.ndarray:
            return score_words([word])[0]

        def score(text: str) -> np.ndarray:
            terms, (ours,) = _numbered([self._read(text)[0]])
            similarity = refine(terms, np.array([row(term.word) for term in terms]))
            scores = (joint_words.parts(ours, batch, similarity).score for batch in batches)
            return np.concatenate([np.zeros(0), *scores])

        return score

    def _read(self, text: str) -> tuple[list[Term], dict[Term, str]]:
        """The text's terms in order, and the phrase that shows each distinct one."""
        terms = [Term(word) for word in words_of(text, self._reader)]
        return terms, {term: term.word for term in terms}

    def _refiner(
        self, targets: Sequence[Term]
    ) -> Callable[[Sequence[Term], np.ndarray], np.ndarray]:
        """A function that turns word similarities to `targets` into term similarities, in place."""
        column = {term: j for j, term in enumerate(targets)}

        def mark_identical(terms: Sequence[Term], similarity: np.ndarray) -> np.ndarray:
            # Rounding keeps the noise of floating point from deciding a tie or a threshold.
            similarity.round(7, out=similarity)
            for i, term in enumerate(terms):
                if term in column:
                    similarity[i, column[term]] = joint_words.SAME
            return similarity

        return mark_identical

    def _explained(self, link: Link, first: Term, second: Term) -> Link:
        return link


def _numbered(texts: Sequence[Sequence[Term]]) -> tuple[list[Term], list[Sentences]]:
    """The texts' vocabulary in order of appearance, and the texts in batches."""
    numbers: dict[Term, int] = {}
    listed = [[numbers.setdefault(term, len(numbers)) for term in text] for text in texts]
    information = np.array([frequencies.information(term.word) for term in numbers])
    starts = range(0, len(listed), _TEXTS_AT_ONCE)
    return list(numbers), [
        Sentences.of(listed[i : i + _TEXTS_AT_ONCE], information) for i in starts
    ]
