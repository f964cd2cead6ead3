"""Kernel ridge regression from topic vectors to intents, at a cost linear in the examples.

An intent's score is a weighted sum of the message's similarities to stored examples. A small bot
keeps every example; a large one keeps `MOST_KEPT` (Nystrom's method), weighted to fit them all.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from fuzzy_component.measures.topic import unit

MOST_KEPT = 3000
PULL = 0.3
"""How far each example is drawn towards its intent's centre, which evens out odd wordings."""
SHARPNESS = 2.0
PENALTY = 0.02
_CHUNK = 4096
_HELD, _MOST_HELD = 100, 1000


def kernel(cosines: np.ndarray) -> np.ndarray:
    """1 for the same vector and 0 for an unrelated one, so that off-topic text scores nothing."""
    return np.expm1(SHARPNESS * cosines) / np.float32(np.expm1(SHARPNESS))


@dataclass(frozen=True)
class Ridge:
    kept: np.ndarray
    """The kept examples' topic vectors."""
    labels: np.ndarray
    """Each kept example's intent."""
    centres: np.ndarray
    """A unit vector per intent."""
    lengths: np.ndarray
    """Each kept vector's length once drawn towards its centre."""
    weights: np.ndarray
    """Kept examples by intents."""

    def cosines(self, vector: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Cosines with the kept examples, with the centres, and with the drawn-in examples."""
        plain, central = self.kept @ vector, self.centres @ vector
        return plain, central, (plain + PULL * central[self.labels]) / self.lengths

    def scores(self, drawn: np.ndarray) -> np.ndarray:
        return kernel(drawn) @ self.weights

    def with_examples(self, vectors: np.ndarray, labels: np.ndarray) -> Ridge:
        """Add examples by fitting what the present weights get wrong about them.

        Their nearest kept examples take part with an error of zero, which holds those in place.
        """
        kept, every = np.vstack([self.kept, vectors]), np.append(self.labels, labels)
        drawn, lengths = _drawn_in(kept, self.centres[every])
        old = len(self.kept)
        across = drawn[old:] @ drawn[:old].T
        held = np.argsort(-across.max(0), kind="stable")[: min(_HELD * len(labels), _MOST_HELD)]
        rows = np.append(held, np.arange(old, len(kept)))
        errors = np.zeros((len(rows), len(self.centres)))
        errors[len(held) :] = -kernel(across) @ self.weights
        errors[np.arange(len(held), len(rows)), labels] += 1
        gram = kernel(drawn[rows].astype(float) @ drawn[rows].T) + PENALTY * np.eye(len(rows))
        weights = np.vstack([self.weights, np.zeros((len(labels), len(self.centres)), "f")])
        weights[rows] += np.linalg.solve(gram, errors)
        return Ridge(kept, every, self.centres, lengths, weights)


def _drawn_in(vectors: np.ndarray, centres: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Unit vectors drawn towards their centres, and their lengths before scaling."""
    moved = vectors + PULL * centres
    lengths = np.maximum(np.linalg.norm(moved, axis=1), 1e-6)
    return moved / lengths[:, None], lengths


def fit(vectors: Callable[[np.ndarray], np.ndarray], labels: np.ndarray, kept: np.ndarray) -> Ridge:
    """Fit to every example. `vectors` gives the topic vectors of the rows that it is asked for."""
    from scipy.linalg import solve  # Slow to import, and only training needs it.
    from scipy.sparse import csr_matrix

    counts = np.bincount(labels)
    chunks = np.array_split(np.arange(len(labels)), -(-len(labels) // _CHUNK))
    members = csr_matrix((np.ones(len(labels), "f"), (np.arange(len(labels)), labels)))
    centres = unit(sum(members[rows].T @ vectors(rows) for rows in chunks))  # type: ignore[arg-type]
    plain = vectors(kept)
    drawn, lengths = _drawn_in(plain, centres[labels[kept]])
    gram = kernel(drawn.astype(float) @ drawn.T)
    # An intent's say grows only with the root of its size, so a large one can't drown a small one.
    say = np.sqrt(np.median(counts) / counts)[labels]
    if len(kept) == len(labels):
        system, targets = gram + np.diag(PENALTY / say[kept]), members[kept].toarray()
    else:
        system, targets = PENALTY * gram + 1e-6 * np.eye(len(kept)), 0.0
        for rows in chunks:
            root = np.sqrt(say[rows, None])
            block = kernel(_drawn_in(vectors(rows), centres[labels[rows]])[0] @ drawn.T) * root
            system += block.T @ block
            targets = targets + (members[rows].T @ (block * root)).T
    weights = solve(system, targets, assume_a="pos", check_finite=False)
    return Ridge(plain, labels[kept], centres, lengths, np.ascontiguousarray(weights, "f"))


def choose_kept(labels: np.ndarray, priority: np.ndarray) -> np.ndarray:
    """Rows to keep: each intent's best by `priority`, then each one's second best, and so on."""
    order = np.lexsort((priority, labels))
    rank = np.empty(len(labels), int)
    rank[order] = np.arange(len(labels)) - np.searchsorted(labels[order], labels[order])
    most = max(MOST_KEPT, 2 * (int(labels.max()) + 1))
    return np.sort(np.lexsort((priority, rank))[:most])
