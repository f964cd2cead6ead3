"""The question and the end of the form that takes a note for the manager."""

from __future__ import annotations

from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.events import SlotSet
from rasa_sdk.executor import CollectingDispatcher

from actions import guest_book

_REASON = "I ask so that I can pass your words on to the manager."
_LONGEST_CANCELLING = 8
"""A longer message is a note, even one about a change of mind."""


class ActionAskNote(Action):
    """An action, because `rasa train` warns of a form's `utter_ask_` response as unused."""

    def name(self) -> str:
        return "action_ask_note"

    def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any
    ) -> list[dict[str, Any]]:
        dispatcher.utter_message(text="What should the note say?", metadata={"reason": _REASON})
        return []


class ActionPassNote(Action):
    def name(self) -> str:
        return "action_pass_note"

    def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any
    ) -> list[dict[str, Any]]:
        note, intent = tracker.get_slot("note"), tracker.latest_message["intent"]["name"]
        if intent == "cancel" and len(note.split()) <= _LONGEST_CANCELLING:
            dispatcher.utter_message(text="All right, I won't leave a note.")
        else:
            guest_book.write(tracker, note=note)
            dispatcher.utter_message(text=f'I will give the manager this note: "{note}"')
        return [SlotSet("note", None)]
