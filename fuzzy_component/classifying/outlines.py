"""Where each intent stands as a whole, and which intents are grades of one thing."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from fuzzy_component.encoding.learned import AXES, unit
from fuzzy_component.measures.points import Points

_POSITION, _APPROVAL = AXES.index("position"), AXES.index("approval")
_ACTS = [AXES.index(axis) for axis in ("wanting", "refusing", "asking")]
_STATES = 0.4
"""An intent above this on an axis of acts does something other than state a degree."""
# Grades of one thing have this cosine, and are within the second of the nearest intent's.
_SAME_TOPIC, _NEARLY_NEAREST = 0.5, 0.25
# Nine grades fit on an axis with room to spare, and one within a step of 0 takes no side.
_LEAST_STEP, _MIDDLE, _MOST_GRADES = 0.15, 0.17, 9
_LEAD = 0.62
"""Of the chance that it or a neighbour is meant, a chosen grade gets at least this share. With
half the whole chance between them, that clears both of FallbackClassifier's default tests."""

Line = list[tuple[int, float]]
"""Intents with their places on one axis, in order."""


class Outlines:
    def __init__(self, points: Points, labels: np.ndarray) -> None:
        counts, order = np.bincount(labels), np.argsort(labels, kind="stable")

        def means(values: np.ndarray) -> np.ndarray:
            sums = np.add.reduceat(values[order], np.cumsum(counts) - counts, dtype="f")
            return sums / counts[:, None].astype("f")

        self.topics = unit(means(points.meaning))
        self.centres = means(points.shapes[..., 0])

    def are_grades(self, labels: Sequence[int], axes: Sequence[int]) -> np.ndarray:
        """For each two of the intents: do they share a topic, and stand apart on an axis?"""
        topics, centres = self.topics[labels], self.centres[labels]
        apart = [abs(centres[:, k, None] - centres[:, k]) >= 2 * _LEAST_STEP for k in axes]
        return (topics @ topics.T >= _SAME_TOPIC) & np.any(apart, 0)

    def lines(self, floor: float) -> list[Line]:
        """For each intent, the other degrees of its thing. `floor` is what all topics share."""
        stating = self.centres[:, _ACTS].max(1) < _STATES
        cosines = self.topics @ self.topics.T
        return [
            self._line(label, (floor + (1 - floor) * own) * stating) if stating[label] else []
            for label, own in enumerate(cosines)
        ]

    def _line(self, label: int, nearness: np.ndarray) -> Line:
        nearness[label] = 0
        least = max(_SAME_TOPIC, nearness.max() - _NEARLY_NEAREST)
        near = [k for k in np.argsort(-nearness)[:_MOST_GRADES].tolist() if nearness[k] >= least]
        spans = np.ptp(self.centres[[label, *near]], axis=0)
        # Approval folds a scale whose middle is best, so it serves only where position fails.
        places = self.centres[
            :, _POSITION if 2 * spans[_POSITION] > spans[_APPROVAL] else _APPROVAL
        ]
        line = [label]
        for other in near:
            # Two intents at one place differ by topic, and the nearer one keeps the place.
            line += [other] if abs(places[line] - places[other]).min() >= _LEAST_STEP else []
        return [(k, round(float(places[k]), 3)) for k in sorted(line, key=places.__getitem__)]


def decided_on_line(chances: np.ndarray, lines: Sequence[Line]) -> np.ndarray:
    """Choose the median grade, and let doubt between it and its neighbours cost it no answer."""
    line = lines[int(chances.argmax())]
    if len(line) < 2:
        return chances
    labels, places = zip(*line, strict=True)
    own, sides = chances[list(labels)], [(at > _MIDDLE) - (at < -_MIDDLE) for at in places]
    chosen = int(np.searchsorted(np.cumsum(own), own.sum() / 2))
    if 2 * own[chosen] < own.max():
        chosen = int(own.argmax())  # The median lies in the trough between two readings.
    near = [k for k in (chosen - 1, chosen + 1) if 0 <= k < len(line)]
    near = [k for k in near if sides[k] * sides[chosen] >= 0]
    if len(near) == 2 and sides[near[0]] * sides[near[1]] < 0:
        near = [max(near, key=own.__getitem__)]
    lacking = _LEAD * (own[chosen] + own[near].sum()) - own[chosen]
    if lacking > 0:
        own[near] *= 1 - lacking / own[near].sum()
        own[chosen] += lacking
    decided = chances.copy()
    decided[list(labels)] = own
    return decided
