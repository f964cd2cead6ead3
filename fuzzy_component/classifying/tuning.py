"""Fitting the kernel to one bot: which axes tell its intents apart, and whether topic does.

The loss is the cross-entropy of each example as the other examples would classify it, which ridge
regression gives in closed form (Rasmussen and Williams 2006, section 5.4.2). A prior holds a small
bot near what suits most bots, and keeps an axis as it is where the examples say nothing of it.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from fuzzy_component.classifying.confidence import LEAST_SCORE
from fuzzy_component.classifying.ridge import in_turn, say_of
from fuzzy_component.measures import kernel
from fuzzy_component.measures.points import Points, Tuning

_MOST_ROWS, _FEWEST_EACH, _STEPS = 480, 6, 12
# Not fitted, as numbers count only where they have proved to tell intents apart.
_NUMBER_WEIGHT = 0.9


class Tuned(NamedTuple):
    tuning: Tuning
    penalty: float
    sharpness: float
    """The power that makes odds of the scores of examples left out."""
    usual: tuple[float, float]
    """Such an example's best score, and the topic that it shares with its nearest."""


def sample(labels: np.ndarray, priority: np.ndarray) -> np.ndarray:
    """Rows to tune on. Of very many intents only some are taken, so that each has several."""
    rows = in_turn(labels, priority)
    intents = labels[rows[: _MOST_ROWS // _FEWEST_EACH]]
    return rows[np.isin(labels[rows], intents)][:_MOST_ROWS]


def tune(
    points: Points,
    labels: np.ndarray,
    judged: np.ndarray,
    prior: Mapping[str, Any],
    spelling: float,
) -> Tuned:
    """`judged` marks the rows whose loss counts. `prior` has the `mean` and `spread` of each
    parameter: the logits of the axes' weights and of the floor, and the logs of the other two.
    """
    from scipy.optimize import minimize  # Slow to import, and only training needs it.

    left_out = _LeftOut(points, labels, judged, spelling)
    mean, spread = np.array(prior["mean"]), np.array(prior["spread"])

    def objective(moved: np.ndarray) -> tuple[float, np.ndarray]:
        loss, slopes, _ = left_out(mean + spread * moved)
        return loss + moved @ moved / 2, spread * slopes + moved

    found = minimize(
        objective,
        np.zeros(len(mean)),
        method="L-BFGS-B",
        jac=True,
        bounds=[(-4, 4)] * len(mean),
        options={"maxiter": _STEPS, "maxfun": _STEPS},
    )
    # Rounded, so that the last bits of one machine's arithmetic rarely change a model.
    best = np.round(mean + spread * found.x, 2)
    tuning, penalty, sharpness = _unpacked(best, spelling)
    usual = [left_out(best)[2], left_out.nearest_topic] if left_out.counts.any() else prior["usual"]
    # A few examples say little of what is usual, so the prior counts as several more.
    trust = left_out.counts.sum() / (left_out.counts.sum() + _FEWEST_EACH)
    usual = trust * np.array(usual) + (1 - trust) * np.array(prior["usual"])
    return Tuned(tuning, penalty, sharpness, (round(usual[0].item(), 3), round(usual[1].item(), 3)))


def _unpacked(parameters: np.ndarray, spelling: float) -> tuple[Tuning, float, float]:
    *weights, floor = (1 / (1 + np.exp(-parameters[:-2]))).tolist()
    penalty, sharpness = np.exp(parameters[-2:]).tolist()
    return Tuning([*weights, _NUMBER_WEIGHT], floor, spelling), penalty, sharpness


class _LeftOut:
    def __init__(
        self, points: Points, labels: np.ndarray, judged: np.ndarray, spelling: float
    ) -> None:
        parts, self._spelling = points.against(points), spelling
        topic = kernel.topic(parts.meaning, parts.spelling, spelling)
        self._sharp, self._agreements = kernel.sharpened(topic), parts.agreements
        self._answers = (labels[:, None] == np.unique(labels)).astype("f")
        self._say = say_of(labels).astype("f")
        self.counts = self._say * (judged & (np.bincount(labels)[labels] > 1))
        self.nearest_topic = self._mean((topic - 2 * np.eye(len(labels))).max(1))

    def _mean(self, values: np.ndarray) -> float:
        return float(values @ self.counts / max(self.counts.sum(), 1e-9))

    def __call__(self, parameters: np.ndarray) -> tuple[float, np.ndarray, float]:
        """The loss, its slopes, and the mean of the best scores."""
        tuning, penalty, sharpness = _unpacked(parameters, self._spelling)
        weights, floor = np.array(tuning.weights, "f"), tuning.floor
        gram = kernel.kernel(self._sharp, self._agreements, weights, floor)
        inverse = np.linalg.inv(gram + np.diag(penalty / self._say))
        fitted, diagonal = inverse @ self._answers, inverse.diagonal()[:, None]
        scores = self._answers - fitted / diagonal
        lifted = np.maximum(scores, 0) + LEAST_SCORE
        odds = (lifted / lifted.max(1, keepdims=True)) ** sharpness
        chances = odds / odds.sum(1, keepdims=True)
        loss = -self.counts @ np.log((chances * self._answers).sum(1) + 1e-30)
        by_log_score = sharpness * self.counts[:, None] * (chances - self._answers)
        by_score = by_log_score * (scores > 0) / lifted
        by_diagonal = (by_score * fitted).sum(1, keepdims=True) / diagonal**2
        by_gram = inverse @ (by_score / diagonal) @ fitted.T - inverse @ (by_diagonal * inverse)
        by_log = by_gram * gram
        # The slope of log(1 - w + w j) in the logit of w is 1 - w - (1 - w) / (1 - w + w j).
        tempering = kernel.tempering(self._agreements, weights)
        tempered = np.einsum("ab,abk->k", by_log, 1 / tempering)
        by_floor = by_gram * (1 - self._sharp) * tempering.prod(-1)
        slopes = [
            *((1 - weights) * (by_log.sum() - tempered))[:-1],
            floor * (1 - floor) * by_floor.sum(),
            penalty * (by_gram.diagonal() / self._say).sum(),
            (by_log_score * np.log(lifted)).sum(),
        ]
        return float(loss), np.array(slopes, float), self._mean(scores.max(1))
