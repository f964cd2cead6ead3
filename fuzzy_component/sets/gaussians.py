"""Interval type-2 Gaussian sets of uncertain width, sampled at fixed points.

`xp` is numpy, or torch when the readers are trained through these same functions.
"""

from __future__ import annotations

from typing import Any

import numpy as np

# They reach past the ends, so that an extreme set is not cut in half.
POINTS = np.linspace(-1.25, 1.25, 12, dtype=np.float32)
NARROWEST, WIDEST = 0.14, 1.2
"""A set any narrower could fall between two points."""


def shaped(raw: Any, xp: Any = np) -> Any:
    """Each set's centre, width and footprint, from any three numbers on the last axis."""
    squashed = xp.tanh(raw)
    width = NARROWEST + (WIDEST - NARROWEST) * (1 + squashed[..., 1]) / 2
    return xp.stack([1.1 * squashed[..., 0], width, 0.3 * (1 + squashed[..., 2])], -1)


def memberships(shapes: Any, xp: Any = np, points: Any = POINTS) -> Any:
    """The lower and then the upper membership at each point, in place of the last axis."""
    centre, width, footprint = (shapes[..., k, None] for k in range(3))
    distance = (points - centre) / width
    bounds = [distance / (1 - footprint), distance / (1 + footprint)]
    return xp.exp(-0.5 * xp.concatenate(bounds, axis=-1) ** 2)


def jaccard(shared: Any, first: Any, second: Any) -> Any:
    """Wu and Mendel's Jaccard similarity, from the sums of the minima and of each set alone."""
    return shared / (first + second - shared)
