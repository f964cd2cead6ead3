"""Which intent a user means by a few words of their own, such as "a complaint"."""

from __future__ import annotations

import re
from collections.abc import Sequence

from rapidfuzz import fuzz

from fuzzy_component.lexicon import english
from fuzzy_component.matching import IntentMatcher
from rasa_bot.actions import cues
from rasa_bot.actions.conversation import is_the_bots_own

_FILLER, _NEGATORS = cues.words("filler"), cues.words("negators")
_SAME_WORD = 80
_SURE = 0.5


def intents_by_name(phrase: str, intents: Sequence[str]) -> list[str]:
    """The intents whose names fit the phrase best: one for "room chilly", several for "room"."""
    own = list(filter(is_the_bots_own, intents))
    if exact := [intent for intent in own if _words(intent) == _words(phrase)]:
        return exact
    # "Not warm" does not name `room_warm`.
    if _NEGATORS.intersection(_words(phrase)):
        own = [intent for intent in own if _NEGATORS.intersection(_words(intent))]
    said = [word for word in _words(phrase) if word not in _FILLER]
    shared = {
        intent: sum(any(_same(word, part) for part in _words(intent)) for word in said)
        for intent in own
    }
    most = max(shared.values(), default=0)
    return [intent for intent in own if shared[intent] == most] if 2 * most > len(said) else []


def intent_named(phrase: str, matcher: IntentMatcher, least: float = _SURE) -> str | None:
    """The one intent that the phrase names, or else the one that it reads as, if surely enough."""
    named = intents_by_name(phrase, matcher.intents)
    if len(named) == 1:
        return named[0]
    for intent, confidence in matcher.match(phrase).ranking:
        if intent in named if named else is_the_bots_own(intent):
            return intent if confidence >= least else None
    return None


def says_something(phrase: str) -> bool:
    """Whether a phrase could name an intent at all, as "that one" and "understand me" can't."""
    return not _FILLER.issuperset(_words(phrase))


def _words(name: str) -> list[str]:
    return re.sub(r"(?<=[a-z])(?=[A-Z])|[\W_]+", " ", name).lower().split()


def _same(word: str, part: str) -> bool:
    """Whether two words differ only by an ending or a typo: "greeting" and "greet"."""
    return english.stem(word) == english.stem(part) or fuzz.ratio(word, part) > _SAME_WORD
