"""Serving each request of a message that makes several."""

from __future__ import annotations

from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.executor import CollectingDispatcher

from fuzzy_component.classifying.results import EXPLANATION_KEY
from rasa_bot.actions.conversation import Event, Message, meaning, said_again

_SURE = 0.8
"""A clause that is less clear by itself may only go on about the one before."""


def _matter(intent: str) -> str:
    """Two grades of one thing are one request."""
    group = intent.replace("set_temperature", "room").partition("_")[0]
    return intent if group == "ask" else group


class ActionServeNext(Action):
    """At the end of a rule, has the bot take the next request as a message of its own."""

    def name(self) -> str:
        return "action_serve_next"

    def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any) -> list[Event]:
        message = Message(tracker.get_last_event_for("user") or {})
        clauses = message.explanation.get("clauses") or []
        # Where the whole message has none of its clauses' intents, it was one request after all.
        served = next((c for c in clauses if c["intent"] == message.intent), None)
        waiting = [
            clause
            for clause in (clauses if served else ())
            if _matter(clause["intent"]) != _matter(message.intent) and clause["confidence"] > _SURE
        ]
        if not waiting:
            return []
        text = waiting[0]["text"]
        entities = [e for e in message.entities if str(e.get("text", e["value"])) in text]
        parsed = meaning(waiting[0]["intent"], entities) | {EXPLANATION_KEY: {"clauses": waiting}}
        return said_again(message.event, text=text, **parsed)
