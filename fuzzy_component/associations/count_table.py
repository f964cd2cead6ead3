"""How often keywords and adjectives share an n-gram: what the paper asked of Google's 5-grams."""

from __future__ import annotations

import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from fuzzy_component.associations import corpus, vocabulary
from fuzzy_component.errors import InputError
from fuzzy_component.lexicon import english

FORMAT = 1
PAIR_ADJECTIVES = 20
"""The paper's n_i: a noun and a verb seen with fewer adjectives are looked up one by one."""
MAX_ENTRIES = 20_000_000
"""Distinct combinations of words that are held while counting, in a few GB."""

_KIND = "rasa-fuzzy counts"
_ROW = re.compile(r"([^\t]+)\t(\d+\t\d+\t.*)\n?")
# The words beside which a noun (table 1) or an adjective (table 4) collects adjectives.
_TEMPLATES = {"as": "na", "and": "a", **dict.fromkeys(("is", "are", "was", "were"), "n")}


class Shared(NamedTuple):
    """An adjective's meetings with a keyword."""

    frequency: int
    templates: str
    """Holds n if they met in a noun's template, and a if in an adjective's."""


@dataclass(frozen=True, eq=False)
class CountTable:
    """Every figure is a number of n-grams. Keywords are lemmas; a pair is "noun verb"."""

    total: int
    rows: Mapping[str, str]
    """Per keyword: its count, its count as an adjective, and its adjectives, parsed on demand."""

    @classmethod
    def from_texts(cls, texts: Iterable[str], min_count: int = 1) -> CountTable:
        return cls.from_ngrams(corpus.ngrams_of(texts), min_count)

    @classmethod
    def from_ngrams(cls, ngrams: Iterable[corpus.Ngram], min_count: int = 1) -> CountTable:
        """Count n-grams, and keep what a keyword and an adjective share `min_count` times."""
        tally = _Tally()
        for words, count in ngrams:
            tally.add(words, count)
        return cls(tally.total, tally.rows(min_count))

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> CountTable:
        lines = corpus.read_lines(Path(path))
        kind, *figures = next(lines, "").rstrip().split("\t")
        if kind != _KIND or len(figures) != 2 or not figures[1].isdecimal():
            raise InputError(f"{path} is not a count table. Make one with `rasa-fuzzy count`.")
        if figures[0] != str(FORMAT):
            raise InputError(
                f"{path} has format {figures[0]}, not {FORMAT}. Count its texts again."
            )
        rows = {}
        for number, line in enumerate(lines, 2):
            if not (row := _ROW.fullmatch(line)):
                raise InputError(f"{path} is damaged at line {number}. Count its texts again.")
            rows[row[1]] = row[2]
        return cls(int(figures[1]), rows)

    def save(self, path: str | os.PathLike[str]) -> None:
        if Path(path).suffix != ".gz":
            raise InputError(f"A count table is gzipped, so its name must end in .gz: {path}.")
        corpus.write_table(Path(path), [(_KIND, FORMAT, self.total), *sorted(self.rows.items())])

    def _cell(self, keyword: str, column: int) -> str:
        return self.rows.get(keyword, "0\t0\t").split("\t")[column]

    def frequency(self, keyword: str) -> int:
        return int(self._cell(keyword, 0))

    def adjective_frequency(self, adjective: str) -> int:
        return int(self._cell(adjective, 1))

    def shared(self, keyword: str) -> dict[str, Shared]:
        items = (item.split(":") for item in self._cell(keyword, 2).split())
        return {adjective: Shared(int(count), marks) for adjective, count, marks in items}


@cache
def default_counts() -> CountTable:
    return CountTable.load(vocabulary.DATA / "counts.tsv.gz")


@lru_cache(maxsize=200_000)
def _roles(word: str) -> tuple[str, str, str] | None:
    """A content word's lemma, its likeliest class, and itself if it is an adjective."""
    if not vocabulary.is_content(word):
        return None
    adjective = word if vocabulary.is_adjective(word) else ""
    return vocabulary.lemma(word), english.classes(word)[:1] or "n", adjective


class _Tally:
    def __init__(self) -> None:
        self.total = 0
        self._keywords: Counter[str] = Counter()
        self._adjectives: Counter[str] = Counter()
        self._shared: Counter[tuple[str, str]] = Counter()
        self._templated: dict[str, set[tuple[str, str]]] = {"n": set(), "a": set()}

    def add(self, words: list[str], count: int) -> None:
        self.total += count
        roles = list(filter(None, map(_roles, words)))
        keywords = {lemma for lemma, _, _ in roles}
        keywords.update(
            f"{noun} {verb}"
            for verb, verb_class, _ in roles
            if verb_class == "v"
            for noun, noun_class, _ in roles
            if noun_class == "n" and noun != verb
        )
        for keyword in keywords:
            self._keywords[keyword] += count
        for own, adjective in {(lemma, adjective) for lemma, _, adjective in roles if adjective}:
            self._adjectives[adjective] += count
            met = [(keyword, adjective) for keyword in keywords if own not in keyword.split()]
            for pair in met:
                self._shared[pair] += count
            for mark in "".join(filter(None, map(_TEMPLATES.get, words))):
                self._templated[mark].update(met)
        if len(self._shared) + len(self._keywords) > MAX_ENTRIES:
            raise InputError(
                f"The texts hold over {MAX_ENTRIES:,} combinations of words. Count a part of them."
            )

    def rows(self, min_count: int) -> dict[str, str]:
        cells = defaultdict(list)
        for (keyword, adjective), count in self._shared.items():
            if count and all(self._shared[w, adjective] >= min_count for w in keyword.split()):
                marks = "".join(
                    m for m, met in self._templated.items() if (keyword, adjective) in met
                )
                cells[keyword].append(f"{adjective}:{count}:{marks}")
        kept = [
            keyword
            for keyword, count in self._keywords.items()
            if (
                len(cells.get(keyword, ())) >= PAIR_ADJECTIVES
                if " " in keyword
                else count >= min_count
            )
        ]
        return {
            w: f"{self._keywords[w]}\t{self._adjectives[w]}\t{' '.join(sorted(cells[w]))}"
            for w in [*kept, *self._adjectives]
        }
