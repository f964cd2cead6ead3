"""Answering "which is stronger, chilly or freezing?"."""

from __future__ import annotations

from collections.abc import Callable

from fuzzy_component.errors import InputError
from fuzzy_component.reading import Reader, Reading
from rasa_bot import pictures, wording
from rasa_bot.actions import cues, phrases, quoting
from rasa_bot.actions.base import Explanation, Reply, Turn
from rasa_bot.wording import listed, quote

_CRITERION, _WEAKER = cues.pattern("criterion"), cues.pattern("weaker")
_PLAIN_WORD = "good"
"""What two hedges are tried on, to rank them."""
_TIE, _MOST = 0.02, 5


class ActionFuzzyStronger(Explanation):
    action_name = "action_fuzzy_stronger"

    def explain(self, turn: Turn) -> Reply | None:
        reader = turn.matcher.reader
        criterion = _CRITERION.search(turn.text)
        pieces = _contenders(turn, _CRITERION.sub(",", turn.text, 1))
        for answer in turn.answers:
            offered = quoting.two_texts(answer)
            if not all(phrases.is_degree(piece, reader) for piece in offered):
                return None
            pieces += offered
        if not pieces:
            return Reply('Which two words? For example, "chilly or freezing".', asks=True)
        if len(pieces) == 1:
            return Reply(f"Which word shall I set against {quote(pieces[0])}?", asks=True)
        readings = _on_one_scale(pieces[:_MOST], reader)
        name, key = _order(criterion.group(1).lower() if criterion else "", readings, reader)
        return _ranked(sorted(readings, key=key, reverse=True), name, key, turn)


def _contenders(turn: Turn, text: str) -> list[str]:
    """The pieces asked about. A template's gaps can take the criterion, or cut a list wrongly."""
    reader = turn.matcher.reader
    pieces = [piece for piece in quoting.pieces(turn) if piece in text]
    scanned = phrases.degree_phrases(text, reader)
    if len(pieces) == len(scanned) or len(quoting.quoted(text)) > 1:
        return pieces
    return scanned if len(scanned) > 1 or not pieces else pieces


def _on_one_scale(pieces: list[str], reader: Reader) -> list[Reading]:
    """The readings, in the senses that share a scale if there are such: "hot" beside "spicy"."""
    if all(phrases.is_hedging(piece, reader) for piece in pieces):
        pieces = [phrases.hedged(piece, _PLAIN_WORD, reader) for piece in pieces]
    readings = []
    for piece in pieces:
        if (reading := phrases.reading_of(piece, reader)) is None:
            raise InputError(phrases.ungraded(piece))
        readings.append(reading)
    if len({reading.scale for reading in readings}) == 1:
        return readings
    senses = [[entry.scale for entry in reader.lexicon.senses(r.word)] for r in readings]
    for scale in (s for s in senses[0] if all(s in others for others in senses)):
        for cue in sorted(reader.lexicon.scale(scale).cues)[:3]:
            cued = (phrases.reading_of(f"the {cue} is {piece}", reader) for piece in pieces)
            if len(found := [r for r in cued if r and r.scale == scale]) == len(pieces):
                return found
    return readings


def _order(
    criterion: str, readings: list[Reading], reader: Reader
) -> tuple[str, Callable[[Reading], float]]:
    """The word for coming first, and the figure that decides it."""
    asked = phrases.reading_of(criterion.split()[-1], reader) if criterion else None
    if asked and all(reading.scale == asked.scale for reading in readings):
        way = (1 if asked.value > 0 else -1) * (-1 if criterion.startswith("le") else 1)
        return criterion, lambda reading: way * reading.value
    if asked and asked.scale == "quality":
        return criterion, lambda reading: reading.approval * (1 if asked.value > 0 else -1)
    if _WEAKER.match(criterion):
        return "weaker", lambda reading: -abs(reading.value)
    return "stronger", lambda reading: abs(reading.value)


def _ranked(
    readings: list[Reading], name: str, key: Callable[[Reading], float], turn: Turn
) -> Reply:
    first, second, *_ = readings
    others = listed(quote(reading.text) for reading in readings[1:])
    verdict = f"{quote(first.text)} is {name} than {others}."
    if name.endswith("st") or name.startswith(("most ", "least ")):
        verdict = f"{quote(first.text)} is the {name}, ahead of {others}."
    if key(first) - key(second) < _TIE:
        verdict = f"There is little to choose between {quote(first.text)} and {quote(second.text)}."
    numbers = "\n".join(map(wording.position, readings))
    if any(reading.scale != first.scale for reading in readings):
        places = listed(f"{r.value:+.2f} for {r.scale}" for r in readings)
        return Reply(f"{verdict} They are on different scales, though: {places}.", numbers=numbers)
    scale = turn.lexicon.scale(first.scale)
    places = listed(f"{reading.value:+.2f}" for reading in readings)
    sides = ", on opposite sides of the middle" if first.value * second.value < 0 else ""
    return Reply(
        f"{verdict} On the {scale.name} scale they stand at {places}{sides}.",
        pictures=[pictures.footprints(scale, [(r.text, r.fuzzy_set) for r in readings[2::-1]])],
        instead=wording.keyed_scale(scale, (second.text, second.value), (first.text, first.value)),
        numbers=numbers,
    )
