"""A text's degrees as positions on the named scales, on approval and on sheer intensity."""

from __future__ import annotations

from collections import defaultdict

from fuzzy_component.lexicon import Lexicon
from fuzzy_component.reading import ReadText

APPROVAL, INTENSITY = "*approval", "*intensity"


def positions(read: ReadText, lexicon: Lexicon) -> dict[str, float]:
    """The text's position on each axis that it speaks to."""
    votes: dict[str, list[tuple[float, float]]] = defaultdict(list)
    lead = max((reading.weight for reading in read.degrees), default=0.0)
    for reading in read.degrees:
        if reading.scale == "desire" or reading.weight < lead / 3:
            continue
        # A guessed word counts for less than a rated one, and a bare one less than a hedged one.
        weight = reading.weight / (1 + 4 * reading.entry.spread) * (1.5 if reading.steps else 1.0)
        if reading.scale != "extent" and (reading.entry.listed or reading.scale != "quality"):
            votes[reading.scale].append((reading.felt, weight))
        amount = lexicon.scale(reading.scale).amount
        votes[INTENSITY].append(((1 + reading.value) / 2 if amount else abs(reading.value), weight))
        if reading.approval or reading.scale == "quality":
            votes[APPROVAL].append((reading.approval, weight * (0.3 + abs(reading.approval))))
    return {
        axis: sum(value * weight for value, weight in cast) / sum(weight for _, weight in cast)
        for axis, cast in votes.items()
    }
