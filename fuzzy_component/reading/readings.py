"""What reading a text gives."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from fuzzy_component.lexicon import Entry, Hedge
from fuzzy_component.lexicon.shipped import word_class
from fuzzy_component.sets import FuzzySet
from fuzzy_component.text.numbers import Quantity, quantities
from fuzzy_component.text.tokeniser import Word

_ASKING = word_class("wh") | word_class("finite") - {"am"}


@dataclass(frozen=True)
class Step:
    """What one hedge or negator did to a reading's value."""

    hedge: Hedge
    start: int
    end: int
    before: float
    after: float


@dataclass(frozen=True)
class Reading:
    """A graded word with the hedges and negators that govern it."""

    text: str
    start: int
    end: int
    entry: Entry
    head: Word
    """The graded word itself."""
    value: float
    """The position on the scale, from -1 to 1."""
    approval: float
    """How pleased the speaker sounds, from -1 to 1."""
    steps: tuple[Step, ...] = ()
    """The hedges in the order in which they apply, innermost first."""
    stretch: float = 1.0
    """How much wider the set is than the plain word's."""
    target: str = ""
    """What it is said of, if the text names it."""
    weight: float = 1.0
    """Less than 1 in a clause that another one overrules, or in a mere supposition."""
    negated: bool = False
    wished: bool = False
    """Asked for ("make it warmer"), so that the speaker's present state lies the other way."""
    salient: bool = True
    """False for a word that could be graded but states no degree here: "my new card"."""
    presence: str = "present"
    """Or "absent", as in "no fever", or only "asked" about."""
    direction: str | None = None
    """ "up" or "down", where it has moved along its scale. The value is the likely level now."""
    quantity: Quantity | None = None
    bare: bool = False
    """Only hedges are said, and the graded word is the question's."""

    @property
    def scale(self) -> str:
        return self.entry.scale

    @property
    def word(self) -> str:
        return self.entry.word

    @property
    def felt(self) -> float:
        """Where the speaker is now: the value, or its opposite for a wish."""
        return -self.value if self.wished else self.value

    @property
    def number(self) -> float | None:
        """The rating or measurement as it was typed."""
        return self.quantity.said if self.quantity else None

    @property
    def unit(self) -> str | None:
        return self.quantity.name or None if self.quantity else None

    @property
    def fuzzy_set(self) -> FuzzySet:
        return self.entry.fuzzy_set.moved(self.value, self.stretch)

    @property
    def doubt(self) -> float:
        """Half the width of the set's centroid."""
        left, right = self.entry.fuzzy_set.centroid
        return (right - left) / 2 * self.stretch

    @property
    def interval(self) -> tuple[float, float]:
        """The centroid of the set: where the value may lie, given how people differ."""
        return max(-1.0, self.value - self.doubt), min(1.0, self.value + self.doubt)

    def as_dict(self) -> dict[str, Any]:
        return {
            "text": self.text,
            "start": self.start,
            "end": self.end,
            "scale": self.scale,
            "value": round(self.value, 3),
            "interval": [round(end, 3) for end in self.interval],
            "word": self.word,
            "target": self.target,
            "presence": self.presence,
            "direction": self.direction,
            "number": self.number,
            "unit": self.unit,
            "source": self.entry.source,
            "hedges": [
                {
                    "text": step.hedge.text,
                    "kind": step.hedge.kind,
                    "before": round(step.before, 3),
                    "after": round(step.after, 3),
                }
                for step in self.steps
            ],
        }


@dataclass(frozen=True)
class ReadText:
    """A text, read once for every later use."""

    text: str
    words: tuple[Word, ...]
    readings: tuple[Reading, ...]
    """Every reading, salient or not, in the text's order."""
    denied: frozenset[str] = frozenset()
    """Stems of the words that a negator denies: "did not *receive*"."""
    refuses: bool = False
    """Whether the speaker turns something down: "I don't want to renew"."""
    aside: frozenset[int] = frozenset()
    """Indexes of words that are beside the point: a leading "hey,"."""
    question: ReadText | None = None
    """What the text is read as a reply to."""

    @cached_property
    def topic(self) -> list[Word]:
        return [word for i, word in enumerate(self.words) if i not in self.aside]

    @cached_property
    def topic_words(self) -> list[str]:
        return [word.text for word in self.topic]

    @property
    def key(self) -> str:
        """The same for texts that differ only in case, spacing, spelling or final punctuation."""
        key = " ".join(self.topic_words).rstrip(" .!?")
        if self.aside and " " not in key:  # "Hi, bot" is a greeting, and "bot?" is not.
            key = " ".join(word.text for word in self.words if word.text[0].isalnum())
        return key or self.text.strip()

    @property
    def asks(self) -> bool:
        """Whether the text is a question, which asserts none of its degrees."""
        words = self.topic_words
        return bool(words) and (words[-1] == "?" or (words[0] in _ASKING and words[1:2] != ["not"]))

    @cached_property
    def quantities(self) -> list[Quantity]:
        return quantities(self.topic_words, self.question.topic_words if self.question else ())

    @property
    def degrees(self) -> list[Reading]:
        return [reading for reading in self.readings if reading.salient]
