"""Recognising a request to a chat skill, apart from the bot's own intents.

A request may quote text on any topic. Learnt beside the bot's intents, the skills would take "why
was my card declined?" and move the bot's other scores. So the measure's readers recognise them, in
the same pass that gives a text's sets.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np

from fuzzy_component.encoding.learned import OWN, REQUESTS, Encoded, Heard, softmax
from fuzzy_component.encoding.readers import ShippedReader
from fuzzy_component.reading import Reader, ReadText
from fuzzy_component.routing.known import Known
from fuzzy_component.routing.templates import Span
from fuzzy_component.skill_names import SKILL_INTENT

# As sure as the bot is of its own stored examples.
_LISTED = 0.95
_SETTLED = 0.97
"""A reader that is this sure of a text being the bot's own need not hear the next."""
_LIKELY, _CLEAR = 0.7, 0.95
"""At the first, 2 in 100 of the held-out talk's look-alikes pass for a request."""
_BOTS_OWN = 0.8
"""A text that is this like one of the bot's examples stays the bot's."""


class Request(NamedTuple):
    intent: str
    confidence: float
    mentions: list[Span]

    def outranks(self, similarity: float, confidence: float) -> bool:
        """Against the bot's own best intent, and the text's similarity to that one's examples."""
        return similarity < _BOTS_OWN and self.confidence >= min(_CLEAR, confidence)


class Skills:
    """The skills that a bot has examples of."""

    def __init__(self, examples: Sequence[tuple[str, str]], reader: Reader) -> None:
        self.examples = examples
        self._intents = sorted({intent for _, intent in examples})
        rows = ((text, reader.read(text).key, self._intents.index(i)) for text, i in examples)
        self._known = Known().with_examples(rows, reader)

    def listed(self, read: ReadText, reader: Reader) -> Request | None:
        """The request that a skill's example or template makes of the text."""
        if labels := self._known.labels(read, reader):
            return Request(self._intents[labels[0]], _LISTED, self._known.spans(read, reader))
        return None

    def recognised(self, read: ReadText, readers: Sequence[ShippedReader]) -> Request | None:
        """The request that the text makes in words of its own."""
        if not (self.examples and readers and read.topic):
            return None
        logits = []
        for learned in readers:
            encoded = learned.encode(Heard.of(read))
            logits.append(encoded.request)
            chances = softmax(np.mean(logits, 0))
            if chances[REQUESTS.index(OWN)] > _SETTLED:
                return None
        intent, chance = SKILL_INTENT + REQUESTS[chances.argmax()], float(chances.max())
        if chance < _LIKELY or intent not in self._intents:
            return None
        return Request(intent, chance, _mentions(read, encoded))


def _mentions(read: ReadText, encoded: Encoded) -> list[Span]:
    assert encoded.tags is not None
    marked = zip(read.topic, encoded.tags.mentioned > 0, strict=True)
    runs = ([word for word, _ in run] for inside, run in groupby(marked, lambda x: x[1]) if inside)
    return [(words[0].start, words[-1].end) for words in runs]
