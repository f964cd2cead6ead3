"""Scoring intents by their nearest stored examples, for the measures that have no encoder."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from fuzzy_component.matching import confidence
from fuzzy_component.matching.records import Example, Neighbour, Scored
from fuzzy_component.measures import Measure
from fuzzy_component.reading import ReadText

_SHARPNESS = 20.0
_UNRELATED = 0.35


class NearestScorer:
    def __init__(self, measure: Measure, examples: Sequence[Example]) -> None:
        self.measure = measure.for_examples([example.text for example in examples])
        self._examples = sorted(examples, key=lambda example: example.intent)
        names, self._starts = np.unique([e.intent for e in self._examples], return_index=True)
        self.intents: Sequence[str] = names.tolist()
        self._index = self.measure.index([example.text for example in self._examples])

    def score(self, read: ReadText, known: Sequence[int]) -> Scored:
        similarities = self._index(read.text)
        best = np.maximum.reduceat(similarities, self._starts)
        chances = confidence.softmax(_SHARPNESS * np.append(best, _UNRELATED))[:-1]
        chances = confidence.with_known(chances, known)
        nearest = []
        for label in np.argsort(-chances, kind="stable")[:2]:
            start, end = self._starts[label], [*self._starts, len(similarities)][label + 1]
            row = start + int(similarities[start:end].argmax())
            text, intent = self._examples[row]
            nearest.append(Neighbour(text, intent, float(similarities[row])))
        links = self.measure.compare(read.text, nearest[0].text).alignment
        words = [link.first for link in sorted(links, key=lambda link: -link.similarity)[:3]]
        return Scored(chances, nearest, words, int(best.argmax()))

    def state(self) -> tuple[dict[str, Any], dict[str, np.ndarray]]:
        return {}, {}
