"""Word similarity from a bot's own texts, for the jargon that WordNet lacks."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from fuzzy_component.errors import InputError
from fuzzy_component.lexicon import english
from fuzzy_component.measures.words.base import WordMeasure, WordScorer
from fuzzy_component.measures.words.taxonomy import Li

SPACE = "space"
_CONTEXTS, _RANK_OFFSET = 1_000, 20


class UsageMeasure(WordMeasure):
    """Li's measure, and Rieger's semantic space wherever one of the words is not English."""

    def __init__(self, texts: Sequence[str] | None = None) -> None:
        self._space = None
        if texts is not None:
            from fuzzy_component.associations.space import SemanticSpace

            self._space = SemanticSpace.build(texts)

    def against(self, targets: Sequence[str]) -> WordScorer:
        by_wordnet = Li().against(targets)
        theirs, their_jargon = self._company(targets), _jargon(targets)

        def score(words: Sequence[str]) -> np.ndarray:
            by_usage = (self._company(words) @ theirs.T).clip(max=1)
            return np.where(_jargon(words)[:, None] | their_jargon, by_usage, by_wordnet(words))

        return score

    def _company(self, words: Sequence[str]) -> np.ndarray:
        """Each word's corpus point as a unit vector, or zero if the texts lack the word.

        Words that stand in for each other seldom meet, so a word's correlation with itself is left
        out, as are negative ones. Those with rare words are mostly chance, and count for less.
        """
        if (space := self._space) is None:
            raise InputError(
                "The word measure 'space' learns from texts. Give --corpus or --model, or in "
                "Python call for_examples(texts)."
            )
        ranks = np.arange(min(_CONTEXTS, len(space.words)))
        points = np.zeros((len(words), len(ranks)))
        for point, word in zip(points, words, strict=True):
            if word in space:
                row = space.row(word)
                point[:] = space.alpha[row, : len(ranks)].clip(0) * (ranks != row)
        points /= np.sqrt(ranks + _RANK_OFFSET)
        return points / np.linalg.norm(points, axis=1, keepdims=True).clip(1e-9)


def _jargon(words: Sequence[str]) -> np.ndarray:
    return np.array([not english.is_word(word) for word in words], bool)
