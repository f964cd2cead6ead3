"""Equations 1 to 9 of Nguyen and Hagiwara. Each takes counts, for one adjective or many."""

from __future__ import annotations

import numpy as np

_ROUNDING = 1e-12


def two_way(both: np.ndarray, keyword: float, adjective: np.ndarray, total: float) -> np.ndarray:
    """Jaccard, Dice, overlap and pointwise mutual information (equations 1 to 4), a row each."""
    return np.array(
        [
            both / (keyword + adjective - both),
            2 * both / (keyword + adjective),
            both / np.minimum(keyword, adjective),
            np.log2(both * total / (keyword * adjective)),
        ]
    )


def three_way(
    singles: tuple[float, float, np.ndarray],
    pairs: tuple[float, np.ndarray, np.ndarray],
    triple: np.ndarray,
    total: float,
) -> np.ndarray:
    """Interaction information, total correlation and Dice (equations 5 to 7), a row each."""
    chance = singles[0] / total * singles[1] / total * singles[2] / total
    paired = pairs[0] / total * pairs[1] / total * pairs[2] / total
    return np.array(
        [
            np.log2(paired / (chance * triple / total)),
            np.log2(triple / total / chance),
            triple / sum(singles),
        ]
    )


def normalised_mean(measures: np.ndarray) -> np.ndarray:
    """Each row brought to [0, 1] (equation 8), then the mean of each column."""
    low = measures.min(axis=1, keepdims=True)
    span = measures.max(axis=1, keepdims=True) - low
    scaled = np.divide(
        measures - low, span, out=np.full(measures.shape, 0.5), where=span > _ROUNDING
    )
    return scaled.mean(axis=0)


def merged_rank(first: int, second: int) -> float:
    """Equation 9, for ranks from 1. It is 2 for an adjective that leads both lists."""
    return (1 / first + 1 / second) / (1 + abs(first - second))
