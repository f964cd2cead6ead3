"""What a word measure does: it scores some words against a fixed list of others, all at once."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

import numpy as np

from fuzzy_component.lexicon import wordnet

WordScorer = Callable[[Sequence[str]], np.ndarray]
"""Gives a row per word and a column per target."""
SenseScorer = Callable[[np.ndarray], np.ndarray]
"""Gives a row per synset and a column per target."""


class WordMeasure(ABC):
    @abstractmethod
    def against(self, targets: Sequence[str]) -> WordScorer:
        """A function that scores words against `targets`, from 0 to 1."""


class SenseMeasure(WordMeasure):
    """A measure of WordNet's synsets. Two words score what their best two senses do."""

    @abstractmethod
    def against_senses(self, targets: np.ndarray, scaled: bool) -> SenseScorer:
        """A function that scores synsets against `targets`; 0 where the measure is undefined."""

    def against(self, targets: Sequence[str], scaled: bool = True) -> WordScorer:
        theirs, columns, column_starts = _senses(targets)
        score = self.against_senses(theirs, scaled)

        def score_words(words: Sequence[str]) -> np.ndarray:
            ours, rows, row_starts = _senses(words)
            scores = np.zeros((len(words), len(targets)))
            if len(ours) and len(theirs):
                by_word = np.maximum.reduceat(score(ours), row_starts, axis=0)
                scores[np.ix_(rows, columns)] = np.maximum.reduceat(by_word, column_starts, axis=1)
            return scores

        return score_words

    def between(self, first: str, second: str, scaled: bool = True) -> float:
        first, second = sorted(word.strip().lower() for word in (first, second))
        if scaled and first == second:
            return 1.0
        return float(self.against([second], scaled)([first])[0, 0])

    def between_senses(self, first: str, second: str, scaled: bool = False) -> float:
        """The score of two synsets, named as in "dog.n.01"."""
        ours, theirs = (np.array([wordnet.named(name)]) for name in (first, second))
        return float(self.against_senses(theirs, scaled)(ours)[0, 0])


def _senses(words: Sequence[str]) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The words' synsets end to end, which words have any, and where each one's synsets start."""
    listed = [wordnet.synsets(word) for word in words]
    sizes = np.array([len(synsets) for synsets in listed], int)
    known = np.flatnonzero(sizes)
    flat = np.array([synset for synsets in listed for synset in synsets], int)
    return flat, known, (np.cumsum(sizes) - sizes)[known]
