"""Kernel ridge regression from the measure to intents, at a cost linear in the examples.

An intent's score is a weighted sum of the message's similarities to stored examples. A small bot
keeps every example; a large one keeps `MOST_KEPT` (Nystrom's method), weighted to fit them all.
"""

from __future__ import annotations

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np

from fuzzy_component.encoding.learned import THREADS
from fuzzy_component.measures.points import Points, Tuning

MOST_KEPT = 3000
_CHUNK, _ROWS_AT_ONCE = 4096, 64
_HELD, _MOST_HELD = 100, 1000
_OVERRULED = 0.97
"""An example this near to a lesson is the same text, and gives way to it."""
_LESSON_PENALTY = 0.01
"""Far below a bot's own penalty, as a lesson was given in order to change the answer."""


def gram(first: Points, second: Points, tuning: Tuning) -> np.ndarray:
    def rows(start: int) -> np.ndarray:
        return first[start : start + _ROWS_AT_ONCE].against(second).kernel(tuning)

    with ThreadPoolExecutor(THREADS) as pool:
        return np.vstack(list(pool.map(rows, range(0, len(first), _ROWS_AT_ONCE))))


def say_of(labels: np.ndarray) -> np.ndarray:
    """An intent's say grows only with the root of its size, so a large one can't drown a small."""
    counts = np.bincount(labels)
    return np.sqrt(np.median(counts[counts > 0]) / counts[labels])


@dataclass(frozen=True)
class Ridge:
    kept: Points
    labels: np.ndarray
    """Each kept example's intent."""
    weights: np.ndarray
    """Kept examples by intents."""
    tuning: Tuning

    def with_examples(self, points: Points, labels: np.ndarray) -> Ridge:
        """Add examples by fitting what the present weights get wrong about them.

        Their nearest kept examples take part with an error of zero, which holds those in place.
        """
        kept, intents = self.kept.joined(points), self.weights.shape[1]
        across = gram(points, self.kept, self.tuning)
        held = np.argsort(-across.max(0), kind="stable")[: min(_HELD * len(labels), _MOST_HELD)]
        held = held[across.max(0)[held] < _OVERRULED]
        rows = np.append(held, np.arange(len(self.kept), len(kept)))
        errors = np.zeros((len(rows), intents))
        errors[len(held) :] = -across @ self.weights
        errors[np.arange(len(held), len(rows)), labels] += 1
        system = gram(kept[rows], kept[rows], self.tuning) + _LESSON_PENALTY * np.eye(len(rows))
        weights = np.vstack([self.weights, np.zeros((len(labels), intents), "f")])
        weights[rows] += np.linalg.solve(system, errors)
        return Ridge(kept, np.append(self.labels, labels), weights, self.tuning)


def fit(
    points: Points, labels: np.ndarray, kept: np.ndarray, tuning: Tuning, penalty: float
) -> Ridge:
    """Fit weights for the `kept` rows to every example."""
    from scipy.linalg import solve  # Slow to import, and only training needs it.
    from scipy.sparse import csr_matrix

    members = csr_matrix((np.ones(len(labels), "f"), (np.arange(len(labels)), labels)))
    basis, say = points[kept], say_of(labels)
    system = gram(basis, basis, tuning).astype(float)
    if len(kept) == len(labels):
        system[np.diag_indices_from(system)] += penalty / say
        targets = members.toarray()
    else:
        system *= penalty
        system[np.diag_indices_from(system)] += 1e-4
        targets = 0.0
        for rows in np.array_split(np.arange(len(labels)), -(-len(labels) // _CHUNK)):
            root = np.sqrt(say[rows, None])
            block = gram(points[rows], basis, tuning) * root
            system += block.T @ block
            targets = targets + (members[rows].T @ (block * root)).T
    weights = solve(system, targets, assume_a="pos", overwrite_a=True, check_finite=False)
    # Rounded to the precision that models store, so that saving changes no score.
    return Ridge(basis, labels[kept], weights.astype(np.float16, order="C").astype("f"), tuning)


def in_turn(labels: np.ndarray, priority: np.ndarray) -> np.ndarray:
    """The rows: each intent's best by `priority`, then each one's second best, and so on."""
    order = np.lexsort((priority, labels))
    rank = np.empty(len(labels), int)
    rank[order] = np.arange(len(labels)) - np.searchsorted(labels[order], labels[order])
    return np.lexsort((priority, rank))


def choose_kept(labels: np.ndarray, priority: np.ndarray) -> np.ndarray:
    return np.sort(in_turn(labels, priority)[: max(MOST_KEPT, 2 * (int(labels.max()) + 1))])
