"""Measures of the is-a hierarchy. Each depends on the ancestors that two synsets share."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable
from functools import cache, cached_property

import numpy as np

from fuzzy_component.lexicon import wordnet
from fuzzy_component.measures.words.base import SenseMeasure, SenseScorer

# Li et al.'s values.
ALPHA, BETA = 0.2, 0.45
# NLTK's stand-in for infinity: the information of an unseen concept, and 1 / 0.
INFINITE = 1e300
_DEEPEST = 32
_NONE = -np.inf


def li(path: np.ndarray, depth: np.ndarray) -> np.ndarray:
    """Li et al. 2006, equation 5. A tree's top has depth 1."""
    return np.exp(-ALPHA * path) * np.tanh(BETA * depth)


class Lineage:
    """Some synsets, and a link from each to itself and to each of its ancestors."""

    def __init__(self, synsets: np.ndarray) -> None:
        self.synsets = synsets
        owners, places = wordnet.ragged("above").places(synsets)
        order = np.argsort(wordnet.array("above")[places])
        self.owners, self._places = owners[order], places[order]
        self.ancestors = wordnet.array("above")[self._places]
        self.steps = wordnet.array("steps")[self._places].astype(int)

    @cached_property
    def spans(self) -> np.ndarray:
        """The shortest path to the ancestor, which may go over it and come down."""
        return wordnet.array("spans")[self._places].astype(int)

    @cached_property
    def to_root(self) -> np.ndarray:
        """Steps to the root that NLTK imagines above everything but nouns, which have one."""
        farthest = np.zeros(len(self.synsets), int)
        np.maximum.at(farthest, self.owners, self.steps)
        return farthest + 1

    def each(self, name: str) -> np.ndarray:
        return wordnet.array(name)[self.synsets]


def _best_shared(
    ours: Lineage, theirs: Lineage, value: Callable[[np.ndarray, np.ndarray], np.ndarray]
) -> np.ndarray:
    """For each two synsets, the greatest `value` of two links that meet in one ancestor."""
    first = np.searchsorted(theirs.ancestors, ours.ancestors)
    sizes = np.searchsorted(theirs.ancestors, ours.ancestors, "right") - first
    i, j = wordnet.runs(first, sizes)
    best = np.full((len(ours.synsets), len(theirs.synsets)), _NONE)
    np.maximum.at(best.ravel(), ours.owners[i] * best.shape[1] + theirs.owners[j], value(i, j))
    return best


def _same_pos(ours: Lineage, theirs: Lineage) -> np.ndarray:
    a, b = (np.where(side.each("pos") == b"s", b"a", side.each("pos")) for side in (ours, theirs))
    return a.view(np.uint8)[:, None] == b.view(np.uint8)


def _rootless(ours: Lineage, theirs: Lineage) -> np.ndarray:
    return _same_pos(ours, theirs) & (ours.each("pos") != b"n")[:, None]


def _shortest(ours: Lineage, theirs: Lineage, imagine_root: bool) -> np.ndarray:
    path = -_best_shared(ours, theirs, lambda i, j: -ours.steps[i] - theirs.steps[j])
    if not imagine_root:
        return path
    over_root = np.where(_rootless(ours, theirs), ours.to_root[:, None] + theirs.to_root, np.inf)
    return np.minimum(path, over_root)


class TaxonomyMeasure(SenseMeasure):
    """Unscaled, these are NLTK's. Scaled, senses that share no real ancestor score 0."""

    @abstractmethod
    def _scores(self, ours: Lineage, theirs: Lineage, scaled: bool) -> np.ndarray: ...

    def against_senses(self, targets: np.ndarray, scaled: bool) -> SenseScorer:
        theirs = Lineage(targets)
        return lambda synsets: self._scores(Lineage(synsets), theirs, scaled)


class Li(TaxonomyMeasure):
    """Falls with the shortest path, and rises with the depth of the ancestor on that path."""

    def _scores(self, ours: Lineage, theirs: Lineage, scaled: bool) -> np.ndarray:
        # One number ranks by path, and among equal paths by depth.
        rank = _DEEPEST * (ours.steps + 1) - wordnet.array("max_depth")[ours.ancestors] - 1
        best = _best_shared(ours, theirs, lambda i, j: -rank[i] - _DEEPEST * theirs.steps[j])
        path, shallowness = np.divmod(np.arange(2 * _DEEPEST**2), _DEEPEST)
        by_rank = li(path, (_DEEPEST - shallowness) % _DEEPEST)
        return by_rank[np.where(best > _NONE, -best, 0).astype(int)]


class Path(TaxonomyMeasure):
    def _scores(self, ours: Lineage, theirs: Lineage, scaled: bool) -> np.ndarray:
        return 1 / (1 + _shortest(ours, theirs, not scaled))


class LeacockChodorow(TaxonomyMeasure):
    def _scores(self, ours: Lineage, theirs: Lineage, scaled: bool) -> np.ndarray:
        longest = np.array([[2 * _height(pos)] for pos in ours.each("pos")])
        path = _shortest(ours, theirs, not scaled)
        scores = np.log(longest) - np.log(path + 1)
        if scaled:
            return np.maximum(0, scores / np.log(longest))
        return np.where(path < np.inf, scores, 0)


class WuPalmer(TaxonomyMeasure):
    def _scores(self, ours: Lineage, theirs: Lineage, scaled: bool) -> np.ndarray:
        # As NLTK chooses the subsumer: the deepest by its shortest way up, then the first synset
        # itself, then the first by name. The score rides along as the rank's fraction.
        size, ancestors = wordnet.size(), ours.ancestors
        level = wordnet.array("min_depth")[ancestors].astype(int)
        rank = 2 * level * size + size - 1 - ancestors
        depth = wordnet.array("max_depth")[ancestors] + 1.0

        def ranked(i: np.ndarray, j: np.ndarray) -> np.ndarray:
            # Scaled, either synset counts as itself, which makes the measure symmetric.
            itself = (ours.steps[i] == 0) | (scaled & (theirs.steps[j] == 0))
            half_score = depth[i] / (2 * depth[i] + ours.spans[i] + theirs.spans[j])
            return rank[i] + size * itself + half_score

        best = _best_shared(ours, theirs, ranked).clip(0)
        scores = 2 * (best % 1)
        if scaled:
            return scores
        over_root = 2 / (2 + ours.to_root[:, None] + theirs.to_root)
        return np.where(_rootless(ours, theirs) & (best < size), over_root, scores)


class Resnik(TaxonomyMeasure):
    def _scores(self, ours: Lineage, theirs: Lineage, scaled: bool) -> np.ndarray:
        shared = _shared_information(ours, theirs)
        scores = np.minimum(1, shared / _most_information()) if scaled else shared
        return _settled(scores, ours, theirs, scaled)


class JiangConrath(TaxonomyMeasure):
    def _scores(self, ours: Lineage, theirs: Lineage, scaled: bool) -> np.ndarray:
        a, b = ours.each("information")[:, None], theirs.each("information")
        distance = a + b - 2 * _shared_information(ours, theirs)
        if scaled:
            scores = 1 / (1 + distance)
        else:
            scores = 1 / np.where(distance == 0, 1 / INFINITE, distance)
        defined = (a > 0) & (b > 0) | (ours.synsets[:, None] == theirs.synsets)
        return _settled(np.where(defined, scores, 0), ours, theirs, scaled)


class Lin(TaxonomyMeasure):
    def _scores(self, ours: Lineage, theirs: Lineage, scaled: bool) -> np.ndarray:
        total = ours.each("information")[:, None] + theirs.each("information")
        scores = 2 * _shared_information(ours, theirs) / np.where(total == 0, 1, total)
        return _settled(scores, ours, theirs, scaled)


def _shared_information(ours: Lineage, theirs: Lineage) -> np.ndarray:
    information = np.nan_to_num(wordnet.array("information")[ours.ancestors])
    return _best_shared(ours, theirs, lambda i, _: information[i]).clip(0)


def _settled(scores: np.ndarray, ours: Lineage, theirs: Lineage, scaled: bool) -> np.ndarray:
    """Only nouns and verbs have information content. Scaled, a sense is still just like itself."""
    counted = _same_pos(ours, theirs) & ~np.isnan(ours.each("information"))[:, None]
    scores = np.where(counted, scores, 0)
    return np.where(ours.synsets[:, None] == theirs.synsets, 1, scores) if scaled else scores


@cache
def _height(pos: bytes) -> int:
    return int(wordnet.array("max_depth")[wordnet.array("pos") == pos].max()) + (pos != b"n")


@cache
def _most_information() -> float:
    information = wordnet.array("information")
    return float(information[information < INFINITE].max())
