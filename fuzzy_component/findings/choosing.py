"""The reading for one finding: the lexicon's where the learned reader bears it out, else its own.

The rules give exact, repeatable values and each hedge's effect. The reader knows far more wording.
A user's own words and hedges are always read by the rules.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from fuzzy_component.findings import amounts
from fuzzy_component.findings.tagged import Tagged
from fuzzy_component.lexicon import Entry, Lexicon
from fuzzy_component.lexicon.entries import INFERRED
from fuzzy_component.reading import Reading, ReadText, Word
from fuzzy_component.text.numbers import RATING, Quantity

SOURCE = "learned reader"
# A reader's value is less sure than a listed word's, and surer than a guessed one's.
_SPREAD = 0.2
_BORNE_OUT, _MIDDLE = 0.4, 0.15
"""A rule's value stands if it is this near the reader's, and on its side or in the middle."""
# The lexicon's scale stands if the reader allows it, or is not sure of another.
_LIKELY_SCALE, _SURE_SCALE = 0.15, 0.8


def chosen(finding: Tagged, within: Sequence[Reading], read: ReadText, lexicon: Lexicon) -> Reading:
    """`within` are the rules' readings of the finding's words."""
    own = [reading for reading in within if reading.salient and is_own(reading, lexicon)]
    bare = [reading for reading in within if reading.bare]
    return (
        next(reversed(own), None)
        or _numbered(finding, within, read, lexicon)
        or (_answering(bare[0], finding, lexicon) if bare else None)
        or _worded(finding, within, lexicon)
        or _learned(finding, read, lexicon)
    )


def is_likened(reading: Reading) -> bool:
    """Taken from a table of what things suggest: "like a fridge"."""
    return reading.entry.source.startswith(INFERRED)


def is_own(reading: Reading, lexicon: Lexicon) -> bool:
    if reading.quantity:
        return "anchors" in (lexicon.spec["scales"].get(reading.scale) or {})
    return reading.entry.own or any(step.hedge.own for step in reading.steps)


def fits(reading: Reading, finding: Tagged, lexicon: Lexicon) -> bool:
    """The reader knows only the named scales, so the long tail's stand unless it is sure."""
    if reading.scale in lexicon.scales:
        return finding.scales.get(reading.scale, 0) > _LIKELY_SCALE
    return reading.scale != "extent" and finding.scales[finding.scale] < _SURE_SCALE


def quantities_in(finding: Tagged, read: ReadText) -> Iterator[Quantity]:
    return (q for q in read.quantities if not set(q.words).isdisjoint(finding.phrase))


def _numbered(
    finding: Tagged, within: Sequence[Reading], read: ReadText, lexicon: Lexicon
) -> Reading | None:
    scale = next(
        (r.scale for r in within if r.quantity and fits(r, finding, lexicon)), finding.scale
    )
    for quantity in quantities_in(finding, read):
        reading = amounts.placed(quantity, read, scale, lexicon, finding.value)
        # 9 degrees is a cold room but a warm fridge, and a battery at 5% is no rating.
        sure = quantity.scale == RATING or scale == "likelihood" or not finding.target
        if reading and (sure or reading.value * finding.value > -_MIDDLE):
            return reading
    return None


def _answering(bare: Reading, finding: Tagged, lexicon: Lexicon) -> Reading | None:
    """Hedges alone take the pole of the question's adjective, which the rules know exactly."""
    entry, scale = bare.entry, lexicon.scale(finding.scale)
    if not entry.listed or (entry.pos, entry.form) != ("a", "plain"):
        return None
    if bare.scale != "quality" or scale.good != "low" or bare.negated:
        return bare if bare.scale not in amounts.GENERAL or bare.scale == scale.name else None
    # "Very", to "How bad is the noise?"
    steps = tuple(replace(step, before=-step.before, after=-step.after) for step in bare.steps)
    entry = replace(entry, scale=scale.name, value=-entry.value)
    return replace(bare, entry=entry, value=-bare.value, steps=steps)


def _worded(finding: Tagged, within: Sequence[Reading], lexicon: Lexicon) -> Reading | None:
    likened = [r for r in within if is_likened(r) and r.scale == finding.scale]
    worded = likened or [r for r in within if not r.quantity and _agrees(r.value, finding.value)]
    worded.sort(key=lambda r: (not fits(r, finding, lexicon), abs(r.value - finding.value)))
    if not worded or fits(worded[0], finding, lexicon):
        return next(iter(worded), None)
    # The hedges do the same on the scale that the thing calls for: "a very high price".
    entry = replace(worded[0].entry, scale=finding.scale)
    approval = lexicon.scale(finding.scale).approval(worded[0].value)
    return replace(worded[0], entry=entry, approval=approval)


def _agrees(ruled: float, learned: float) -> bool:
    sided = ruled * learned > 0 or max(abs(ruled) / 2, abs(learned)) < _MIDDLE
    return sided and abs(ruled - learned) < _BORNE_OUT


def _learned(finding: Tagged, read: ReadText, lexicon: Lexicon) -> Reading:
    start, end = read.topic[finding.phrase[0]].start, read.topic[finding.phrase[-1]].end
    text, value = read.text[start:end], round(finding.value, 2)
    approval = lexicon.scale(finding.scale).approval(value)
    entry = Entry(text.lower(), finding.scale, value, approval, SOURCE, _SPREAD)
    return Reading(text, start, end, entry, Word(entry.word, start, end), value, approval)
