"""What every skill shares: the running model, the last message, errors, and forms."""

from __future__ import annotations

import logging
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from rasa_sdk import Action, Tracker, events
from rasa_sdk.executor import CollectingDispatcher

from fuzzy_component.errors import FuzzyError
from fuzzy_component.lexicon import Lexicon
from fuzzy_component.matching import IntentMatcher
from rasa_bot import archives
from rasa_bot.actions.conversation import Event, Message, messages_in

logger = logging.getLogger(__name__)

_LISTEN = "action_listen"


@dataclass(frozen=True)
class Reply:
    """A skill's answer. Its text is complete without the pictures."""

    text: str
    buttons: Sequence[Mapping[str, str]] = ()
    pictures: Sequence[Mapping[str, Any]] = ()
    asks: bool = False
    """The text is a question, and the next message comes to the same skill as its answer."""


@dataclass(frozen=True)
class Turn:
    """A request to a skill, with the conversation so far."""

    tracker: Tracker
    domain: Mapping[str, Any]
    messages: Sequence[Message]

    @cached_property
    def exchange(self) -> Sequence[Message]:
        """The request, then the user's answers to the skill's questions."""
        start = max(i for i, message in enumerate(self.messages) if not message.is_answer)
        return self.messages[start:]

    @property
    def request(self) -> Message:
        return self.exchange[0]

    @property
    def answers(self) -> list[str]:
        return [message.text for message in self.exchange[1:]]

    @property
    def last_message(self) -> Message | None:
        """The latest message that is not a request for explanation, a lesson or a payload."""
        return next((m for m in reversed(self.messages) if m.is_ordinary), None)

    @cached_property
    def trained(self) -> IntentMatcher:
        """The running model as it was trained."""
        return archives.matcher_for(self.request.metadata.get("model_id"))

    @cached_property
    def matcher(self) -> IntentMatcher:
        """The running model with its accepted lessons, as the classifier has it."""
        return self.trained

    @property
    def lexicon(self) -> Lexicon:
        return self.matcher.measure.lexicon


class Skill(Action, ABC):
    """An action that answers an aside, and leaves the dialogue as it found it."""

    action_name: str

    def __init__(self) -> None:
        archives.preload()

    def name(self) -> str:
        return self.action_name

    @abstractmethod
    def reply(self, turn: Turn) -> Reply | None:
        """The answer, or None for a message that turns out not to answer the skill's question."""

    def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any) -> list[Event]:
        turn = Turn(tracker, domain, messages_in(tracker.events_after_latest_restart()))
        reply = self._safe_reply(turn)
        if reply is None:
            return _hand_back(turn.messages[-1])
        # `text=` is never interpolated, so braces in a quoted message stay as they are.
        dispatcher.utter_message(text=reply.text, buttons=[dict(b) for b in reply.buttons])
        if reply.asks:
            # RulePolicy sends every message to the active loop, whatever its intent.
            return [events.ActiveLoop(self.name())]
        # Rewinding forgets any slot that quoted text has filled, and keeps stories on their
        # path. Rasa counts a loop as one turn, so the skill's questions go with it.
        return [events.UserUtteranceReverted(), events.FollowupAction(_form(turn) or _LISTEN)]

    def _safe_reply(self, turn: Turn) -> Reply | None:
        try:
            return self.reply(turn)
        except FuzzyError as error:
            return Reply(f"Sorry, I can't do that. {error}")
        except Exception:
            # The SDK would answer with the traceback, and Rasa would tell the user nothing.
            logger.exception("%s failed.", self.name())
            return Reply("Sorry, something went wrong on my side, so I can't answer that.")


def _form(turn: Turn) -> str | None:
    """The form that the request interrupted. Run again, it repeats its question."""
    forms = turn.domain.get("forms") or {}
    if turn.tracker.active_loop_name in forms:
        return turn.tracker.active_loop_name
    if not turn.answers:
        return None
    loops = [
        event.get("name")
        for event in turn.tracker.events_after_latest_restart()
        if event["event"] in ("active_loop", "session_started")
    ]
    before = [name for name in loops if name != turn.tracker.active_loop_name]
    return next((n for n in reversed(before) if not n or n in forms), None)


def _hand_back(message: Message) -> list[Event]:
    """Forget the skill's question, and let the bot take the message as if it came fresh."""
    again = {key: value for key, value in message.event.items() if key != "timestamp"}
    return [events.UserUtteranceReverted(), events.ActionExecuted(_LISTEN), again]
