"""What every skill shares: the running model, the last message, errors, and forms."""

from __future__ import annotations

import json
import logging
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from rasa_sdk import Action, Tracker, events
from rasa_sdk.executor import CollectingDispatcher

from fuzzy_component.classifying import IntentMatcher
from fuzzy_component.errors import FuzzyError
from fuzzy_component.lessons.live import LiveMatcher
from fuzzy_component.lexicon import Lexicon
from fuzzy_component.skill_names import SKILL_ACTION
from rasa_bot import archives
from rasa_bot.actions import cues
from rasa_bot.actions.conversation import (
    LISTEN,
    Event,
    Message,
    is_the_bots_own,
    messages_in,
    said_again,
)
from rasa_bot.pictures import Picture, say

logger = logging.getLogger(__name__)

EXPLANATIONS: dict[str, Explanation] = {}
"""The skills that only explain, and so can be asked again, by their action names."""

_MOST_BYTES = 1100
"""With the events around it, a reply of this size adds just under 2 KB to the tracker."""
_NUMBERS, _NEVER_MIND = cues.pattern("numbers"), cues.pattern("never_mind")
_PROTEST = cues.pattern("protest")


@dataclass(frozen=True)
class Reply:
    """A skill's answer. Its text is complete without the pictures."""

    text: str
    buttons: Sequence[Mapping[str, str]] = ()
    pictures: Sequence[Picture] = ()
    instead: str = ""
    """A line of text for the channels that show no pictures."""
    numbers: str = ""
    """The figures behind the text, for a user who asks for them."""
    asks: bool = False
    """The text is a question, and the next message comes to the same skill as its answer."""
    then: Sequence[Event] = ()
    """Events that follow once the request is rewound."""
    note: Mapping[str, Any] | None = None
    """Kept as the metadata of the rewinding, where a later turn can find it."""


@dataclass(frozen=True)
class Turn:
    """A request to a skill, with the conversation so far."""

    tracker: Tracker
    domain: Mapping[str, Any]
    messages: Sequence[Message]

    @cached_property
    def exchange(self) -> Sequence[Message]:
        """The request, then the user's answers to the skill's questions."""
        start = max((i for i, m in enumerate(self.messages) if not m.is_answer), default=0)
        return self.messages[start:]

    @property
    def request(self) -> Message:
        return self.exchange[0]

    @property
    def text(self) -> str:
        """The request's words, without a closing "with the numbers". A button has none."""
        return "" if self.request.is_payload else _NUMBERS.sub("", self.request.text)

    @property
    def answers(self) -> list[str]:
        return [message.text for message in self.exchange[1:]]

    @property
    def last_message(self) -> Message | None:
        """The latest message that is not a request for explanation, a lesson or a payload."""
        ordinary = [message for message in self.messages if message.is_ordinary]
        meant = [message for message in ordinary if not _PROTEST.match(message.text)]
        return next(reversed(meant or ordinary), None)

    @property
    def last_text(self) -> str:
        return self.last_message.text if self.last_message else ""

    @cached_property
    def labels(self) -> dict[str, str]:
        """The plain words that the domain gives intents under `label`."""
        listed = (item for item in self.domain.get("intents") or () if isinstance(item, dict))
        described = (pair for item in listed for pair in item.items())
        return {name: str(own["label"]) for name, own in described if own and own.get("label")}

    @cached_property
    def live(self) -> LiveMatcher:
        return archives.live_for(self.request.metadata.get("model_id"))

    @property
    def trained(self) -> IntentMatcher:
        """The running model as it was trained."""
        return self.live.trained

    @cached_property
    def matcher(self) -> IntentMatcher:
        """The running model with its accepted lessons, as the classifier has it."""
        return self.live.current()

    @property
    def lexicon(self) -> Lexicon:
        return self.matcher.measure.lexicon

    def earlier(self) -> Iterator[Turn]:
        """The turns before this one, each as it stood when it was answered, the latest first."""
        turn = self
        while rest := turn.messages[: -len(turn.exchange)]:
            turn = replace(turn, messages=rest)
            yield turn


class Skill(Action, ABC):
    """An action that answers an aside, and leaves the dialogue as it found it."""

    action_name: str

    def __init__(self) -> None:
        # The SDK makes its actions at start-up, so no guest waits for the model to load.
        archives.preload(self.prepare)

    def name(self) -> str:
        return self.action_name

    def prepare(self, matcher: IntentMatcher) -> None:
        """Load whatever would make the first answer slow."""
        matcher.match("this first message is not very quick, as it reads the word lists")

    @abstractmethod
    def reply(self, turn: Turn) -> Reply | None:
        """The answer, or None for a message that turns out not to answer the skill's question."""

    def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any) -> list[Event]:
        turn = Turn(tracker, domain, messages_in(tracker.events_after_latest_restart()))
        reply = self._safe_reply(turn)
        if reply is None:
            # The skill's question is forgotten, and the bot takes the message as if it came fresh.
            return [events.UserUtteranceReverted(), *said_again(turn.messages[-1].event)]
        reply = _within_budget(reply)
        buttons = [dict(button) for button in reply.buttons]
        say(
            dispatcher, tracker, reply.text, *reply.pictures, instead=reply.instead, buttons=buttons
        )
        if reply.asks:
            # RulePolicy sends every message to the active loop, whatever its intent.
            return [events.ActiveLoop(self.name())]
        # Rewinding forgets any slot that quoted text has filled, and keeps stories on their
        # path. Rasa counts a loop as one turn, so the skill's questions go with it.
        done = [events.UserUtteranceReverted() | {"metadata": reply.note}, *reply.then]
        resumed = [events.FollowupAction(_form(turn) or LISTEN)]
        return done if done[-1]["event"] == "user" else done + resumed

    def _safe_reply(self, turn: Turn) -> Reply | None:
        if turn.answers and _NEVER_MIND.match(turn.answers[-1]):
            return Reply("All right, let's leave that.")
        if turn.answers and turn.messages[-1].is_payload:
            return None
        try:
            return self.reply(turn)
        except FuzzyError as error:
            return Reply(f"Sorry. {error}")
        except Exception:
            # The SDK would answer with the traceback, and Rasa would tell the user nothing.
            logger.exception("%s failed.", self.name())
            return Reply("Sorry, something went wrong on my side, so I can't answer that.")


class Explanation(Skill):
    """A skill that changes nothing, and keeps its figures for those who ask."""

    def __init__(self) -> None:
        super().__init__()
        EXPLANATIONS[self.name()] = self

    @abstractmethod
    def explain(self, turn: Turn) -> Reply | None:
        """The answer with its `numbers`, or None as for `reply`."""

    def reply(self, turn: Turn) -> Reply | None:
        if turn.answers and not is_the_bots_own(turn.messages[-1].intent):
            return None
        reply = self.explain(turn)
        if reply and reply.numbers and _NUMBERS.search(turn.request.text):
            # The figures take the pictures' room in the tracker.
            return replace(reply, text=f"{reply.text}\n{reply.numbers}", pictures=())
        return reply


def _within_budget(reply: Reply) -> Reply:
    """The reply without its last pictures, and then its last lines, if it is too large."""
    while (
        len(json.dumps([reply.text, reply.buttons, reply.pictures or reply.instead])) > _MOST_BYTES
    ):
        if reply.pictures:
            reply = replace(reply, pictures=reply.pictures[:-1])
        elif "\n" in reply.text:
            reply = replace(reply, text=reply.text.rpartition("\n")[0])
        else:
            break
    return reply


def _form(turn: Turn) -> str | None:
    """The form that the request interrupted. Run again, it repeats its question."""
    form = turn.request.form if turn.answers else turn.tracker.active_loop_name
    return None if not form or form.startswith(SKILL_ACTION) else form
