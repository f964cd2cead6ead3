"""Ending the form that takes a note for the manager."""

from __future__ import annotations

from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.events import SlotSet
from rasa_sdk.executor import CollectingDispatcher


class ActionPassNote(Action):
    def name(self) -> str:
        return "action_pass_note"

    def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any
    ) -> list[dict[str, Any]]:
        note, signature = tracker.get_slot("note"), tracker.get_slot("signature")
        dispatcher.utter_message(text=f'I\'ll give the manager this from {signature}: "{note}"')
        return [SlotSet("note", None), SlotSet("signature", None)]
