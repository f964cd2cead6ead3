"""Answers that are only hedges or a number, and take their scale from the question."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from fuzzy_component.encoding.tags import ABSENT, PRESENT
from fuzzy_component.findings import amounts
from fuzzy_component.lexicon import Hedge
from fuzzy_component.lexicon.shipped import word_class
from fuzzy_component.reading import Reader, Reading, ReadText, Step, Word
from fuzzy_component.reading.hedging import Placed, apply_hedges
from fuzzy_component.text.numbers import is_numeral

_YES = word_class("yes")
_BARE = word_class("bare_answer") | _YES
# Of an amount, "not much" still leaves a little.
_LONGEST_BARE, _SLIGHT = 7, 0.15


def leans(read: ReadText, reader: Reader) -> bool:
    """Whether the reply is only hedges, or only a number that its question gives a scale."""
    numbers = amounts.readings(read, reader.lexicon) if read.question else []
    return bool((numbers and _is_bare(read, numbers)) or hedges_alone(read, reader))


def _is_bare(read: ReadText, taken: Sequence[Reading | Step]) -> bool:
    spare = (w.text for w in read.topic if not any(s.start <= w.start < s.end for s in taken))
    return all(word in _BARE or is_numeral(word) or not word[0].isalnum() for word in spare)


def hedges_alone(read: ReadText, reader: Reader) -> Reading | None:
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
    return replace(found, negated=hedged.negated, bare=True)


def _leaves_some(hedge: Hedge) -> bool:
    """There is a little pain in "not very" and "hardly", and none in "not at all"."""
    return hedge.kind == "intensifier" or (hedge.kind == "negator" and hedge.strength < 1)
