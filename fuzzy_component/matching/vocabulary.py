"""Mending typos towards the words of a bot's own examples."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from fuzzy_component.reading.words import nearest_spelling

_WORD = re.compile(r"[a-z]{2,40}")


def vocabulary_of(texts: Iterable[str]) -> list[str]:
    """The words of `texts`, the commonest first."""
    counts = Counter(word for text in texts for word in _WORD.findall(text.lower()))
    return sorted(counts, key=lambda word: (-counts[word], word))


class Speller:
    """Leaves a bot's jargon alone, and maps a near miss onto the word that it misses."""

    def __init__(self, vocabulary: Sequence[str]) -> None:
        self.vocabulary = vocabulary
        self._known = frozenset(vocabulary)
        self._by_length: dict[int, list[str]] = {}
        for word in vocabulary:
            for length in range(len(word) - 1, len(word) + 2):
                self._by_length.setdefault(length, []).append(word)

    def with_words(self, words: Sequence[str]) -> Speller:
        new = [word for word in words if word not in self._known]
        return Speller([*self.vocabulary, *new]) if new else self

    def __call__(self, word: str) -> str | None:
        if word in self._known:
            return word
        return nearest_spelling(word, self._by_length.get(len(word), ())) if len(word) > 2 else None
