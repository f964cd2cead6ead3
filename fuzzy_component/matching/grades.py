"""Letting degree choose between intents that share a topic.

The topic picks a leading intent. Its rivals are the intents on the same topic whose examples
stand on the same axes. Where an axis separates them, the family's confidence goes to whichever
stands nearest to the message; where none does, the topic's verdict is left alone.
"""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence

import numpy as np

from fuzzy_component.matching.confidence import softmax
from fuzzy_component.matching.profiles import (
    ABOUT,
    APPROVAL,
    COMMITMENT,
    INTENSITY,
    TONE,
    UNWILLING,
    WORD,
    Stance,
    is_scale,
)
from fuzzy_component.measures.topic import is_content
from fuzzy_component.reading import ReadText

Stances = Mapping[str, Stance]

MOST_RIVALS = 10
TOPIC_GAP = 0.33
"""How much further from the message than the leader a rival's centre may be, as a cosine."""
WORDING = 0.12
"""How much of the ridge's verdict counts between grades, where it mostly reflects wording."""
NEARNESS = 10.0
PRIOR_VARIANCE, PRIOR_COUNT = 0.012, 3.0
LEAST_GAP = 0.15
ACROSS = 0.45
ABSENT = 3.5
"""An intent that is silent on an axis loses to one that fits, and beats one that does not."""
MOST_COST = 30.0
MOST_VARIANCE = 0.06
SILENCE, TONE_WEIGHT = 2.0, 6.0
WORDS_PER_DEGREE = 4.0
"""In a message with more content words than this to a degree, degree is in part a detail."""
NONE_LEAD = 2.5
DECISIVE = 0.8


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
    stated = bool(read.degrees)
    silent = (
        not read.asks and APPROVAL not in found and not any(is_scale(a) and a in own for a in found)
    )
    if silent:
        found = {**found, APPROVAL: found.get(TONE, 0.0) / 2}
    axes = {
        axis: value
        for axis, value in found.items()
        if axis in own and axis not in (TONE, UNWILLING) and (axis != COMMITMENT or read.refused)
        if not axis.startswith(WORD) or value * own[axis].mean < 0
    }
    focus = prominence(read)
    # "I don't want to talk to a human" is no request for one, in whatever words.
    spurned = bool(read.refused) and UNWILLING not in own and found.get(COMMITMENT, 0) <= 0
    spurned = spurned and focus > 0.7 and not read.asks
    if not axes and not spurned:
        return confidences
    near = np.argsort(-nearness, kind="stable")[:MOST_RIVALS]
    near = near[nearness[near] > nearness[leader] - TOPIC_GAP].tolist()
    rivals = [i for i in near if i != leader and not axes.keys().isdisjoint(stances[i])]
    graded = {i: max(_separation(a, own[a], stances[i].get(a)) for a in axes) for i in rivals}
    contradicted = spurned or any(
        _contradicts(axis, value, own[axis], read, focus) for axis, value in axes.items()
    )
    if not any(graded.values()) and not contradicted:
        return confidences

    family = [leader, *rivals]
    # Scales that the leader lacks still tell its rivals apart.
    axes |= {a: v for a, v in found.items() if is_scale(a) or a == APPROVAL}
    costs = _costs([stances[i] for i in family], axes, silent)
    force = max(graded.values(), default=0.0) * focus
    merits = []
    for i, cost in zip(family, costs, strict=True):
        topic, gain = float(logits[i] - logits[leader]), costs[0] - cost
        if gain > 0 and (graded.get(i) or silent):
            plain = WORDING * topic + NEARNESS * float(nearness[i] - nearness[leader])
            topic += force * min(1.0, gain) * (plain - topic)
        merits.append(topic + force * gain)
    if contradicted:
        # Never across the scale: with no rival on the message's side, no intent is meant.
        fits = [not any(_opposes(v, stances[i].get(a)) for a, v in axes.items()) for i in family]
        fits = [fit and bool(graded.get(i)) for i, fit in zip(family, fits, strict=True)]
        if any(fits):
            merits = [m if fit else m - MOST_COST for m, fit in zip(merits, fits, strict=True)]
        else:
            merits.append(max(merits) + NONE_LEAD)
    if stated:
        # A degree between two grades belongs to the nearer; it is no reason to fall back.
        merits[int(np.argmax(merits))] += DECISIVE * force
    result = confidences.copy()
    result[family] = confidences[family].sum() * softmax(np.array(merits))[: len(family)]
    return result


def prominence(read: ReadText, words_per_degree: float = WORDS_PER_DEGREE) -> float:
    """How much of the message is about degree, from 0 to 1."""
    said = len(read.degrees) + len(read.denied) + len(read.refused)
    graded = sum(len(reading.steps) + 1 for reading in read.degrees)
    others = sum(map(is_content, read.topic_words)) - graded
    return min(1.0, words_per_degree * max(1, said) ** 0.5 / max(others, 1))


def _separation(axis: str, first: Stance, second: Stance | None) -> float:
    """How far an axis is what tells two intents apart: 0 unless their examples stand apart on it."""
    if second is None:
        return 0.0
    gap = abs(first.mean - second.mean)
    if gap < LEAST_GAP or gap**2 < first.variance + second.variance:
        return 0.0
    # A word has many synonyms, so it need not be in most examples to be what they share.
    if axis.startswith(WORD):
        return (
            float(first.mean * second.mean < 0) * min(1.0, 1.5 * (first.share + second.share)) ** 2
        )
    return min(1.0, first.share * second.share / 0.6) ** 2


def _opposes(value: float, stance: Stance | None) -> bool:
    """Whether nearly all of an intent's examples lie across the middle from `value`."""
    if stance is None or value * stance.mean >= 0 or abs(value) < 0.1:
        return False
    return abs(stance.mean) > 0.15 + 1.5 * math.sqrt(max(0.0, stance.variance))


def _contradicts(axis: str, value: float, stance: Stance, read: ReadText, focus: float) -> bool:
    """Whether the message says the opposite of what makes the intent what it is."""
    if axis.startswith(WORD) or not _opposes(value, stance):
        return False
    if axis == COMMITMENT:
        return True
    stated = bool(read.degrees) and not read.asks and focus > 0.7 and abs(value) > 0.2
    return stated and stance.share > 0.75 and (is_scale(axis) or axis == APPROVAL)


def _costs(family: Sequence[Stances], axes: Mapping[str, float], unstated: bool) -> list[float]:
    """How unlikely the message's positions are under each intent, in nats."""
    costs = [0.0] * len(family)
    on_scale = any(is_scale(a) and sum(a in member for member in family) > 1 for a in axes)
    for axis, value in axes.items():
        stances = [member.get(axis) for member in family]
        present = [stance for stance in stances if stance]
        if not present:
            continue
        scatter = sum(s.variance * s.count for s in present) + PRIOR_VARIANCE * PRIOR_COUNT
        variance = scatter / (sum(s.count - 1 for s in present) + PRIOR_COUNT) + PRIOR_VARIANCE
        variance = min(variance, MOST_VARIANCE)
        if unstated and axis == APPROVAL:
            # To state no approval is itself a sign, of the intents whose examples state none.
            own = [_cost_of_silence(value, s) if s else None for s in stances]
        else:
            own = [_cost(value, s, variance) if s else None for s in stances]
        weight = _weight(axis, on_scale)
        for k, cost in enumerate(own):
            costs[k] += weight * (ABSENT if cost is None else cost)
    return costs


def _cost(value: float, stance: Stance, variance: float) -> float:
    across = value * stance.mean < 0 and abs(value) > 0.1 and abs(stance.mean) > LEAST_GAP
    distance = abs(value - stance.mean) + ACROSS * across
    return min(MOST_COST + distance, distance**2 / (2 * variance))


def _cost_of_silence(tone: float, stance: Stance) -> float:
    examples = stance.count / stance.share
    unstated = (examples - stance.count + 0.5) / (examples + 1)
    return -SILENCE * math.log(unstated) - TONE_WEIGHT * tone * stance.mean


def _weight(axis: str, on_scale: bool) -> float:
    """General axes repeat what a shared scale says, so they count for less beside one."""
    if axis == INTENSITY:
        return 0.1 if on_scale else 0.6
    if axis == APPROVAL or axis.startswith(ABOUT):
        return 0.4 if on_scale else 1.0
    return 1.0
