"""From scores to probabilities that leave room for "none of these".

`tools/fit_confidence.py` fits ON_TOPIC. POWER balances the calibration errors on the validation
files of BANKING77, where it is a little too sure, and CLINC150, where it is a little too shy.
"""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np

_MANY = 20
ON_SCALE = 3.0
_KNOWN = 0.95
_FLOOR = 0.02
POWER = 4.0
# Weights of the evidence that a message is on topic, in the order that `evidence` gives it.
ON_TOPIC = (-6.13, 16.41, 14.09, 0.05, -1.46)


def logits(scores: np.ndarray) -> np.ndarray:
    """An intent's odds grow as a power of its score, which fits bots of any size alike."""
    return POWER * np.log(np.maximum(scores, 0) + _FLOOR) + np.minimum(scores, 0)


def softmax(logits: np.ndarray) -> np.ndarray:
    odds = np.exp(logits - logits.max(), dtype=float)
    return odds / odds.sum()


def evidence(scores: np.ndarray, cosines: np.ndarray, examples: int) -> tuple[float, ...]:
    """The best ridge score and cosine, and the bot's size: a large bot is near everything."""
    size = math.log(len(scores)), math.log(min(examples / len(scores), _MANY))
    return 1.0, float(scores.max()), float(cosines.max()), *size


def on_topic(evidence: tuple[float, ...], on_scale: float) -> float:
    odds = sum(w * x for w, x in zip(ON_TOPIC, evidence, strict=True)) + ON_SCALE * on_scale
    return 1 / (1 + math.exp(-odds))


def with_known(confidences: np.ndarray, known: Sequence[int]) -> np.ndarray:
    """A text that is a stored example belongs to the intent, or intents, that hold it."""
    if not known:
        return confidences
    result = confidences * (1 - _KNOWN)
    result[list(known)] += _KNOWN / len(known)
    return result
