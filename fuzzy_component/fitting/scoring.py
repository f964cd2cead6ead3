"""Scoring the same pairs again and again under other lexicons and weights, encoding them once."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from typing import Any

import numpy as np

from fuzzy_component.encoding.learned import Heard
from fuzzy_component.lexicon import Lexicon
from fuzzy_component.measures import Measure, make_measure
from fuzzy_component.measures.hybrid import HybridMeasure, ReadPair
from fuzzy_component.measures.likeness import typed_words
from fuzzy_component.measures.points import Parts
from fuzzy_component.pairs.table import RatedPair
from fuzzy_component.reading import Reader

Spec = dict[str, dict[str, Any]]
"""Entries for `Lexicon.extended`."""


def remade(measure: Measure, lexicon: Lexicon, weights: Mapping[str, float]) -> Measure:
    """The measure with another lexicon, and with other weights if it has any."""
    if isinstance(measure, HybridMeasure):
        return measure.altered(Reader(lexicon), None, **weights)
    return make_measure(measure.name, lexicon, **measure.options())


class Scoring:
    def __init__(self, measure: Measure, pairs: Sequence[RatedPair]) -> None:
        self.measure, self.pairs = measure, pairs
        self.ratings = np.array([pair.score for pair in pairs])
        reader = Reader(measure.lexicon)
        self.reads = [(reader.read(pair.first), reader.read(pair.second)) for pair in pairs]
        self._words = [
            {*typed_words(f"{a.text} {b.text}"), *(r.word for r in a.readings + b.readings)}
            | {word.text for word in a.words + b.words}
            for a, b in self.reads
        ]
        self._parts: dict[tuple[Heard, Heard], Parts] = {}
        self.plain = self._scores(measure, self.reads)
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
            measure = remade(self.measure, lexicon, weights)
            scores[list(reads)] = self._scores(measure, list(reads.values()))
        return scores[list(rows)]

    def _scores(self, measure: Measure, reads: Sequence[ReadPair]) -> np.ndarray:
        if not isinstance(measure, HybridMeasure):
            return np.fromiter(measure.score_pairs((a.text, b.text) for a, b in reads), float)
        keys = [(Heard.of(a), Heard.of(b)) for a, b in reads]
        new = {key: pair for key, pair in zip(keys, reads, strict=True) if key not in self._parts}
        self._parts.update(zip(new, measure.parts_of(list(new.values())), strict=True))
        both = zip(keys, reads, strict=True)
        return np.array([measure.combine(self._parts[key], a.text, b.text) for key, (a, b) in both])
