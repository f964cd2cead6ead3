"""FUSE with hedges (Adel et al. 2019): STASIS, with fuzzy words compared in their own trees."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from fuzzy_component.errors import InputError
from fuzzy_component.lexicon import Lexicon
from fuzzy_component.measures.base import Link
from fuzzy_component.measures.published.fuzzy_words import FuzzyDictionary, node, tree_similarity
from fuzzy_component.measures.published.stasis import StasisMeasure, Term
from fuzzy_component.measures.published.terms import words_of


class FuseMeasure(StasisMeasure):
    name = "fuse"

    def __init__(self, lexicon: Lexicon, word_measure: str = "li", hedges: bool = True) -> None:
        super().__init__(lexicon, word_measure)
        if not isinstance(hedges, bool):
            raise InputError(f"The option 'hedges' is true or false, not {hedges!r}.")
        self.hedges = hedges
        self.dictionary = FuzzyDictionary(lexicon, hedges)

    def options(self) -> dict[str, Any]:
        return super().options() | {"hedges": self.hedges}

    def _read(self, text: str) -> tuple[list[Term], dict[Term, str]]:
        terms: list[Term] = []
        phrases: dict[Term, str] = {}
        hedges: list[str] = []
        for word in self.dictionary.joined(words_of(text, self._reader)):
            is_hedge = word in self.dictionary.shifts
            acting = hedges if self.dictionary.values(word) and not is_hedge else []
            terms.append(Term(word, round(sum(self.dictionary.shifts[h] for h in acting), 4)))
            phrases.setdefault(terms[-1], " ".join([*acting, word]))
            hedges = [*hedges, word] if is_hedge else []
        return terms, phrases

    def _refiner(
        self, targets: Sequence[Term]
    ) -> Callable[[Sequence[Term], np.ndarray], np.ndarray]:
        mark_identical = super()._refiner(targets)
        members: dict[str, list[tuple[int, int]]] = {}
        for j, term in enumerate(targets):
            for category, value in self.dictionary.values(*term).items():
                members.setdefault(category, []).append((j, node(value)))
        trees = {category: np.array(listed).T for category, listed in members.items()}
        spelt = np.array([term.word for term in targets], object)

        def refine(terms: Sequence[Term], similarity: np.ndarray) -> np.ndarray:
            for row, term in zip(similarity, terms, strict=True):
                values = self.dictionary.values(*term)
                shared = [(*trees[c], node(value)) for c, value in values.items() if c in trees]
                for columns, _, _ in shared:
                    row[columns] = 0
                for columns, nodes, own in shared:
                    # A hedge too weak to move a word to another node leaves it the same word.
                    unmoved = (nodes == own) & (spelt[columns] == term.word)
                    in_tree = np.where(unmoved, 1, tree_similarity(own, nodes))
                    row[columns] = np.maximum(row[columns], in_tree)
            return mark_identical(terms, similarity)

        return refine

    def _explained(self, link: Link, first: Term, second: Term) -> Link:
        ours, theirs = self.dictionary.values(*first), self.dictionary.values(*second)
        shared = [category for category in ours if category in theirs]
        if not shared:
            return link
        best = max(shared, key=lambda c: float(tree_similarity(node(ours[c]), node(theirs[c]))))
        return replace(link, scale=best, values=(ours[best], theirs[best]))
