"""Zadeh's hedges, for comparison. They reshape a set's grades, and hardly move the set."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from fuzzy_component.errors import InputError
from fuzzy_component.sets.shapes import FuzzySet, _switched_means

_SCALE = np.linspace(-1, 1, 2001)

OPERATORS: dict[str, Callable[[np.ndarray], np.ndarray]] = {
    "very": lambda grade: grade**2,
    "extremely": lambda grade: grade**3,
    "highly": lambda grade: grade**2.5,
    "plus": lambda grade: grade**1.25,
    "minus": lambda grade: grade**0.75,
    "more or less": lambda grade: grade**0.5,
    "somewhat": lambda grade: grade**0.5,
    "indeed": lambda grade: np.where(grade <= 0.5, 2 * grade**2, 1 - 2 * (1 - grade) ** 2),
    "not": lambda grade: 1 - grade,
}


def hedged_grade(grade: float | np.ndarray, *hedges: str) -> np.ndarray:
    """A grade of membership under hedges in spoken order, as in `"not", "very"`."""
    grades = np.asarray(grade, float)
    for hedge in reversed(hedges):
        if hedge not in OPERATORS:
            raise InputError(f"Zadeh has no hedge '{hedge}'. Choose from {', '.join(OPERATORS)}.")
        grades = OPERATORS[hedge](grades)
    return grades


@dataclass(frozen=True)
class HedgedSet:
    """A type-2 set on -1 to 1 under Zadeh's hedges, which is no longer a trapezoid."""

    plain: FuzzySet
    hedges: tuple[str, ...]

    def membership(self, x: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        # "not" turns the lower bound into the upper one.
        lower, upper = np.sort(hedged_grade(np.array(self.plain.membership(x)), *self.hedges), 0)
        return lower, upper

    @property
    def value(self) -> float:
        lower, upper = self.membership(_SCALE)
        left, right = _switched_means(_SCALE, upper, lower), _switched_means(_SCALE, lower, upper)
        return float(np.nanmin(left) + np.nanmax(right)) / 2
