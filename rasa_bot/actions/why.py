"""Answering "why?", "why not a complaint?" and "why do you ask?"."""

from __future__ import annotations

from dataclasses import replace

from fuzzy_component.classifying.results import OFF_TOPIC
from rasa_bot.actions import cues, naming, quoting, recalling
from rasa_bot.actions.base import Explanation, Reply, Turn
from rasa_bot.actions.conversation import Message
from rasa_bot.actions.reasons import OFFERED, Case, closest, contrast, own_ranking, reasons
from rasa_bot.wording import listed, quote

NOTHING_YET = Reply("You haven't told me anything yet. Say something, then ask me about it.")

_RIVAL, _WHY_ASK = cues.pattern("rival"), cues.pattern("why_ask")
_RELATED = 0.25


class ActionFuzzyWhy(Explanation):
    action_name = "action_fuzzy_why"

    def explain(self, turn: Turn) -> Reply | None:
        if _WHY_ASK.search(turn.text) and (asked := recalling.question_asked(turn)):
            return Reply(recalling.reason(asked) or "I ask because I need to know it to go on.")
        wanted = turn.answers[-1] if turn.answers else _rival(turn.text)
        message = turn.last_message if wanted else recalling.message_meant(turn)
        if message is None:
            return NOTHING_YET
        case = _case(message, turn)
        if not case.ranking:
            return Reply("I found no words in your last message that I could read.")
        if wanted:
            if rival := _intent_named(wanted, case):
                return contrast(case, rival, "")
            if turn.answers:
                return None
            if rival := _intent_described(wanted, case):
                return contrast(case, rival, f" (my nearest to {quote(wanted)})")
            if message.intent != OFF_TOPIC:
                others = listed((case.label(intent) for intent, _ in case.ranking[:4]), "or")
                question = f"Which meaning did you expect, such as {others}?"
                return Reply(f"I have no meaning like {quote(wanted)}. {question}", asks=True)
        if message.intent == OFF_TOPIC and not message.filled_a_form:
            return closest(case)
        reply = reasons(case)
        outcomes = list(filter(None, map(recalling.reason, message.events("bot"))))
        return replace(reply, text=" ".join([*outcomes[:1], reply.text]))


def _case(message: Message, turn: Turn) -> Case:
    match = turn.matcher.match(message.text, message.question, most=len(turn.matcher.intents))
    # These are the readings that filled any slot.
    degrees = turn.matcher.finder.find(message.text, message.question).degrees
    return Case(turn, message, replace(match, degrees=degrees))


def _rival(request: str) -> str:
    """The words for the intent that the user expected, if the request has any."""
    if marked := quoting.quoted(request):
        return marked[-1] if _RIVAL.match(quoting.unquoted(request)) else ""
    lead = _RIVAL.match(request)
    rest = quoting.bare(request[lead.end() :]) if lead else ""
    return rest if naming.says_something(rest) else ""


def _intent_named(phrase: str, case: Case) -> str | None:
    named = naming.intents_by_name(phrase, case.turn)
    # Of several that fit, the likeliest one that lost is the one worth contrasting.
    return next(
        (intent for intent, _ in [*case.ranking[1:], case.ranking[0]] if intent in named), None
    )


def _intent_described(phrase: str, case: Case) -> str | None:
    """A guess, which the reply owns up to: the losing intent that the phrase reads as."""
    if naming.intent_named(phrase, case.turn) == case.chosen:
        return case.chosen
    for intent, _ in own_ranking(case.matcher.match(phrase))[:OFFERED]:
        near = case.matcher.nearest(phrase, intent)
        if (
            intent != case.chosen
            and near
            and case.matcher.measure.score(phrase, near.text) >= _RELATED
        ):
            return intent
    return None
