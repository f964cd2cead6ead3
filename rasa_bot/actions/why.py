"""Answering "why?" and "why not a complaint?" about the last message."""

from __future__ import annotations

from collections.abc import Sequence

from fuzzy_component.matching.records import Match
from fuzzy_component.matching.templates import GAP
from fuzzy_component.reading import Reading
from rasa_bot import pictures, wording
from rasa_bot.actions import cues, naming, phrases, quoting, rewording
from rasa_bot.actions.base import Explanation, Reply, Turn
from rasa_bot.actions.conversation import FALLBACK, Message, is_the_bots_own
from rasa_bot.wording import intent_name, listed, percent, quote

NOTHING_YET = Reply("You haven't told me anything yet. Say something, then ask me about it.")

_RIVAL = cues.pattern("rival")
_OFFERED = 3
_RELATED, _NO_RIVAL = 0.3, 0.01

Ranking = Sequence[tuple[str, float]]


class ActionFuzzyWhy(Explanation):
    action_name = "action_fuzzy_why"

    def explain(self, turn: Turn) -> Reply | None:
        message = turn.last_message
        if message is None:
            return NOTHING_YET
        match = turn.matcher.match(message.text, len(turn.matcher.intents))
        ranking = own_ranking(match)
        if not ranking:
            return Reply("I found no words in your last message that I could read.")
        if wanted := turn.answers[-1] if turn.answers else _rival(turn.text):
            if rival := _intent_named(wanted, ranking, turn):
                return _contrast(message, match, rival, "", turn)
            if turn.answers:
                return None
            if rival := _intent_described(wanted, ranking, turn):
                return _contrast(message, match, rival, f" (my nearest to {quote(wanted)})", turn)
            if message.intent != FALLBACK:
                others = listed((intent_name(intent) for intent, _ in ranking[:4]), "or")
                question = f"Which meaning did you expect, such as {others}?"
                return Reply(f"I have no meaning like {quote(wanted)}. {question}", asks=True)
        if message.intent == FALLBACK and not message.filled_a_form:
            return _closest(message, match, turn)
        return _reasons(message, match, turn)


def own_ranking(match: Match) -> Ranking:
    """The ranking without the skills, which a guest would not think of as meanings."""
    return [(intent, chance) for intent, chance in match.ranking if is_the_bots_own(intent)]


def _rival(request: str) -> str:
    """The words for the intent that the user expected, if the request has any."""
    if marked := quoting.quoted(request):
        return marked[-1] if _RIVAL.match(quoting.unquoted(request)) else ""
    lead = _RIVAL.match(request)
    rest = quoting.bare(request[lead.end() :]) if lead else ""
    return rest if naming.says_something(rest) else ""


def _intent_named(phrase: str, ranking: Ranking, turn: Turn) -> str | None:
    named = naming.intents_by_name(phrase, turn.matcher.intents)
    # Of several that fit, the likeliest one that lost is the one worth contrasting.
    return next((intent for intent, _ in [*ranking[1:], ranking[0]] if intent in named), None)


def _intent_described(phrase: str, ranking: Ranking, turn: Turn) -> str | None:
    """A guess, which the reply owns up to: the losing intent that the phrase reads as."""
    if naming.intent_named(phrase, turn.matcher) == ranking[0][0]:
        return ranking[0][0]
    for intent, _ in own_ranking(turn.matcher.match(phrase))[:_OFFERED]:
        near = turn.matcher.nearest(phrase, intent)
        if intent != ranking[0][0] and near and near.similarity >= _RELATED:
            return intent
    return None


def _reasons(message: Message, match: Match, turn: Turn) -> Reply:
    (intent, _), *others = own_ranking(match)
    lead = f"I read {quote(message.text)} as {intent_name(intent)}"
    if message.filled_a_form:
        lead = f"I took {quote(message.text)} as your answer to my question; on its own it is "
        lead += f"closest to {intent_name(intent)}"
    elif message.intent != intent:
        lead = f"I read {quote(message.text)} as {intent_name(message.intent)} then, but would "
        lead += f"now say {intent_name(intent)}"
    words = f", mainly through {listed(map(quote, match.words))}" if match.words else ""
    example = _example(message, intent, turn)
    sentences = [f"{lead}: it is most like my example {example}{words}." if example else f"{lead}."]
    if degrees := _degrees(message, match, turn):
        sentences.append(degrees)
    if others:
        far = ", far behind" if others[0][1] < _NO_RIVAL else ""
        sentences.append(f"My next guess was {intent_name(others[0][0])}{far}.")
    return _illustrated(" ".join(sentences), message, match, turn)


def _degrees(message: Message, match: Match, turn: Turn) -> str:
    """What the hedges did, and what the message reads as when it is scored again without them."""
    hedged = _hedged(match)
    if not hedged:
        reading = phrases.leading(match.degrees)
        if reading is None or not match.by_topic:
            return ""
        return f"The strength of {quote(reading.text)} ruled out {intent_name(match.by_topic)}."
    steps = [step for reading in match.degrees for step in reading.steps]
    plain = rewording.without(turn.matcher.reader.read(message.text), steps)
    otherwise = [intent for intent, _ in own_ranking(turn.matcher.match(plain))[:1]]
    told = "; ".join(map(wording.effects, hedged))
    if otherwise in ([], [own_ranking(match)[0][0]]):
        return f"{told}."
    them = "it" if len(steps) == 1 else "them"
    return f"{told}, and without {them} I would have said {intent_name(otherwise[0])}."


def _contrast(message: Message, match: Match, rival: str, gloss: str, turn: Turn) -> Reply:
    chances = dict(own_ranking(match))
    chosen = next(iter(chances))
    if rival == chosen and message.intent == FALLBACK:
        return _closest(message, match, turn)
    if rival == chosen:
        return _reasons(message, match, turn)
    ours, theirs = (_example(message, intent, turn) for intent in (chosen, rival))
    sentences = [
        f"{quote(message.text)} fits {intent_name(chosen)} better than {intent_name(rival)}{gloss}: "
        f"{percent(chances[chosen])} against {percent(chances[rival])}."
    ]
    if ours and theirs:
        sentences.append(f"My closest examples of the two are {ours} and {theirs}.")
        sentences.append(_difference(message, match, rival, turn))
    ranking = [(chosen, chances[chosen]), (rival, chances[rival])]
    return _illustrated(" ".join(filter(None, sentences)), message, match, turn, ranking)


def _difference(message: Message, match: Match, rival: str, turn: Turn) -> str:
    """What sets the message apart from the rival's closest example: its degree, or its words."""
    near, ours = turn.matcher.nearest(message.text, rival), phrases.leading(match.degrees)
    stated = turn.matcher.reader.read(near.text).degrees if near else []
    theirs = phrases.leading([r for r in stated if ours and r.scale == ours.scale])
    if ours and theirs and abs(ours.felt - theirs.felt) > 0.1:
        strength = "is stronger than" if abs(ours.felt) > abs(theirs.felt) else "is milder than"
        relation = "points the other way from" if ours.felt * theirs.felt < 0 else strength
        return f"Your {quote(ours.text)} {relation} its {quote(theirs.text)}."
    return f"What decided it was {listed(map(quote, match.words))}." if match.words else ""


def _closest(message: Message, match: Match, turn: Turn) -> Reply:
    offered = [intent for intent, _ in own_ranking(match)[:_OFFERED]]
    example = _example(message, offered[0], turn)
    like = f"My closest example is {example}. " if example else ""
    text = (
        f"I wasn't sure enough of any meaning for {quote(message.text)}. {like}"
        f"Did you mean {listed(map(intent_name, offered), 'or')}?"
    )
    buttons = [{"title": intent_name(i), "payload": _payload(message, i, turn)} for i in offered]
    return Reply(text, buttons, [_bars(own_ranking(match))], numbers=_numbers(message, match, turn))


def _payload(message: Message, intent: str, turn: Turn) -> str:
    """`/faq` would not say which answer is wanted, so a retrieval intent sends an example."""
    retrieves = any(name.startswith(f"utter_{intent}/") for name in turn.domain["responses"])
    near = turn.matcher.nearest(message.text, intent) if retrieves else None
    return near.text if near else f"/{intent}"


def _illustrated(
    text: str, message: Message, match: Match, turn: Turn, ranking: Ranking = ()
) -> Reply:
    drawn, line = [_bars(ranking or own_ranking(match))], ""
    if reading := phrases.leading(_hedged(match) or match.degrees):
        drawn.insert(0, pictures.hedge_effect(turn.lexicon.scale(reading.scale), reading))
        line = wording.reading_scale(reading, turn.lexicon)
    return Reply(text, (), drawn, line, _numbers(message, match, turn, ranking))


def _numbers(message: Message, match: Match, turn: Turn, ranking: Ranking = ()) -> str:
    lines = []
    for intent, chance in (ranking or own_ranking(match))[:_OFFERED]:
        near = turn.matcher.nearest(message.text, intent)
        like = f"; similarity {near.similarity:.2f} to {_shown(near.text)}" if near else ""
        lines.append(f"{intent_name(intent)}: confidence {chance:.2f}{like}.")
    for reading in _hedged(match) or match.degrees[:2]:
        lines += wording.moves(reading) or [wording.position(reading)]
    return "\n".join(lines)


def _hedged(match: Match) -> list[Reading]:
    """The hedged readings that a short answer has room for."""
    hedged = sorted((r for r in match.degrees if r.steps), key=lambda r: -r.weight)
    return hedged[: 2 if sum(len(r.steps) for r in hedged[:2]) <= 4 else 1]


def _example(message: Message, intent: str, turn: Turn) -> str:
    near = turn.matcher.nearest(message.text, intent)
    return _shown(near.text) if near else ""


def _shown(example: str) -> str:
    return quote(GAP.sub("...", example))


def _bars(ranking: Ranking) -> pictures.Picture:
    bars = [(intent_name(intent), chance) for intent, chance in ranking[:_OFFERED]]
    return pictures.ranking("What you may have meant", bars, percent=True)
