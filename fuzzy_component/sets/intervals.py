"""Cleaning people's intervals for a word: the data part of Wu, Mendel and Coupland 2012.

The Hao-Mendel Approach shares it. An array of intervals has a row per answer, on 0 to 10.
"""

from __future__ import annotations

import math

import numpy as np

TOP = 10.0
# Tolerance factors for 1, 2, 3 and more answers; the last serves from 25 on.
_TOLERANCE = (
    *(32.019, 32.019, 8.380, 5.369, 4.275, 3.712, 3.369, 3.136, 2.967, 2.839),
    *(2.737, 2.655, 2.587, 2.529, 2.480, 2.437, 2.400, 2.366, 2.337, 2.310),
    *(2.310, 2.310, 2.310, 2.310, 2.208),
)
_NOISE = 1e-9


def cleaned(intervals: np.ndarray) -> np.ndarray:
    """The answers that are valid, no outliers, within tolerance and overlapping the others."""
    for passing in (_valid, _within_whiskers, _within_tolerance, _reasonable):
        if len(intervals) < 2:
            break
        intervals = passing(intervals)
    return intervals


def _valid(intervals: np.ndarray) -> np.ndarray:
    left, right = intervals.T
    return intervals[(left >= 0) & (left < right) & (right <= TOP) & (right - left < TOP)]


def _within_whiskers(intervals: np.ndarray) -> np.ndarray:
    def inside(values: np.ndarray) -> np.ndarray:
        low, high = np.percentile(values, [25, 75], axis=0)
        return _near(values, (low + high) / 2, 2 * (high - low))

    intervals = intervals[inside(intervals)]
    return intervals[inside(np.diff(intervals))] if len(intervals) else intervals


def _within_tolerance(intervals: np.ndarray) -> np.ndarray:
    k = _TOLERANCE[min(len(intervals), len(_TOLERANCE)) - 1]
    intervals = intervals[_near(intervals, intervals.mean(0), k * intervals.std(0, ddof=1))]
    lengths = np.diff(intervals)
    mean = lengths.mean()
    return intervals[_near(lengths, mean, min(k * lengths.std(ddof=1), mean, TOP - mean))]


def _near(values: np.ndarray, centre: np.ndarray, reach: np.ndarray) -> np.ndarray:
    return (np.abs(values - centre) <= reach + _NOISE).all(axis=1)


def _reasonable(intervals: np.ndarray) -> np.ndarray:
    means = intervals.mean(0)
    border = _border(*means, *intervals.std(0, ddof=1))
    left, right = intervals.T
    overlapping = (left < border) & (border < right)
    return intervals[overlapping & _near(intervals, means, np.abs(means - border))]


def _border(left: float, right: float, left_spread: float, right_spread: float) -> float:
    """Where the normal densities of the left ends and of the right ends cross."""
    if abs(left_spread - right_spread) < _NOISE:
        return (left + right) / 2
    if min(left_spread, right_spread) < _NOISE:
        return left + 0.01 if left_spread < _NOISE else right - 0.01
    gap = left_spread**2 - right_spread**2
    root = math.sqrt((left - right) ** 2 + 2 * gap * math.log(left_spread / right_spread))
    return (
        right * left_spread**2 - left * right_spread**2 - left_spread * right_spread * root
    ) / gap
