"""A text in words that an encoder knows: emoji by name, and a user's entries by their like."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from fuzzy_component.lexicon import Entry, Hedge, builtin, default_lexicon
from fuzzy_component.lexicon.shipped import document, phrases
from fuzzy_component.reading import ReadText

_PLAIN_HEDGES = phrases(document("hedges")["plain"])
# About as far as people disagree on a word's place.
_SAME_PLACE = 0.1


def plain_words(read: ReadText) -> list[str]:
    """A word or phrase, perhaps an empty one, for each of the text's topic words."""
    words = read.topic
    plain = [word.text if word.text.isascii() else _named(word.text) for word in words]
    for start, end, like in _stand_ins(read):
        within = [i for i, word in enumerate(words) if start <= word.start < end]
        for i in within if like else ():
            plain[i] = like if i == within[0] else ""
    return plain


@lru_cache(maxsize=4096)
def _named(word: str) -> str:
    import emoji  # Slow to import, and most texts hold none.

    return emoji.demojize(word).replace("_", " ")


def _stand_ins(read: ReadText) -> Iterator[tuple[int, int, str]]:
    for reading in read.readings:
        if reading.entry.own:
            yield reading.head.start, reading.head.end, _word_like(reading.entry)
        for step in reading.steps:
            if step.hedge.own:
                yield step.start, step.end, _hedge_like(step.hedge)


@lru_cache(maxsize=4096)
def _word_like(entry: Entry) -> str:
    """The shipped word nearest on its scale, unless the word is known to stand there already."""
    for known in default_lexicon().senses(entry.word)[:1]:
        if known.scale == entry.scale and abs(known.value - entry.value) < _SAME_PLACE:
            return ""
    defaults = (senses[0] for senses in builtin.anchors().values() if not senses[0].marked)
    # No shipped word means what one on a user's own scale does, so a like degree is put before it.
    named = entry.scale in builtin.scales()
    scale = entry.scale if named else "quality" if entry.approval == entry.value else "strength"
    on_scale = [anchor for anchor in defaults if anchor.scale == scale]

    def unlikeness(anchor: Entry) -> float:
        other_class = default_lexicon().senses(anchor.word)[0].pos != entry.pos
        return abs(anchor.value - entry.value) + 2 * _SAME_PLACE * other_class

    like = min(on_scale, key=unlikeness).word if on_scale else ""
    return like if named else f"{like} {entry.word}"


def _hedge_like(hedge: Hedge) -> str:
    if hedge.kind in ("intensifier", "downtoner"):
        known = builtin.hedges("before")
        return min(_PLAIN_HEDGES, key=lambda text: abs(known[text].strength - hedge.strength))
    return {"negator": "not", "excess": "too"}.get(hedge.kind, "")
