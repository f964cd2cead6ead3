"""Scoring the same pairs again and again under other lexicons and weights, encoding them once."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from typing import Any

import numpy as np

from fuzzy_component.measures import Measure
from fuzzy_component.pairs.table import RatedPair
from fuzzy_component.reading import Reader
from fuzzy_component.text.typed import typed_words

Spec = dict[str, dict[str, Any]]
"""Entries for `Lexicon.extended`."""


class Scoring:
    def __init__(self, measure: Measure, pairs: Sequence[RatedPair]) -> None:
        self.measure, self.pairs = measure.remembering(), pairs
        self.ratings = np.array([pair.score for pair in pairs])
        reader = Reader(measure.lexicon)
        self.reads = [(reader.read(pair.first), reader.read(pair.second)) for pair in pairs]
        self._words = [
            {*typed_words(f"{a.text} {b.text}"), *(r.word for r in a.readings + b.readings)}
            | {word.text for word in a.words + b.words}
            for a, b in self.reads
        ]
        self.plain = np.array(self.measure.score_reads(self.reads))
        """Each pair's score under the measure as it was given."""

    def under(self, spec: Spec, weights: Mapping[str, float], rows: Collection[int]) -> np.ndarray:
        """The scores of `rows` with these entries and weights."""
        lexicon = self.measure.lexicon.extended(spec)
        # A term's longest word is likely its rarest, so few pairs are read again in vain.
        changed = {max(term.split(), key=len) for part in spec.values() for term in part}
        reader = Reader(lexicon)
        reads = {
            row: (reader.read(self.pairs[row].first), reader.read(self.pairs[row].second))
            for row in rows
            if not changed.isdisjoint(self._words[row])
        }
        if weights:
            reads = {row: reads.get(row, self.reads[row]) for row in rows}
        scores = self.plain.copy()
        if reads:
            measure = self.measure.remade(lexicon, **weights)
            scores[list(reads)] = measure.score_reads(list(reads.values()))
        return scores[list(rows)]
