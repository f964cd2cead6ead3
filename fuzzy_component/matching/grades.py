"""Letting degree choose between intents that share a topic.

The topic picks a leading intent. Its rivals are the intents on the same topic whose examples
stand on the same axes. Where an axis separates them, the family's confidence goes to whichever
stands nearest to the message; where none does, the topic's verdict is left alone.
"""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence

import numpy as np

from fuzzy_component.matching.profiles import (
    ABOUT,
    APPROVAL,
    COMMITMENT,
    INTENSITY,
    WORD,
    Stance,
)
from fuzzy_component.reading import ReadText

Stances = Mapping[str, Stance]

MOST_RIVALS = 10
TOPIC_GAP = 0.33
"""How much further from the message than the leader a rival's centre may be, as a cosine."""
WORDING = 0.25
"""How much of the ridge's verdict counts between grades, where it mostly reflects wording."""
NEARNESS = 14.0
PRIOR_VARIANCE, PRIOR_COUNT = 0.012, 3.0
LEAST_GAP = 0.15
ACROSS = 0.45
ABSENT = 1.5
MOST_COST = 40.0
NONE_COST = 9.0


def regrade(
    confidences: np.ndarray,
    logits: np.ndarray,
    nearness: np.ndarray,
    stances: Sequence[Stances],
    found: Mapping[str, float],
    read: ReadText,
) -> np.ndarray:
    """The confidences once degree has had its say. `found` holds the message's positions."""
    leader = int(logits.argmax())
    own = stances[leader]
    axes = {
        axis: value
        for axis, value in found.items()
        if axis in own and (axis != COMMITMENT or read.refused)
        if not axis.startswith(WORD) or value * own[axis].mean < 0
    }
    if not axes:
        return confidences
    near = np.argsort(-nearness, kind="stable")[:MOST_RIVALS]
    near = near[nearness[near] > nearness[leader] - TOPIC_GAP]
    rivals = [i for i in near.tolist() if i != leader and not axes.keys().isdisjoint(stances[i])]
    graded = {i for i in rivals if any(_separates(own[a], stances[i].get(a)) for a in axes)}
    contradicted = any(_contradicts(a, value, own[a], read) for a, value in axes.items())
    if not graded and not contradicted:
        return confidences

    family = [leader, *rivals]
    # Axes that the leader lacks still tell its rivals apart.
    axes |= {a: v for a, v in found.items() if a[0] != "*" or a == APPROVAL}
    costs = _costs([stances[i] for i in family], axes)
    merits = []
    for i, cost in zip(family, costs, strict=True):
        topic = float(logits[i] - logits[leader])
        if i in graded:
            topic = WORDING * topic + NEARNESS * float(nearness[i] - nearness[leader])
        merits.append(topic - cost)
    fitting = (
        i for i in graded if not any(_opposes(v, stances[i].get(a)) for a, v in axes.items())
    )
    none = [max(merits) + 2.5] if contradicted and next(fitting, None) is None else []
    shares = np.exp(np.array(merits + none) - max(merits + none))
    result = confidences.copy()
    result[family] = confidences[family].sum() * (shares / shares.sum())[: len(family)]
    return result


def _separates(first: Stance, second: Stance | None) -> bool:
    if second is None:
        return False
    gap = abs(first.mean - second.mean)
    return gap >= LEAST_GAP and gap**2 >= first.variance + second.variance


def _opposes(value: float, stance: Stance | None) -> bool:
    """Whether nearly all of an intent's examples lie across the middle from `value`."""
    if stance is None or value * stance.mean >= 0 or abs(value) < 0.1:
        return False
    return abs(stance.mean) > 0.15 + 1.5 * math.sqrt(max(0.0, stance.variance))


def _contradicts(axis: str, value: float, stance: Stance, read: ReadText) -> bool:
    """Whether the message says the opposite of what makes the intent what it is."""
    if not _opposes(value, stance):
        return False
    if axis.startswith(WORD):
        return axis.removeprefix(WORD) in read.refused
    asks = read.words[-1].text == "?"
    stated = axis[0] != "*" or axis == APPROVAL
    return axis == COMMITMENT or (stated and stance.share > 0.75 and not asks and abs(value) > 0.2)


def _costs(family: Sequence[Stances], axes: Mapping[str, float]) -> list[float]:
    """How unlikely the message's positions are under each intent, in nats."""
    costs = [0.0] * len(family)
    on_scale = any(a[0] != "*" and sum(a in member for member in family) > 1 for a in axes)
    for axis, value in axes.items():
        stances = [member.get(axis) for member in family]
        present = [stance for stance in stances if stance]
        if not present:
            continue
        scatter = sum(s.variance * s.count for s in present) + PRIOR_VARIANCE * PRIOR_COUNT
        variance = scatter / (sum(s.count - 1 for s in present) + PRIOR_COUNT) + PRIOR_VARIANCE
        own = [_cost(value, s, variance) if s else None for s in stances]
        known = [cost for cost in own if cost is not None]
        # An intent that is silent on an axis loses to one that fits, and beats one that does not.
        silent = min(min(known), NONE_COST / 3) + ABSENT
        weight = _weight(axis, on_scale)
        for k, cost in enumerate(own):
            costs[k] += weight * (silent if cost is None else cost)
    return costs


def _cost(value: float, stance: Stance, variance: float) -> float:
    distance = abs(value - stance.mean) + ACROSS * _opposes(value, stance)
    return min(MOST_COST + distance, distance**2 / (2 * variance))


def _weight(axis: str, on_scale: bool) -> float:
    """General axes repeat what a shared scale says, so they count for less beside one."""
    if axis == INTENSITY:
        return 0.1 if on_scale else 0.6
    if axis == APPROVAL or axis.startswith(ABOUT):
        return 0.4 if on_scale else 1.0
    return 1.0
