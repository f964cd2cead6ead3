"""The shipped scales, words and hedges, read from `data/` into records."""

from __future__ import annotations

import math
from functools import cache

from fuzzy_component.lexicon import english
from fuzzy_component.lexicon.entries import (
    GUESSED,
    INFERRED,
    INFERRED_SPREAD,
    MODEL_LABELLED,
    OPINION,
    PERCEPTIONS,
    PUBLISHED,
    VADER,
    Entry,
    Hedge,
    Scale,
)
from fuzzy_component.lexicon.shipped import document, phrases, table, word_class

_UNGRADED = word_class("ungraded")
_SOURCES = {"v": VADER, "p": PERCEPTIONS, "o": OPINION, "g": GUESSED}


@cache
def scales() -> dict[str, Scale]:
    return {
        name: Scale(
            name,
            (spec["ends"][0], spec["ends"][1]),
            spec["good"],
            spec.get("matters", 1.0),
            spec.get("physical", False),
            spec.get("amount", False),
            frozenset(spec.get("cues", "").split()) | {name},
            spec.get("unit", ""),
            tuple(spec.get("anchors", {}).items()),
        )
        for name, spec in document("scales").items()
    }


@cache
def anchors() -> dict[str, tuple[Entry, ...]]:
    """Each anchor word's senses, the default first. An empty `pos` means that it is unstated."""
    senses: dict[str, list[Entry]] = {}
    for name, spec in document("scales").items():
        for value, listed in spec["words"].items():
            for item in phrases(listed):
                word, _, pos = item.removesuffix("?").partition("/")
                approval = scales()[name].approval(value)
                marked = item.endswith("?")
                entry = Entry(word, name, value, approval, MODEL_LABELLED, pos=pos, marked=marked)
                senses.setdefault(word, []).append(entry)
    return {word: tuple(sorted(found, key=lambda e: e.marked)) for word, found in senses.items()}


def compiled(word: str) -> Entry | None:
    """The word's row in the table of rated and guessed words."""
    row = table("graded").get(word)
    if row is None or word in _UNGRADED or english.stem(word) in _UNGRADED:
        return None
    pos, scale, value, approval, spread, source = row.split("\t")
    return Entry(word, scale, float(value), float(approval), _SOURCES[source], float(spread), pos)


def implied(noun: str) -> Entry | None:
    """The degree that likening something to this noun implies: a sauna is hot."""
    row = table("implied").get(noun) or table("implied").get(english.stem(noun))
    if row is None:
        return None
    scale, value, adjective = row.split("\t")
    # People reach for a comparison when the plain word is too weak.
    strong = float(value) + (1 - abs(float(value))) * math.copysign(0.5, float(value))
    approval, source = scales()[scale].approval(strong), f"{INFERRED}: {adjective}"
    return Entry(noun, scale, round(strong, 2), approval, source, INFERRED_SPREAD, "n")


@cache
def hedges(place: str) -> dict[str, Hedge]:
    """The hedges that stand "before" or "after" their word. Negators stand before."""
    data = document("hedges")
    kinds = data[place] | ({"negator": data["negators"]} if place == "before" else {})
    found = {
        text: Hedge(text, kind, strength)
        for kind, strengths in kinds.items()
        for strength, listed in strengths.items()
        for text in phrases(listed)
    }
    for text, (kind, strength) in data["published"].items():
        if place == "before" or text in found:
            found[text] = Hedge(text, kind, strength, PUBLISHED)
    return found
