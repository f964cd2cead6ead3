"""Plain words near a reading on its scale."""

from __future__ import annotations

from fuzzy_component.lexicon import Entry, Lexicon, english
from fuzzy_component.lexicon.entries import USER
from fuzzy_component.reading.readings import Reading

# A plain word further from a phrase than this is no paraphrase of it.
_NEAR = 0.25
_END_FIRST, _ANTONYM_FIRST = 0.2, 0.15


def alternatives(reading: Reading, lexicon: Lexicon, most: int = 3) -> list[str]:
    """The plain words that say much the same: for "not easy", hard and difficult."""
    opposites = english.antonyms(reading.word) if reading.negated else []
    if reading.scale not in lexicon.scales:
        senses = (entry for word in opposites for entry in lexicon.senses(word)[:1])
        return [entry.word for entry in senses if entry.scale == reading.scale][:most]

    def distance(entry: Entry) -> float:
        # A denial points at the opposite word first, and only then at whatever stands nearest.
        end = reading.negated and entry.word in lexicon.scale(entry.scale).ends
        lead = _END_FIRST * end + _ANTONYM_FIRST * (entry.word in opposites)
        return abs(entry.value - reading.value) - lead

    near = [
        entry
        for entry in lexicon.words_on(reading.scale)
        if entry.word != reading.word
        and entry.value * reading.value >= 0
        and abs(entry.value - reading.value) <= _NEAR
        and not entry.marked
        and (entry.source == USER or "a" in english.classes(entry.word))
    ]
    return list(dict.fromkeys(entry.word for entry in sorted(near, key=distance)))[:most]
