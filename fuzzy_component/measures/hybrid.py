"""The default measure: topic, tempered by how well two texts' fuzzy sets agree."""

from __future__ import annotations

import copy
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple

import numpy as np

from fuzzy_component.encoding.encoder import Encoder
from fuzzy_component.encoding.learned import AXES, Encoded, Heard, unit
from fuzzy_component.encoding.readers import open_readers
from fuzzy_component.lexicon import Lexicon
from fuzzy_component.lexicon.english import is_content
from fuzzy_component.measures import kernel
from fuzzy_component.measures.base import Agreement, Comparison, Link, Measure
from fuzzy_component.measures.likeness import Likeness
from fuzzy_component.measures.ngrams import Rarity
from fuzzy_component.measures.points import FACTORS, Parts, Points, Tuning
from fuzzy_component.reading import Reader, ReadText

_SHARES = {
    "approval": 0.3,
    "position": 1.0,
    "strength": 0.15,
    "refusing": 0.4,
    "asking": 0.1,
    "direction": 0.2,
    "presence": 1.0,
    "change": 0.15,
}
"""Each axis's part of `conflict`: less where it lowers the correlation on STS-B's train file."""
# Words with a lower cosine are not shown as counterparts. No score depends on it.
_LINKED = 0.45
_BATCH = 1024


@dataclass(frozen=True)
class Weights:
    """What rated pairs can refit, from 0 to 1."""

    spelling: float = kernel.SPELLING_SHARE
    """The character n-grams' share of the topic."""
    conflict: float = 0.55
    """How much of the topic the weightiest axis can take away."""


class _Analysed(NamedTuple):
    read: ReadText
    encoded: Encoded


class HybridMeasure(Measure):
    name = "hybrid"

    def __init__(
        self,
        lexicon: Lexicon,
        encoder: Encoder | str | os.PathLike[str] | None = None,
        weights: Mapping[str, float] | None = None,
        reader: str | None = None,
        bases: str | os.PathLike[str] | None = None,
    ) -> None:
        self.readers = open_readers(reader, encoder, bases)
        """A bot asks them in turn. Scores come from the last alone, so that they compare."""
        self._use(Reader(lexicon), Rarity(), Weights(**weights or {}))

    def _use(self, reader: Reader, rarity: Rarity, weights: Weights) -> None:
        self.reader, self.lexicon = reader, reader.lexicon
        self.rarity, self.weights = rarity, weights
        self.likeness = Likeness(reader.lexicon.likeness)
        shares = [weights.conflict * _SHARES.get(factor, 0.0) for factor in FACTORS]
        self._tuning = Tuning(shares, 0.0, weights.spelling)
        self._analysed = lru_cache(maxsize=128)(self._analyse)

    def options(self) -> dict[str, Any]:
        return {"weights": asdict(self.weights), "reader": self.readers[-1].name}

    def altered(
        self, reader: Reader, rarity: Rarity | None = None, **weights: float
    ) -> HybridMeasure:
        """This measure with another lexicon or speller, a bot's word counts, or other weights."""
        measure = copy.copy(self)
        measure._use(reader, rarity or self.rarity, Weights(**asdict(self.weights) | weights))
        return measure

    def remade(self, lexicon: Lexicon, **weights: float) -> HybridMeasure:
        return self.altered(Reader(lexicon), None, **weights)

    def point(self, read: ReadText, encoded: Encoded) -> Points:
        meaning = encoded.meaning * bool(read.topic_words)
        asked = read.question.topic_words if read.question else []
        spelling = self.rarity.spelling([*read.topic_words, *asked])
        arrays = meaning, encoded.shapes, encoded.subject, spelling, np.array(0)
        return Points(*(array[None] for array in arrays))

    def compare(self, first: str, second: str) -> Comparison:
        a, b = self._analysed(first), self._analysed(second)
        parts = self._parts(a, b)
        jaccards = parts.agreements[0, 0]
        degree = kernel.tempering(jaccards, np.array(self._tuning.weights)).prod()
        figures = parts.topic(self._tuning), parts.meaning, parts.spelling, degree
        named = zip(("topic", "meaning", "spelling", "degree"), figures, strict=True)
        centres = (text.encoded.shapes[:, 0].tolist() for text in (a, b))
        axes = dict(zip(AXES, map(Agreement, *centres, jaccards.tolist()), strict=True))
        links = _degree_link(a.read, b.read, axes["position"].jaccard)
        said = " ".join(link.first for link in links).lower().split()
        return Comparison(
            self.name,
            self._combined(parts, first, second),
            {name: float(np.clip(figure, 0, 1).item()) for name, figure in named},
            (*links, *(link for link in _align(a, b) if link.first not in said)),
            axes,
        )

    def score(self, first: str, second: str) -> float:
        parts = self._parts(self._analysed(first), self._analysed(second))
        return self._combined(parts, first, second)

    def score_pairs(self, pairs: Iterable[tuple[str, str]]) -> Iterator[float]:
        remaining = iter(pairs)
        while batch := list(islice(remaining, _BATCH)):
            reads = [(self.reader.read(first), self.reader.read(second)) for first, second in batch]
            yield from self.score_reads(reads)

    def score_reads(self, pairs: Sequence[tuple[ReadText, ReadText]]) -> list[float]:
        heard = {read.text: Heard.of(read) for pair in pairs for read in pair}
        found = dict(zip(heard, self.readers[-1].encode_all(list(heard.values())), strict=True))
        both = ([_Analysed(read, found[read.text]) for read in pair] for pair in pairs)
        return [self._combined(self._parts(a, b), a.read.text, b.read.text) for a, b in both]

    def _combined(self, parts: Parts, first: str, second: str) -> float:
        """The score of two texts, from their parts."""
        score = round(float(kernel.similarity(parts.kernel(self._tuning).item())), 6)
        return self.likeness.adjust(score, first, second)

    def _analyse(self, text: str) -> _Analysed:
        read = self.reader.read(text)
        return _Analysed(read, self.readers[-1].encode(Heard.of(read)))

    def _parts(self, a: _Analysed, b: _Analysed) -> Parts:
        parts = self.point(*a).against(self.point(*b))
        # Vectors in half precision are not quite of length 1, and an empty text has none.
        return (
            Parts(*map(np.ones_like, parts)) if a.read.topic_words == b.read.topic_words else parts
        )


def _degree_link(a: ReadText, b: ReadText, jaccard: float) -> list[Link]:
    """The weightiest two readings on one scale, with the texts' agreement on position."""
    pairs = [(x, y) for x in a.degrees for y in b.degrees if x.scale == y.scale]
    pairs.sort(
        key=lambda pair: (pair[0].target != pair[1].target, -pair[0].weight * pair[1].weight)
    )
    return [Link(x.text, y.text, jaccard, x.scale, (x.value, y.value)) for x, y in pairs[:1]]


def _align(a: _Analysed, b: _Analysed) -> list[Link]:
    """Each content word of `a` beside the word of `b` whose vector is nearest, if any is near."""
    ours, theirs = a.read.topic_words, b.read.topic_words
    content = [j for j, word in enumerate(theirs) if is_content(word)]
    if not content or a.encoded.words is None or b.encoded.words is None:
        return []
    cosines = unit(a.encoded.words) @ unit(b.encoded.words[content]).T
    best = {
        word: Link(word, theirs[content[int(row.argmax())]], min(1.0, float(row.max())))
        for word, row in zip(ours, cosines, strict=True)
        if is_content(word) and row.max() > _LINKED
    }
    return list(best.values())
