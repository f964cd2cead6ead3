"""Editing a message's hedges, so that it can be scored again as if it had been said that way."""

from __future__ import annotations

import re
from collections.abc import Iterable

from fuzzy_component.lexicon import Hedge, Lexicon
from fuzzy_component.reading import Reading, ReadText, Step

Edit = tuple[int, int, str]


def without(read: ReadText, steps: Iterable[Step]) -> str:
    return _edited(read, steps, [])


def with_hedge(read: ReadText, reading: Reading, hedge: Hedge, lexicon: Lexicon, swap: bool) -> str:
    """A negator takes the place of the negators, and any other hedge that of the other hedges."""
    negates = hedge.kind == "negator"
    replaced = [s for s in reading.steps if swap and (s.hedge.kind == "negator") == negates]
    if hedge.text not in lexicon.hedges_before:
        return _edited(read, replaced, [(reading.head.end, reading.head.end, f" {hedge.text}")])
    inner = [s.start for s in reading.steps if s.hedge.kind != "negator" and s not in replaced]
    at = min([reading.head.start, *inner])
    return _edited(read, replaced, [(at, at, f"{hedge.text} ")])


def with_phrase(read: ReadText, reading: Reading, phrase: str) -> str:
    """The text with `phrase` in place of a reading's word and all its hedges."""
    head = reading.head
    steps = [step for step in reading.steps if not head.start <= step.start < head.end]
    return _edited(read, steps, [(head.start, head.end, phrase)])


def replaced(read: ReadText, old: str, new: str) -> str | None:
    """The text with `new` for the standard words `old`, or None if it does not hold them."""
    wanted = old.split()
    for i in range(len(read.words) - len(wanted) + 1 if wanted else 0):
        words = read.words[i : i + len(wanted)]
        if [word.text for word in words] == wanted:
            start, end, rest = _removal(read, words[0].start, words[-1].end, old)
            return _edited(read, [], [(start, end, f"{rest} {new}")])
    return None


def _removal(read: ReadText, start: int, end: int, words: str) -> Edit:
    """One typed word can hold two: taking "not" out of "wasn't" leaves "was"."""
    within = (word.text for word in read.words if start <= word.start < end)
    return start, end, " ".join(word for word in within if word not in words.split())


def _edited(read: ReadText, removed: Iterable[Step], edits: list[Edit]) -> str:
    hedges: dict[tuple[int, int], str] = {}
    for step in removed:
        hedges[step.start, step.end] = f"{hedges.get((step.start, step.end), '')} {step.hedge.text}"
    removals = [_removal(read, *span, words) for span, words in hedges.items()]
    text = read.text
    for start, end, new in sorted([*removals, *edits], reverse=True):
        text = text[:start] + new + text[end:]
    return re.sub(r" (?=[,.!?])", "", " ".join(text.split()))
