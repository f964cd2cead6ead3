"""What a fit achieved, and what it moved."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

import numpy as np

from fuzzy_component.fitting.scoring import Spec
from fuzzy_component.measures import Measure
from fuzzy_component.pairs.statistics import pearson

_FEWEST_FOR_CORRELATION = 5
_SHOWN_OF_A_KIND = 8


@dataclass(frozen=True)
class Agreement:
    """How well scores agree with ratings."""

    error: float
    """The mean absolute difference."""
    pearson: float | None
    """None for too few pairs, or for ratings that are all the same."""

    @classmethod
    def of(cls, scores: np.ndarray, ratings: np.ndarray) -> Agreement:
        defined = len(scores) >= _FEWEST_FOR_CORRELATION and np.ptp(scores) * np.ptp(ratings) > 0
        correlation = pearson(scores.tolist(), ratings.tolist()) if defined else None
        return cls(float(np.abs(scores - ratings).mean()), correlation)

    def __str__(self) -> str:
        correlation = "" if self.pearson is None else f"Pearson {self.pearson:.3f}, "
        return f"{correlation}mean error {self.error:.3f}"


class Change(NamedTuple):
    kind: str
    """weights, synonyms, words, hedges or likeness."""
    name: str
    before: float | None
    after: float | str

    def __str__(self) -> str:
        if isinstance(self.after, str):
            meaning = "itself again" if self.after == self.name else f'"{self.after}"'
            return f'"{self.name}" now means {meaning}'
        if self.kind == "likeness":
            sides = (side.strip() for side in self.name.split("|"))
            words = " and ".join(f'"{side}"' for side in sides if side)
            way = "more" if self.after > 0 else "less"
            return f"texts that differ by {words} are {way} alike ({self.after:+.2f})"
        what = {"weights": "the weight", "hedges": "the hedge"}.get(self.kind, "the word")
        if self.before is None:
            return f'{what} "{self.name}" is placed at {self.after:+.2f}'
        return f'{what} "{self.name}" moves from {self.before:+.2f} to {self.after:+.2f}'


@dataclass(frozen=True)
class Report:
    pairs: int
    before: Agreement
    after: Agreement | None
    """Cross-validated: each pair is scored by a fit that has not seen it. None for one pair."""
    weights: str
    """What became of the weights, and why."""
    changes: list[Change]

    def as_dict(self) -> dict[str, Any]:
        return asdict(self) | {"changes": [change._asdict() for change in self.changes]}

    def __str__(self) -> str:
        lines = [
            f"Fitted the measure to {self.pairs:,} rated pair{'s' * (self.pairs != 1)}.",
            f"Before: {self.before}.",
            f"After, cross-validated: {self.after or 'one pair leaves none to hold out'}.",
            f"Weights: {self.weights}.",
            "What moved:" if self.changes else "Nothing moved: the measure agrees already.",
        ]
        for kind in dict.fromkeys(change.kind for change in self.changes):
            found = [change for change in self.changes if change.kind == kind]
            lines += [f"  {change}" for change in found[:_SHOWN_OF_A_KIND]]
            if len(found) > _SHOWN_OF_A_KIND:
                lines.append(f"  and {len(found) - _SHOWN_OF_A_KIND:,} more in `{kind}`")
        return "\n".join(lines)


def changes(measure: Measure, spec: Spec, weights: Mapping[str, float]) -> list[Change]:
    """How the entries and weights differ from the measure's own."""
    return [change for change in _changes(measure, spec, weights) if change.after != change.before]


def _changes(measure: Measure, spec: Spec, weights: Mapping[str, float]) -> Iterator[Change]:
    lexicon = measure.lexicon
    for name, weight in weights.items():
        yield Change("weights", name, measure.options()["weights"][name], weight)
    for term, meaning in spec.get("synonyms", {}).items():
        yield Change("synonyms", term, None, meaning)
    for word, fields in spec.get("words", {}).items():
        before = next((sense.value for sense in lexicon.senses(word)), None)
        yield Change("words", word, before, fields["value"])
    for text, fields in spec.get("hedges", {}).items():
        known = lexicon.hedges_before if fields["place"] == "before" else lexicon.hedges_after
        yield Change("hedges", text, known[text].strength, fields["strength"])
    # The shortest differences recur in other texts, so they matter most.
    pulls = spec.get("likeness", {})
    for key in sorted(pulls, key=lambda key: (key.count(" "), -abs(pulls[key]), key)):
        yield Change("likeness", key, lexicon.spec["likeness"].get(key, 0.0), pulls[key])
