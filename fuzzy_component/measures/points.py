"""Encoded texts, laid out for comparing one with thousands at once."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from fuzzy_component.encoding.learned import AXES
from fuzzy_component.measures import kernel
from fuzzy_component.sets import gaussians

FACTORS = (*AXES, "subject", "number")
"""What can temper the topic."""
SUBJECT, NUMBER = len(AXES), len(AXES) + 1


class Parts(NamedTuple):
    """What the kernel is made of, for each of some texts against each of others."""

    meaning: np.ndarray
    spelling: np.ndarray
    agreements: np.ndarray
    """On each of the FACTORS, which come last."""

    def topic(self, tuning: Tuning) -> np.ndarray:
        return kernel.topic(self.meaning, self.spelling, tuning.spelling)

    def kernel(self, tuning: Tuning) -> np.ndarray:
        sharp = kernel.sharpened(self.topic(tuning))
        return kernel.kernel(sharp, self.agreements, np.array(tuning.weights, "f"), tuning.floor)


class Tuning(NamedTuple):
    """The kernel's own numbers."""

    weights: list[float]
    """How much of the topic each of the FACTORS can take away."""
    floor: float = 0.0
    spelling: float = kernel.SPELLING_SHARE


@dataclass(frozen=True)
class Points:
    """Each array has a row for each text."""

    meaning: np.ndarray
    shapes: np.ndarray
    subject: np.ndarray
    spelling: np.ndarray
    rungs: np.ndarray
    """Where its number stands among a bot's own (see `classifying.ladders`), or 0."""

    def __len__(self) -> int:
        return len(self.rungs)

    def __getitem__(self, rows: np.ndarray | slice) -> Points:
        return Points(*(array[rows] for array in self.arrays().values()))

    def arrays(self) -> dict[str, np.ndarray]:
        return {name: getattr(self, name) for name in self.__dataclass_fields__}

    def joined(self, *others: Points) -> Points:
        columns = zip(*(points.arrays().values() for points in (self, *others)), strict=True)
        return Points(*map(np.concatenate, columns))

    def against(self, others: Points) -> Parts:
        ours, theirs = self._laid_out, others._laid_out
        found = np.empty((len(self), len(FACTORS), len(others)), "f")
        for row in range(len(self)):
            shared = np.minimum(ours.sets[..., row, None], theirs.sets).sum(1)
            found[row, :SUBJECT] = gaussians.jaccard(shared, ours.sizes[:, row, None], theirs.sizes)
        found[:, SUBJECT] = kernel.same_subject(ours.subject, theirs.subject)
        # A number's set is so narrow that two of them either coincide or do not meet.
        found[:, NUMBER] = self.rungs[:, None] == others.rungs
        cosines = ours.meaning @ theirs.meaning.T, ours.spelling @ theirs.spelling.T
        return Parts(*cosines, found.transpose(0, 2, 1))

    @cached_property
    def _laid_out(self) -> _LaidOut:
        sets = gaussians.memberships(self.shapes.astype("f")).transpose(1, 2, 0).copy()
        vectors = (array.astype("f") for array in (self.meaning, self.subject, self.spelling))
        return _LaidOut(sets, sets.sum(1), *vectors)


class _LaidOut(NamedTuple):
    sets: np.ndarray
    """Memberships by axis, point and text."""
    sizes: np.ndarray
    meaning: np.ndarray
    subject: np.ndarray
    spelling: np.ndarray
