"""Hedges and graded words as things that a user asks about."""

from __future__ import annotations

from collections.abc import Iterable

from fuzzy_component.lexicon import Hedge
from fuzzy_component.reading import Reader, Reading
from rasa_bot.actions import cues
from rasa_bot.actions.base import Turn
from rasa_bot.actions.quoting import bare, pieces
from rasa_bot.wording import quote

_FRAME = cues.words("frame")
_LONGEST_PHRASE = 4


def degree_pieces(turn: Turn) -> list[str]:
    """What a request about words mentions, or else its hedges and graded words."""
    return pieces(turn) or degree_phrases(turn.text, turn.matcher.reader)


def degree_phrases(text: str, reader: Reader) -> list[str]:
    """Each run of hedges, with the graded word that ends it, if one does."""
    lexicon, words = reader.lexicon, reader.read(text).words
    spans: list[tuple[int, int]] = []
    i, previous = 0, ""
    while i < len(words):
        size, kind = 1, ""
        for n in range(min(_LONGEST_PHRASE, len(words) - i), 0, -1):
            phrase = " ".join(word.text for word in words[i : i + n])
            if phrase in _FRAME:
                size = n
                break
            if phrase in lexicon.hedges_after and previous == "word":
                size, kind = n, "after"
            elif phrase in lexicon.hedges_before or phrase in lexicon.hedges_after:
                size, kind = n, "hedge"
            elif lexicon.senses(phrase):
                size, kind = n, "word"
            if kind:
                break
        if kind:
            joins = previous == "hedge" or kind == "after"
            spans.append((spans.pop()[0] if joins else words[i].start, words[i + size - 1].end))
        i, previous = i + size, kind
    return [text[start:end] for start, end in spans]


def standard(text: str, reader: Reader) -> str:
    """The text's words in the spelling that the lexicon uses."""
    return " ".join(word.text for word in reader.read(bare(text)).words)


def hedge_named(text: str, reader: Reader) -> Hedge | None:
    phrase, lexicon = standard(text, reader), reader.lexicon
    return lexicon.hedges_before.get(phrase) or lexicon.hedges_after.get(phrase)


def is_hedging(text: str, reader: Reader) -> bool:
    """Whether the text is a hedge, or several, with no graded word: "very", "not very"."""
    words = standard(text, reader).split()
    halves = ((" ".join(words[:i]), " ".join(words[i:])) for i in range(1, min(len(words), 6)))
    before = reader.lexicon.hedges_before
    stacked = any(
        a in before and b in before and not is_mainly_a_word(b, reader) for a, b in halves
    )
    return stacked or hedge_named(text, reader) is not None


def is_mainly_a_word(text: str, reader: Reader) -> bool:
    """Whether a hedge is better known as a graded word, as "awful" is and "slightly" is not."""
    senses = reader.lexicon.senses(standard(text, reader))
    return any(e.word in reader.lexicon.listed and e.form == "plain" for e in senses)


def is_degree(text: str, reader: Reader) -> bool:
    """Whether the text holds nothing but a graded word or hedges, and so is no fresh message."""
    reading = reading_of(text, reader)
    return is_hedging(text, reader) or (reading is not None and reading.text == text)


def ungraded(text: str) -> str:
    return f'I know no degree for {quote(text)}. Try a word such as "cold", "good" or "loud".'


def hedged(hedge: str, word: str, reader: Reader) -> str:
    """The word with the hedge on its proper side: "very warm", "warm enough"."""
    only_after = standard(hedge, reader) not in reader.lexicon.hedges_before
    return f"{word} {hedge}" if only_after and hedge_named(hedge, reader) else f"{hedge} {word}"


def leading(readings: Iterable[Reading]) -> Reading | None:
    """The reading that says most about a text."""
    return max(
        readings, key=lambda r: (r.salient, r.weight, len(r.steps), abs(r.value)), default=None
    )


def reading_of(phrase: str, reader: Reader) -> Reading | None:
    """A phrase's reading, unless it has no graded word."""
    readings = reader.read(phrase).readings
    return leading([r for r in readings if r.scale != "extent" or r.salient])
