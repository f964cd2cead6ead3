"""Putting readings into plain words, for the commands and the actions alike."""

from __future__ import annotations

from fuzzy_component.lexicon import Lexicon
from fuzzy_component.reading import Reading

_WIDTH = 21


def text_scale(reading: Reading, lexicon: Lexicon) -> str:
    """A line such as `cold --*-o-----|---------- hot`: o is the plain word, * the reading."""
    cells = ["-"] * _WIDTH
    marks = [(0.0, "|"), (reading.entry.value, "o"), (reading.value, "*")]
    for value, mark in marks:
        cells[round((value + 1) / 2 * (_WIDTH - 1))] = mark
    low, high = lexicon.scale(reading.scale).ends
    return f"{low} {''.join(cells)} {high}"


def intent_name(intent: str) -> str:
    return intent.replace("_", " ")
