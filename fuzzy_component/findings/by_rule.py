"""What the lexicon alone can say of bare answers, numbers, presence and denial."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from fuzzy_component.encoding.tags import ABSENT, ASKED, PRESENT
from fuzzy_component.findings import amounts
from fuzzy_component.lexicon import Hedge, Lexicon, english
from fuzzy_component.lexicon.tables import word_class
from fuzzy_component.reading import Reader, Reading, ReadText, Step, Word
from fuzzy_component.reading.hedging import Placed, apply_hedges
from fuzzy_component.reading.numbers import is_numeral

_YES = word_class("yes")
_BARE = word_class("bare_answer") | _YES
_FRAME = word_class("bare_frame")
_LONGEST_BARE, _SLIGHT = 7, 0.15


def leans(read: ReadText, reader: Reader) -> bool:
    """Whether the reply is only hedges, or only a number that its question gives a scale."""
    numbers = amounts.readings(read, reader.lexicon) if read.question else []
    return bool((numbers and _is_bare(read, numbers)) or _bare_answer(read, reader))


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


def _is_bare(read: ReadText, taken: Sequence[Reading | Step]) -> bool:
    spare = (w.text for w in read.topic if not any(s.start <= w.start < s.end for s in taken))
    return all(word in _BARE or is_numeral(word) or not word[0].isalnum() for word in spare)


def readings(read: ReadText, reader: Reader) -> list[Reading]:
    """Every reading by rule, salient or not, in the text's order."""
    bare = _bare_answer(read, reader)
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


def _bare_answer(read: ReadText, reader: Reader) -> Reading | None:
    """After "How noisy is it?", "very" is read as "very noisy"."""
    asked = amounts.asked_about(read, reader.lexicon)
    if asked is None or read.quantities or not 0 < len(read.topic) <= _LONGEST_BARE:
        return None
    said = read.text.rstrip(" .!")
    # Any plain adjective shows which hedges the words are, and in what order they apply.
    *_, last = None, *reader.read(f"{said[:200]} noisy").readings
    steps = last.steps if last and last.head.start > len(said) else ()
    if not _is_bare(read, steps) or not (steps or _YES.intersection(read.topic_words)):
        return None
    hedges = [Placed(step.hedge, step.start, step.end) for step in steps]
    hedged = apply_hedges(asked.entry, reader.lexicon.scale(asked.entry.scale), hedges)
    start, end = read.topic[0].start, len(said)
    figures = hedged.value, hedged.approval, hedged.steps, hedged.stretch
    head = Word(asked.entry.word, start, end)
    found = Reading(said[start:], start, end, asked.entry, head, *figures, asked.target)
    if hedged.negated and found.scale in amounts.AMOUNTS and asked.entry.value > 0:
        some = any(_leaves_some(step.hedge) for step in steps)
        value = _SLIGHT if some else amounts.NONE_AT_ALL
        steps = (*hedged.steps[:-1], replace(hedged.steps[-1], after=value))
        found = replace(found, value=value, steps=steps, presence=PRESENT if some else ABSENT)
    return replace(found, negated=hedged.negated)


def _leaves_some(hedge: Hedge) -> bool:
    """There is a little pain in "not very" and "hardly", and none in "not at all"."""
    return hedge.kind == "intensifier" or (hedge.kind == "negator" and hedge.strength < 1)


def denied(read: ReadText) -> list[Word]:
    heads = {reading.head for reading in read.readings if reading.negated}
    return [word for word in read.topic if word in heads or english.stem(word.text) in read.denied]
