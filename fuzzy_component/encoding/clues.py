"""What the lexicon's rules and the number parser found, as a reader's inputs."""

from __future__ import annotations

import math

from fuzzy_component.reading import Reading, ReadText
from fuzzy_component.text.numbers import DURATION, PERCENT, RATING, TEMPERATURE

CLUES = 24
_HOUR = 3600
_ROOM, _BODY = (20.0, 15.0), (37.0, 2.0)
"""The usual temperature in °C, and how far from it is extreme."""


def clues(read: ReadText) -> tuple[float, ...]:
    degrees = read.degrees or list(read.readings)
    leading = max(reversed(degrees), key=lambda r: r.weight, default=None)
    weights = sum(r.weight for r in degrees) or 1.0
    means = [sum(r.weight * _levels(r)[k] for r in degrees) / weights for k in range(3)]
    flags = [min(len(read.degrees), 3) / 3, bool(read.denied), read.refuses, read.asks]
    return (*_leading(leading), *means, *flags, *_numbers(read))


def _levels(reading: Reading) -> tuple[float, float, float]:
    return reading.felt, abs(reading.value), reading.approval


def _leading(reading: Reading | None) -> list[float]:
    if reading is None:
        return [0.0] * 9
    kinds = reading.negated, reading.wished, reading.salient, reading.entry.listed
    hedged = abs(reading.value) - abs(reading.entry.value)
    return [*_levels(reading), *kinds, hedged, reading.entry.value]


def _numbers(read: ReadText) -> list[float]:
    last = {quantity.scale: quantity.value for quantity in read.quantities}
    shares = {q.scale: q.share for q in read.quantities if q.scale in (RATING, PERCENT)}
    share = 2 * shares.get(RATING, shares.get(PERCENT, 0.5)) - 1
    celsius = last.get(TEMPERATURE)
    heat = [0.0 if celsius is None else math.tanh((celsius - at) / by) for at, by in (_ROOM, _BODY)]
    time = math.tanh(math.log1p(abs(last.get(DURATION, _HOUR))) / 3 - math.log1p(_HOUR) / 3)
    kinds = RATING in last, PERCENT in last
    return [*kinds, share, celsius is not None, *heat, DURATION in last, time]
