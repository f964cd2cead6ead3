"""Teaching in chat: correcting an intent, rating a pair, and undoing either."""

from __future__ import annotations

import asyncio
import logging
import time
from typing import Any

from rasa_sdk import Tracker
from rasa_sdk.executor import CollectingDispatcher

from fuzzy_component.fitting.report import changes
from fuzzy_component.lessons.live import POLL_SECONDS
from fuzzy_component.lessons.records import Lesson, StoreError
from rasa_bot import operator
from rasa_bot.actions import naming, teach_phrases
from rasa_bot.actions.base import Reply, Skill, Turn
from rasa_bot.actions.conversation import Event, is_the_bots_own
from rasa_bot.wording import intent_name, listed, quote

logger = logging.getLogger(__name__)

_OFFERED = 4
_SURE = 0.7


class Teaching(Skill):
    """A skill that writes to the lesson store."""

    async def run(  # type: ignore[override]
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any
    ) -> list[Event]:
        # A slow store must not hold up everyone else's actions.
        return await asyncio.to_thread(super().run, dispatcher, tracker, domain)


class ActionFuzzyTeachIntent(Teaching):
    action_name = "action_fuzzy_teach_intent"

    def reply(self, turn: Turn) -> Reply | None:
        if turn.last_message is None:
            return Reply("Tell me something first, and then what you meant by it.")
        text = turn.last_message.text
        phrase = teach_phrases.meant(turn.exchange[-1].text)
        if turn.answers and turn.exchange[-1].intent != "fuzzy_teach_intent":
            # What names no one intent is no answer to the question, but the user moving on.
            named = naming.intents_by_name(turn.answers[-1], turn.matcher.intents)
            return _teach(Lesson.example(text, named[0]), turn) if len(named) == 1 else None
        # A name that fits several intents is not settled by a guess.
        ambiguous = len(naming.intents_by_name(phrase, turn.matcher.intents)) > 1
        if naming.says_something(phrase) and not ambiguous:
            if intent := naming.intent_named(phrase, turn.matcher, _SURE):
                return _teach(Lesson.example(text, intent), turn)
        offered = _likely_intents(phrase, text, turn)
        buttons = [{"title": intent_name(i), "payload": f"no, I meant {i}"} for i in offered]
        choices = listed(map(intent_name, offered), "or")
        return Reply(f"What did {quote(text)} mean? Perhaps {choices}?", buttons, asks=True)


class ActionFuzzyTeachPair(Teaching):
    action_name = "action_fuzzy_teach_pair"

    def reply(self, turn: Turn) -> Reply:
        if pair := teach_phrases.rated_pair(turn.request.text):
            return _teach(Lesson.pair(*pair), turn)
        return Reply(
            'To teach me a word, say: "toasty" means "quite warm". To rate two texts, say: '
            '"it is noisy" and "it is loud" are 9 out of 10 alike.'
        )


class ActionFuzzyUndo(Teaching):
    action_name = "action_fuzzy_undo"

    def reply(self, turn: Turn) -> Reply:
        trusted = _is_operator(turn)
        try:
            undone = turn.live.store.undo(turn.tracker.sender_id, trusted)
        except StoreError as error:
            return _failure("I could not undo that, so it still stands.", error, trusted)
        if undone is None:
            return Reply("There is no lesson of this conversation that I can undo.")
        if not trusted:
            # Anyone can claim a sender id, so the lesson is not repeated.
            return Reply("Undone: I have withdrawn your last suggestion.")
        _let_classifiers_catch_up()
        return Reply(f"Undone: I have forgotten that {_said(undone)}.")


def _likely_intents(phrase: str, text: str, turn: Turn) -> list[str]:
    """Those that the user's words point to, then the message's runners-up."""
    taken = turn.last_message.intent if turn.last_message else ""
    by_phrase = turn.matcher.match(phrase).ranking[:2] if naming.says_something(phrase) else []
    ranked = [intent for intent, _ in by_phrase + turn.matcher.match(text).ranking]
    others = [intent for intent in ranked if intent != taken]
    likely = dict.fromkeys([*naming.intents_by_name(phrase, turn.matcher.intents), *others, taken])
    return [
        intent for intent in likely if intent in turn.matcher.intents and is_the_bots_own(intent)
    ][:_OFFERED]


def _teach(lesson: Lesson, turn: Turn) -> Reply:
    trusted, overlay, before = _is_operator(turn), turn.live.overlay, turn.matcher.measure
    try:
        accepted = turn.live.store.lessons()
        rival = overlay.contradicted(lesson, accepted)
        others = [old for old in accepted if (old.key, old.rating) != (lesson.key, lesson.rating)]
        lesson = overlay.ready(lesson, others) if trusted else lesson
        turn.live.store.add(lesson, turn.tracker.sender_id)
    except StoreError as error:
        return _failure("I could not save that lesson, so I have not learnt it.", error, trusted)
    buttons = []
    if trusted:
        _let_classifiers_catch_up()
        lines = [f"Got it: {_said(lesson)}."]
        moved = changes(before, lesson.entries, {})
        lines += [f"So {change}." for change in moved[:2] if change.kind != "likeness"]
    else:
        lines = [f"Thank you. I'll use this once it has passed review: {_said(lesson)}."]
        if lesson.intent:
            # A guest who corrects the bot still wants the answer.
            title = f"Go on with {intent_name(lesson.intent)}"
            buttons.append({"title": title, "payload": f"/{lesson.intent}"})
    if rival:
        overruled = " The new lesson overrules it." if trusted else ""
        lines.append(f"That contradicts what I had stored: {_said(rival)}.{overruled}")
    return Reply("\n".join([*lines, 'Say "undo that" to take it back.']), buttons)


def _is_operator(turn: Turn) -> bool:
    sender = turn.tracker.sender_id
    return all(operator.is_operator(sender, message.event) for message in turn.exchange)


def _let_classifiers_catch_up() -> None:
    """Whoever reads the confirmation may try the lesson at once."""
    time.sleep(2.5 * POLL_SECONDS)


def _failure(text: str, error: StoreError, trusted: bool) -> Reply:
    logger.error("%s", error)
    # The cause names hosts and files, which are not a stranger's business.
    return Reply(f"Sorry, {text} {error if trusted else 'Please try again later.'}")


def _said(lesson: Lesson) -> str:
    return lesson.told(quote, intent_name)
