"""Recognising a request to a chat skill, apart from the bot's own intents.

A request is known by its form, as it may quote text on any topic. Learnt beside the bot's
intents, the skills would take "why was my card declined?" and move the bot's other scores.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from fuzzy_component.matching.frames import Frames
from fuzzy_component.matching.known import Known
from fuzzy_component.matching.records import Example, Match
from fuzzy_component.matching.templates import Span
from fuzzy_component.reading import Reader, ReadText
from fuzzy_component.skill_names import SKILL_INTENT

_SURE = 0.95


class Request(NamedTuple):
    intent: str
    confidence: float
    spans: list[Span]
    """The characters that the request is about."""
    sure: bool = True
    """If not, the bot's own reading of the text wins where it is as confident."""

    def as_match(self) -> Match:
        """It has no degrees, as the user only mentions those that the text holds."""
        return Match([(self.intent, self.confidence)], [], [], [])


def own_and_skills(examples: Iterable[Example]) -> tuple[list[Example], list[Example]]:
    own: list[Example] = []
    skills: list[Example] = []
    for example in examples:
        (skills if example.intent.startswith(SKILL_INTENT) else own).append(example)
    return own, skills


class Skills:
    def __init__(self, examples: Sequence[Example], reader: Reader) -> None:
        self.examples = examples
        self._intents = sorted({example.intent for example in examples})
        labelled = [(text, self._intents.index(intent)) for text, intent in examples]
        rows = ((text, reader.read(text).key, label) for text, label in labelled)
        self._known = Known().with_examples(rows, reader)
        self._frames = Frames(labelled, reader)

    def request_in(self, read: ReadText, reader: Reader) -> Request | None:
        """The request that the text makes by a skill's example, exactly or nearly, if any."""
        if not self.examples:
            return None
        if labels := self._known.labels(read, reader):
            return Request(self._intents[labels[0]], _SURE, self._known.spans(read, reader))
        if near := self._frames.nearest(read, reader):
            return Request(self._intents[near.label], _SURE * near.likeness, near.spans, near.sure)
        return None
