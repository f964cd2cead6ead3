"""The interface that every similarity measure has."""

from __future__ import annotations

import copy
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, TypeVar

import numpy as np

from fuzzy_component.lexicon import Lexicon

if TYPE_CHECKING:
    from fuzzy_component.encoding.readers import ShippedReader
    from fuzzy_component.pairs.table import RatedPair
    from fuzzy_component.reading import ReadText

Same = TypeVar("Same", bound="Measure")


@dataclass(frozen=True)
class Link:
    """A word or phrase of the first text, and its counterpart in the second."""

    first: str
    second: str
    similarity: float
    scale: str = ""
    """Set where two degrees were compared; `values` then holds their positions."""
    values: tuple[float, float] | None = None

    def as_dict(self) -> dict[str, Any]:
        link = {"first": self.first, "second": self.second, "similarity": round(self.similarity, 3)}
        if self.values:
            link |= {"scale": self.scale, "values": [round(value, 3) for value in self.values]}
        return link


class Agreement(NamedTuple):
    """The centres of two texts' sets on one axis, and the sets' Jaccard similarity."""

    first: float
    second: float
    jaccard: float


@dataclass(frozen=True)
class Comparison:
    """A similarity with the parts that it was computed from."""

    measure: str
    score: float
    parts: dict[str, float] = field(default_factory=dict)
    alignment: tuple[Link, ...] = ()
    axes: dict[str, Agreement] = field(default_factory=dict)
    """For `hybrid`: what the part `degree` is made of."""

    def as_dict(self) -> dict[str, Any]:
        return {
            "measure": self.measure,
            "score": self.score,
            "parts": {name: round(part, 4) for name, part in self.parts.items()},
            "alignment": [link.as_dict() for link in self.alignment],
            "axes": {
                axis: {name: round(value, 3) for name, value in found._asdict().items()}
                for axis, found in self.axes.items()
            },
        }


class Measure(ABC):
    """Scores two texts from 0 to 1. The score is symmetric, and 1 for identical texts."""

    name: ClassVar[str]
    lexicon: Lexicon
    readers: Sequence[ShippedReader] = ()
    """Its learned readers, the quickest first. A published measure has none."""
    pairs: Sequence[RatedPair] = ()
    """The rated pairs that it was fitted to, from which a bot learns too."""

    @abstractmethod
    def compare(self, first: str, second: str) -> Comparison:
        """The score with its explanation."""

    def score(self, first: str, second: str) -> float:
        return self.compare(first, second).score

    def score_pairs(self, pairs: Iterable[tuple[str, str]]) -> Iterator[float]:
        """The score of each pair, in order."""
        return (self.score(first, second) for first, second in pairs)

    def score_reads(self, pairs: Sequence[tuple[ReadText, ReadText]]) -> list[float]:
        """The same, for texts that were read with this measure's lexicon."""
        return list(self.score_pairs((first.text, second.text) for first, second in pairs))

    def index(self, texts: Sequence[str]) -> Callable[[str], np.ndarray]:
        """A function that scores a text against each of `texts`."""
        return lambda text: np.fromiter(self.score_pairs((text, other) for other in texts), float)

    def for_examples(self, texts: Sequence[str]) -> Measure:
        """This measure as a bot with these examples uses it, at training and at every loading."""
        return self

    def options(self) -> dict[str, Any]:
        """What `make_measure` needs, besides the name and lexicon, to make this measure again."""
        return {}

    def remade(self, lexicon: Lexicon, **weights: float) -> Measure:
        """This measure with another lexicon, and with other weights if it has any."""
        make: Any = type(self)
        return make(lexicon, **self.options())

    def with_pairs(self: Same, pairs: Sequence[RatedPair]) -> Same:
        measure = copy.copy(self)
        measure.pairs = pairs
        return measure

    def remembering(self: Same, on: bool = True) -> Same:
        """This measure with readers that encode no text twice, or with ones that keep none."""
        measure = copy.copy(self)
        measure.readers = tuple(reader.remembering(on) for reader in self.readers)
        return measure
