"""Plain words near a reading on its scale, and the order of a list of words."""

from __future__ import annotations

from fuzzy_component.lexicon import Lexicon, english
from fuzzy_component.lexicon.tables import table
from fuzzy_component.reading.records import Reading

_NEAR = 0.25


def alternatives(reading: Reading, lexicon: Lexicon, most: int = 3) -> list[str]:
    """The plain words that say much the same: for "not easy", hard and difficult."""
    if reading.scale not in lexicon.scales:
        opposites = table("antonyms").get(reading.word, "").split() if reading.negated else []
        return [w for w in opposites if any(e.scale == reading.scale for e in lexicon.senses(w))][
            :most
        ]
    near = [
        entry
        for entry in lexicon.words_on(reading.scale)
        if entry.word != reading.word
        and entry.value * reading.value >= 0
        and abs(entry.value - reading.value) <= _NEAR
        and not entry.marked
        and "a" in english.classes(entry.word) + "a" * (entry.source == "user lexicon")
    ]
    # A denial points at the opposite word first, and only then at whatever stands nearest.
    opposite = {e.word for e in near if reading.negated and e.word in lexicon.scale(e.scale).ends}
    direct = {
        e.word for e in near if reading.negated and english.are_antonyms(reading.word, e.word)
    }
    near.sort(
        key=lambda e: (
            abs(e.value - reading.value) - 0.2 * (e.word in opposite) - 0.15 * (e.word in direct)
        )
    )
    return list(dict.fromkeys(entry.word for entry in near))[:most]
