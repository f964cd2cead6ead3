"""Readings that change one another: "a slight headache", "not warm, boiling", "neither ... nor"."""

from __future__ import annotations

import math
import re
from dataclasses import replace
from itertools import pairwise

from fuzzy_component.lexicon import Hedge, Lexicon, english
from fuzzy_component.reading.readings import Reading, Step

_DOWNPLAYED = 0.2
_CORRECTION = re.compile(r"[^\w\s]|\b(but|it|its|just|only|i|im|more like)\b", re.IGNORECASE)


def grade_nouns(readings: list[Reading], text: str, lexicon: Lexicon) -> list[Reading]:
    """Fold an adjective into the graded noun that it is said of, within one clause."""
    nouns = {
        english.stem(r.head.text): k
        for k, r in enumerate(readings)
        if r.entry.pos == "n" and not r.negated and abs(r.approval) > 0.2
    }
    result: list[Reading | None] = list(readings)
    for k, adjective in enumerate(readings):
        at = nouns.get(english.stem(adjective.target)) if adjective.entry.pos == "a" else None
        if at is not None and (size := _size(adjective, readings[at], lexicon)) is not None:
            result[at], result[k] = _resized(readings[at], adjective, size, text), None
            del nouns[english.stem(adjective.target)]
    return [reading for reading in result if reading]


def _size(adjective: Reading, noun: Reading, lexicon: Lexicon) -> float | None:
    """How much of the noun there is, from 0 to 1, or None if the adjective does not say."""
    amount = adjective.entry.listed and lexicon.scale(adjective.scale).amount
    if not (adjective.salient and (amount or noun.salient)) or (
        noun.approval > 0 > adjective.approval and adjective.value > 0
    ):
        return None
    if amount:
        return min(0.97, max(0.12, 0.52 + 0.48 * adjective.value))
    if adjective.approval * noun.approval > 0:
        return max(abs(noun.value), 0.3 + 0.7 * abs(adjective.approval))
    # "The pain is not too bad" plays it down, but "a great disappointment" plays it up.
    if adjective.approval and (adjective.start > noun.start or adjective.negated):
        return _DOWNPLAYED
    return 0.85 if adjective.word == "great" else None


def _resized(noun: Reading, by: Reading, size: float, text: str) -> Reading:
    value = math.copysign(size, noun.value)
    kind = "intensifier" if size >= abs(noun.value) else "downtoner"
    hedge = Hedge(by.text.lower(), kind, size - abs(noun.value), by.entry.source)
    # Little of a good thing is a complaint: "few laughs".
    scarce = noun.approval > 0 and size < 0.3
    start, end = min(noun.start, by.start), max(noun.end, by.end)
    return replace(
        noun,
        text=text[start:end],
        start=start,
        end=end,
        value=value,
        approval=size - 0.6 if scarce else math.copysign(size, noun.approval),
        steps=(*noun.steps, Step(hedge, by.start, by.end, noun.value, value)),
        salient=True,
    )


def settle_denials(readings: list[Reading], text: str) -> list[Reading]:
    """Reread a denied word in the light of the next reading on its scale."""
    result = list(readings)
    for k, (first, second) in enumerate(pairwise(readings)):
        if not first.negated or not first.steps or first.steps[-1].hedge.kind != "negator":
            continue
        if second.target and first.target and second.target != first.target:
            continue
        same_scale = first.scale == second.scale
        if second.negated:
            if same_scale and first.entry.value * second.entry.value < 0:
                # "Neither hot nor cold" is the middle, which pleases unless one end is good.
                calm = 0.0 if first.entry.approval * second.entry.approval < -0.1 else 0.3
                result[k], result[k + 1] = _moved(first, 0.0, calm), _moved(second, 0.0, calm)
        elif not _CORRECTION.search(text, first.end, second.start) or not second.salient:
            continue
        elif same_scale and second.value / (first.steps[-1].before or math.inf) > 1.15:
            # The marked "more than" reading: "not good, extraordinary".
            result[k] = _moved(first, second.value, second.approval)
        elif same_scale:
            # "Not freezing, just a bit cold": the correction is what counts.
            result[k] = replace(first, weight=first.weight / 4)
        elif first.entry.approval and second.approval / first.entry.approval > 1.3:
            value = math.copysign(abs(second.approval), first.entry.value)
            if first.weight >= second.weight:
                result[k] = _moved(first, value, second.approval)
    return result


def _moved(reading: Reading, value: float, approval: float) -> Reading:
    steps = (*reading.steps[:-1], replace(reading.steps[-1], after=value))
    return replace(reading, value=value, approval=approval, steps=steps)
