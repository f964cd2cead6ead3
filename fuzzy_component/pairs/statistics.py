"""How well two columns of scores agree: correlations, with 95% intervals."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from fuzzy_component.errors import InputError

FEWEST_PAIRS = 4
# For an interval of 95%.
_Z = 1.959964

Scores = Sequence[float] | np.ndarray


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.value:.3f} ({self.low:.3f} to {self.high:.3f})"


class Agreement(NamedTuple):
    pearson: Estimate
    spearman: Estimate
    icc_single: Estimate
    """Intra-class correlation: two-way, consistency, single measures."""
    icc_average: Estimate


def pearson(x: Scores, y: Scores) -> float:
    """0 where either column is constant."""
    if len(x) < 2 or not np.ptp(x) or not np.ptp(y):
        return 0.0
    return float(np.corrcoef(x, y)[0, 1])


def spearman(x: Scores, y: Scores) -> float:
    return pearson(_ranks(x), _ranks(y))


def agreement(x: Scores, y: Scores) -> Agreement:
    if len(x) < FEWEST_PAIRS:
        raise InputError(f"Agreement needs {FEWEST_PAIRS} or more rated pairs, not {len(x)}.")
    if not np.ptp(x) or not np.ptp(y):
        raise InputError("Agreement is undefined, because one column's scores are all the same.")
    rho = spearman(x, y)
    # Bonett and Wright 2000 give the wider variance of a rank correlation.
    by_rank = _fisher(rho, (1 + rho**2 / 2) / (len(x) - 3))
    return Agreement(_fisher(pearson(x, y), 1 / (len(x) - 3)), by_rank, *_intra_class(x, y))


def _ranks(scores: Scores) -> np.ndarray:
    _, group, sizes = np.unique(scores, return_inverse=True, return_counts=True)
    return (np.cumsum(sizes) - (sizes - 1) / 2)[group]


def _fisher(r: float, variance: float) -> Estimate:
    margin = math.tanh(_Z * math.sqrt(variance))
    return Estimate(r, (r - margin) / (1 - r * margin), (r + margin) / (1 + r * margin))


def _intra_class(x: Scores, y: Scores) -> tuple[Estimate, Estimate]:
    """ICC(C,1) and ICC(C,2) of McGraw and Wong 1996, from the F ratio of rows to error."""
    from scipy.special import fdtri

    # The floor keeps columns that agree, or disagree, perfectly from dividing by zero.
    rows, error = (max(float(np.var(v)), 1e-18) for v in (np.add(x, y), np.subtract(x, y)))
    critical = float(fdtri(len(x) - 1, len(x) - 1, 0.975))
    ratios = (rows / error, rows / error / critical, rows / error * critical)
    return Estimate(*((f - 1) / (f + 1) for f in ratios)), Estimate(*(1 - 1 / f for f in ratios))
