"""FUSE's dictionary: each fuzzy word's defuzzified value in its categories, and their trees."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np

from fuzzy_component.lexicon import Lexicon
from fuzzy_component.lexicon.entries import GUESSED
from fuzzy_component.lexicon.shipped import document, phrases
from fuzzy_component.measures.words.taxonomy import li

HEDGE = "hedge"
# Adel et al.'s trees have five nodes on each side of the root.
NODE_SPACING = 0.2
# A category is a concept, and its tree hangs where that concept does in WordNet: size,
# temperature and frequency are all six levels down. At depth 1, Li's formula would treat "average"
# and "medium" as it treats two things that are merely both entities.
ROOT_DEPTH = 6
_LONGEST_PHRASE = 5


def node(value: float) -> int:
    """The nearest node of a tree: 0 is the root, and each branch runs to 5 or -5."""
    return int(np.sign(value)) * int(abs(value) / NODE_SPACING + 0.5 + 1e-9)


def tree_similarity(first: int | np.ndarray, second: int | np.ndarray) -> np.ndarray:
    """Li's formula on two nodes. The subsumer is the one nearer the root, or the root itself."""
    subsumer = np.minimum(np.abs(first), np.abs(second)) * (first * second > 0)
    return li(np.abs(first - second), ROOT_DEPTH + subsumer)


class FuzzyDictionary:
    """The paper's six categories, and one more for each other scale that a user's words are on."""

    def __init__(self, lexicon: Lexicon, hedges: bool = True) -> None:
        data, own = document("fuse"), lexicon.spec
        self._lexicon = lexicon
        self._category = {s: s for word in own["words"] for s in [lexicon.senses(word)[0].scale]}
        self._category |= {s: c for c, scales in data["categories"].items() for s in scales}
        self._listed: dict[str, dict[str, float]] = {}
        for category, by_value in [*data["words"].items(), *data["published"].items()]:
            for value, listed in by_value.items():
                for word in set(phrases(listed)) - own["words"].keys():
                    self._listed.setdefault(word, {})[category] = value
        published = {text: shift for text, (_, shift) in document("hedges")["published"].items()}
        known = lexicon.hedges_before
        added = {t: known[t] for t in own["hedges"] if t in known and known[t].kind != "negator"}
        self.shifts = published | {text: h.strength for text, h in added.items()} if hedges else {}
        """What each hedge adds to the value of the fuzzy word after it (Table II)."""
        self._phrases = {text for text in (*own["words"], *self.shifts) if " " in text}
        self._plain = lru_cache(maxsize=50_000)(self._look_up)

    def values(self, word: str, shift: float = 0.0) -> dict[str, float]:
        """The word's value in each of its categories; none for a word that is not fuzzy."""
        shifted = ((category, value + shift) for category, value in self._plain(word).items())
        return {category: round(min(1.0, max(-1.0, value)), 4) for category, value in shifted}

    def joined(self, words: Sequence[str]) -> Iterator[str]:
        """The words, with each of the user's phrases ("a fair amount") as one."""
        start = 0
        while start < len(words):
            sizes = range(_LONGEST_PHRASE if self._phrases else 1, 1, -1)
            spans = (words[start : start + size] for size in sizes)
            span = next(
                (s for s in spans if " ".join(s) in self._phrases), words[start : start + 1]
            )
            yield " ".join(span)
            start += len(span)

    def _look_up(self, word: str) -> dict[str, float]:
        if word in self.shifts:
            return {HEDGE: self.shifts[word]}
        senses = [e for e in self._lexicon.senses(word) if e.source != GUESSED]
        found: dict[str, float] = {}
        for entry in senses:
            if entry.scale in self._category and (
                entry.pos == "a" or word in self._lexicon.spec["words"]
            ):
                found.setdefault(self._category[entry.scale], entry.fuzzy_set.value)
        return found | self._listed.get(word, {})
