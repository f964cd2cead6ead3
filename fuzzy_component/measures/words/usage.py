"""Word similarity from a bot's own texts, for the jargon that WordNet lacks."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from fuzzy_component.errors import InputError
from fuzzy_component.lexicon import english
from fuzzy_component.measures.words.base import WordMeasure, WordScorer
from fuzzy_component.measures.words.taxonomy import Li

SPACE = "space"


class UsageMeasure(WordMeasure):
    """Li's measure, and Rieger's semantic space wherever one of the words is not English."""

    def __init__(self, texts: Sequence[str] | None = None) -> None:
        self._space = None
        if texts is not None:
            from fuzzy_component.associations.space import SemanticSpace

            self._space = SemanticSpace.build(texts)

    def against(self, targets: Sequence[str]) -> WordScorer:
        if (space := self._space) is None:
            raise InputError(
                "The word measure 'space' learns from texts. Give --corpus or --model, or in "
                "Python call for_examples(texts)."
            )
        by_wordnet = Li().against(targets)
        used = [j for j, word in enumerate(targets) if word in space]
        jargon = [j for j in used if not english.is_word(targets[j])]

        def score(words: Sequence[str]) -> np.ndarray:
            scores = by_wordnet(words)
            for row, word in zip(scores, words, strict=True):
                if word in space:
                    columns = jargon if english.is_word(word) else used
                    row[columns] = [space.similarity(word, targets[j]) for j in columns]
            return scores

        return score
