"""The question and the end of the form that takes a note for the manager."""

from __future__ import annotations

from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.events import SlotSet
from rasa_sdk.executor import CollectingDispatcher


class ActionAskNote(Action):
    """An action, because `rasa train` warns of a form's `utter_ask_` response as unused."""

    def name(self) -> str:
        return "action_ask_note"

    def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any
    ) -> list[dict[str, Any]]:
        dispatcher.utter_message(text="What should the note say?")
        return []


class ActionPassNote(Action):
    def name(self) -> str:
        return "action_pass_note"

    def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any
    ) -> list[dict[str, Any]]:
        text = f'I will give the manager this note: "{tracker.get_slot("note")}"'
        dispatcher.utter_message(text=text)
        return [SlotSet("note", None)]
