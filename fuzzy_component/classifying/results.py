"""What goes into a matcher and what comes out."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from fuzzy_component.encoding.tags import Tags
from fuzzy_component.reading import Reading

EXPLANATION_KEY = "fuzzy"
"""Where a parsed Rasa message holds `Match.explanation()`."""

OFF_TOPIC = "nlu_fallback"
"""The intent of a lesson that no intent should take. In training data, Rasa falls back on it."""

THRESHOLD, AMBIGUITY = 0.3, 0.1
"""The defaults of Rasa's FallbackClassifier."""

_MOST_DEGREES, _MOST_HEDGES, _MOST_MENTIONS, _LONGEST_TEXT = 3, 3, 6, 80


class Example(NamedTuple):
    text: str
    intent: str


class Neighbour(NamedTuple):
    """A stored example and its similarity to the message."""

    text: str
    intent: str
    similarity: float


class Overturned(NamedTuple):
    """The intent that is nearest in topic, and the axis that did most to rule it out."""

    intent: str
    axis: str


class Scored(NamedTuple):
    """A scorer's verdict on one message."""

    confidences: np.ndarray
    """One per intent. What they leave of 1 is the chance that none is meant."""
    nearest: list[Neighbour]
    words: list[str]
    overturned: Overturned | None = None
    reader: str | None = None
    tags: Tags | None = None


class Skimmed(NamedTuple):
    """What the surest reader makes of a text, with no explanation."""

    confidences: np.ndarray
    meaning: np.ndarray | None = None
    """A unit vector, unless the measure has none."""


class Clause(NamedTuple):
    """One of several requests in a message."""

    text: str
    intent: str
    confidence: float


@dataclass(frozen=True)
class Match:
    """The intents that a message may mean, and why."""

    ranking: list[tuple[str, float]]
    """Up to ten intents with their confidences, the likeliest first. Empty for an empty text."""
    nearest: list[Neighbour]
    """The closest stored examples of the first intent, then the closest one of the second."""
    words: list[str]
    """The words that did most to choose the first intent."""
    degrees: list[Reading]
    by_topic: str | None = None
    """The intent that the topic alone would choose, where degree or negation overturned it."""
    axis: str | None = None
    """The axis that did most to overturn it."""
    reader: str | None = None
    """The learned reader that answered: small or large."""
    question: str | None = None
    """The bot's question, where the message leans on it."""
    answer: str | None = None
    """Yes, no or unsure, where the intent is the bot's own for that answer to the question."""
    clauses: list[Clause] = field(default_factory=list)
    """Each request of a message that makes several."""
    mentions: list[tuple[int, int]] = field(default_factory=list)
    """In a request to a skill, the spans of the words or texts that it is about."""

    @property
    def intent(self) -> str | None:
        return self.ranking[0][0] if self.ranking else None

    @property
    def confidence(self) -> float:
        return self.ranking[0][1] if self.ranking else 0.0

    def explanation(self) -> dict[str, Any]:
        """The reasons as plain JSON values, kept small because trackers store every one."""
        mentions = [list(span) for span in self.mentions[:_MOST_MENTIONS]]
        return {
            "nearest": [
                {"text": _cut(text), "intent": intent, "similarity": round(similarity, 3)}
                for text, intent, similarity in self.nearest
            ],
            "words": [_cut(word, 24) for word in self.words],
            "degrees": explained(self.degrees),
            "by_topic": self.by_topic,
            "axis": self.axis,
            "reader": self.reader,
            "question": self.question,
            "answer": self.answer,
            "clauses": [
                {"text": _cut(text), "intent": intent, "confidence": round(confidence, 3)}
                for text, intent, confidence in self.clauses
            ],
            **({"mentions": mentions} if mentions else {}),
        }


def explained(degrees: list[Reading]) -> list[dict[str, Any]]:
    leading = sorted(degrees, key=lambda r: (-r.weight, -len(r.steps)))[:_MOST_DEGREES]
    return [_degree(reading) for reading in leading]


def _degree(reading: Reading) -> dict[str, Any]:
    return {
        "text": _cut(reading.text, 48),
        "scale": reading.scale,
        "value": round(reading.value, 3),
        "hedges": [
            {
                "text": _cut(s.hedge.text, 24),
                "before": round(s.before, 3),
                "after": round(s.after, 3),
            }
            for s in reading.steps[-_MOST_HEDGES:]
        ],
    }


def _cut(text: str, most: int = _LONGEST_TEXT) -> str:
    # JSON spends up to twelve bytes on a character outside ASCII.
    most = most if text.isascii() else most // 3
    return text if len(text) <= most else text[: most - 3] + "..."
