"""The trapezoidal interval type-2 set, its centroid and its Jaccard similarity."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

Corners = tuple[float, float, float, float]

_SAMPLES = 401


@dataclass(frozen=True)
class FuzzySet:
    """Two trapezoids. The area between them is the footprint of uncertainty."""

    upper: Corners
    lower: Corners
    height: float = 1.0
    """Height of the lower trapezoid; the upper one reaches 1."""

    @staticmethod
    @lru_cache(maxsize=4096)
    def around(centre: float, spread: float) -> FuzzySet:
        """A symmetric set for a word whose position people would dispute by about `spread`."""
        outer, top, inner = 0.12 + 1.6 * spread, 0.03 + 0.5 * spread, 0.1
        return FuzzySet(
            (centre - outer, centre - top, centre + top, centre + outer),
            (centre - inner, centre - 0.02, centre + 0.02, centre + inner),
            max(0.3, 1 - 1.5 * spread),
        )

    def membership(self, x: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Lower and upper membership at each point of `x`."""
        return self.height * _trapezoid(x, self.lower), _trapezoid(x, self.upper)

    @cached_property
    def centroid(self) -> tuple[float, float]:
        """The Karnik-Mendel centroid interval, found by trying every switch point at once."""
        x = np.linspace(self.upper[0], self.upper[3], _SAMPLES)
        lower, upper = self.membership(x)
        left = np.nanmin(_switched_means(x, upper, lower))
        right = np.nanmax(_switched_means(x, lower, upper))
        return float(left), float(right)

    @cached_property
    def value(self) -> float:
        """The defuzzified set: the middle of its centroid."""
        return sum(self.centroid) / 2

    def moved(self, to: float, stretch: float = 1.0) -> FuzzySet:
        """The same shape, `stretch` times as wide, with its value at `to`."""

        def move(corners: Corners) -> Corners:
            a, b, c, d = (to + (corner - self.value) * stretch for corner in corners)
            return a, b, c, d

        found = FuzzySet(move(self.upper), move(self.lower), self.height)
        vars(found)["value"] = to  # Worked out again, it could round the other way.
        return found

    def jaccard(self, other: FuzzySet) -> float:
        """Wu and Mendel's Jaccard similarity of two interval type-2 sets."""
        ends = (self.upper[0], self.upper[3], other.upper[0], other.upper[3])
        x = np.linspace(min(ends), max(ends), _SAMPLES)
        ours, theirs = np.array(self.membership(x)), np.array(other.membership(x))
        return float(np.minimum(ours, theirs).sum() / np.maximum(ours, theirs).sum())


def _trapezoid(x: np.ndarray, corners: Corners) -> np.ndarray:
    from skfuzzy import trapmf  # Slow to import, and most messages need no membership.

    return trapmf(np.ravel(x), corners).reshape(np.shape(x))


def _switched_means(x: np.ndarray, first: np.ndarray, then: np.ndarray) -> np.ndarray:
    """For each k, the mean of `x` weighted by `first` up to k and by `then` after it."""
    weight = np.cumsum(first - then) + then.sum()
    moment = np.cumsum(x * (first - then)) + x @ then
    return moment / np.where(weight > 1e-9, weight, np.nan)
