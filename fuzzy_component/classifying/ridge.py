"""Kernel ridge regression from the measure to intents, at a cost linear in the examples.

An intent's score is a weighted sum of the message's similarities to stored examples. A small bot
keeps every example; a large one keeps `MOST_KEPT` (Nystrom's method), weighted to fit them all.
Of very many intents, each group of like ones is fitted against its neighbours alone.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from fuzzy_component.classifying.outlines import Outlines
from fuzzy_component.measures.points import Points, Tuning
from fuzzy_component.threads import in_parallel

MOST_KEPT = 3000
_MOST_TOGETHER, _GROUP, _NEIGHBOURS = 1000, 128, 512
"""In intents."""
_CHUNK, _ROWS_AT_ONCE = 4096, 64
_HELD, _MOST_HELD = 100, 1000
_JITTER = 2e-3
"""Keeps the system solvable where two kept examples are alike."""
_OVERRULED = 0.97
"""An example this near to a lesson is the same text, and gives way to it."""
_LESSON_PENALTY = 0.01
"""Far below a bot's own penalty, as a lesson was given in order to change the answer."""


def gram(first: Points, second: Points, tuning: Tuning) -> np.ndarray:
    def rows(start: int) -> np.ndarray:
        return first[start : start + _ROWS_AT_ONCE].against(second).kernel(tuning)

    return np.vstack(in_parallel(rows, range(0, len(first), _ROWS_AT_ONCE)))


def say_of(labels: np.ndarray) -> np.ndarray:
    """An intent's say grows only with the root of its size, so a large one can't drown a small."""
    counts = np.bincount(labels)
    return np.sqrt(np.median(counts[counts > 0]) / counts[labels])


class Block(NamedTuple):
    """The weights of some kept examples, by some intents."""

    rows: np.ndarray
    intents: np.ndarray
    weights: np.ndarray


@dataclass(frozen=True)
class Ridge:
    kept: Points
    labels: np.ndarray
    """Each kept example's intent."""
    blocks: Sequence[Block]
    tuning: Tuning

    def scores(self, kernel: np.ndarray) -> np.ndarray:
        """Each intent's, from a kernel whose last axis runs over the kept examples."""
        scores = np.zeros((*kernel.shape[:-1], self.labels.max() + 1), "f")
        for rows, intents, weights in self.blocks:
            scores[..., intents] += kernel[..., rows] @ weights
        return scores

    def with_examples(self, points: Points, labels: np.ndarray) -> Ridge:
        """Add examples by fitting what the present weights get wrong about them.

        Their nearest kept examples take part with an error of zero, which holds those in place.
        """
        kept, across = self.kept.joined(points), gram(points, self.kept, self.tuning)
        held = np.argsort(-across.max(0), kind="stable")[: min(_HELD * len(labels), _MOST_HELD)]
        held = held[across.max(0)[held] < _OVERRULED]
        rows = np.append(held, np.arange(len(self.kept), len(kept)))
        errors = -self.scores(across)
        errors[np.arange(len(labels)), labels] += 1
        system = gram(kept[rows], kept[rows], self.tuning) + _LESSON_PENALTY * np.eye(len(rows))
        weights = np.linalg.solve(system, np.pad(errors, [(len(held), 0), (0, 0)]))
        blocks = [*self.blocks, Block(rows, np.arange(errors.shape[1]), weights.astype("f"))]
        return Ridge(kept, np.append(self.labels, labels), blocks, self.tuning)


def fit(
    points: Points, labels: np.ndarray, kept: np.ndarray, tuning: Tuning, penalty: float
) -> Ridge:
    """Fit weights for the `kept` rows to every example."""
    say, blocks = say_of(labels), []
    for own, rivals in _groups(Outlines(points[kept], labels[kept]).topics):
        rows, basis = (np.flatnonzero(np.isin(of, rivals)) for of in (labels, labels[kept]))
        answers = labels[rows, None] == own
        weights = _solved(points, rows, kept[basis], answers, say[rows] / penalty, tuning)
        # Rounded to the precision that models store, so that saving changes no score.
        blocks.append(Block(basis, own, weights.astype(np.float16, order="C").astype("f")))
    return Ridge(points[kept], labels[kept], blocks, tuning)


def _groups(topics: np.ndarray) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """Intents that are fitted together, and all those that they are told apart from."""
    every = np.arange(len(topics))
    if len(topics) <= _MOST_TOGETHER:
        yield every, every
        return
    for own in _halved(every, topics):
        nearness = (topics @ topics[own].T).max(1)
        nearness[own] = np.inf
        yield own, np.argsort(-nearness, kind="stable")[: len(own) + _NEIGHBOURS]


def _halved(intents: np.ndarray, topics: np.ndarray) -> list[np.ndarray]:
    """Cut across the direction in which their topics differ most, until each part is small."""
    if len(intents) <= _GROUP:
        return [intents]
    spread = topics[intents] - topics[intents].mean(0)
    places = spread @ np.linalg.eigh(spread.T @ spread)[1][:, -1]
    halves = np.array_split(intents[np.argsort(places, kind="stable")], 2)
    return [part for half in halves for part in _halved(half, topics)]


def _solved(
    points: Points,
    rows: np.ndarray,
    kept: np.ndarray,
    answers: np.ndarray,
    say: np.ndarray,
    tuning: Tuning,
) -> np.ndarray:
    """`answers` and `say` are those of `rows`, and a say of 1 weighs as much as the penalty."""
    from scipy.linalg import solve  # Slow to import, and only training needs it.

    basis = points[kept]
    system = gram(basis, basis, tuning).astype(float)
    if len(kept) == len(rows):
        system[np.diag_indices_from(system)] += 1 / say
        return solve(system, answers.astype(float), assume_a="pos", overwrite_a=True)
    system[np.diag_indices_from(system)] += _JITTER
    targets = np.zeros((len(kept), answers.shape[1]))
    for chunk in np.array_split(np.arange(len(rows)), -(-len(rows) // _CHUNK)):
        root = np.sqrt(say[chunk, None])
        block = gram(points[rows[chunk]], basis, tuning) * root
        system += block.T @ block
        targets += block.T @ (answers[chunk] * root)
    return solve(system, targets, assume_a="pos", overwrite_a=True)


def in_turn(labels: np.ndarray, priority: np.ndarray) -> np.ndarray:
    """The rows: each intent's best by `priority`, then each one's second best, and so on."""
    order = np.lexsort((priority, labels))
    rank = np.empty(len(labels), int)
    rank[order] = np.arange(len(labels)) - np.searchsorted(labels[order], labels[order])
    return np.lexsort((priority, rank))


def choose_kept(labels: np.ndarray, priority: np.ndarray) -> np.ndarray:
    return np.sort(in_turn(labels, priority)[: max(MOST_KEPT, 2 * (int(labels.max()) + 1))])
