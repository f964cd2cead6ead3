"""Letting degree choose between intents that share a topic.

The topic picks a leading intent. Its rivals are the intents on the same topic whose examples
stand on the same axes. Where an axis separates them, the family's confidence goes to whichever
stands nearest to the message; where none does, the topic's verdict is left alone.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import numpy as np

from fuzzy_component.matching.confidence import softmax
from fuzzy_component.matching.profiles import (
    APPROVAL,
    COMMITMENT,
    TONE,
    UNWILLING,
    WORD,
    is_scale,
)
from fuzzy_component.matching.stances import MOST_COST, Stances, costs, opposes, separation
from fuzzy_component.measures.topic import is_content
from fuzzy_component.reading import ReadText

MOST_RIVALS = 10
TOPIC_GAP = 0.33
"""How much further from the message than the leader a rival's centre may be, as a cosine."""
WORDING, NEARNESS = 0.12, 10.0
"""Between grades the ridge's verdict mostly reflects wording, so it gives way to plain nearness."""
WORDS_PER_DEGREE = 4.0
"""In a message with more content words than this to a degree, degree is in part a detail."""
ASKED = 0.5
"""A question only half asserts its degree: "why is it so cold?", "is it cold?"."""
LEAST_FORCE = 0.2
REMARK = 2.5
"""The log odds that a bare remark on degree adds to an intent made of such remarks."""
DECISIVE = 0.8
"""The nearer grade's lead, since a degree between two grades is no reason to fall back."""
_NONE_LEAD = 2.5
_FOCUSED = 0.7
_LOSERS_SHARE = 0.03


def prominence(read: ReadText, words_per_degree: float = WORDS_PER_DEGREE) -> float:
    """How much of the message is about degree, from 0 to 1."""
    said = len(read.degrees) + len(read.denied) + len(read.refused)
    graded = sum(len(reading.steps) + 1 for reading in read.degrees)
    others = sum(map(is_content, read.topic_words)) - graded
    return min(1.0, words_per_degree * max(1, said) ** 0.5 / max(others, 1))


class Remarks:
    """Finds the intents that are made of remarks on degree, such as "breakfast was average"."""

    def __init__(self, stances: Sequence[Stances]) -> None:
        self._shares: dict[str, np.ndarray] = {APPROVAL: np.zeros(len(stances))}
        for label, own in enumerate(stances):
            for axis in own:
                if is_scale(axis) or axis == APPROVAL:
                    self._shares.setdefault(axis, np.zeros(len(stances)))[label] = own[axis].share

    def evidence(self, read: ReadText) -> tuple[np.ndarray | float, float]:
        """The log odds that each intent gains, and how surely the bot knows the remark's scale.

        To speak of a scale that an intent is about is on its topic, however it is worded.
        """
        degrees = [reading for reading in read.degrees if reading.entry.listed]
        if not degrees or read.asks:
            return 0.0, 0.0
        bare = prominence(read, 1.0)
        known = [self._shares[r.scale] for r in degrees if r.scale in self._shares]
        shares = np.max([0 * self._shares[APPROVAL], *known], axis=0)
        judges = any(r.approval or r.scale == "quality" for r in degrees)
        gains = (bare * shares) ** 2 + judges * (bare * self._shares[APPROVAL]) ** 2
        return REMARK * gains, bare * float(shares.max())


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
    own, focus = stances[leader], prominence(read)
    unstated = not (read.asks or APPROVAL in found or any(is_scale(a) and a in own for a in found))
    if unstated:
        found = {**found, APPROVAL: found.get(TONE, 0.0) / 2}
    axes = _shared_axes(found, own, read)
    contradicted = _contradicts(axes, own, read, focus)
    if not axes and not contradicted:
        return confidences
    near = np.argsort(-nearness, kind="stable")[:MOST_RIVALS]
    near = near[nearness[near] > nearness[leader] - TOPIC_GAP].tolist()
    rivals = [i for i in near if i != leader and not axes.keys().isdisjoint(stances[i])]
    graded = {i: max(separation(a, own[a], stances[i].get(a)) for a in axes) for i in rivals}
    force = max(graded.values(), default=0.0) * focus * (ASKED if read.asks else 1.0)
    if force < LEAST_FORCE and not contradicted:
        return confidences

    family = [leader, *rivals]
    # Scales that the leader lacks still tell its rivals apart.
    axes |= {a: value for a, value in found.items() if is_scale(a) or a == APPROVAL}
    misfits = costs([stances[i] for i in family], axes, unstated)
    merits = np.zeros(len(family))
    for k, i in enumerate(family):
        topic, gain = float(logits[i] - logits[leader]), misfits[0] - misfits[k]
        if gain > 0 and (graded.get(i) or unstated):
            plain = WORDING * topic + NEARNESS * float(nearness[i] - nearness[leader])
            topic += force * min(1.0, gain) * (plain - topic)
        merits[k] = topic + force * gain
    if contradicted:
        # Never across the scale: with no rival on the message's side, no intent is meant.
        sided = (not any(opposes(v, stances[i].get(a)) for a, v in axes.items()) for i in family)
        fits = np.array(
            [side and bool(graded.get(i)) for i, side in zip(family, sided, strict=True)]
        )
        merits = (
            merits - MOST_COST * ~fits
            if fits.any()
            else np.append(merits, merits.max() + _NONE_LEAD)
        )
    merits[merits.argmax()] += DECISIVE * force * bool(read.degrees)
    # Beaten grades keep a little, so that they still rank above intents on other topics.
    by_rank = softmax(-np.argsort(np.argsort(-merits, kind="stable")).astype(float))
    shares = (1 - _LOSERS_SHARE) * softmax(merits) + _LOSERS_SHARE * by_rank
    result = confidences.copy()
    result[family] = confidences[family].sum() * shares[: len(family)]
    return result


def _shared_axes(found: Mapping[str, float], own: Stances, read: ReadText) -> dict[str, float]:
    """The message's positions on which the leader could be wrong."""
    return {
        axis: value
        for axis, value in found.items()
        if axis in own and axis not in (TONE, UNWILLING) and (axis != COMMITMENT or read.refused)
        if not axis.startswith(WORD) or value * own[axis].mean < 0
    }


def _contradicts(axes: Mapping[str, float], own: Stances, read: ReadText, focus: float) -> bool:
    """Whether the message says the opposite of what makes the leader what it is."""
    if COMMITMENT in axes:
        return opposes(axes[COMMITMENT], own[COMMITMENT])
    if read.asks or focus < _FOCUSED:
        return False
    if read.refused:
        # "I don't want to talk to a human" is no request for one, in whatever words.
        return UNWILLING not in own and not read.refuses_to_stop
    return bool(read.degrees) and any(
        abs(value) > 0.2 and own[axis].share > 0.75 and opposes(value, own[axis])
        for axis, value in axes.items()
        if is_scale(axis) or axis == APPROVAL
    )
