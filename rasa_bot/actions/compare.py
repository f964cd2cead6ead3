"""Answering "how similar are X and Y?", by the bot's measure or by every one."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache

from fuzzy_component.classifying import IntentMatcher
from fuzzy_component.lexicon import Lexicon
from fuzzy_component.measures import MEASURES, Comparison, Link, Measure, make_measure
from rasa_bot import pictures, wording
from rasa_bot.actions import cues, quoting
from rasa_bot.actions.base import Explanation, Reply, Turn
from rasa_bot.wording import cut, listed, quote

_EVERY_MEASURE, _COMPARING = cues.pattern("every_measure"), cues.pattern("comparing")
_WITH_THAT = cues.pattern("with_that")
_VERDICTS = (
    (0.995, "the same to me"),
    (0.8, "very similar"),
    (0.6, "fairly similar"),
    (0.35, "only partly alike"),
    (0.0, "not much alike"),
)
_SPOKEN_LINKS, _MOST_LINKS = 3, 6


class ActionFuzzyCompare(Explanation):
    action_name = "action_fuzzy_compare"

    def prepare(self, matcher: IntentMatcher) -> None:
        # The hybrid measure is either loaded already, or would need a download.
        for name in MEASURES.keys() - {"hybrid"}:
            _measure(name, matcher.measure.lexicon).score("the room is cold", "I am very chilly")

    def explain(self, turn: Turn) -> Reply:
        texts = _texts(turn)
        every = _EVERY_MEASURE.search(quoting.unquoted(turn.text))
        if every and not texts:
            texts = self._last_compared(turn)
        if not texts:
            return Reply("What is the first text that I should compare?", asks=True)
        if len(texts) == 1:
            return Reply(f"What should I compare {quote(texts[0])} with?", asks=True)
        first, second = texts[:2]
        return (_side_by_side if every else _compared)(first, second, turn)

    def _last_compared(self, turn: Turn) -> list[str]:
        earlier = (t for t in turn.earlier() if self.name() in t.request.actions)
        return next((texts for texts in map(_texts, earlier) if len(texts) > 1), [])


def _texts(turn: Turn) -> list[str]:
    texts = quoting.pieces(turn, turn.last_text)
    if texts and not quoting.quoted(turn.text):
        if lead := _COMPARING.match(turn.text):
            texts = quoting.two_texts(_EVERY_MEASURE.sub("", turn.text[lead.end() :]))
        texts = [quoting.bare(_EVERY_MEASURE.sub("", text)) for text in texts]
    if len(texts) == 1 and turn.last_text and _WITH_THAT.search(quoting.unquoted(turn.text)):
        texts.insert(0, turn.last_text)
    for answer in turn.answers:
        texts += quoting.quoted(answer) or [answer.strip()]
    return texts


@lru_cache(maxsize=2 * len(MEASURES))
def _measure(name: str, lexicon: Lexicon) -> Measure:
    return make_measure(name, lexicon)


def _compared(first: str, second: str, turn: Turn) -> Reply:
    comparison = turn.matcher.measure.compare(first, second)
    verdict = next(words for least, words in _VERDICTS if comparison.score >= least)
    sentences = [f"{quote(first)} and {quote(second)} are {verdict}: {comparison.score:.2f} of 1."]
    links = _telling_first(comparison)
    if links:
        pairs = (f"{quote(k.first)} with {quote(k.second)}" for k in links[:_SPOKEN_LINKS])
        sentences.append(f"I matched {listed(pairs)}.")
    graded = next((link for link in links if link.values), None)
    line = ""
    if graded and graded.values and graded.scale in turn.lexicon.scales:
        ours, theirs = zip((graded.first, graded.second), graded.values, strict=True)
        line = wording.keyed_scale(turn.lexicon.scale(graded.scale), ours, theirs)
    score = f"Similarity {comparison.score:.3f} by the {comparison.measure} measure."
    if parts := [f"{part:.2f} for {name}" for name, part in comparison.parts.items()]:
        score += f" The parts are {listed(parts)}."
    return Reply(
        " ".join(sentences),
        pictures=[pictures.alignment(links)] if links else [],
        instead=line,
        numbers="\n".join([score, *map(_figures, links)]),
    )


def _telling_first(comparison: Comparison) -> list[Link]:
    """Degrees first, then different words that matched; a word matching itself says least."""
    links = sorted(comparison.alignment, key=lambda k: (not k.values, k.first == k.second))
    return [
        replace(k, first=cut(k.first, 24), second=cut(k.second, 24)) for k in links[:_MOST_LINKS]
    ]


def _figures(link: Link) -> str:
    at = f", at {link.values[0]:+.2f} and {link.values[1]:+.2f}" if link.values else ""
    return f"{quote(link.first)} and {quote(link.second)}: {link.similarity:.2f}{at}."


def _side_by_side(first: str, second: str, turn: Turn) -> Reply:
    own = turn.matcher.measure
    others = [_measure(name, turn.lexicon) for name in MEASURES if name != own.name]
    scores = [(measure.name, measure.score(first, second)) for measure in (own, *others)]
    told = listed(f"{name} gives {score:.2f}" for name, score in scores)
    return Reply(
        f"For {quote(first)} and {quote(second)}, {told}. I go by {own.name}.",
        pictures=[pictures.ranking("Similarity by each measure", scores)],
        numbers=", ".join(f"{name} {score:.3f}" for name, score in scores) + ".",
    )
