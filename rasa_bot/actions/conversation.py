"""What a conversation's events say about the messages in it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from rasa_sdk import events

from fuzzy_component.classifying.results import EXPLANATION_KEY
from fuzzy_component.skill_names import SKILL_ACTION, SKILL_INTENT
from rasa_bot.operator import CLIENT_KEY

Event = dict[str, Any]

LISTEN, REQUESTED_SLOT = "action_listen", "requested_slot"
_SETTLED = "fuzzy_settled"


@dataclass(frozen=True, eq=False)
class Message:
    """A user's message, and what came of it."""

    event: Event
    after: list[Event] = field(default_factory=list)
    """The events up to the next message."""
    is_answer: bool = False
    """It answers a question that a skill asked."""
    form: str | None = None
    """The bot's form that was waiting for an answer."""
    asked_for: str | None = None
    """The slot that the form was waiting for."""
    follows: Message | None = field(default=None, repr=False)
    """The message before it, of those that Rasa has not rewound."""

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
    def confidence(self) -> float:
        return (self.parsed.get("intent") or {}).get("confidence") or 0.0

    @property
    def entities(self) -> list[dict[str, Any]]:
        return self.parsed.get("entities") or []

    @property
    def explanation(self) -> dict[str, Any]:
        return self.parsed.get(EXPLANATION_KEY) or {}

    @property
    def question(self) -> str | None:
        """The bot's question, if the message was read as leaning on it."""
        return self.explanation.get("question")

    @property
    def mentions(self) -> list[list[int]]:
        """In a request to a skill, the spans of what it is about."""
        return self.explanation.get("mentions") or []

    @property
    def metadata(self) -> dict[str, Any]:
        """What the channel sent, with Rasa's `model_id` and `assistant_id`."""
        return self.event.get("metadata") or {}

    @property
    def client(self) -> str | None:
        """Stands for the address that it came from, where the channel knows that."""
        return str(self.metadata.get(CLIENT_KEY) or "")[:64] or None

    def events(self, kind: str) -> list[Event]:
        return [event for event in self.after if event["event"] == kind]

    @property
    def actions(self) -> list[str]:
        return [event.get("name") or "" for event in self.events("action")]

    @property
    def slots(self) -> dict[str, Any]:
        """The slots that it set, with their last values."""
        return {e["name"]: e["value"] for e in self.events("slot") if e["name"] != REQUESTED_SLOT}

    @property
    def is_payload(self) -> bool:
        """Sent by a button or by Rasa's trigger endpoint, so that no classifier read it."""
        return self.text.lstrip().startswith((f"/{self.intent}", "EXTERNAL: "))

    @property
    def is_repeated(self) -> bool:
        """An action had the bot take it again, with its meaning settled."""
        return bool(self.parsed.get(_SETTLED))

    @property
    def filled_a_form(self) -> bool:
        rejected = self.events("action_execution_rejected")
        return self.actions[:1] == [self.form] and not rejected

    @property
    def is_ordinary(self) -> bool:
        """Neither a request for explanation, a lesson, an answer to those, nor a payload."""
        for_a_skill = not is_the_bots_own(self.intent) or self.is_answer
        return bool(self.text.strip()) and not for_a_skill and not self.is_payload


def is_the_bots_own(intent: str) -> bool:
    return not intent.startswith(SKILL_INTENT)


def said_again(event: Event, **parsed: Any) -> list[Event]:
    """Events by which the bot takes a user's message afresh, with these parts of its parse."""
    parsed = (event.get("parse_data") or {}) | parsed
    again = {key: value for key, value in event.items() if key != "timestamp"}
    again |= {"text": parsed.get("text", event["text"]), "parse_data": parsed}
    return [events.ActionExecuted(LISTEN), again]


def meaning(intent: str, entities: Iterable[dict[str, Any]]) -> dict[str, Any]:
    """The parts of a parse that settle what a message means."""
    settled = {"name": intent, "confidence": 1.0}
    found = {"intent": settled, "intent_ranking": [settled], "entities": list(entities)}
    return found | {EXPLANATION_KEY: {}, _SETTLED: True}


def messages_in(history: Iterable[Event]) -> list[Message]:
    """The messages, oldest first, with those that Rasa has rewound: a fallback rewinds its own.

    Only those of the last one's channel count. A sender id that is proved on one channel can be
    merely claimed on another.
    """
    messages: list[Message] = []
    asking, form, slot, standing = False, None, None, None
    for event in history:
        kind, name = event["event"], event.get("name") or ""
        if kind == "user":
            messages.append(Message(event, [], asking, form, slot, standing))
            # Rasa counts a skill's question and its answers as one turn.
            standing = standing if asking else messages[-1]
        elif messages:
            messages[-1].after.append(event)
        if kind == "slot" and name == REQUESTED_SLOT:
            slot = event["value"]
        elif kind == "rewind":
            form = standing.form if standing else form
            asking, standing = False, standing and standing.follows
        elif kind in ("active_loop", "session_started"):
            asking = name.startswith(SKILL_ACTION)
            form = form if asking else name or None
            standing = standing if kind == "active_loop" else None
    return [message for message in messages if message.channel == messages[-1].channel]
