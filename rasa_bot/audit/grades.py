"""Intents that differ only by degree, and the stretches of their scale that no example covers."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise
from statistics import fmean, pstdev

import numpy as np
from scipy.sparse.csgraph import connected_components

from fuzzy_component.encoding.learned import unit
from fuzzy_component.lexicon import Lexicon
from fuzzy_component.reading import MAX_CHARACTERS, ReadText
from rasa_bot.audit.corpus import LEAST_STEP, Corpus, shuffled
from rasa_bot.audit.positions import APPROVAL, INTENSITY
from rasa_bot.audit.report import Family, Finding, Grade

# A fifth of the scale.
WIDEST_GAP = 0.4
_SPOKEN_OF = 0.5
"""The share of an intent's examples that must stand on an axis."""
_SAME_TOPIC = 0.6
_TOPIC_SAMPLE = 12
# The axes that span all scales, each with its name and ends.
_GENERAL = {
    APPROVAL: ("approval", ("displeased", "pleased")),
    INTENSITY: ("intensity", ("slight", "extreme")),
}


def families(corpus: Corpus) -> list[Family]:
    grades: dict[str, list[Grade]] = {}
    for intent, rows in corpus.rows_of.items():
        found = [corpus.positions[row] for row in rows if corpus.reads[row].degrees]
        for axis, count in Counter(axis for axes in found for axis in axes).items():
            if count >= _SPOKEN_OF * len(rows):
                values = sorted({round(axes[axis], 2) for axes in found if axis in axes})
                mean = round(fmean(axes[axis] for axes in found if axis in axes), 2)
                grades.setdefault(axis, []).append(Grade(intent, mean, tuple(values)))
    graded = {grade.intent for on_axis in grades.values() for grade in on_axis}
    topics = {intent: _topic(corpus, intent) for intent in graded}
    candidates = [
        (axis, group)
        for axis, on_axis in sorted(grades.items())
        for group in _by_topic(on_axis, np.array([topics[grade.intent] for grade in on_axis]))
        if _steps(group)
    ]
    # A named scale says more than approval, which says more than sheer intensity.
    worth = {APPROVAL: 0.6, INTENSITY: 0.1}
    candidates.sort(key=lambda c: (c[0] == INTENSITY, -_steps(c[1]) * worth.get(c[0], 1.0)))
    chosen, taken = [], set[str]()
    for axis, group in candidates:
        rest = [grade for grade in group if grade.intent not in taken]
        if _steps(rest):
            chosen.append(_family(axis, rest, corpus.lexicon))
            taken |= {grade.intent for grade in rest}
    return chosen


def gaps(corpus: Corpus, found: Sequence[Family], threshold: float) -> Iterator[Finding]:
    for family in found:
        intents = tuple(grade.intent for grade in family.grades)
        for low, high in family.gaps:
            below = [g.intent for g in family.grades if low in g.values][-1:]
            above = [g.intent for g in family.grades if high in g.values][:1]
            where = ", ".join([*(f"above {i}" for i in below), *(f"below {i}" for i in above)])
            message = (
                f"These intents have no {family.scale} from {low:+.2f} to {high:+.2f} ({where})."
            )
            if probe := _probe(corpus, family, low, high):
                match = corpus.matcher.match(probe)
                answer = match.intent if match.confidence >= threshold else "the fallback"
                message += f' "{probe}" now goes to {answer}.'
            yield Finding("gap", message, intents, subject=f"{family.scale} {where}")


def _probe(corpus: Corpus, family: Family, low: float, high: float) -> str | None:
    """One of the family's examples, with its degree swapped for a word from the gap's middle."""
    scale = "quality" if family.scale == "approval" else family.scale
    words = [
        entry
        for entry in corpus.lexicon.words_on(scale)
        if low < entry.value < high and entry.pos == "a" and not entry.marked
    ]
    frames = (
        (read.text[: reading.start], read.text[reading.end :])
        for grade in family.grades
        for read in (corpus.reads[row] for row in corpus.rows_of[grade.intent])
        for reading in read.degrees
        if len(read.degrees) == 1 and reading.entry.pos == "a" and not reading.wished
        if read.text[: reading.start].endswith((" is ", " was ", " are ", " were "))
    )
    frame = min(frames, key=lambda frame: len(frame[1]), default=None)
    if not words or frame is None:
        return None
    word = min(words, key=lambda entry: abs(entry.value - (low + high) / 2)).word
    return word.join(frame)[:MAX_CHARACTERS]


def _topic(corpus: Corpus, intent: str) -> np.ndarray:
    rows = shuffled(corpus, corpus.rows_of[intent])[:_TOPIC_SAMPLE]
    return unit(corpus.vectors([_without_degree(corpus.reads[row]) for row in rows]).sum(0))


def _without_degree(read: ReadText) -> list[str]:
    kept = (w for w in read.words if not any(r.start <= w.start < r.end for r in read.degrees))
    return [word.text for word in kept] or ["it"]


def _by_topic(grades: Sequence[Grade], topics: np.ndarray) -> Iterator[list[Grade]]:
    count, labels = connected_components(topics @ topics.T >= _SAME_TOPIC)
    for label in range(count):
        yield [grades[i] for i in np.flatnonzero(labels == label)]


def _steps(grades: Sequence[Grade]) -> int:
    """How many pairs of the intents stand clearly apart."""
    spreads = [(grade.mean, pstdev(grade.values)) for grade in grades]
    pairs = combinations(spreads, 2)
    return sum(abs(a - b) >= max(LEAST_STEP, np.hypot(s, t)) for (a, s), (b, t) in pairs)


def _family(axis: str, grades: Sequence[Grade], lexicon: Lexicon) -> Family:
    name, ends = _GENERAL.get(axis) or (axis, lexicon.scale(axis).ends)
    values = [0.0 if axis == INTENSITY else -1.0, *sorted(v for g in grades for v in g.values), 1.0]
    empty = tuple((low, high) for low, high in pairwise(values) if high - low > WIDEST_GAP)
    return Family(name, ends, tuple(sorted(grades, key=lambda grade: grade.mean)), empty)
