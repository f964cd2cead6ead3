"""The one similarity: topic, tempered by how well two texts' fuzzy sets agree on each axis.

    kernel = (floor + (1 - floor) * sharpened topic) * product of (1 - w + w * Jaccard)

Each factor is positive definite, so the same function serves as the classifier's kernel. `xp` is
numpy, or torch when the readers are trained through these same functions.
"""

from __future__ import annotations

import math
from typing import Any

import numpy as np

# The readers are trained through this and the next, so a change needs new weights.
SPELLING_SHARE = 0.1
_SHARPNESS = 2.0


def topic(meaning: Any, spelling: Any, share: float = SPELLING_SHARE) -> Any:
    return meaning + share * (spelling - meaning)


def sharpened(topic: Any, xp: Any = np) -> Any:
    """1 for the same topic and 0 for an unrelated one, so that off-topic text scores nothing."""
    return xp.expm1(_SHARPNESS * topic) / math.expm1(_SHARPNESS)


def same_subject(first: Any, second: Any, xp: Any = np) -> Any:
    """From 0 to 1, for each row of `first` against each of `second`."""
    squares = (first * first).sum(-1)[..., None] + (second * second).sum(-1)[..., None, :]
    return xp.exp(first @ second.swapaxes(-1, -2) - squares / 2)


def tempering(agreements: Any, weights: Any) -> Any:
    """What each axis leaves of the topic. The axes come last."""
    return 1 - weights + weights * agreements


def kernel(sharp: Any, agreements: Any, weights: Any, floor: Any) -> Any:
    """`floor` is what any two topics share: in a bot that only grades, topic is mostly noise."""
    return (floor + (1 - floor) * sharp) * tempering(agreements, weights).prod(-1)


def similarity(kernel: Any) -> Any:
    """The kernel with its sharpening undone, which spreads it as people spread their ratings."""
    return np.log1p(np.minimum(np.maximum(kernel, 0), 1) * math.expm1(_SHARPNESS)) / _SHARPNESS
