"""Pairing the degree readings of two texts, and how well each pair agrees."""

from __future__ import annotations

import math
from typing import NamedTuple

from fuzzy_component.lexicon import english
from fuzzy_component.measures.base import Link
from fuzzy_component.measures.topic import is_content
from fuzzy_component.reading import Reading, ReadText

_TOLERANCE = 0.42
_ACROSS = 0.55
_OPEN = 0.3
_MIDDLE = 0.06
_MOST_READINGS = 24


class Paired(NamedTuple):
    link: Link
    weight: float
    """How surely the two speak of the same thing, and how much it counts in each text."""
    words: frozenset[str]
    """The words that it accounts for, in both texts."""


def closeness(first: float, second: float, doubt: float = 0.0) -> float:
    """Agreement of two positions, from 0 to 1. Opposite sides are further apart than they look."""
    across = first * second < 0 and min(abs(first), abs(second)) > _MIDDLE
    distance = abs(first - second) + _ACROSS * across
    return math.exp(-(distance**2) / (2 * (_TOLERANCE**2 + doubt**2)))


def pair_degrees(first: ReadText, second: ReadText) -> list[Paired]:
    """Readings paired off one to one, the surest first, and then denials of a shared word."""
    if not first.readings or not second.readings:
        return _denials(first, second, set())
    ours, theirs = first.readings[:_MOST_READINGS], second.readings[:_MOST_READINGS]
    # Two things are being told apart if both texts grade both: great food, awful service.
    shared = {r.target for r in ours} & {r.target for r in theirs} - {""}
    candidates = [
        (found, i, j)
        for i, a in enumerate(ours)
        for j, b in enumerate(theirs)
        if (a.target == b.target or not {a.target, b.target} <= shared) and (found := _pair(a, b))
    ]
    candidates.sort(key=lambda c: (-c[0][0], -c[0][1].link.similarity))
    pairs: list[Paired] = []
    taken: set[tuple[int, int]] = set()
    read: set[str] = set()
    negation_read = False
    for (_, paired), i, j in candidates:
        if (0, i) not in taken and (1, j) not in taken:
            taken |= {(0, i), (1, j)}
            read |= {english.stem(ours[i].head.text), english.stem(theirs[j].head.text)}
            pairs.append(paired)
            negation_read = negation_read or ours[i].negated or theirs[j].negated
    return pairs if negation_read else pairs + _denials(first, second, read)


def _pair(a: Reading, b: Reading) -> tuple[float, Paired] | None:
    """How sure it is that two readings answer each other, and their link."""
    scale, values = a.scale, (a.value, b.value)
    if a.word == b.word and a.scale == b.scale:
        sure = 1.0
    elif a.scale == b.scale and a.entry.value * b.entry.value < 0:
        sure = 1.0 if a.salient or b.salient else 0.6
    elif english.are_antonyms(a.head.text, b.head.text):
        # They sit on different scales or one side of one, so mirror the second about the first.
        flip = -math.copysign(1, a.entry.value * b.entry.value)
        sure, values = 1.0 if a.salient or b.salient else 0.6, (a.value, flip * b.value)
    elif a.scale == b.scale and (a.salient or b.salient):
        sure = 0.9
    elif min(abs(a.approval), abs(b.approval)) > 0.1 and a.salient and b.salient:
        sure, scale, values = 0.5, "approval", (a.approval, b.approval)
    else:
        return None
    # A denial fixes the side but leaves the distance open: "not different" may well be "the same".
    open_ended = _OPEN * (a.negated != b.negated and values[0] * values[1] > 0)
    agreement = closeness(*values, math.hypot(a.doubt, b.doubt) / 2 + open_ended)
    link = Link(a.text, b.text, agreement, scale, values)
    said = (part for r in (a, b) for part in (r.head.text, *(s.hedge.text for s in r.steps)))
    words = frozenset(" ".join(said).split())
    same_thing = bool(a.target) and a.target == b.target
    return sure + 0.6 * same_thing, Paired(link, sure * math.sqrt(a.weight * b.weight), words)


def _denials(first: ReadText, second: ReadText, read: set[str]) -> list[Paired]:
    """Ungraded words that one text denies and the other affirms, itself or by its opposite."""
    if not first.denied and not second.denied:
        return []
    stems = [
        {english.stem(w.text): w.text for w in text.words if is_content(w.text)}
        for text in (first, second)
    ]
    pairs = []
    for side, (text, other) in enumerate(((first, second), (second, first))):
        for stem in sorted(text.denied - read):
            typed = stems[side].get(stem, stem)
            for theirs, word in stems[1 - side].items():
                opposite = english.are_antonyms(stem, theirs) or english.are_antonyms(typed, word)
                both = theirs in other.denied
                if (theirs == stem and not other.denied) or (opposite and not (both and side)):
                    names = (f"not {typed}", f"not {word}" if both else word)
                    agree = float(opposite and not both)
                    link = Link(names[side], names[1 - side], agree)
                    pairs.append(Paired(link, 1.0, frozenset((typed, word))))
                    break
    return pairs
