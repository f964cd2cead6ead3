"""Answering "what does X make you think of?" and "how are X and Y connected?"."""

from __future__ import annotations

from functools import lru_cache

from fuzzy_component import associations
from fuzzy_component.associations.space import SemanticSpace, UnknownWordError
from fuzzy_component.classifying import IntentMatcher
from fuzzy_component.lexicon import english
from rasa_bot import pictures
from rasa_bot.actions import quoting
from rasa_bot.actions.base import Explanation, Reply, Turn
from rasa_bot.actions.conversation import is_the_bots_own
from rasa_bot.wording import cut, listed, quote


class ActionFuzzyImpression(Explanation):
    action_name = "action_fuzzy_impression"

    def prepare(self, matcher: IntentMatcher) -> None:
        associations.impressions("it is snowy")

    def explain(self, turn: Turn) -> Reply:
        texts = turn.answers or quoting.pieces(turn, turn.last_text)
        if not texts:
            return Reply('Of what? Give me a word or a sentence, such as "it is snowy".', asks=True)
        text = quoting.bare(texts[0])
        found = associations.impressions(text)
        if not found:
            return Reply(f"{quote(text)} doesn't bring anything to my mind.")
        keywords = list(dict.fromkeys(word for each in found for word in each.keywords))[:3]
        source = f" That comes from {listed(map(quote, keywords))}." if keywords else ""
        scores = [(each.adjective, each.score) for each in found]
        return Reply(
            f"{quote(text)} makes me think of {listed(word for word, _ in scores)}.{source}",
            pictures=[pictures.ranking("Impressions", scores)],
            numbers=", ".join(f"{word} {score:.2f}" for word, score in scores) + ".",
        )


class ActionFuzzyConnect(Explanation):
    action_name = "action_fuzzy_connect"

    def prepare(self, matcher: IntentMatcher) -> None:
        _space(matcher)

    def explain(self, turn: Turn) -> Reply | None:
        answered = [piece for answer in turn.answers for piece in quoting.two_texts(answer)]
        if any(len(piece.split()) > 2 for piece in answered):
            return None
        words = [_head(piece) for piece in [*quoting.pieces(turn), *answered]]
        if not words:
            return Reply("Which two words shall I connect?", asks=True)
        if len(words) == 1:
            return Reply(f"Which word shall I connect {quote(words[0])} with?", asks=True)
        space = _space(turn.trained)
        try:
            connection = space.connect(*words[:2])
        except UnknownWordError as error:
            near = f" Did you mean {listed(map(quote, error.near), 'or')}?" if error.near else ""
            return Reply(f"{quote(error.word)} is not among the words of my examples.{near}")
        first, second = (quote(path[0]) for path in connection.paths)
        routes = [cut(" > ".join(path), 200) for path in connection.paths if len(path) > 1]
        way = "paths are" if len(routes) > 1 else "path is"
        return Reply(
            f"In my examples, {first} and {second} meet at {quote(connection.conclusion)}."
            + (f" The {way} {', and '.join(routes)}." if routes else ""),
            pictures=[pictures.paths(*connection.paths)],
            numbers=f"They meet after {connection.steps} steps, and their similarity in my "
            f"examples is {space.similarity(*words[:2]):.2f}.",
        )


@lru_cache(maxsize=2)
def _space(matcher: IntentMatcher) -> SemanticSpace:
    return SemanticSpace.build(text for text, intent in matcher.examples if is_the_bots_own(intent))


def _head(piece: str) -> str:
    """The space holds single words, so "my room" stands for "room"."""
    words = piece.lower().split() or [piece]
    return next((word for word in reversed(words) if english.classes(word) != "f"), words[-1])
