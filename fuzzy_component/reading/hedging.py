"""The arithmetic of hedges and negation: where each one moves a word on its scale."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from fuzzy_component.lexicon import Entry, Hedge, Scale
from fuzzy_component.reading.readings import Step

# How far past the middle "not" puts a plain word. Negation is lopsided (Tessler and Franke):
# "not good" lands near "bad", "not bad" short of "good", and "not unhappy" shorter still.
_NOT_GOOD, _NOT_NEUTRAL, _NOT_BAD, _NOT_AFFIXED = 0.45, 0.35, 0.27, 0.15
# A negator always takes a word past the middle.
_LEAST_REACH = 0.12
# Negating "good" goes far across, and negating "wonderful" hardly does.
_PLAIN, _EXTREME = 0.56, 0.85
_NEVER_TOO_MUCH = ("quality", "beauty", "mood", "taste", "humour", "friendliness")
# As strong as "extremely".
_SUPERLATIVE = 0.38
# A vague or negated word could mean more things, and a stressed one fewer.
_STRETCH = {"approximator": 1.6, "negator": 1.4, "downtoner": 1.1, "intensifier": 0.9}


class Placed(NamedTuple):
    """A hedge and the span where it was typed."""

    hedge: Hedge
    start: int
    end: int


@dataclass(frozen=True)
class Hedged:
    value: float
    approval: float
    steps: tuple[Step, ...]
    stretch: float
    negated: bool


def push(value: float, strength: float) -> float:
    """Move `value` away from the middle, or towards it. A word at 0.5 moves by `strength`."""
    size = abs(value)
    room = min(size, 1 - size) if strength > 0 else size
    return math.copysign(size + 2 * strength * room, value)


def apply_hedges(entry: Entry, scale: Scale, hedges: Sequence[Placed]) -> Hedged:
    """Apply `hedges` to a word, innermost first."""
    value, approval = plain_value(entry, entry.value), plain_value(entry, entry.approval)
    liked = _desirability(entry, scale)
    steps: list[Step] = []
    stretch, negated, inner = 1.0, False, ""
    for hedge, start, end in hedges:
        before = value
        if hedge.kind == "negator":
            value, approval = _negate(value, approval, entry, liked, hedge, inner, negated)
            negated = not negated
        elif hedge.kind == "shift":
            value = max(-1.0, min(1.0, value + hedge.strength))
            approval = scale.approval(value)
        elif hedge.kind == "emphasis" and not negated:
            continue
        else:
            # "Very slightly" is slighter still, and "a bit too" is less than "too".
            weakens = hedge.kind == "intensifier" and inner == "downtoner"
            strength = -hedge.strength / 2 if weakens else hedge.strength
            value, approval = push(value, strength), push(approval, strength)
            if hedge.kind == "excess" and not (
                entry.listed and scale.name in _NEVER_TOO_MUCH and value > 0
            ):
                approval = -max(0.4, abs(approval), 0.8 * abs(value))
            elif hedge.text == "less":
                approval = -approval
            elif hedge.kind == "sufficiency":
                approval = 0.3
        inner = inner if hedge.kind == "intensifier" and inner else hedge.kind
        stretch = min(2.5, max(0.6, stretch * _STRETCH.get(hedge.kind, 1.0)))
        steps.append(Step(hedge, start, end, before, value))
    return Hedged(value, approval, tuple(steps), stretch, negated)


def plain_value(entry: Entry, value: float) -> float:
    if entry.form == "comparative" and value:
        # "Cooler" gives only a direction, as "colder" does.
        return math.copysign(max(abs(value), 0.5), value)
    return push(value, _SUPERLATIVE) if entry.form == "superlative" else value


def _desirability(entry: Entry, scale: Scale) -> float:
    """Above 0 for a word that people welcome. "Warm" and "cool" are; "hot" and "cold" are not."""
    if scale.good == "middle":
        return 0.42 - abs(entry.value)
    return entry.approval if abs(entry.approval) > 0.05 else 0.0


def _negate(
    value: float, approval: float, entry: Entry, liked: float, by: Hedge, inner: str, again: bool
) -> tuple[float, float]:
    """The "less than" reading: past the middle, and the less far the stronger the denied claim."""
    if again:
        return -0.6 * value, -0.6 * approval
    if inner == "downtoner":
        # "Not a bit cold" and "not less good" deny even the weak claim.
        reach = _NOT_GOOD
    elif inner == "sufficiency":
        return -math.copysign(_NOT_NEUTRAL, value), -_NOT_GOOD
    elif inner == "excess":
        reach = _NOT_GOOD / 2 if liked > 0 else _NOT_AFFIXED
    else:
        bad = _NOT_AFFIXED if entry.form == "affixed" else _NOT_BAD
        reach = _NOT_GOOD if liked > 0 else bad if liked < 0 else _NOT_NEUTRAL
        extremity = min(1.0, max(0.0, (abs(value) - _PLAIN) / (_EXTREME - _PLAIN)))
        reach *= 1 - 0.55 * max(extremity, 0.9 * (inner == "intensifier"))
    reach = min(0.95, max(_LEAST_REACH, reach * by.strength))
    # Whatever the scale, to deny a welcome word is to complain, and an unwelcome one to reassure.
    mood = -1.0 if liked > 0 else 1.0 if liked < 0 or inner == "excess" else 0.0
    return -math.copysign(reach, value), mood * reach
