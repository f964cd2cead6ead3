"""From a reader's tags on words to the findings that they stand for."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from fuzzy_component.encoding.learned import softmax
from fuzzy_component.encoding.tags import DIRECTIONS, STANCES, Tags, pointed

_SAME_PHRASE = 0.25
"""Two weak anchors whose chances pass this are one finding, if each points at the other."""


class Tagged(NamedTuple):
    """Words are counted among the text's topic words, and then its question's."""

    phrase: range
    target: range
    scales: dict[str, float]
    """The chance of each likely scale, the likeliest first."""
    value: float
    stance: str
    direction: str | None
    anchor: int

    @property
    def scale(self) -> str:
        return next(iter(self.scales))


def chances(logits: np.ndarray) -> np.ndarray:
    return (1 + np.tanh(logits / 2)) / 2


def tagged(tags: Tags, said: int, scales: Sequence[str]) -> list[Tagged]:
    """The findings of the first `said` words, in their order."""
    fired, taken = chances(tags.anchor[:said]), np.zeros(said, bool)
    found: list[Tagged] = []
    for word in sorted(np.flatnonzero(fired > _SAME_PHRASE).tolist(), key=lambda k: -fired[k]):
        in_phrase, in_target = pointed(tags.pointers[word], tags.pointers).T
        phrase = _around(in_phrase[:said], word)
        own = np.zeros(said, bool)
        own[phrase] = word in phrase
        own[word] = True
        chance = fired[word] if fired[word] > 0.5 else fired[own & ~taken].sum()
        best = int(in_target.argmax())
        target = _run(in_target > 0, best, said) if in_target[best] > -0.5 else range(0)
        if not target and in_phrase[word] < 0 < in_phrase.max():
            target = range(word, word + 1)  # In a list under one negator, the thing is the anchor.
        likely = softmax(tags.scale[word])
        new = Tagged(
            phrase,
            target,
            {scales[k]: float(likely[k]) for k in np.argsort(-likely)[:4]},
            float(tags.value[word]),
            STANCES[tags.stance[word].argmax()],
            DIRECTIONS[tags.direction[word].argmax()],
            word,
        )
        repeated = taken[word] and any((f.scale, f.target) == (new.scale, target) for f in found)
        if chance > 0.5 and not repeated:
            found.append(new)
            taken |= own
    return sorted(found, key=lambda finding: finding.anchor)


def _around(logits: np.ndarray, anchor: int) -> range:
    """From the first word that is pointed at to the last, or else the anchor alone."""
    near = [k for k in np.flatnonzero(logits > 0).tolist() if abs(k - anchor) <= 10] or [anchor]
    return range(min(*near, anchor), max(*near, anchor) + 1)


def _run(inside: np.ndarray, word: int, said: int) -> range:
    """The word with its neighbours that are inside too, within the text or within its question."""
    start, end = word, word + 1
    while start not in (0, said) and inside[start - 1]:
        start -= 1
    while end not in (said, len(inside)) and inside[end]:
        end += 1
    return range(start, end)
