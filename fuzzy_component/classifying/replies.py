"""Scoring a message that leans on the bot's question."""

from __future__ import annotations

from functools import cached_property

import numpy as np

from fuzzy_component.classifying.results import Scored
from fuzzy_component.classifying.scorer import Scorer
from fuzzy_component.encoding.learned import NO, OTHER, UNSURE, YES
from fuzzy_component.findings.finder import Reply
from fuzzy_component.reading import Reader
from fuzzy_component.routing.known import Known

_PLAINLY = {YES: ("yes", "yeah", "sure"), NO: ("no", "nope"), UNSURE: ("maybe", "I don't know")}
# More likely than not; and sure enough to stand against the reply's yes or no.
_LIKELY, _SURE = 0.5, 0.8
_SENTENCE = 4
_SAME_REPLY = 0.7
"""An example this like "no" is a plain no. One such as "no chest pain" is not."""


class Replies:
    def __init__(self, scorer: Scorer, known: Known, reader: Reader) -> None:
        self._scorer, self._known, self._reader = scorer, known, reader

    def score(self, reply: Reply, alone: Scored) -> tuple[Scored, str | None]:
        """The scores, and the plain answer that they are those of, if they are."""
        kind = max(reply.kinds, key=reply.kinds.__getitem__)
        if kind == OTHER or not self._plain.keys() & ({YES, NO} if kind == UNSURE else {kind}):
            whole = self._scorer.score(reply.read, ())
            best = whole.confidences.max()
            return (whole if best >= min(_LIKELY, alone.confidences.max()) else alone), None
        if self._has_its_own_intent(reply, alone):
            return alone, None
        polar = sum(reply.kinds[name] for name in _PLAINLY)
        chances = sum(reply.kinds[name] / polar * s.confidences for name, s in self._plain.items())
        kind = max(self._plain, key=reply.kinds.__getitem__)
        return self._plain[kind]._replace(confidences=np.asarray(chances), words=[]), kind

    def _has_its_own_intent(self, reply: Reply, alone: Scored) -> bool:
        """To "Are you well?", "my chest hurts" is a no, but the bot has more to do about it."""
        label, chance = alone.confidences.argmax(), alone.confidences.max()
        if chance < _LIKELY or any(label == s.confidences.argmax() for s in self._plain.values()):
            return False
        stated = chance >= _SURE and len(reply.read.topic) >= _SENTENCE
        return bool(stated or label == self._scorer.score(reply.read, ()).confidences.argmax())

    @cached_property
    def _plain(self) -> dict[str, Scored]:
        """How a plain yes, no and maybe score, where the bot has an intent for them."""
        found: dict[str, Scored] = {}
        for kind, texts in _PLAINLY.items():
            taken = [scored.confidences.argmax() for scored in found.values()]
            for read in map(self._reader.read, texts):
                scored = self._scorer.score(read, self._known.labels(read, self._reader))
                near = scored.nearest and scored.nearest[0].similarity >= _SAME_REPLY
                if near and scored.confidences.max() >= _LIKELY:
                    found |= {} if scored.confidences.argmax() in taken else {kind: scored}
                    break
        return found
