"""Answering "what if I had said slightly?": the last message, reworded and read again."""

from __future__ import annotations

from fuzzy_component.classifying.results import OFF_TOPIC, THRESHOLD
from fuzzy_component.errors import InputError
from fuzzy_component.reading import Reader, ReadText
from rasa_bot import pictures, wording
from rasa_bot.actions import cues, naming, phrases, quoting, rewording
from rasa_bot.actions.base import Explanation, Reply, Turn
from rasa_bot.actions.conversation import Message
from rasa_bot.actions.reasons import own_ranking
from rasa_bot.actions.why import NOTHING_YET
from rasa_bot.wording import intent_name, quote

_LEAVING_OUT, _ADDING = cues.pattern("leaving_out"), cues.pattern("adding")
_REPLACING, _INSTEAD_OF = cues.pattern("replacing"), cues.pattern("instead_of")


class ActionFuzzyWhatIf(Explanation):
    action_name = "action_fuzzy_what_if"

    def explain(self, turn: Turn) -> Reply:
        message, reader = turn.last_message, turn.matcher.reader
        if message is None:
            return NOTHING_YET
        read = reader.read(message.text)
        pieces = phrases.degree_pieces(turn)
        frame = turn.text
        for piece in sorted(pieces, key=len, reverse=True):
            frame = " ".join(frame.rsplit(piece, 1))
        if _LEAVING_OUT.search(quoting.unquoted(turn.text) if len(pieces) != 1 else frame):
            return _outcome(message, _leave_out(read, pieces[-1:], reader), turn)
        pieces = [quoting.bare(answer) for answer in turn.answers] or pieces
        if not pieces:
            return Reply('What would you have said? A word such as "slightly" will do.', asks=True)
        if len(pieces) == 1:
            pieces = [quoting.bare(part) for part in _INSTEAD_OF.split(pieces[0], 1)]
        if len(pieces) == 1:
            return _outcome(message, _put_in(read, pieces[0], frame, reader), turn)
        old, new = pieces[:2] if _REPLACING.search(frame) else (pieces[1], pieces[0])
        return _outcome(message, _replace(read, old, new, reader), turn)


def _leave_out(read: ReadText, pieces: list[str], reader: Reader) -> str:
    if pieces:
        return _replace(read, pieces[0], "", reader)
    if steps := [step for reading in read.readings for step in reading.steps]:
        return rewording.without(read, steps)
    raise InputError(f"{quote(read.text)} has no hedge to leave out.")


def _replace(read: ReadText, old: str, new: str, reader: Reader) -> str:
    text = rewording.replaced(read, phrases.standard(old, reader), new)
    if text is None:
        raise InputError(f"You didn't say {quote(old)} in {quote(read.text)}.")
    return text


def _put_in(read: ReadText, piece: str, frame: str, reader: Reader) -> str:
    """The message with a new hedge or graded word. Anything longer stands for the whole of it."""
    target = phrases.leading(read.readings)
    if hedge := phrases.hedge_named(piece, reader):
        if target is None:
            raise InputError(f"{quote(read.text)} has no word that {quote(piece)} could grade.")
        return rewording.with_hedge(read, target, hedge, reader.lexicon, not _ADDING.search(frame))
    new = phrases.reading_of(piece, reader)
    if new is None or new.text != piece or target is None:
        return piece
    same_scale = phrases.leading([r for r in read.readings if r.scale == new.scale])
    return rewording.with_phrase(read, same_scale or target, piece)


def _outcome(message: Message, text: str, turn: Turn) -> Reply:
    said, instead = (turn.matcher.match(each) for each in (message.text, text))
    if not own_ranking(said) or not own_ranking(instead):
        return Reply("That would leave me nothing that I could read.")
    (was, then), (intent, now) = own_ranking(said)[0], own_ranking(instead)[0]
    label = naming.label(intent, text, turn)
    if now < THRESHOLD:
        verdict = f"I would not have been sure of {quote(text)}; {label} is closest."
    elif message.intent == OFF_TOPIC:
        verdict = f"I would have read {quote(text)} as {label}."
    elif intent == was:
        verdict = f"I would still have read {quote(text)} as {label}."
    else:
        verdict = f"I would have read {quote(text)} as {label} instead of "
        verdict += f"{naming.label(was, message.text, turn)}."
    numbers = "\n".join(
        f"{quote(each)}: {intent_name(name)}, confidence {chance:.2f}."
        for each, name, chance in ((message.text, was, then), (text, intent, now))
    )
    kept = {(reading.word, reading.value) for reading in said.degrees}
    after = phrases.leading([r for r in instead.degrees if (r.word, r.value) not in kept])
    before = phrases.leading([r for r in said.degrees if after and r.scale == after.scale])
    if not before or not after:
        return Reply(verdict, numbers=numbers)
    scale = turn.lexicon.scale(after.scale)
    moved = (
        f"On the {scale.name} scale, that is {after.value:+.2f} in place of {before.value:+.2f}."
    )
    return Reply(
        f"{verdict} {moved}",
        pictures=[pictures.footprints(scale, [(r.text, r.fuzzy_set) for r in (before, after)])],
        instead=wording.keyed_scale(scale, (before.text, before.value), (after.text, after.value)),
        numbers="\n".join([numbers, *wording.moves(after)]),
    )
