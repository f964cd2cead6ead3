"""Intents that a number tells apart, as "2 out of 10" does mild pain from "9 out of 10".

Their numbered examples are the rungs of a ladder. A message's number on that scale stands on the
nearest rung: it takes that rung's narrow set, and its place on the axes of level.
"""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from fuzzy_component.classifying.outlines import Outlines
from fuzzy_component.encoding.learned import AXES
from fuzzy_component.measures.points import Points
from fuzzy_component.reading import ReadText
from fuzzy_component.text.numbers import BARE, PERCENT, RATING, TEMPERATURE, is_numeral

_LEVELS = [AXES.index(axis) for axis in ("approval", "position", "strength", "presence")]
_READ_ANYWAY = (RATING, PERCENT, TEMPERATURE)
"""The readers know these scales, so far beyond a ladder's ends they are left to judge."""
# A message is on a ladder's topic if no other example's cosine leads by more.
_NEARLY_NEAREST = 0.08


class Ladder(NamedTuple):
    scale: str
    unit: float
    """The unit that a bare number is taken to be in."""
    rows: list[int]
    values: list[float]

    def value_in(self, read: ReadText) -> float | None:
        values = (quantity.on(self.scale, self.unit) for quantity in reversed(read.quantities))
        return next((value for value in values if value is not None), None)

    def row_for(self, read: ReadText) -> int | None:
        if (value := self.value_in(read)) is None:
            return None
        low, high = min(self.values), max(self.values)
        if self.scale in _READ_ANYWAY and max(low - value, value - high) > (high - low) / 3:
            return None
        return self.rows[int(np.abs(np.array(self.values) - value).argmin())]


def find(reads: Mapping[int, ReadText], labels: np.ndarray, outlines: Outlines) -> list[Ladder]:
    """The ladders among the examples that hold a number, which `reads` has by row."""
    units = Counter((q.scale, q.unit) for read in reads.values() for q in read.quantities)
    usual = {scale: unit for (scale, unit), _ in reversed(units.most_common())}
    by_scale = defaultdict(set)
    for row, read in reads.items():
        for quantity in read.quantities:
            by_scale[quantity.scale].add(row)
    ladders, free = [], set(reads)
    # A bare number joins the ladder of any scale, before it makes one with other bare numbers.
    for scale in sorted(usual, key=lambda name: (name == BARE, name)):
        empty = Ladder(scale, usual[scale], [], [])
        rungs: dict[int, dict[int, float]] = defaultdict(dict)
        for row in sorted((by_scale[scale] | by_scale[BARE]) & free):
            if (value := empty.value_in(reads[row])) is not None:
                rungs[int(labels[row])][row] = value
        for group in _rivals(rungs, reads, outlines) if len(rungs) > 1 else ():
            # A number that two of the intents hold tells nothing.
            held = Counter(value for label in group for value in set(rungs[label].values()))
            values = {row: at for k in group for row, at in rungs[k].items() if held[at] == 1}
            if not by_scale[scale].isdisjoint(values):
                ladders.append(empty._replace(rows=list(values), values=list(values.values())))
                free -= values.keys()
    return ladders


def _rivals(
    rungs: Mapping[int, Mapping[int, float]], reads: Mapping[int, ReadText], outlines: Outlines
) -> list[list[int]]:
    """Groups of intents whose numbers do not overlap, and that are grades or are worded alike."""
    from scipy.sparse.csgraph import connected_components  # Slow, and only training needs it.

    labels, by_frame = list(rungs), defaultdict(list)
    for k, rows in enumerate(rungs.values()):
        for frame in {_frame(reads[row]) for row in rows}:
            by_frame[frame].append(k)
    alike = outlines.are_grades(labels, _LEVELS)
    for same in by_frame.values():
        alike[np.ix_(same, same)] = True
    low, high = np.array([(min(own.values()), max(own.values())) for own in rungs.values()]).T
    count, group_of = connected_components(alike & (high[:, None] < low), directed=False)
    groups = [[labels[k] for k in np.flatnonzero(group_of == group)] for group in range(count)]
    return [group for group in groups if len(group) > 1]


def _frame(read: ReadText) -> tuple[str, ...]:
    """The wording around the numbers."""
    return tuple(w for w in read.topic_words if re.match(r"\w", w) and not is_numeral(w))


def rungs_of(ladders: Sequence[Ladder], labels: np.ndarray) -> np.ndarray:
    """An intent's numbered examples share one rung."""
    rungs = np.zeros(len(labels), int)
    for ladder in ladders:
        rungs[ladder.rows] = labels[ladder.rows] + 1
    return rungs


def placed(
    point: Points, read: ReadText, ladders: Sequence[Ladder], kept: Points, labels: np.ndarray
) -> Points:
    """The message on its rung, if it has a number and is on the topic of a ladder."""
    rows = [(ladder, ladder.row_for(read)) for ladder in ladders] if read.quantities else []
    if all(row is None for _, row in rows):
        return point
    topic = point.against(kept).meaning[0]
    nearness, row = max(
        (topic[np.isin(labels, labels[ladder.rows])].max(), row)
        for ladder, row in rows
        if row is not None
    )
    if nearness < topic.max() - _NEARLY_NEAREST:
        return point
    shapes = point.shapes.copy()
    shapes[0, _LEVELS] = kept.shapes[row, _LEVELS]
    return replace(point, shapes=shapes, rungs=kept.rungs[[row]])


def with_lesson(
    ladders: Sequence[Ladder], read: ReadText, row: int, labels: np.ndarray
) -> list[Ladder]:
    """A numbered lesson joins its intent's ladder, ahead of any rung at the same number."""
    return [
        ladder._replace(rows=[row, *ladder.rows], values=[value, *ladder.values])
        if labels[row] in labels[ladder.rows] and (value := ladder.value_in(read)) is not None
        else ladder
        for ladder in ladders
    ]
