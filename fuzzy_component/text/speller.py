"""Mending typos towards the words of a bot's own examples, and then of English at large."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache

from fuzzy_component.lexicon import builtin, frequencies
from fuzzy_component.lexicon.english import is_content
from fuzzy_component.text.tokeniser import near_spellings
from fuzzy_component.text.typed import word_parts

_MENDABLE = re.compile(r"[a-z]{2,40}")
_SHORTEST = 5
"""A shorter word is near too many others for English at large to say which is meant."""
# A bot's own word outweighs any other of English, and a graded word one that is as common.
_OWN, _GRADED = 500.0, 5.0


def vocabulary_of(texts: Iterable[str]) -> list[str]:
    """The words of `texts`, the commonest first."""
    uses = Counter(word for text in texts for word in word_parts(text))
    return sorted(filter(_MENDABLE.fullmatch, uses), key=lambda word: (-uses[word], word))


def _by_length(words: Iterable[str]) -> dict[int, list[str]]:
    """For each length, the words that are within a letter of it."""
    found: dict[int, list[str]] = {}
    for word in words:
        for length in range(len(word) - 1, len(word) + 2):
            found.setdefault(length, []).append(word)
    return found


@cache
def _common_english() -> dict[int, list[str]]:
    common = (word for word in frequencies.words() if frequencies.count(word) > 1)
    return _by_length(filter(_MENDABLE.fullmatch, common))


class Speller:
    """Leaves a bot's jargon alone, and maps a near miss onto the likeliest word."""

    def __init__(self, vocabulary: Sequence[str]) -> None:
        self.vocabulary = vocabulary
        self._rank = {word: rank for rank, word in enumerate(vocabulary)}
        self._own, self._english = _by_length(vocabulary), _common_english()

    def with_words(self, words: Sequence[str]) -> Speller:
        new = [word for word in words if word not in self._rank]
        return Speller([*self.vocabulary, *new]) if new else self

    def __call__(self, word: str) -> str | None:
        if word in self._rank:
            return word
        near = near_spellings(word, self._own.get(len(word), ())) if len(word) > 2 else {}
        if len(word) >= _SHORTEST:
            common = near_spellings(word, self._english.get(len(word), ()))
            # A changed or added letter more often marks a name: "osteria" is not "asteria".
            near |= {
                w: odds
                for w, odds in common.items()
                if odds > 1 or frequencies.count(w) >= frequencies.OFTEN
            }
        return max(near, key=lambda found: near[found] * self._prior(found), default=None)

    def _prior(self, word: str) -> float:
        """The bot's own words come first, and a function word last: it changes least if lost."""
        weight = 1.0 if is_content(word) else 0.1
        if word in self._rank:
            return weight * _OWN / math.log(self._rank[word] + 2)
        graded = _GRADED if word in builtin.anchors() else 0
        return weight * (math.log(frequencies.count(word)) + graded)
