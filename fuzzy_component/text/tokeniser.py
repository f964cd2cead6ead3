"""Splitting chat into words in standard spelling, each with its place in the text."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from fuzzy_component.lexicon import Lexicon, english, frequencies
from fuzzy_component.lexicon.shipped import document

_LETTERS = r"[^\W_](?:[^\W_]|[\u0300-\u036f])*"  # With any combining accents.
_TONES = r"[\ufe0f\U0001f3fb-\U0001f3ff]"  # An emoji's style and skin tone.
_MARK = rf"[\U0001f1e6-\U0001f1ff]{{2}}|[^\s_](?:{_TONES}|\u200d[^\s\w])*"
_TOKEN = rf"\d+(?:[.,:]\d+)+|{_LETTERS}(?:['-]{_LETTERS})*|--+|\.\.+|{_MARK}"
_APOSTROPHES = str.maketrans("’‘ʼ`´‐‑", "'''''--")
_SPELLINGS: dict[str, str] = document("grammar")["spellings"]
_ENDINGS: dict[str, str] = document("grammar")["endings"] | {"'s": "'s"}
_RUN = re.compile(r"([a-z])\1+")
_INFLECTED = re.compile(r"([a-z]+?)([^aeiou])(\2?)(ed|ing)")
_LONGEST_WORD = 40

Speller = Callable[[str], str | None]


class Word(NamedTuple):
    """A word or mark in standard lower-case spelling, and where it was typed."""

    text: str
    start: int
    end: int
    stretched: bool = False
    """Typed with drawn-out letters: "sooo"."""


def near_spellings(word: str, candidates: Sequence[str]) -> dict[str, float]:
    """The candidates that one slip of the fingers would turn into `word`, and how likely it is."""
    near = process.extract(word, candidates, scorer=OSA.distance, score_cutoff=1, limit=None)
    return {found: _slip_odds(word, found) for found, _, _ in near}


def _slip_odds(typed: str, meant: str) -> float:
    """Few words are a swapped, dropped or doubled letter away, so those slips are the surest."""
    if sorted(meant) == sorted(typed):
        return 8.0
    doubled = _RUN.sub(r"\1", typed) == _RUN.sub(r"\1", meant)
    return 4.0 if doubled or len(meant) > len(typed) else 1.0


def nearest_spelling(word: str, candidates: Sequence[str]) -> str | None:
    near = near_spellings(word, candidates)
    return max(near, key=near.__getitem__, default=None)


class Tokeniser:
    """Splits text into words. `speller` may offer a spelling for a word that English lacks."""

    def __init__(self, lexicon: Lexicon, speller: Speller | None = None) -> None:
        self._lexicon, self._speller = lexicon, speller
        phrases = [*lexicon.listed, *lexicon.hedges_before, *lexicon.hedges_after]
        self._own = {word for phrase in phrases for word in phrase.split()}
        self._stretchable = frozenset(phrases)
        self._graded = sorted(word for word in self._own if len(word) > 3)
        # A synonym of several words is one token: "on the fritz".
        several = sorted((s for s in lexicon.synonyms if " " in s), key=len, reverse=True)
        patterns = [r"\s+".join(map(re.escape, phrase.split())) + r"(?!\w)" for phrase in several]
        self._token = re.compile("|".join([*patterns, _TOKEN]), re.IGNORECASE)
        self._standard = lru_cache(maxsize=20_000)(self._standardise)

    def split(self, text: str) -> list[Word]:
        words = []
        for token in self._token.finditer(text.translate(_APOSTROPHES)):
            start, end = token.span()
            typed = " ".join(token.group().lower().split()) or token.group()
            long = len(typed) > _LONGEST_WORD and typed not in self._lexicon.synonyms
            parts, stretched = ((typed,), False) if long else self._standard(typed)
            for part in parts:
                words.append(Word(part, start, end, stretched))
        return words

    def _known(self, word: str) -> bool:
        return word in self._own or word in _SPELLINGS or english.is_word(word)

    def _standardise(self, typed: str) -> tuple[tuple[str, ...], bool]:
        """The words that `typed` stands for, and whether its letters were drawn out."""
        word = unicodedata.normalize("NFKC", typed.encode(errors="replace").decode()).lower()
        if meant := self._lexicon.synonyms.get(word) or _SPELLINGS.get(word):
            return tuple(meant.split()), False
        for ending, full in _ENDINGS.items():
            if word.endswith(ending) and word != ending:
                return (*self._standardise(word[: -len(ending)])[0], full), False
        if self._speller and (meant := self._redoubled(word)):
            return (meant,), False
        if self._known(word) or self._lexicon.senses(word):
            return (word,), False
        if word.startswith("un-") and self._lexicon.senses(f"un{word[3:]}"):
            return (f"un{word[3:]}",), False
        if "-" in word.strip("-"):
            return tuple(p for part in word.split("-") for p in self._standardise(part)[0]), False
        if not (word.isascii() and word.isalpha()):
            return (re.sub(_TONES, "", word) or word,), False
        if word.endswith("ish") and len(word) > 5 and self._lexicon.senses(word[:-3]):
            return (word[:-3], "ish"), False
        return self._respell(word)

    def _redoubled(self, word: str) -> str | None:
        """A slip such as "stoped" or "openning" passes for a regular form of its verb."""
        parts = _INFLECTED.fullmatch(word)
        if not parts or word in self._own or frequencies.count(word):
            return None
        root, last, doubled, ending = parts.groups()
        other = root + last * (1 if doubled else 2) + ending
        return (
            other if other in self._own or frequencies.count(other) >= frequencies.OFTEN else None
        )

    def _respell(self, word: str) -> tuple[tuple[str, ...], bool]:
        drawn_out = re.search(r"([a-z])\1\1|([a-z])\2$", word)
        if drawn_out:
            longest = max(_RUN.finditer(word), key=lambda run: len(run.group()))
            doubled, single = _RUN.sub(r"\1\1", word), _RUN.sub(r"\1", word)
            cut = _RUN.sub(r"\1\1", word[: longest.start() + 1] + word[longest.end() :])
            # "goood" is "good", not "god"; "sooo" is "so".
            forms = sorted((doubled, cut, single), key=lambda form: form not in self._own)
            for form in filter(self._known, forms):
                if drawn_out[2] and form not in self._stretchable:
                    break  # One doubled letter stretches only a hedge or graded word, not "Ann".
                return self._standardise(form)[0], True
        found = self._speller(word) if self._speller else None
        if found is None and len(word) > 3:
            found = nearest_spelling(word, self._graded)
            # A short word with one letter changed is more often a name than a typo.
            if (
                found
                and len(word) < 6
                and len(found) == len(word)
                and sorted(found) != sorted(word)
            ):
                found = None
        return tuple(_SPELLINGS.get(found or word, found or word).split()), False
