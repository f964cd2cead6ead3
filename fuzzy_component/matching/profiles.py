"""A text's degrees as positions on axes, and where each intent's examples stand on them.

Besides the named scales there are axes for overall approval, approval of a named thing, sheer
intensity, keeping or stopping something, and affirming or denying a particular word.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from fuzzy_component.lexicon import Lexicon, english
from fuzzy_component.lexicon.tables import word_class
from fuzzy_component.measures.topic import is_content
from fuzzy_component.reading import Reading, ReadText

APPROVAL, INTENSITY, COMMITMENT = "*approval", "*intensity", "*commitment"
TONE, UNWILLING = "*tone", "*unwilling"
ABOUT, WORD = "*about ", "*word "
AFFIRMED = 0.5
USED = 0.3
"""The share of an intent's examples that must have a position on an axis for it to count."""

_KEEP, _STOP, _WANTING = word_class("keep"), word_class("stop"), word_class("wanting")
_DENIAL_TONE = -0.25
_ON_OFF = ("turn", "switch")


def is_scale(axis: str) -> bool:
    return axis[0] != "*"


def positions(read: ReadText, lexicon: Lexicon) -> dict[str, float]:
    """The text's position on each axis that it speaks to."""
    votes: dict[str, list[tuple[float, float]]] = defaultdict(list)
    tone = [(_DENIAL_TONE, 0.3)] if read.denied else []
    heads = set()
    lead = max((reading.weight for reading in read.degrees), default=0.0)
    for reading in read.readings:
        if reading.word in _WANTING and reading.scale == "desire":
            continue
        if reading.scale == "extent":
            votes[INTENSITY].append((reading.value, reading.weight))
        elif reading.salient and reading.weight < lead / 3:
            tone += [(reading.approval, 0.1)] if reading.approval else []
        elif reading.salient or (reading.entry.listed and reading.entry.pos != "a"):
            heads.add(reading.head.start)
            _vote(votes, reading, lexicon)
        elif not reading.entry.listed and abs(reading.approval) > 0.25:
            tone.append((reading.approval, reading.weight * 0.3))
    if tone:
        # Words with a tone but no degree ("a refund") tip an approval, but set none alone.
        votes[APPROVAL if APPROVAL in votes else TONE] += tone
    found = {axis: _mean(cast) for axis, cast in votes.items()}
    stems = [
        english.stem(word.text)
        for i, word in enumerate(read.words)
        if is_content(word.text) and word.start not in heads and i not in read.aside
    ]
    if commitment := _commitment(read, stems):
        found[COMMITMENT] = commitment
    if (
        commitment < 0
        or read.denied
        or read.refused
        or found.get(APPROVAL, 0) < 0
        or "no" in read.topic_words
    ):
        found[UNWILLING] = AFFIRMED
    if read.denied:
        return found | {WORD + stem: -AFFIRMED for stem in sorted(read.denied)}
    plain = (
        commitment >= 0
        and not (read.refused or read.asks)
        and not any(r.negated for r in read.readings)
    )
    return found | {WORD + stem: AFFIRMED for stem in stems if plain or stem in _STOP}


def _vote(votes: dict[str, list[tuple[float, float]]], reading: Reading, lexicon: Lexicon) -> None:
    # A guessed word counts for less than a rated one, and a hedged one for more than a bare one.
    weight = reading.weight / (1 + 4 * reading.entry.spread) * (1.5 if reading.steps else 1.0)
    if reading.entry.listed or reading.scale != "quality":
        votes[reading.scale].append((reading.felt, weight))
    amount = lexicon.scale(reading.scale).amount
    size = (1 + reading.value) / 2 if amount else abs(reading.value)
    votes[INTENSITY].append((size, weight))
    if reading.approval or reading.scale == "quality":
        votes[APPROVAL].append((reading.approval, weight * (0.3 + abs(reading.approval))))
        if reading.target:
            votes[ABOUT + english.stem(reading.target)].append((reading.approval, weight))


def _mean(cast: list[tuple[float, float]]) -> float:
    return sum(value * weight for value, weight in cast) / sum(weight for _, weight in cast)


def _commitment(read: ReadText, stems: list[str]) -> float:
    """Above 0 for keeping or starting something, below 0 for stopping it, 0 for neither."""
    if read.refused:
        return AFFIRMED if read.refuses_to_stop else -AFFIRMED if read.refused & _KEEP else 0.0
    if not set(_ON_OFF).isdisjoint(stems):
        stems = [word for word in read.topic_words if word in ("on", "off")][:1] + stems
    first = next((stem for stem in stems if stem in _STOP or stem in _KEEP), None)
    if first is None or first in read.denied:
        return 0.0
    return -AFFIRMED if first in _STOP else AFFIRMED


@dataclass
class Profile:
    """Where one intent's examples stand: for each axis, their count, sum and sum of squares."""

    examples: int = 0
    sums: dict[str, list[float]] = field(default_factory=dict)

    def add(self, found: Mapping[str, float]) -> None:
        self.examples += 1
        for axis, value in found.items():
            count, total, squares = self.sums.get(axis, (0, 0.0, 0.0))
            self.sums[axis] = [count + 1, total + value, squares + value * value]

    def with_examples(self, more: Iterable[Mapping[str, float]]) -> Profile:
        profile = Profile(self.examples, dict(self.sums))
        for found in more:
            profile.add(found)
        return profile

    def pruned(self) -> Profile:
        """Without the axes that too few examples use ever to count."""
        least = self.examples * USED / 2
        return Profile(self.examples, {a: s for a, s in sorted(self.sums.items()) if s[0] >= least})
