"""Refitting the hybrid measure's weights: one Gauss-Newton step, held near the defaults."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from fuzzy_component.fitting.scoring import Scoring

_STEP = 0.05
# The ratings' noise (about 0.15) over how far a weight is expected to move (0.12), squared.
_PRIOR = 1.5


class WeightFitter:
    """The score is nearly linear in each weight, so one set of slopes serves every fold."""

    def __init__(self, scoring: Scoring) -> None:
        self._scoring = scoring
        self._start: dict[str, float] = scoring.measure.options()["weights"]
        rows, slopes = range(len(scoring.pairs)), []
        for name, weight in self._start.items():
            step = _STEP if weight < 0.5 else -_STEP
            slopes.append((scoring.under({}, {name: weight + step}, rows) - scoring.plain) / step)
        self._slopes = np.array(slopes).T

    def fit(self, rows: Sequence[int]) -> dict[str, float]:
        # People use the rating scale in their own way, which a free line absorbs. Otherwise
        # harsh raters would bend the weights only to make every score lower.
        scores, slopes = self._scoring.plain[rows], self._slopes[rows]
        line = np.column_stack([np.ones(len(rows)), scores])
        design = np.hstack([line, slopes])
        penalty = np.diag([1e-6, 1e-6, *[_PRIOR] * len(self._start)])
        ratings = self._scoring.ratings[rows]
        _, gain, *moves = np.linalg.solve(design.T @ design + penalty, design.T @ ratings)
        return {
            name: round(float(np.clip(weight + move / max(gain, 0.5), 0, 1)), 3)
            for (name, weight), move in zip(self._start.items(), moves, strict=True)
        }
