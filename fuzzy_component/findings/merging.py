"""One reading for each finding: the lexicon's where the learned reader bears it out, else its own.

The rules give exact, repeatable values and each hedge's effect. The reader knows far more wording,
and what a word is said of. A user's own words and hedges are always read by the rules.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from fuzzy_component.encoding.tags import ASKED, PRESENT, WISHED
from fuzzy_component.findings import amounts
from fuzzy_component.findings.tagged import Tagged, chances
from fuzzy_component.lexicon import Entry, Lexicon
from fuzzy_component.lexicon.entries import INFERRED
from fuzzy_component.reading import Reading, ReadText, Word
from fuzzy_component.reading.numbers import RATING, Quantity

SOURCE = "learned reader"
_SPREAD = 0.2
_BORNE_OUT, _MIDDLE = 0.4, 0.15
"""A rule's value stands if it is this near the reader's, and on its side or in the middle."""
_LIKELY_SCALE, _CLEAR_SCALE, _SURE_SCALE = 0.15, 0.6, 0.8
_SOME_SIGN = 0.1
"""A reading that the reader passes over is kept if it saw this much of a finding there."""


def merged(
    read: ReadText,
    ruled: Sequence[Reading],
    found: Sequence[Tagged],
    anchors: np.ndarray,
    lexicon: Lexicon,
) -> list[Reading]:
    words = [*read.topic, *(read.question.topic if read.question else ())]
    settled = [reading for reading in ruled if _is_settled(reading)]
    readings, spare = settled[:], [reading for reading in ruled if reading not in settled]
    found = [*(_as_asked(first, read, lexicon) for first in found[:1]), *found[1:]]
    for finding in (_trimmed(finding, read) for finding in found):
        start, end = words[finding.phrase[0]].start, words[finding.phrase[-1]].end
        within = [r for r in ruled if start < r.head.end and r.head.start < end]
        if any(reading in settled for reading in within):
            continue
        spare = [reading for reading in spare if reading not in within]
        if _is_stray(finding, within, read, lexicon):
            continue
        reading = _by_rule(finding, within, read, lexicon) or _learned(finding, read, lexicon)
        target = " ".join(words[k].text for k in finding.target) or reading.target
        presence = PRESENT if finding.stance == WISHED else finding.stance
        wished = finding.stance == WISHED
        # A number or a bare answer is on its side by rule, and so is absent or not by rule.
        exact = (
            reading.entry.source != SOURCE and reading.head not in read.words and presence != ASKED
        )
        readings.append(
            replace(
                reading,
                approval=-abs(reading.value) if wished else reading.approval,
                target=target,
                weight=max((r.weight for r in within), default=1.0),
                wished=wished,
                salient=True,
                presence=reading.presence if exact else presence,
                direction=finding.direction,
                quantity=reading.quantity or next(_quantities(finding, read), None),
            )
        )
    fired, stated = chances(anchors), {reading.scale for reading in readings}
    for reading in (reading for reading in spare if reading.salient):
        inside = [
            k for k, word in enumerate(read.topic) if reading.start <= word.start < reading.end
        ]
        seen = (
            fired[inside].sum() > _SOME_SIGN
            or reading.quantity
            or reading.entry.source.startswith(INFERRED)
        )
        if _is_own(reading, lexicon) or (seen and reading.scale not in stated):
            readings.append(reading)
    return sorted(readings, key=lambda reading: reading.start)


def _as_asked(finding: Tagged, read: ReadText, lexicon: Lexicon) -> Tagged:
    """A reply that names nothing else is on the scale that its question names."""
    asked = amounts.asked_about(read, lexicon)
    scale = lexicon.scales.get(asked.entry.scale) if asked and asked.entry.listed else None
    if (
        not scale
        or scale.name in amounts.GENERAL
        or min(finding.target, default=len(read.topic)) < len(read.topic)
    ):
        return finding
    value = finding.value
    if (
        finding.scale != scale.name
        and lexicon.scale(finding.scale).good == "high"
        and scale.good == "low"
    ):
        value = -value  # "Excellent" noise levels are low ones.
    elif scale.name not in finding.scales and finding.scale != "quality":
        return finding
    return finding._replace(scales={scale.name: 1.0}, value=value)


def _trimmed(finding: Tagged, read: ReadText) -> Tagged:
    """In "no chest pain", the noun that names the scale belongs to the phrase."""
    last = finding.target[-1] if len(finding.target) > 1 else len(read.topic)
    heads = [reading.head for reading in read.readings if reading.scale == finding.scale]
    if last >= len(read.topic) or read.topic[last] not in heads:
        return finding
    near = 0 <= finding.target[0] - finding.phrase[-1] <= 1
    phrase = range(finding.phrase[0], last + 1) if near else finding.phrase
    return finding._replace(phrase=phrase, target=finding.target[:-1])


def _is_stray(finding: Tagged, within: Sequence[Reading], read: ReadText, lexicon: Lexicon) -> bool:
    """A word or two beside a stated degree, said of nothing, that add no scale: "ugh"."""
    backed = any(_fits(r, finding, lexicon) or _is_own(r, lexicon) for r in within)
    if backed or finding.target or len(finding.phrase) > 2 or read.question:
        return False
    vague = finding.scales[finding.scale] < _CLEAR_SCALE
    return any(vague or r.scale == finding.scale for r in read.degrees if r not in within)


def _is_settled(reading: Reading) -> bool:
    """The rules know these by their form: "neither hot nor cold", "not good, extraordinary"."""
    last = reading.steps[-1] if reading.steps else None
    return bool(
        last and last.hedge.kind == "negator" and reading.negated and last.before * last.after >= 0
    )


def _is_own(reading: Reading, lexicon: Lexicon) -> bool:
    if reading.quantity:
        return "anchors" in (lexicon.spec["scales"].get(reading.scale) or {})
    return reading.entry.own or any(step.hedge.own for step in reading.steps)


def _quantities(finding: Tagged, read: ReadText) -> Iterator[Quantity]:
    return (q for q in read.quantities if not set(q.words).isdisjoint(finding.phrase))


def _by_rule(
    finding: Tagged, within: Sequence[Reading], read: ReadText, lexicon: Lexicon
) -> Reading | None:
    if own := [reading for reading in within if reading.salient and _is_own(reading, lexicon)]:
        return own[-1]
    for quantity in _quantities(finding, read):
        scales = [r.scale for r in within if r.quantity and _fits(r, finding, lexicon)]
        reading = amounts.placed(
            quantity, read, [*scales, finding.scale][0], lexicon, finding.value
        )
        # 9 degrees is a cold room but a warm fridge, and a battery at 5% is no rating.
        sure = (
            quantity.scale == RATING
            or not finding.target
            or (reading and reading.scale == "likelihood")
        )
        if reading and (sure or reading.value * finding.value > -_MIDDLE):
            return reading
    for bare in (
        r for r in within if read.question and r.head not in read.words and not r.quantity
    ):
        if found := _answering(bare, finding, lexicon):
            return found
    likened = [
        r for r in within if r.entry.source.startswith(INFERRED) and r.scale == finding.scale
    ]
    worded = likened or [r for r in within if not r.quantity and _agrees(r.value, finding.value)]
    worded.sort(key=lambda r: (not _fits(r, finding, lexicon), abs(r.value - finding.value)))
    for reading in worded[:1]:
        if _fits(reading, finding, lexicon):
            return reading
        # The hedges do the same on the scale that the thing calls for: "a very high price".
        approval = lexicon.scale(finding.scale).approval(reading.value)
        return replace(
            reading, entry=replace(reading.entry, scale=finding.scale), approval=approval
        )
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


def _fits(reading: Reading, finding: Tagged, lexicon: Lexicon) -> bool:
    """The reader knows only the named scales, so the long tail's stand unless it is sure."""
    if reading.scale in lexicon.scales:
        return finding.scales.get(reading.scale, 0) > _LIKELY_SCALE
    return reading.scale != "extent" and finding.scales[finding.scale] < _SURE_SCALE


def _agrees(ruled: float, learned: float) -> bool:
    sided = ruled * learned > 0 or max(abs(ruled) / 2, abs(learned)) < _MIDDLE
    return sided and abs(ruled - learned) < _BORNE_OUT


def _learned(finding: Tagged, read: ReadText, lexicon: Lexicon) -> Reading:
    start, end = read.topic[finding.phrase[0]].start, read.topic[finding.phrase[-1]].end
    text, value = read.text[start:end], round(finding.value, 2)
    approval = lexicon.scale(finding.scale).approval(value)
    entry = Entry(text.lower(), finding.scale, value, approval, SOURCE, _SPREAD)
    return Reading(text, start, end, entry, Word(entry.word, start, end), value, approval)
