"""A message's readings, from a learned reader's findings and from those of the rules."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from fuzzy_component.encoding.tags import ASKED, PRESENT, WISHED
from fuzzy_component.findings import amounts
from fuzzy_component.findings.choosing import (
    chosen,
    fits,
    is_likened,
    is_own,
    quantities_in,
)
from fuzzy_component.findings.tagged import Tagged, chances
from fuzzy_component.lexicon import Lexicon
from fuzzy_component.reading import Reading, ReadText

_CLEAR_SCALE = 0.6
_SOME_SIGN = 0.1
"""A reading that the reader passes over is kept if it saw this much of a finding there."""


def merged(
    read: ReadText,
    ruled: Sequence[Reading],
    found: Sequence[Tagged],
    anchors: np.ndarray,
    lexicon: Lexicon,
) -> list[Reading]:
    readings = list(filter(_is_settled, ruled))
    spare = [reading for reading in ruled if reading.salient and not _is_settled(reading)]
    found = [*(_as_asked(first, read, lexicon) for first in found[:1]), *found[1:]]
    for finding in (_trimmed(finding, read) for finding in found):
        start, end = read.topic[finding.phrase[0]].start, read.topic[finding.phrase[-1]].end
        within = [r for r in ruled if start < r.head.end and r.head.start < end]
        if not any(map(_is_settled, within)):
            spare = [reading for reading in spare if reading not in within]
            if not _is_stray(finding, within, read, lexicon):
                readings.append(_completed(finding, within, read, lexicon))
    stated = {reading.scale for reading in readings}
    for reading in spare:
        inside = [k for k, w in enumerate(read.topic) if reading.start <= w.start < reading.end]
        seen = (
            chances(anchors[inside]).sum() > _SOME_SIGN or reading.quantity or is_likened(reading)
        )
        if is_own(reading, lexicon) or (seen and reading.scale not in stated):
            readings.append(reading)
    return sorted(readings, key=lambda reading: reading.start)


def _completed(
    finding: Tagged, within: Sequence[Reading], read: ReadText, lexicon: Lexicon
) -> Reading:
    """The finding's reading, with what only the reader knows: its target, presence and change."""
    reading, wished = chosen(finding, within, read, lexicon), finding.stance == WISHED
    words = [*read.topic_words, *(read.question.topic_words if read.question else ())]
    presence = PRESENT if wished else finding.stance
    # A number or a bare answer is on its side by rule, and so is absent or not by rule.
    if (reading.quantity or reading.bare) and presence != ASKED:
        presence = reading.presence
    return replace(
        reading,
        approval=-abs(reading.value) if wished else reading.approval,
        target=" ".join(words[k] for k in finding.target) or reading.target,
        weight=max((r.weight for r in within), default=1.0),
        wished=wished,
        salient=True,
        presence=presence,
        direction=finding.direction,
        quantity=reading.quantity or next(quantities_in(finding, read), None),
    )


def _as_asked(finding: Tagged, read: ReadText, lexicon: Lexicon) -> Tagged:
    """A reply that names nothing else is on the scale that its question names."""
    asked = amounts.asked_about(read, lexicon)
    scale = lexicon.scales.get(asked.entry.scale) if asked and asked.entry.listed else None
    names_another = any(word < len(read.topic) for word in finding.target)
    if not scale or scale.name in amounts.GENERAL or names_another:
        return finding
    if (lexicon.scale(finding.scale).good, scale.good) == ("high", "low"):
        # "Excellent" noise levels are low ones.
        return finding._replace(scales={scale.name: 1.0}, value=-finding.value)
    near = scale.name in finding.scales or finding.scale == "quality"
    return finding._replace(scales={scale.name: 1.0}) if near else finding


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
    """A few words beside a stated degree, said of nothing, that add no scale: "ugh"."""
    backed = any(fits(r, finding, lexicon) or is_own(r, lexicon) for r in within)
    if backed or finding.target or len(finding.phrase) > 3 or read.question:
        return False
    vague = finding.scales[finding.scale] < _CLEAR_SCALE
    return any(vague or r.scale == finding.scale for r in read.degrees if r not in within)


def _is_settled(reading: Reading) -> bool:
    """The rules know these by their form: "neither hot nor cold", "not good, extraordinary"."""
    last = reading.steps[-1] if reading.steps else None
    return bool(
        last and last.hedge.kind == "negator" and reading.negated and last.before * last.after >= 0
    )
