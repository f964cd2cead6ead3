"""Rieger's semantic space: what words mean, from nothing but how a corpus uses them."""

from __future__ import annotations

import difflib
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np
from scipy import sparse
from tqdm import tqdm

from fuzzy_component.associations.corpus import split_words
from fuzzy_component.associations.trees import Connection, DependencyTree, infer
from fuzzy_component.associations.vocabulary import is_content
from fuzzy_component.errors import InputError
from fuzzy_component.lexicon import english

DEFAULT_WORDS = 5_000
MAX_WORDS = 10_000
"""Memory grows with the square of the vocabulary: 5,000 words take 0.9 GB to build."""
_QUIET_SECONDS = 0.5


class UnknownWordError(InputError):
    """A word that the space lacks. `near` holds its words that are spelt most alike."""

    def __init__(self, word: str, near: Sequence[str], reason: str) -> None:
        hint = f" Did you mean {' or '.join(map(repr, near))}?" if near else ""
        super().__init__(f"{word[:60]!r} {reason}.{hint}")
        self.word, self.near = word, tuple(near)


@dataclass(frozen=True, eq=False)
class SemanticSpace:
    """Row and column i of each matrix belong to `words[i]`."""

    words: tuple[str, ...]
    """The vocabulary, commonest first, each word in its commonest form."""
    alpha: np.ndarray
    """Correlations (equation 1). A row is a word's corpus point."""
    delta: np.ndarray
    """Distances between corpus points (equation 2). A row is a word's meaning point."""
    zeta: np.ndarray
    """Distances between meaning points, along which trees grow."""
    texts: int
    """How many texts it was built from."""
    left_out: int
    """How many rarer words the limit on the vocabulary cut."""

    @classmethod
    def build(
        cls, texts: Iterable[str], max_words: int = DEFAULT_WORDS, progress: bool = False
    ) -> SemanticSpace:
        """The space of the `max_words` commonest content words of `texts`."""
        if not 2 <= max_words <= MAX_WORDS:
            raise InputError(f"A space holds 2 to {MAX_WORDS:,} words, not {max_words:,}.")
        if isinstance(texts, str):
            raise InputError("A space is built from a list of texts, not from one string.")
        shown = partial(tqdm, disable=not progress, delay=_QUIET_SECONDS)
        counts, lengths, forms = _count(shown(texts, "Reading", unit=" texts"))
        totals = np.asarray(counts.sum(axis=1)).ravel()
        kept = sorted(range(len(forms)), key=lambda i: (-totals[i], forms[i]))[:max_words]
        with shown(desc=f"Relating {len(kept):,} words", total=3, mininterval=0) as bar:
            alpha = _correlations(counts[kept], lengths)
            bar.update()
            alpha, delta = alpha.astype(np.float32), _distances(alpha)
            bar.update()
            zeta = _distances(delta)
            bar.update()
        words = tuple(forms[i] for i in kept)
        return cls(words, alpha, delta, zeta, len(lengths), len(forms) - len(kept))

    @cached_property
    def _rows(self) -> Mapping[str, int]:
        return {english.stem(word): row for row, word in enumerate(self.words)}

    @cached_property
    def _squared_lengths(self) -> np.ndarray:
        return np.einsum("ij,ij->i", self.alpha, self.alpha)

    def _find(self, word: str) -> int | None:
        parts = split_words(word)
        return self._rows.get(english.stem(parts[0])) if len(parts) == 1 else None

    def __contains__(self, word: str) -> bool:
        return self._find(word) is not None

    def row(self, word: str) -> int:
        """The index of a word, in any case or inflection."""
        if (row := self._find(word)) is not None:
            return row
        parts = split_words(word)
        if len(parts) != 1:
            raise UnknownWordError(word, [p for p in parts if p in self][:3], "is not one word")
        if not is_content(parts[0]):
            raise UnknownWordError(
                word, [], "is a function word or a number, which a space leaves out"
            )
        among = f"among the {len(self.words):,} commonest words of" if self.left_out else "in"
        near = difflib.get_close_matches(parts[0], self.words, n=3, cutoff=0.7)
        raise UnknownWordError(word, near, f"is not {among} the texts")

    def similarity(self, first: str, second: str) -> float:
        """1 for words used alike, 0 for unrelated ones and for any that the space lacks.

        Delta has no fixed range, so it is set against its value for orthogonal corpus points.
        """
        i, j = self._find(first), self._find(second)
        if i is None or j is None:
            return float(first.lower() == second.lower())
        unrelated = self._squared_lengths[i] + self._squared_lengths[j]
        return max(0.0, 1 - float(self.delta[i, j] ** 2 / unrelated))

    def tree(self, root: str) -> DependencyTree:
        """The dispositional dependency tree of the whole vocabulary, seen from `root`."""
        return DependencyTree.grow(self.row(root), self.words, self.zeta)

    def connect(self, first: str, second: str) -> Connection:
        """The conclusion that two premises lead to, and the path from each."""
        return infer(self.tree(first), self.tree(second))


def _count(texts: Iterable[str]) -> tuple[sparse.csr_matrix, np.ndarray, list[str]]:
    """Each stem's count in each text, the texts' lengths, and each stem's commonest form."""
    stems: dict[str, int] = {}
    forms: Counter[str] = Counter()
    rows: list[int] = []
    counts: list[int] = []
    ends, lengths = [0], []
    for words in map(split_words, texts):
        content = Counter(filter(is_content, words))
        forms.update(content)
        rows += [stems.setdefault(english.stem(word), len(stems)) for word in content]
        counts += content.values()
        ends.append(len(rows))
        lengths.append(len(words))
    names = {english.stem(form): form for form in sorted(forms, key=lambda f: (forms[f], f))}
    matrix = sparse.csc_matrix((counts, rows, ends), (len(stems), len(lengths)), dtype=float)
    return matrix.tocsr(), np.array(lengths, dtype=float), [names[stem] for stem in stems]


def _correlations(counts: sparse.csr_matrix, lengths: np.ndarray) -> np.ndarray:
    """Equation 1, multiplied out so that the table of words by texts stays sparse."""
    shares = np.asarray(counts.sum(axis=1)).ravel() / max(lengths.sum(), 1)
    offsets = counts @ lengths - shares * (lengths @ lengths) / 2
    products = (counts @ counts.T).toarray()
    products -= np.outer(shares, offsets)
    products -= np.outer(offsets, shares)
    # A word that is spread exactly as expected has no deviations, and correlates with nothing.
    squares = products.diagonal()
    spreads = np.sqrt(np.where(squares > 1e-9, squares, np.inf))
    products /= spreads
    products /= spreads[:, None]
    np.fill_diagonal(products, 1)
    return products.clip(-1, 1, out=products)


def _distances(points: np.ndarray) -> np.ndarray:
    """Euclidean distances between rows, in double precision because the terms nearly cancel."""
    points = np.asarray(points, dtype=np.float64)
    squares = points @ points.T
    lengths = squares.diagonal().copy()
    squares *= -2
    squares += lengths
    squares += lengths[:, None]
    # Rounding makes exact ties of words that always occur together, on any machine.
    squares.round(8, out=squares).clip(0, None, out=squares)
    return np.sqrt(squares, out=squares).astype(np.float32)
