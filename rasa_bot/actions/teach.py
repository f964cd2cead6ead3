"""Teaching in chat: correcting an intent, rating a pair, and undoing either."""

from __future__ import annotations

import asyncio
import logging
import time
from dataclasses import replace
from functools import partial
from typing import Any

from rasa_sdk import Tracker
from rasa_sdk.executor import CollectingDispatcher

from fuzzy_component.fitting.report import changes
from fuzzy_component.lessons.lesson import Lesson, StoreError
from fuzzy_component.lessons.live import POLL_SECONDS
from fuzzy_component.skill_names import CORRECTION
from rasa_bot import operator
from rasa_bot.actions import corrections, naming, quoting, teach_phrases
from rasa_bot.actions.base import Reply, Skill, Turn
from rasa_bot.actions.conversation import Event, Message
from rasa_bot.wording import intent_name, listed, quote

logger = logging.getLogger(__name__)

_OFFERED = 4
_SURE, _SURE_REQUEST = 0.7, 0.9
"""Short of these in the intent meant, or in the request being a lesson at all, the bot asks."""
_TAUGHT, _ACCEPTED, _UNDONE = "fuzzy_taught", "fuzzy_accepted", "fuzzy_undone"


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
        misread, correction = turn.last_message, turn.exchange[-1]
        if misread is None:
            return Reply("Tell me something first, and then what you meant by it.")
        if turn.answers and correction.intent != CORRECTION:
            # What names no one intent is no answer to the question, but the user moving on.
            named = naming.intents_by_name(correction.text, turn)
            return _corrected(misread, named[0], turn) if len(named) == 1 else None
        phrase = teach_phrases.meant(correction.text, correction.mentions)
        sure = phrase and correction.confidence >= _SURE_REQUEST
        if sure and corrections.gives_a_value(misread, phrase, turn):
            return corrections.with_value(misread, phrase, turn)
        # A name that fits several intents is not settled by a guess.
        named = naming.intents_by_name(phrase, turn)
        if sure and naming.says_something(phrase) and len(named) < 2:
            if intent := naming.intent_named(phrase, turn, _SURE):
                return _corrected(misread, intent, turn)
        if sure and turn.request.form and not named:
            return corrections.with_value(misread, phrase, turn)
        if misread.filled_a_form:
            return Reply('To change your answer, say "no, I meant" and then the right one.')
        offered = {i: naming.label(i, misread.text, turn) for i in _likely(phrase, misread, turn)}
        buttons = [
            {"title": label.strip('"'), "payload": f"no, I meant {intent}"}
            for intent, label in offered.items()
        ]
        choices = listed(offered.values(), "or")
        return Reply(f"What did {quote(misread.text)} mean? Perhaps {choices}?", buttons, asks=True)


class ActionFuzzyTeachPair(Teaching):
    action_name = "action_fuzzy_teach_pair"

    def reply(self, turn: Turn) -> Reply:
        pair = teach_phrases.rated_pair(turn.request.text)
        if pair and turn.request.confidence >= _SURE_REQUEST:
            return _teach(Lesson.pair(*pair), turn)
        if len(texts := pair[:2] if pair else quoting.pieces(turn)) == 2:
            first, second = texts
            buttons = [
                {"title": title, "payload": f'"{first}" {verb} "{second}"'}
                for title, verb in (("They do", "means"), ("They do not", "does not mean"))
            ]
            return Reply(f"Do {quote(first)} and {quote(second)} mean the same?", buttons)
        return Reply(
            'To teach me a word, say: "toasty" means "quite warm". To rate two texts, say: '
            '"it is noisy" and "it is loud" are 9 out of 10 alike.'
        )


class ActionFuzzyUndo(Teaching):
    action_name = "action_fuzzy_undo"

    def reply(self, turn: Turn) -> Reply:
        trusted = _is_operator(turn)
        digest = _last_confirmed(turn, trusted)
        if digest is None:
            return Reply("There is no lesson of this conversation that I can undo.")
        try:
            undone = turn.live.store.undo(turn.tracker.sender_id, digest)
        except StoreError as error:
            return _failure("I could not undo that, so it still stands.", error, trusted)
        if trusted:
            _let_classifiers_catch_up()
            lesson = _said(undone, turn) if undone else "lesson already"
            return Reply(f"Undone: I have forgotten that {lesson}.", note={_UNDONE: digest})
        # Anyone can claim a sender id, so the lesson is not repeated.
        text = "Undone: I have withdrawn your last suggestion."
        gone = "Your last suggestion no longer waits for review, so I can't withdraw it."
        return Reply(text if undone else gone, note={_UNDONE: digest})


def _last_confirmed(turn: Turn, trusted: bool) -> str | None:
    """The conversation names the lesson, so an undo repeated after a crash takes no other."""
    standing: dict[str, bool] = {}
    for event in (event for message in turn.messages for event in message.events("rewind")):
        note = event.get("metadata") or {}
        standing.pop(note.get(_UNDONE) or note.get(_TAUGHT) or "", None)
        standing |= {note[_TAUGHT]: note[_ACCEPTED]} if _TAUGHT in note else {}
    return next((digest for digest in reversed(standing) if standing[digest] == trusted), None)


def _likely(phrase: str, misread: Message, turn: Turn) -> list[str]:
    """The intents that the user's words point to, then the message's runners-up."""
    by_phrase = turn.matcher.match(phrase).ranking[:2] if naming.says_something(phrase) else []
    ranked = [intent for intent, _ in by_phrase + turn.matcher.match(misread.text).ranking]
    others = [intent for intent in ranked if intent != misread.intent]
    likely = dict.fromkeys([*naming.intents_by_name(phrase, turn), *others, misread.intent])
    return [intent for intent in likely if intent in turn.matcher.intents][:_OFFERED]


def _corrected(misread: Message, intent: str, turn: Turn) -> Reply:
    reply = _teach(Lesson.example(misread.text, intent), turn)
    return replace(reply, then=corrections.served(misread, intent, turn))


def _teach(lesson: Lesson, turn: Turn) -> Reply:
    trusted, overlay, before = _is_operator(turn), turn.live.overlay, turn.matcher.measure
    try:
        accepted = turn.live.store.lessons()
        rival = overlay.contradicted(lesson, accepted)
        others = [old for old in accepted if (old.key, old.rating) != (lesson.key, lesson.rating)]
        lesson = next(overlay.ready([lesson], others)) if trusted else lesson
        turn.live.store.add(lesson, turn.tracker.sender_id, turn.request.client)
    except StoreError as error:
        return _failure("I could not save that lesson, so I have not learnt it.", error, trusted)
    if trusted:
        _let_classifiers_catch_up()
        lines = [f"Got it: {_said(lesson, turn)}."]
        moved = changes(before, lesson.entries, {})
        lines += [f"So {change}." for change in moved[:2] if change.kind != "likeness"]
    else:
        lines = [f"Thank you. I'll use this once it has passed review: {_said(lesson, turn)}."]
    if rival:
        overruled = " The new lesson overrules it." if trusted else ""
        lines.append(f"That contradicts what I had stored: {_said(rival, turn)}.{overruled}")
    lines.append('Say "undo that" to take it back.')
    return Reply("\n".join(lines), note={_TAUGHT: lesson.digest, _ACCEPTED: trusted})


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


def _said(lesson: Lesson, turn: Turn) -> str:
    """An operator knows the intents by their names."""
    plainly = partial(naming.label, text=lesson.text, turn=turn)
    return lesson.told(quote, intent_name if _is_operator(turn) else plainly)
