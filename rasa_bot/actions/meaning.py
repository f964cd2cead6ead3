"""Answering "what does very do to cold?" and "what does not bad mean?"."""

from __future__ import annotations

from fuzzy_component.reading import Reader, Reading
from fuzzy_component.reading.neighbours import alternatives
from rasa_bot import pictures, wording
from rasa_bot.actions import phrases, quoting
from rasa_bot.actions.base import Explanation, Reply, Turn
from rasa_bot.wording import credit, listed, quote


class ActionFuzzyMeaning(Explanation):
    action_name = "action_fuzzy_meaning"

    def explain(self, turn: Turn) -> Reply | None:
        reader = turn.matcher.reader
        answers = [quoting.bare(answer) for answer in turn.answers]
        if answers and not phrases.is_degree(answers[-1], reader):
            return None
        pieces = [*phrases.degree_pieces(turn), *answers]
        hedges, words = _hedges_and_words(pieces, reader)
        if not words:
            if reading := None if answers else _in_last_message(hedges, turn):
                return _described(reading, turn)
            if not hedges:
                return Reply('Which word or phrase? For example, "not bad".', asks=True)
            return Reply(
                f'Which word shall I try {quote(hedges[0])} on, such as "cold"?', asks=True
            )
        if len(words) > 1 and not phrases.reading_of(words[0], reader):
            return Reply(f'{quote(words[0])} is no hedge that I know. Try "very" or "slightly".')
        phrase = words[-1]
        for hedge in reversed(hedges):
            phrase = phrases.hedged(hedge, phrase, reader)
        reading = phrases.reading_of(phrase, reader)
        if reading is None:
            return Reply(phrases.ungraded(words[-1]))
        return _described(reading, turn)


def _hedges_and_words(pieces: list[str], reader: Reader) -> tuple[list[str], list[str]]:
    hedges = [piece for piece in pieces if phrases.is_hedging(piece, reader)]
    words = [piece for piece in pieces if piece not in hedges]
    # Some words are both, as "awful" is; the last of them is then the one that is graded.
    if not words and hedges and phrases.is_mainly_a_word(hedges[-1], reader):
        return hedges[:-1], hedges[-1:]
    return hedges, words


def _in_last_message(hedges: list[str], turn: Turn) -> Reading | None:
    """The reading that the user means by "that", or by a hedge that they have just used."""
    reader = turn.matcher.reader
    wanted = {phrases.standard(hedge, reader) for hedge in hedges}
    readings = reader.read(turn.last_text).degrees
    return phrases.leading([r for r in readings if wanted <= {s.hedge.text for s in r.steps}])


def _described(reading: Reading, turn: Turn) -> Reply:
    scale = turn.lexicon.scale(reading.scale)
    where = f"on the {scale.name} scale, where -1 is {scale.ends[0]} and +1 is {scale.ends[1]}"
    if reading.steps:
        first = f"{wording.effects(reading)}: it goes from {reading.steps[0].before:+.2f} to "
        first += f"{reading.value:+.2f} {where}."
    else:
        first = f"{quote(reading.text)} stands at {reading.value:+.2f} {where}."
    near = alternatives(reading, turn.lexicon)
    close = [f"{quote(reading.text)} is close to {listed(map(quote, near), 'or')}."] if near else []
    return Reply(
        " ".join([first, *close, _sources(reading)]),
        pictures=[pictures.hedge_effect(scale, reading)],
        instead=wording.reading_scale(reading, turn.lexicon),
        numbers="\n".join([*wording.moves(reading), wording.position(reading)]),
    )


def _sources(reading: Reading) -> str:
    named = {reading.word: reading.entry.source}
    named |= {step.hedge.text: step.hedge.source for step in reading.steps[-3:]}
    if len(set(named.values())) == 1:
        return f"My figures for this are {credit(reading.entry.source)}."
    told = (f"for {quote(word)} is {credit(source)}" for word, source in named.items())
    return f"My figure {', and that '.join(told)}."
