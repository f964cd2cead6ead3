"""Moving graded words and hedges to where the pairs that differ only by them put them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import Any

import numpy as np

from fuzzy_component.fitting.contrasts import Contrast
from fuzzy_component.lexicon import Entry, Hedge, Lexicon
from fuzzy_component.lexicon.entries import GUESSED, PUBLISHED, USER
from fuzzy_component.reading import Reading
from fuzzy_component.reading.hedging import push

SOURCE = "rated pairs"
# How far apart on a scale two texts with these ratings may lie, at the least and at the most.
# A pair within these bounds agrees with the lexicon, and moves nothing.
_RATINGS = (0.0, 0.3, 0.5, 0.7, 0.85, 1.0)
_LEAST, _MOST = (0.6, 0.4, 0.2, 0.0, 0.0, 0.0), (2.0, 2.0, 0.8, 0.4, 0.2, 0.0)
# The present value counts as this many pairs. A hedge reaches every scale, so it yields less.
_WORD_PRIOR, _HEDGE_PRIOR = 0.15, 0.5
# A smaller move would only lengthen the report.
_NOTICEABLE = 0.02
_STRENGTHS = np.linspace(-0.45, 0.48, 94)
_PARTS_OF_SPEECH = {"a": "adjective", "v": "verb", "n": "noun"}


def distance_for(rating: float) -> tuple[float, float]:
    return float(np.interp(rating, _RATINGS, _LEAST)), float(np.interp(rating, _RATINGS, _MOST))


def learn_degrees(
    contrasts: Sequence[Contrast], lexicon: Lexicon, used: Collection[str]
) -> dict[str, dict[str, Any]]:
    """`words` and `hedges` for a lexicon. `used` holds the words of the bot's examples."""
    values: dict[Entry, list[float]] = defaultdict(list)
    strengths: dict[Hedge, list[float]] = defaultdict(list)
    for found in contrasts:
        if not (readings := _only_difference(found)):
            continue
        if readings[0].word == readings[1].word:
            moved, fixed = sorted(readings, key=lambda reading: _hedge_firmness(reading, used))
            if _is_plainly_hedged(moved) and moved.steps[-1].hedge.source != USER:
                step, target = moved.steps[-1], _target(moved, fixed, found.rating)
                misses = [abs(push(step.before, strength) - target) for strength in _STRENGTHS]
                stays = target == moved.value
                best = step.hedge.strength if stays else _STRENGTHS[np.argmin(misses)]
                strengths[step.hedge].append(float(best))
        else:
            moved, fixed = sorted(readings, key=lambda reading: _word_firmness(reading, used))
            if _is_movable(moved, lexicon):
                shift = _target(moved, fixed, found.rating) - moved.value
                values[moved.entry].append(moved.entry.value + shift)
    words = {
        entry.word: _word(entry, value)
        for entry, wanted in values.items()
        if (value := _drawn(entry.value, wanted, _WORD_PRIOR)) is not None
    }
    hedges = {
        hedge.text: _hedge(hedge, strength, lexicon)
        for hedge, wanted in strengths.items()
        if (strength := _drawn(hedge.strength, wanted, _HEDGE_PRIOR)) is not None
    }
    return {"words": words, "hedges": hedges}


def _only_difference(found: Contrast) -> tuple[Reading, Reading] | None:
    """The two readings of one scale that are all that the texts differ by."""
    if len(found.swaps) != 1:
        return None
    one, other = found.swaps[0]
    if not one.words:
        one, other = other, one
    if len(one.readings) != 1:
        return None
    ours = one.readings[0]
    # A text that only lacks the other's hedge has no words of its own in the swap.
    plain = [r for r in other.read.readings if r.word == ours.word and not other.words]
    for theirs in (other.readings or plain)[:1]:
        spans = ((one, ours), (other, theirs))
        within = all(r.start <= word.start < r.end for span, r in spans for word in span.words)
        if within and ours.scale == theirs.scale and (ours.salient or theirs.salient):
            return ours, theirs
    return None


def _word_firmness(reading: Reading, used: Collection[str]) -> tuple[bool, ...]:
    """The less firm of two words moves, or else the first. In "quite warm", "warm" describes."""
    source = reading.entry.source
    return source == USER, bool(reading.steps), reading.word in used, source != GUESSED


def _hedge_firmness(reading: Reading, used: Collection[str]) -> tuple[bool, ...]:
    if not _is_plainly_hedged(reading):
        return (True,)
    hedge = reading.steps[-1].hedge
    in_use = all(word in used for word in hedge.text.split())
    return False, hedge.source == USER, hedge.text == "very", in_use, hedge.source == PUBLISHED


def _is_plainly_hedged(reading: Reading) -> bool:
    return [step.hedge.kind for step in reading.steps] in (["intensifier"], ["downtoner"])


def _is_movable(reading: Reading, lexicon: Lexicon) -> bool:
    entry = reading.entry
    # An entry of a lexicon replaces every sense of its word, so the main one must be meant.
    main = lexicon.senses(entry.word)[:1] == (entry,) and entry.form in ("plain", "affixed")
    return main and entry.scale in lexicon.scales and entry.source != USER and not reading.negated


def _target(moved: Reading, fixed: Reading, rating: float) -> float:
    """The nearest value for `moved` that agrees with the rating."""
    least, most = distance_for(rating)
    apart = moved.value - fixed.value
    if least <= abs(apart) <= most:
        return moved.value
    target = fixed.value + np.copysign(np.clip(abs(apart), least, most), apart or -fixed.value)
    # To be unlike a word is no reason to cross the middle and become its opposite.
    if abs(apart) < least and target * moved.value <= 0:
        target = np.copysign(min(0.15, abs(moved.value)), moved.value)
    return float(np.clip(target, -0.98, 0.98))


def _drawn(present: float, wanted: Sequence[float], prior: float) -> float | None:
    """The mean of what the pairs want and the present value, if it differs from that."""
    value = (sum(wanted) + prior * present) / (len(wanted) + prior)
    return round(max(-1.0, min(1.0, value)), 3) if abs(value - present) >= _NOTICEABLE else None


def _word(entry: Entry, value: float) -> dict[str, Any]:
    kept = {"scale": entry.scale, "spread": entry.spread, "pos": _PARTS_OF_SPEECH[entry.pos]}
    return kept | {"value": value, "source": SOURCE}


def _hedge(hedge: Hedge, strength: float, lexicon: Lexicon) -> dict[str, Any]:
    kind = "intensifier" if strength >= 0 else "downtoner"
    place = "before" if lexicon.hedges_before.get(hedge.text) == hedge else "after"
    return {"kind": kind, "strength": strength, "place": place, "source": SOURCE}
