"""Where a message with several requests divides."""

from __future__ import annotations

from itertools import pairwise

from fuzzy_component.encoding.tags import Tags
from fuzzy_component.lexicon.shipped import word_class
from fuzzy_component.reading import ReadText

_LINKS = word_class("link")
_MOST, _SHORTEST = 4, 2
_LEAST_LOGIT = -5.0
"""Low, since clauses that do not prove to have different intents are dropped."""


def clauses(read: ReadText, tags: Tags) -> list[str]:
    """The text of each, or none for a message that makes one request."""
    words, cuts = read.topic, [0]
    for k in range(_SHORTEST, len(words) - _SHORTEST):
        linked = words[k].text in _LINKS or not words[k].text[0].isalnum()
        if linked and tags.split[k] > _LEAST_LOGIT and k - cuts[-1] > _SHORTEST - (len(cuts) == 1):
            cuts.append(k)
    found = []
    for start, end in pairwise([*cuts[:_MOST], len(words)]) if len(cuts) > 1 else ():
        own = [w for w in words[start:end] if w.text[0].isalnum() and w.text not in _LINKS]
        found += [read.text[own[0].start : own[-1].end]] if own else []
    return found
