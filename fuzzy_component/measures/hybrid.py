"""The default measure: topic similarity, tempered by how well the two texts' degrees agree."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass, replace
from functools import lru_cache
from itertools import islice
from typing import Any

import numpy as np

from fuzzy_component.lexicon import Lexicon
from fuzzy_component.measures import topic
from fuzzy_component.measures.agreement import Paired, pair_degrees
from fuzzy_component.measures.base import Comparison, Link, Measure
from fuzzy_component.measures.encoder import DEFAULT_ENCODER, Encoder, load_encoder
from fuzzy_component.measures.likeness import Likeness
from fuzzy_component.reading import Reader, ReadText

THREADS = min(8, os.cpu_count() or 1)
_LINKED = 0.45


@dataclass(frozen=True)
class Weights:
    """How much each part of the measure counts, from 0 to 1."""

    spelling: float = 0.12
    """The character n-grams' share of the topic."""
    conflict: float = 0.55
    """The share of the score that a contradiction in degree takes away."""
    accord: float = 0.6
    """How far degrees that agree in different words make up for the difference in wording."""


@dataclass(frozen=True)
class Analysed:
    """A text with everything that the measure needs of it."""

    read: ReadText
    words: list[str]
    vectors: np.ndarray
    """A row per word."""
    meaning: np.ndarray
    spelling: np.ndarray


class HybridMeasure(Measure):
    name = "hybrid"

    def __init__(
        self,
        lexicon: Lexicon,
        encoder: Encoder | str | os.PathLike[str] = DEFAULT_ENCODER,
        weights: Mapping[str, float] | None = None,
        rarity: topic.Rarity | None = None,
        reader: Reader | None = None,
    ) -> None:
        self.lexicon = lexicon
        self.encoder = encoder if isinstance(encoder, Encoder) else load_encoder(encoder)
        self.weights = Weights(**weights or {})
        self.rarity = rarity or topic.Rarity()
        self.reader = reader or Reader(lexicon)
        self._likeness = Likeness(lexicon.likeness)
        self._analysed = lru_cache(maxsize=128)(lambda text: self.analyse(self.reader.read(text)))

    def options(self) -> dict[str, Any]:
        return {"weights": asdict(self.weights)}

    def for_bot(self, reader: Reader, rarity: topic.Rarity) -> HybridMeasure:
        """This measure with a bot's own lexicon, spellings and word counts."""
        return HybridMeasure(reader.lexicon, self.encoder, asdict(self.weights), rarity, reader)

    def analyse(self, read: ReadText) -> Analysed:
        words = read.topic_words
        vectors = topic.word_vectors(self.encoder, words)
        meaning, spelling = topic.meaning(vectors), self.rarity.spelling(words)
        return Analysed(read, words, vectors, meaning.astype("f"), spelling.astype("f"))

    def compare(self, first: str, second: str) -> Comparison:
        ours, theirs = self._analysed(first), self._analysed(second)
        comparison = self._between(ours, theirs)
        said = " ".join(link.first for link in comparison.alignment).lower().split()
        words = [link for link in _align(ours, theirs) if link.first not in said]
        return replace(comparison, alignment=(*comparison.alignment, *words))

    def score(self, first: str, second: str) -> float:
        return self._between(self._analysed(first), self._analysed(second)).score

    def score_pairs(self, pairs: Iterable[tuple[str, str]]) -> Iterator[float]:
        remaining = iter(pairs)
        with ThreadPoolExecutor(THREADS) as pool:
            while batch := list(islice(remaining, 256)):
                yield from pool.map(lambda pair: self.score(*pair), batch)

    def combine(self, meaning: float, spelling: float, a: ReadText, b: ReadText) -> Comparison:
        """The measure itself, from the two cosines and the two texts' readings."""
        meaning, spelling = min(1.0, max(0.0, meaning)), min(1.0, max(0.0, spelling))
        # Ties in pairing must fall the same way whichever text comes first.
        swap = b.text < a.text
        pairs = pair_degrees(b, a) if swap else pair_degrees(a, b)
        links = tuple(_swapped(pair.link) if swap else pair.link for pair in pairs)
        if a.words == b.words or (a.topic_words == b.topic_words and not _conflict(pairs)):
            return Comparison(
                self.name,
                self._likeness.adjust(1.0, a.text, b.text),
                dict.fromkeys(_PARTS, 1.0),
                links,
            )
        about = meaning + self.weights.spelling * (spelling - meaning)
        score, conflict = about, _conflict(pairs)
        if pairs:
            score += self.weights.accord * _accord(pairs, a, b) * (1 - conflict) * (1 - about)
            # One degree decides a short message, but is a detail in a long sentence.
            content = sum(map(topic.is_content, (*a.topic_words, *b.topic_words)))
            score *= 1 - self.weights.conflict * conflict * min(1.0, _SHORT / max(content, 1))
        parts = dict(zip(_PARTS, (about, meaning, spelling, 1 - conflict), strict=True))
        return Comparison(self.name, self._likeness.adjust(score, a.text, b.text), parts, links)

    def _between(self, a: Analysed, b: Analysed) -> Comparison:
        meaning, spelling = float(a.meaning @ b.meaning), float(a.spelling @ b.spelling)
        return self.combine(meaning, spelling, a.read, b.read)


_PARTS = ("topic", "meaning", "spelling", "degree")
_SHORT = 5.0


def _conflict(pairs: list[Paired]) -> float:
    return max((pair.weight * (1 - pair.link.similarity) for pair in pairs), default=0.0)


def _accord(pairs: list[Paired], a: ReadText, b: ReadText) -> float:
    """How much of the difference in wording lies in degrees that agree, from 0 to 1."""
    differing = set(filter(topic.is_content, set(a.topic_words) ^ set(b.topic_words)))
    agreed = dict.fromkeys(differing, 0.0)
    for pair in pairs:
        for word in differing & pair.words:
            agreed[word] = max(agreed[word], pair.weight * pair.link.similarity)
    return (sum(sorted(agreed.values())) / max(len(agreed), 1)) ** 2


def _swapped(link: Link) -> Link:
    values = (link.values[1], link.values[0]) if link.values else None
    return Link(link.second, link.first, link.similarity, link.scale, values)


def _align(a: Analysed, b: Analysed) -> list[Link]:
    """Each content word of `a` beside the word of `b` whose vector is nearest, if any is near."""
    theirs = [j for j, word in enumerate(b.words) if topic.is_content(word)]
    if not theirs or not a.words:
        return []
    cosines = topic.unit(a.vectors) @ topic.unit(b.vectors[theirs]).T
    best = {
        word: Link(word, b.words[theirs[int(row.argmax())]], min(1.0, float(row.max())))
        for word, row in zip(a.words, cosines, strict=True)
        if topic.is_content(word) and row.max() > _LINKED
    }
    return list(best.values())
