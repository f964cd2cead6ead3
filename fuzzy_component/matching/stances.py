"""Where an intent's examples stand on an axis, and how well a message's position fits that."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from fuzzy_component.matching.profiles import (
    ABOUT,
    APPROVAL,
    INTENSITY,
    USED,
    WORD,
    Profile,
    is_scale,
)

_MIDDLE = 0.1
_LEAST_GAP = 0.15
# The prior is tight, so that two examples an intent already make a grade.
_PRIOR_VARIANCE, _PRIOR_COUNT, _MOST_VARIANCE = 0.012, 3.0, 0.06
_ACROSS = 0.45
"""The distance that crossing the middle of a scale adds."""
_ABSENT = 3.5
"""The cost for an intent that is silent on an axis: above a good fit's, below a bad one's."""
_SILENCE, _TONE = 2.0, 6.0
MOST_COST = 30.0


@dataclass(frozen=True, slots=True)
class Stance:
    share: float
    """The share of the intent's examples that have a position on the axis."""
    count: float
    mean: float
    variance: float


Stances = Mapping[str, Stance]


def stances_of(profile: Profile) -> dict[str, Stance]:
    found = {}
    for axis, (count, total, squares) in profile.sums.items():
        if count >= USED * profile.examples:
            variance = max(0.0, squares / count - (total / count) ** 2)
            found[axis] = Stance(count / profile.examples, count, total / count, variance)
    return found


def separation(axis: str, first: Stance, second: Stance | None) -> float:
    """How far an axis is what tells two intents apart, from 0 to 1."""
    if second is None:
        return 0.0
    gap = abs(first.mean - second.mean)
    if gap < _LEAST_GAP or gap**2 < first.variance + second.variance:
        return 0.0
    if axis.startswith(WORD):
        # A word has many synonyms, so it need not be in most examples to be what they share.
        opposed = first.mean * second.mean < 0
        return opposed * min(1.0, 1.5 * (first.share + second.share)) ** 2
    return min(1.0, first.share * second.share / 0.6) ** 2


def opposes(value: float, stance: Stance | None) -> bool:
    """Whether nearly all of an intent's examples lie across the middle from `value`."""
    if stance is None or value * stance.mean >= 0 or abs(value) < _MIDDLE:
        return False
    return abs(stance.mean) > _LEAST_GAP + 1.5 * math.sqrt(stance.variance)


def costs(family: Sequence[Stances], positions: Mapping[str, float], unstated: bool) -> list[float]:
    """How unlikely the positions are under each intent, in nats.

    `unstated` means that the message states no approval, and its position there is only a tone.
    """
    totals = [0.0] * len(family)
    on_scale = any(is_scale(a) and sum(a in member for member in family) > 1 for a in positions)
    for axis, value in positions.items():
        stances = [member.get(axis) for member in family]
        variance = _pooled_variance([stance for stance in stances if stance])
        weight = _weight(axis, on_scale)
        for k, stance in enumerate(stances):
            if stance is None:
                totals[k] += weight * _ABSENT
            elif unstated and axis == APPROVAL:
                totals[k] += weight * _cost_of_silence(value, stance)
            else:
                totals[k] += weight * _cost(value, stance, variance)
    return totals


def _pooled_variance(stances: Sequence[Stance]) -> float:
    scatter = sum(s.variance * s.count for s in stances) + _PRIOR_VARIANCE * _PRIOR_COUNT
    freedom = sum(s.count - 1 for s in stances) + _PRIOR_COUNT
    return min(_MOST_VARIANCE, scatter / freedom + _PRIOR_VARIANCE)


def _cost(value: float, stance: Stance, variance: float) -> float:
    across = value * stance.mean < 0 and abs(value) > _MIDDLE and abs(stance.mean) > _LEAST_GAP
    distance = abs(value - stance.mean) + _ACROSS * across
    return min(MOST_COST + distance, distance**2 / (2 * variance))


def _cost_of_silence(tone: float, stance: Stance) -> float:
    """To state no approval is itself a sign, of the intents whose examples often state none."""
    examples = stance.count / stance.share
    unstated = (examples - stance.count + 0.5) / (examples + 1)
    return -_SILENCE * math.log(unstated) - _TONE * tone * stance.mean


def _weight(axis: str, on_scale: bool) -> float:
    """General axes repeat what a shared scale says, so they count for less beside one."""
    if axis == INTENSITY:
        return 0.1 if on_scale else 0.6
    if axis == APPROVAL or axis.startswith(ABOUT):
        return 0.4 if on_scale else 1.0
    return 1.0
