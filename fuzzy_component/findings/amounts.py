"""Numbers as degrees: ratings, chances and measurements, placed on a scale."""

from __future__ import annotations

import re
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from fuzzy_component.encoding.tags import ABSENT, PRESENT
from fuzzy_component.lexicon import Entry, Lexicon, Scale, english
from fuzzy_component.lexicon.shipped import document, phrases
from fuzzy_component.reading import Reading, ReadText, Word
from fuzzy_component.text.numbers import BARE, PERCENT, RATING, TEMPERATURE, Quantity, quantities

SOURCE = "number"
AMOUNTS = ("pain", "severity", "anger", "fear", "urgency")
"""Scales of how much there is of something. Any at all is above 0."""
# Where the talk puts an absent amount, such as no pain.
NONE_AT_ALL = -0.8
# A top rating stands with the strongest words, and a number's set is narrower than a word's.
_TOP, _SPREAD = 0.95, 0.05
_BODY = document("numbers")["body"]
_BODY_WORDS, _CHANCE_WORDS = (set(phrases(document("numbers")[k])) for k in ("bodily", "chance"))
# The usual sense of a number stands, unless the reader finds another this much nearer.
_CLEARLY_NEARER = 0.3
_END_OF_RANGE = re.compile(r"(\d+)\s*(?:[(=:]|is|being|means|meaning|for)\s*(?:the\s+)?$")
GENERAL = ("quality", "severity", "strength", "quantity")


class Named(NamedTuple):
    """A graded word that gives a number or a bare answer its scale and pole."""

    entry: Entry
    target: str


def asked_about(read: ReadText, lexicon: Lexicon) -> Named | None:
    if read.question is None:
        return None
    graded = (b.text for a, b in pairwise(read.question.words) if a.text == "how")
    entries = [entry for word in graded for entry in lexicon.senses(word)[:1]]
    found = [Named(r.entry, r.target) for r in read.question.degrees if r.scale != "extent"]
    words = [named.entry.word for named in found]
    found = [Named(entry, "") for entry in entries if entry.word not in words] + found
    scales = (word for word in read.question.topic_words if word in lexicon.scales)
    found += [Named(Entry(name, name, 0.5, 0.0, SOURCE, pos="n"), "") for name in scales]
    # "How bad is the pain?" asks about the pain.
    return min(found, key=lambda named: named.entry.scale in GENERAL, default=None)


def _named(read: ReadText, lexicon: Lexicon) -> list[Named]:
    asked = asked_about(read, lexicon)
    return [*(Named(r.entry, r.target) for r in read.readings), *([asked] if asked else [])]


def readings(read: ReadText, lexicon: Lexicon) -> list[Reading]:
    """A reading for each number whose scale the text, its question or its unit gives."""
    found = (
        placed(q, read, name, lexicon)
        for q in read.quantities
        if (name := _scale(q, read, lexicon))
    )
    return [reading for reading in found if reading]


def _scale(quantity: Quantity, read: ReadText, lexicon: Lexicon) -> str | None:
    asked = asked_about(read, lexicon)
    words = {*read.topic_words, *(read.question.topic_words if read.question else ())}
    if quantity.scale == PERCENT and not _CHANCE_WORDS.isdisjoint(words):
        return "likelihood"
    if quantity.scale == RATING:
        nouns = (r for r in read.readings if r.scale in AMOUNTS or r.entry.own)
        named = next(nouns, asked)
        return named.entry.scale if named else "quality"
    anchored = [
        s for s in lexicon.scales.values() if s.anchors and _in_unit(quantity, s) is not None
    ]
    for scale in anchored:
        if (asked and asked.entry.scale == scale.name) or not scale.cues.isdisjoint(words):
            return scale.name
    return anchored[0].name if anchored and quantity.scale != BARE else None


def _in_unit(quantity: Quantity, scale: Scale) -> float | None:
    """The number in the unit of the scale's anchors, if it can be put in that."""
    if quantity.scale == BARE or english.stem(quantity.name) == english.stem(scale.unit):
        return quantity.said
    for one in quantities(["2", *scale.unit.replace("°", "° ").split()]):
        if one.scale == quantity.scale == TEMPERATURE:
            return quantity.value if one.name == "°C" else 1.8 * quantity.value + 32
        if one.scale == quantity.scale:
            return quantity.value / one.unit
    return None


def placed(
    quantity: Quantity, read: ReadText, name: str, lexicon: Lexicon, hint: float | None = None
) -> Reading | None:
    """The number on this scale. `hint` is a learned reader's value, which settles any doubt."""
    scale = lexicon.scale(name)
    named = [own for own in _named(read, lexicon) if own.entry.scale == name]
    stated = _stated_pole(read, scale)
    values = _values(quantity, read, scale, stated or (named[0].entry.value if named else 1))
    hint = None if stated else hint
    if not values:
        return None
    value = values[0]
    if hint is not None and abs(values[-1] - hint) + _CLEARLY_NEARER < abs(value - hint):
        value = values[-1]
    start, end = read.topic[quantity.words[0]].start, read.topic[quantity.words[-1]].end
    text, value = read.text[start:end], round(value, 3)
    entry = Entry(text.lower(), name, value, scale.approval(value), SOURCE, _SPREAD, "n")
    reading = Reading(
        text, start, end, entry, Word(text.lower(), start, end), value, entry.approval
    )
    presence = ABSENT if name in AMOUNTS and value == NONE_AT_ALL else PRESENT
    target = named[0].target if named else ""
    return replace(reading, target=target, presence=presence, quantity=quantity)


def _stated_pole(read: ReadText, scale: Scale) -> float:
    """The side that the top of the range is on, where the question says: "1 is very hard"."""
    if read.question is None or scale.name in AMOUNTS:
        return 0.0
    for reading in (r for r in read.question.readings if r.scale == scale.name):
        if end := _END_OF_RANGE.search(read.question.text[: reading.start]):
            return reading.value * (-1 if end[1] in ("0", "1") else 1)
    return 0.0


def _values(quantity: Quantity, read: ReadText, scale: Scale, pole: float) -> list[float]:
    """What the number could mean on the scale, the usual meaning first."""
    if scale.anchors and quantity.scale != RATING and (at := _in_unit(quantity, scale)) is not None:
        own = float(np.interp(at, *np.transpose(scale.anchors)))
        return _of_room_or_body(own, quantity, read) if quantity.scale == TEMPERATURE else [own]
    if quantity.scale not in (RATING, PERCENT):
        return []
    if scale.name in AMOUNTS:
        shares = min(quantity.value, 1), 1 - quantity.share
        return [_TOP * share if share else NONE_AT_ALL for share in shares]
    if scale.name == "likelihood" and quantity.scale == PERCENT:
        return [2 * quantity.share - 1, 1 - 2 * quantity.share]
    # Top marks for "How easy was it?" lie at the low end of `difficulty`.
    value = _TOP * (2 * quantity.share - 1) * (-1 if pole < 0 else 1)
    return [value, -value]


def _of_room_or_body(room: float, quantity: Quantity, read: ReadText) -> list[float]:
    if not min(_BODY) - 1 <= quantity.value <= max(_BODY) + 2:
        return [room]
    body = float(np.interp(quantity.value, list(_BODY), list(_BODY.values())))
    words = {*read.topic_words, *(read.question.topic_words if read.question else ())}
    bodily = quantity.said % 1 or not _BODY_WORDS.isdisjoint(words)
    return [body] if bodily else [room, body]
