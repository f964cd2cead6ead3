"""What the lexicon alone can say of numbers, presence and denial."""

from __future__ import annotations

from dataclasses import replace

from fuzzy_component.encoding.tags import ABSENT, ASKED
from fuzzy_component.findings import amounts
from fuzzy_component.findings.bare import hedges_alone
from fuzzy_component.lexicon import Lexicon, english
from fuzzy_component.lexicon.shipped import word_class
from fuzzy_component.reading import Reader, Reading, ReadText, Word

_FRAME = word_class("bare_frame")


def is_plain(read: ReadText, lexicon: Lexicon) -> bool:
    """Whether the text is one hedged word in a bare frame, which the rules read exactly."""
    if read.question or read.quantities or len(read.degrees) != 1:
        return False
    (reading,) = read.degrees
    certain = reading.entry.listed and len(lexicon.senses(reading.word)) == 1
    fitting = {reading.target} if certain else {reading.target} & lexicon.scale(reading.scale).cues
    around = {w.text for w in read.topic if not reading.start <= w.start < reading.end}
    adjective = reading.entry.pos == "a"
    return (
        (adjective or reading.entry.listed)
        and reading.entry.form != "comparative"
        and (reading.scale not in amounts.AMOUNTS or (adjective and not reading.negated))
        and around <= _FRAME | fitting
    )


def is_whole(read: ReadText) -> bool:
    """Whether the text names both a degree and what that is said of."""
    return not read.quantities and any(r.target and r.entry.listed for r in read.degrees)


def readings(read: ReadText, reader: Reader) -> list[Reading]:
    """Every reading by rule, salient or not, in the text's order."""
    bare = hedges_alone(read, reader)
    worded = [bare] if bare else [_with_presence(reading, read) for reading in read.readings]
    numbered = amounts.readings(read, reader.lexicon)
    # In "the pain is 7/10", the noun only names the scale.
    scales = {reading.scale for reading in numbered}
    kept = [replace(r, salient=False) if r.scale in scales else r for r in worded]
    return sorted([*kept, *numbered], key=lambda reading: reading.start)


def _with_presence(reading: Reading, read: ReadText) -> Reading:
    if reading.wished:
        return reading
    if read.question is None and read.asks:
        return replace(reading, presence=ASKED)
    if reading.negated and reading.scale in amounts.AMOUNTS and len(reading.steps) == 1:
        return replace(reading, presence=ABSENT)
    return reading


def denied(read: ReadText) -> list[Word]:
    heads = {reading.head for reading in read.readings if reading.negated}
    return [word for word in read.topic if word in heads or english.stem(word.text) in read.denied]
