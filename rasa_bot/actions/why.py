"""Answering "why?" about the previous message."""

from __future__ import annotations

from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.executor import CollectingDispatcher

from fuzzy_component.errors import FuzzyError
from rasa_bot import archives
from rasa_bot.wording import intent_name, text_scale


class ActionFuzzyWhy(Action):
    def name(self) -> str:
        return "action_fuzzy_why"

    def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any
    ) -> list[dict[str, Any]]:
        said = [event for event in tracker.events if event["event"] == "user"]
        ordinary = [e for e in said if not e["parse_data"]["intent"]["name"].startswith("fuzzy_")]
        if not ordinary:
            dispatcher.utter_message(text="Tell me something first, and I'll say how I read it.")
            return []
        try:
            matcher = archives.matcher_for(said[-1]["metadata"].get("model_id"))
            match = matcher.match(ordinary[-1]["text"])
        except FuzzyError as error:
            dispatcher.utter_message(text=f"I can't explain that. {error}")
            return []
        lines = [
            f'It is closest to "{near.text}" ({intent_name(near.intent)}).'
            for near in match.nearest[:1]
        ]
        for reading in match.degrees:
            for step in reading.steps:
                moved = f"from {step.before:+.2f} to {step.after:+.2f}"
                lines.append(f'"{step.hedge.text}" moves "{reading.word}" {moved}.')
            lines.append(text_scale(reading, matcher.measure.lexicon))
        dispatcher.utter_message(text="\n".join(lines))
        return []
