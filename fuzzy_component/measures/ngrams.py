"""A text's spelling as a unit vector, which catches the jargon that an encoder lacks."""

from __future__ import annotations

import math
import zlib
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np

from fuzzy_component.encoding.learned import unit
from fuzzy_component.lexicon.english import is_content

SPELLING_SIZE = 512
# Only a little less than a content word's, as "not" and "off" tell intents apart.
FUNCTION_WORD_WEIGHT = 0.8


@lru_cache(maxsize=10_000)
def _letters(word: str) -> np.ndarray:
    """A word's character 3-grams and 4-grams, and the word itself, hashed with signs."""
    padded = f"<{word[:40]}>".encode(errors="replace")
    # Numbers that share digits have no more in common than any others.
    sizes = () if word.isdigit() else (3, 4)
    grams = [padded[i : i + n] for n in sizes for i in range(len(padded) - n + 1)]
    vector = np.zeros(SPELLING_SIZE, np.float32)
    for gram in [*grams, *(padded + b"#" * k for k in range(1 if grams else 8))]:
        code = zlib.crc32(gram) * 2654435761 >> 12
        vector[code % SPELLING_SIZE] += 1 if code & SPELLING_SIZE else -1
    return unit(vector)


@dataclass(frozen=True)
class Rarity:
    """In how many of a bot's examples each word stands. Rare words say more."""

    counts: Mapping[str, int] = field(default_factory=dict)
    total: int = 0

    @classmethod
    def of(cls, texts: Iterable[Sequence[str]]) -> Rarity:
        counts: Counter[str] = Counter()
        total = 0
        for words in texts:
            counts.update(set(words))
            total += 1
        return cls(dict(sorted(counts.items())), total)

    def spelling(self, words: Sequence[str]) -> np.ndarray:
        """The text's unit vector of character n-grams, in half precision."""
        if not words:
            return np.zeros(SPELLING_SIZE, np.float16)
        weights = np.array([self._weight(word) for word in words], np.float32)
        return unit(weights @ np.array([_letters(word) for word in words])).astype(np.float16)

    def _weight(self, word: str) -> float:
        rarity = 0.5 + math.log((self.total + 1) / (self.counts.get(word, 0) + 1))
        return rarity if is_content(word) else rarity * FUNCTION_WORD_WEIGHT
