"""From scores to probabilities that leave room for "none of these".

`training/calibration.py` fits the coefficients for each reader, on text that it never trained on.
"""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from fuzzy_component.encoding.learned import softmax

_MANY = 20
# A stored example's own share. The rest keeps the other intents in their order.
_KNOWN = 0.95
LEAST_SCORE = 0.02
"""An intent's odds grow as a power of its score plus this, which fits bots of any size alike."""


class Bot(NamedTuple):
    """What bears on the meaning of a score in one bot. The first three are logarithms."""

    intents: float
    examples_each: float
    sharpness: float
    usual_score: float
    usual_topic: float
    floor: float


class Evidence(NamedTuple):
    """What speaks for each intent, for trusting that, and for any intent at all."""

    intents: np.ndarray
    sharpness: np.ndarray
    on_topic: np.ndarray


def size_of(intents: int, examples: int) -> tuple[float, float]:
    """A large bot is near everything, so its size bears on what a score means."""
    return math.log(intents), math.log(min(examples / intents, _MANY))


def evidence(
    bot: Bot, scores: np.ndarray, topic: float, likeness: Sequence[float], side: float
) -> Evidence:
    """`topic` and `likeness` are the most that the message shares with the best intent.

    `side` is the least product of its centre and the nearest one's: below 0, they are opposites.
    """
    # Scores below 0 keep their order, for the tail of the ranking.
    logs = np.log(np.maximum(scores, 0) + LEAST_SCORE) + np.minimum(scores, 0)
    found = [max(value, 0) for value in (float(scores.max()), *likeness)]
    signs = *found, *(math.log(value + LEAST_SCORE) for value in found), topic, min(side, 0)
    return Evidence(logs, np.array([1, *bot[:4], topic, found[0]]), np.array([1, *bot, *signs]))


def chances(evidence: Evidence, fitted: Mapping[str, Sequence[float]]) -> np.ndarray:
    sharpness = math.exp(evidence.sharpness @ fitted["sharpness"])
    on_topic = (1 + math.tanh(evidence.on_topic @ fitted["on_topic"] / 2)) / 2
    return on_topic * softmax(sharpness * evidence.intents)


def with_known(confidences: np.ndarray, known: Sequence[int]) -> np.ndarray:
    """A text that is a stored example belongs to the intent, or intents, that hold it."""
    if not known:
        return confidences
    result = confidences * (1 - _KNOWN)
    result[list(known)] += _KNOWN / len(known)
    return result
