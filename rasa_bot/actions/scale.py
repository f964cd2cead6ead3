"""Answering "show me the temperature scale"."""

from __future__ import annotations

import difflib

from fuzzy_component.lexicon import Entry, Lexicon, frequencies
from fuzzy_component.lexicon.entries import USER
from rasa_bot import pictures, wording
from rasa_bot.actions import cues, phrases, quoting
from rasa_bot.actions.base import Explanation, Reply, Turn
from rasa_bot.wording import cut, listed, quote

_ALL = cues.pattern("all_scales")
_BANDS, _MOST_OWN = 9, 2


class ActionFuzzyScale(Explanation):
    action_name = "action_fuzzy_scale"

    def explain(self, turn: Turn) -> Reply | None:
        lexicon = turn.lexicon
        if turn.answers:
            short = len(turn.answers[-1].split()) <= 3
            name = _scale_in(turn.answers[-1], turn.answers[-1:], turn) if short else None
            return _shown(name, turn) if name else None
        asked = quoting.pieces(turn)
        if name := _scale_in(turn.text, asked, turn):
            return _shown(name, turn)
        if _ALL.search(turn.text):
            return Reply(
                f"My scales are {cut(', '.join(lexicon.scales), 800)}. Ask to see any one."
            )
        reading = (
            None if asked else phrases.leading(turn.matcher.reader.read(turn.last_text).degrees)
        )
        if reading and reading.scale in lexicon.scales:
            return _shown(reading.scale, turn)
        unknown = f"I have no scale for {quote(asked[0])}. " if asked else ""
        some = listed(list(lexicon.scales)[:4], "or")
        return Reply(f"{unknown}Which scale would you like, such as {some}?", asks=True)


def _scale_in(text: str, asked: list[str], turn: Turn) -> str | None:
    """The scale that the text names, or that of a word in it, or one that a noun in it cues."""
    reader, scales = turn.matcher.reader, turn.lexicon.scales
    spoken = {name.replace("_", " ").lower(): name for name in scales}
    said = f" {phrases.standard(text, reader)} "
    pieces = [phrases.standard(p, reader) for p in asked]
    graded = (phrases.reading_of(p, reader) for p in phrases.degree_phrases(text, reader))
    found = [
        *(spoken[name] for name in sorted(spoken, key=len, reverse=True) if f" {name} " in said),
        *(reading.scale for reading in graded if reading and reading.scale in scales),
        *(name for piece in pieces for name, scale in scales.items() if piece in scale.cues),
        *(spoken[n] for piece in pieces for n in difflib.get_close_matches(piece, spoken, 1, 0.8)),
    ]
    return found[0] if found else None


def _landmarks(name: str, lexicon: Lexicon) -> list[Entry]:
    """The best-known word in each stretch of the scale, and some of the bot's own words."""
    entries, ends = lexicon.words_on(name), lexicon.scale(name).ends

    def familiarity(entry: Entry) -> tuple[bool, bool, bool, int]:
        usual = lexicon.senses(entry.word)[0] == entry and not entry.marked
        return entry.word in ends, usual, entry.pos == "a", frequencies.count(entry.word)

    bands = {round(e.value * (_BANDS // 2)): e for e in sorted(entries, key=familiarity)}
    own = [entry for entry in entries if entry.source == USER][:_MOST_OWN]
    return sorted({*bands.values(), *own}, key=lambda entry: (entry.value, entry.word))


def _shown(name: str, turn: Turn) -> Reply:
    scale, entries = turn.lexicon.scale(name), _landmarks(name, turn.lexicon)
    text = f"The {name} scale runs from {scale.ends[0]} at -1 to {scale.ends[1]} at +1."
    if not entries:
        return Reply(f"{text} It has no words yet.")
    return Reply(
        f"{text} Along it stand {listed(cut(entry.word, 30) for entry in entries)}.",
        pictures=[pictures.words_on_scale(scale, [(e.word, e.value) for e in entries])],
        instead=wording.scale_line(scale, [(entry.value, "o") for entry in entries]),
        numbers=", ".join(f"{cut(entry.word, 30)} {entry.value:+.2f}" for entry in entries) + ".",
    )
