"""What a conversation's events say about the messages in it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from fuzzy_component.matching.records import EXPLANATION_KEY
from fuzzy_component.skill_names import SKILL_ACTION, SKILL_INTENT

Event = dict[str, Any]

FALLBACK = "nlu_fallback"


@dataclass(frozen=True)
class Message:
    """A user's message, and the actions that answered it."""

    event: Event
    actions: list[str] = field(default_factory=list)
    is_answer: bool = False
    """It answers a question that a skill asked."""
    form: str | None = None
    """The bot's form that was waiting for an answer."""

    @property
    def text(self) -> str:
        return self.event.get("text") or ""

    @property
    def channel(self) -> str | None:
        return self.event.get("input_channel")

    @property
    def parsed(self) -> dict[str, Any]:
        return self.event.get("parse_data") or {}

    @property
    def intent(self) -> str:
        return (self.parsed.get("intent") or {}).get("name") or ""

    @property
    def question(self) -> str | None:
        """The bot's question, if the message was read as leaning on it."""
        return (self.parsed.get(EXPLANATION_KEY) or {}).get("question")

    @property
    def metadata(self) -> dict[str, Any]:
        """What the channel sent, with Rasa's `model_id` and `assistant_id`."""
        return self.event.get("metadata") or {}

    @property
    def is_payload(self) -> bool:
        """Sent by a button or by Rasa's trigger endpoint, so that no classifier read it."""
        return self.text.lstrip().startswith((f"/{self.intent}", "EXTERNAL: "))

    @property
    def filled_a_form(self) -> bool:
        return self.actions[:1] == [self.form]

    @property
    def is_ordinary(self) -> bool:
        """Neither a request for explanation, a lesson, an answer to those, nor a payload."""
        for_a_skill = not is_the_bots_own(self.intent) or self.is_answer
        return bool(self.text.strip()) and not for_a_skill and not self.is_payload


def is_the_bots_own(intent: str) -> bool:
    return not intent.startswith(SKILL_INTENT)


def messages_in(events: Iterable[Event]) -> list[Message]:
    """The messages, oldest first, with those that Rasa has rewound: a fallback rewinds its own.

    Only those of the last one's channel count. A sender id that is proved on one channel can be
    merely claimed on another.
    """
    messages: list[Message] = []
    asking, form = False, None
    for event in events:
        kind, name = event["event"], event.get("name") or ""
        if kind == "user":
            messages.append(Message(event, is_answer=asking, form=form))
        elif kind == "action" and messages:
            messages[-1].actions.append(name)
        elif kind in ("active_loop", "rewind", "session_started"):
            asking = name.startswith(SKILL_ACTION)
            form = form if asking or kind == "rewind" else name or None
    return [message for message in messages if message.channel == messages[-1].channel]
