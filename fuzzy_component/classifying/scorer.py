"""What a matcher asks of the scorer that suits its measure."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from fuzzy_component.classifying.results import Example, Neighbour, Scored, Skimmed
from fuzzy_component.measures import Measure
from fuzzy_component.reading import Reader, ReadText


class State(NamedTuple):
    """What a saved model holds of a scorer."""

    values: dict[str, Any]
    arrays: dict[str, np.ndarray]


class Scorer(ABC):
    """An intent's place in `intents` is its label."""

    measure: Measure
    intents: Sequence[str]

    @classmethod
    @abstractmethod
    def train(
        cls, measure: Any, reader: Reader, examples: Sequence[Example], cache: Path | None
    ) -> tuple[Scorer, list[str]]:
        """The scorer, and each example's words as a key."""

    @classmethod
    @abstractmethod
    def restore(
        cls, measure: Any, reader: Reader, examples: Sequence[Example], state: State
    ) -> Scorer: ...

    @abstractmethod
    def state(self) -> State: ...

    @abstractmethod
    def with_lessons(self, lessons: Sequence[tuple[ReadText, str]], reader: Reader) -> Scorer: ...

    @abstractmethod
    def score(self, read: ReadText, known: Sequence[int], least: float = 0.0) -> Scored:
        """`known` lists the intents that hold this very text as an example.

        A text whose best confidence is below `least` at a first look is not looked at again.
        """

    @abstractmethod
    def skim(self, reads: Sequence[ReadText], memory: dict[Any, Any] | None) -> Iterator[Skimmed]:
        """Many texts, with no explanation. `memory` keeps their encodings."""

    @abstractmethod
    def nearest(self, read: ReadText, label: int) -> Neighbour | None:
        """The example of one intent that is most like the text."""

    @abstractmethod
    def around(self, read: ReadText, most: int) -> list[str]:
        """The stored examples that are nearest to the text."""
