"""Looking up words and hedges: a user's entries first, then the shipped ones."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any

from fuzzy_component.lexicon import builtin, english, user
from fuzzy_component.lexicon.entries import (
    GUESS_SPREAD,
    GUESSED,
    PERCEPTIONS,
    VADER,
    Entry,
    Hedge,
    Scale,
)
from fuzzy_component.lexicon.shipped import word_class

_PLAIN_ADVERBS = word_class("plain_adverb")
_NEGATIVE_PREFIXES = ("un", "non-", "non", "dis", "in", "im", "ir", "il")
# How far a word's scale follows the people who rated its sentiment, where it has an anchor too.
_RATED_SHARE = 0.2
_SENTIMENT_SCALES = ("quality", "mood", "liking")


class Lexicon:
    """The shipped lexicon, overlaid with a user's `spec` (see docs/lexicon.md)."""

    def __init__(self, spec: Mapping[str, Any] | None = None) -> None:
        own = user.parse(spec or {})
        self.spec = own.spec
        self.scales = builtin.scales() | own.scales
        self.hedges_before = builtin.hedges("before") | own.hedges_before
        self.hedges_after = builtin.hedges("after") | own.hedges_after
        self.synonyms, self.likeness = own.synonyms, own.likeness
        self._own = own.words
        self.listed = sorted({*builtin.anchors(), *own.words})
        """The anchors and the user's words, without the long tail."""
        self.senses = lru_cache(maxsize=50_000)(self._senses)
        """A word's senses, the default first; empty if it is not graded."""

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Lexicon:
        """The lexicon with a user's YAML file laid over it."""
        return cls(user.read(path))

    def extended(self, spec: Mapping[str, Any]) -> Lexicon:
        """A lexicon in which the entries of `spec` replace or join this one's."""
        return Lexicon({part: self.spec[part] | spec.get(part, {}) for part in self.spec})

    def scale(self, name: str) -> Scale:
        """A named scale, or a bare one for the long tail's scales, which have only a name."""
        return self.scales.get(name) or Scale(name)

    def hedge_before(self, text: str) -> Hedge | None:
        """The listed hedge, or a guess for the adverb of an extreme word: "hideously"."""
        if text in self.hedges_before:
            return self.hedges_before[text]
        extreme = [e for e in self.senses(text)[:1] if e.form == "adverb" and abs(e.value) > 0.68]
        return next(
            (Hedge(text, "intensifier", 0.45 * abs(e.value), GUESSED) for e in extreme), None
        )

    def words_on(self, scale: str) -> list[Entry]:
        """The listed words of a scale, from its low end to its high end."""
        found = (entry for word in self.listed for entry in self.senses(word))
        return sorted((e for e in found if e.scale == scale), key=lambda e: e.value)

    def _senses(self, word: str) -> tuple[Entry, ...]:
        if word in self._own:
            return (self._own[word],)
        row = builtin.compiled(word)
        found = self._anchored(word, row) or self._derived(word, self._anchored)
        if not found or all(entry.marked for entry in found):
            found = (row, *found) if row else found or self._derived(word, self._tabled)
        return tuple(_with_affix(entry) for entry in found or self._reversed(word))

    def _anchored(self, word: str, row: Entry | None = None) -> tuple[Entry, ...]:
        if word in self._own:
            return (self._own[word],)
        if row and row.source == PERCEPTIONS:
            return (row,)
        classes = english.classes(word)
        adjective = "a" in classes or english.is_participle(word) or classes[:1] not in ("n", "v")
        pos = "a" if adjective else classes[0]
        listed = builtin.anchors().get(word, ())
        return tuple(_with_ratings(replace(e, pos=e.pos or pos), row) for e in listed)

    @staticmethod
    def _tabled(word: str) -> tuple[Entry, ...]:
        row = builtin.compiled(word)
        return (row,) if row else ()

    @staticmethod
    def _derived(word: str, look_up: Callable[[str], tuple[Entry, ...]]) -> tuple[Entry, ...]:
        """Senses of the word that `word` is an inflection, comparison or adverb of."""
        if word in _PLAIN_ADVERBS:
            return ()
        inflected = tuple(entry for entry in look_up(english.stem(word)) if entry.pos != "a")
        if inflected:
            return inflected
        for base, form in english.adjective_bases(word):
            senses = look_up(base)
            # A "number" is not more numb, but "cooler" can well be more cool.
            if senses and (senses[0].listed or "n" not in english.classes(word)):
                return tuple(replace(entry, form=form, pos="a") for entry in senses)
        return ()

    def _reversed(self, word: str) -> tuple[Entry, ...]:
        """A coinage such as "unspicy" or "comfortless", as the opposite of its root."""
        if english.is_word(word) or len(word) > 30:
            return ()
        roots = [word[len(p) :] for p in _NEGATIVE_PREFIXES[:4] if word.startswith(p)]
        for root in [*roots, word.removesuffix("less")]:
            if root != word and len(root) > 2 and (senses := self.senses(root)):
                first = senses[0]
                value, approval = -0.8 * first.value, -0.8 * first.approval
                entry = Entry(word, first.scale, value, approval, GUESSED, GUESS_SPREAD)
                return (replace(entry, form="affixed"),)
        return ()


def _with_ratings(anchor: Entry, row: Entry | None) -> Entry:
    """An anchor on a scale of sentiment, drawn towards what people said, with their spread."""
    rated = row and row.source == VADER and anchor.scale in _SENTIMENT_SCALES
    if not row or not rated or row.approval * anchor.value <= 0:
        return anchor
    value = round(anchor.value + _RATED_SHARE * (row.approval - anchor.value), 3)
    source = f"{anchor.source} and {row.source}"
    return replace(anchor, value=value, approval=value, spread=row.spread, source=source)


def _with_affix(entry: Entry) -> Entry:
    """Mark "unhappy" and its kind, whose negation says less than that of "sad"."""
    word = entry.word
    roots = (word[len(p) :] for p in _NEGATIVE_PREFIXES if word.startswith(p))
    if entry.form == "plain" and any(english.are_antonyms(word, root) for root in roots):
        return replace(entry, form="affixed")
    return entry


@cache
def default_lexicon() -> Lexicon:
    return Lexicon()
