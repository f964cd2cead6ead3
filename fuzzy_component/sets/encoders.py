"""From people's intervals to a type-2 set: the Enhanced Interval and Hao-Mendel Approaches."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import nctdtrit, ndtri, stdtrit

from fuzzy_component.errors import InputError
from fuzzy_component.sets.intervals import TOP, cleaned
from fuzzy_component.sets.shapes import Corners, FuzzySet

LEFT, INTERIOR, RIGHT = "left-shoulder", "interior", "right-shoulder"
FEWEST_ANSWERS = 2
# How far an embedded set's two corners lie from its interval's middle, in interval lengths. They
# give the set the mean and variance of a uniform distribution on the interval.
_CORNERS = {
    LEFT: (-1 / math.sqrt(6), math.sqrt(6) / 3),
    INTERIOR: (-1 / math.sqrt(2), 1 / math.sqrt(2)),
    RIGHT: (-math.sqrt(6) / 3, 1 / math.sqrt(6)),
}


@dataclass(frozen=True)
class Encoded:
    """A word's set on the scale of 0 to 10."""

    fuzzy_set: FuzzySet
    shape: str
    used: int
    """How many answers shaped it."""


def enhanced_interval(intervals: Sequence[tuple[float, float]] | np.ndarray) -> Encoded:
    """Wu, Mendel and Coupland 2012: each answer is a type-1 set, and the word is their union."""
    kept = _enough(cleaned(np.array(intervals, float)))
    shape = _eia_shape(kept)
    corners = kept.mean(axis=1, keepdims=True) + np.diff(kept) * _CORNERS[shape]
    first, second = _enough(corners[(corners[:, 0] >= 0) & (corners[:, 1] <= TOP)]).T
    least, most = (first.min(), second.min()), (first.max(), second.max())
    if shape == LEFT:
        found = FuzzySet(_corners(0, 0, *most), _corners(0, 0, *least))
    elif shape == RIGHT:
        found = FuzzySet(_corners(*least, TOP, TOP), _corners(*most, TOP, TOP))
    else:
        found = _around_triangles(first, second)
    return Encoded(found, shape, len(first))


def hao_mendel(intervals: Sequence[tuple[float, float]] | np.ndarray) -> Encoded:
    """Hao and Mendel 2016: membership is 1 where all answers overlap, and slopes on each side."""
    left, right = _enough(cleaned(np.array(intervals, float))).T
    # The one-sided factor within which 95% of people fall, with 95% confidence.
    root = math.sqrt(len(left))
    k = nctdtrit(len(left) - 1, ndtri(0.95) * root, 0.95) / root
    at_bottom = left.mean() - k * left.std(ddof=1) <= 0
    at_top = right.mean() + k * right.std(ddof=1) >= TOP
    shape = INTERIOR if at_bottom == at_top else LEFT if at_bottom else RIGHT
    start, end = 0 if shape == LEFT else left.max(), TOP if shape == RIGHT else right.min()
    (inner_left, outer_left) = start - _slope_widths(start - left, start)
    (inner_right, outer_right) = end + _slope_widths(right - end, TOP - end)
    upper = _corners(outer_left, start, end, outer_right)
    return Encoded(FuzzySet(upper, _corners(inner_left, start, end, inner_right)), shape, len(left))


ENCODERS: dict[str, Callable[[np.ndarray], Encoded]] = {"eia": enhanced_interval, "hma": hao_mendel}


def _enough(answers: np.ndarray) -> np.ndarray:
    if len(answers) < FEWEST_ANSWERS:
        raise InputError(f"fewer than {FEWEST_ANSWERS} answers are usable and agree")
    return answers


def _corners(a: float, b: float, c: float, d: float) -> Corners:
    return float(a), float(b), float(c), float(d)


def _eia_shape(intervals: np.ndarray) -> str:
    """A shoulder if, with 95% confidence, a triangle might stick out at that end alone."""
    left, right = intervals.T

    def upper_bound(values: np.ndarray) -> float:
        return (
            values.mean() + stdtrit(len(values) - 1, 0.95) * values.std(ddof=1) / len(values) ** 0.5
        )

    at_bottom = upper_bound(right - 5.831 * left) > 0
    at_top = upper_bound(right - 0.171 * left - 8.29) > 0
    return INTERIOR if at_bottom == at_top else LEFT if at_bottom else RIGHT


def _around_triangles(starts: np.ndarray, ends: np.ndarray) -> FuzzySet:
    """The lower set peaks at the lowest crossing of one triangle's fall with another's rise."""
    apexes = (starts + ends) / 2
    overlaps = ends[:, None] - starts
    heights = overlaps / (overlaps + apexes - apexes[:, None])
    falling, rising = np.unravel_index(heights.argmin(), heights.shape)
    height = float(heights[falling, rising])
    peak = starts[rising] + height * (apexes[rising] - starts[rising])
    upper = _corners(starts.min(), apexes.min(), apexes.max(), ends.max())
    return FuzzySet(upper, _corners(starts.max(), peak, peak, ends.min()), height)


def _slope_widths(overhangs: np.ndarray, room: float) -> np.ndarray:
    """The widths of the lower and upper slope, from how far the answers pass the overlap.

    One triangle has the overhangs' standard deviation, and the two centroids average to their mean.
    """
    width = 3 * math.sqrt(2) * overhangs.std(ddof=1)
    return np.sort([width, 6 * overhangs.mean() - width]).clip(0, room)
