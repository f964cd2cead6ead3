"""Intents in a guest's words: what the bot calls them, and which one "a complaint" means."""

from __future__ import annotations

from rapidfuzz import fuzz

from fuzzy_component.lexicon import english
from fuzzy_component.text.typed import name_words
from rasa_bot.actions import cues
from rasa_bot.actions.base import Turn
from rasa_bot.actions.conversation import is_the_bots_own
from rasa_bot.wording import cut, example, intent_name

_FILLER, _NEGATORS = cues.words("filler"), cues.words("negators")
_SAME_WORD = 80
_SURE = 0.5


def label(intent: str, text: str, turn: Turn) -> str:
    """The intent's label in the domain, or else its example that is nearest to the text."""
    if intent in turn.labels:
        return cut(turn.labels[intent])
    near = turn.matcher.nearest(text, intent) if intent in turn.matcher.intents else None
    return example(near.text) if near else intent_name(intent)


def intents_by_name(phrase: str, turn: Turn) -> list[str]:
    """Those whose names or labels fit best: one for "room chilly", several for "room"."""
    wanted, own = name_words(phrase), filter(is_the_bots_own, turn.matcher.intents)
    names = {
        intent: [name_words(intent), name_words(turn.labels.get(intent, intent))] for intent in own
    }
    if exact := [intent for intent in names if wanted in names[intent]]:
        return exact
    said = [word for word in wanted if word not in _FILLER]

    def shared(name: list[str]) -> int:
        # "Not warm" does not name `room_warm`, nor "pain" `no_pain`.
        alike = _NEGATORS.isdisjoint(wanted) == _NEGATORS.isdisjoint(name)
        return alike * sum(any(_same(word, part) for part in name) for word in said)

    counts = {intent: max(map(shared, names[intent])) for intent in names}
    most = max(counts.values(), default=0)
    return [intent for intent in names if counts[intent] == most] if 2 * most > len(said) else []


def intent_named(phrase: str, turn: Turn, least: float = _SURE) -> str | None:
    """The one intent that the phrase names, or else the one that it reads as, if surely enough."""
    named = intents_by_name(phrase, turn)
    if len(named) == 1:
        return named[0]
    for intent, confidence in turn.matcher.match(phrase).ranking:
        if intent in named if named else is_the_bots_own(intent):
            return intent if confidence >= least else None
    return None


def says_something(phrase: str) -> bool:
    """Whether a phrase could name an intent at all, as "that one" and "understand me" can't."""
    return not _FILLER.issuperset(name_words(phrase))


def _same(word: str, part: str) -> bool:
    """Whether two words differ only by an ending or a typo: "greeting" and "greet"."""
    return english.stem(word) == english.stem(part) or fuzz.ratio(word, part) > _SAME_WORD
