"""A fuzzy controller that moves the thermostat by as much as the guest is cold or hot."""

from __future__ import annotations

from typing import Any

import numpy as np
import skfuzzy
from rasa_sdk import Action, Tracker
from rasa_sdk.events import SlotSet
from rasa_sdk.executor import CollectingDispatcher

LOWEST, HIGHEST = 16.0, 28.0
# One rule a row: how the guest feels, on the temperature scale, and the change in degrees Celsius.
RULES = {
    "room_freezing": (-0.9, 4.0),
    "room_chilly": (-0.25, 1.0),
    "room_warm": (0.25, -1.0),
    "room_boiling": (0.9, -4.0),
}
_CHANGES = np.linspace(-5, 5, 201)


def change_for(feeling: float) -> float:
    """Mamdani inference: each rule fires by how near the feeling is, then take the centroid."""
    advice = np.zeros_like(_CHANGES)
    for typical, change in RULES.values():
        if typical * feeling > 0:
            firing = skfuzzy.trimf(np.array([feeling]), [typical - 0.65, typical, typical + 0.65])
            outcome = skfuzzy.trimf(_CHANGES, [change - 1, change, change + 1])
            advice = np.fmax(advice, np.fmin(firing, outcome))
    return round(2 * skfuzzy.defuzz(_CHANGES, advice, "centroid")) / 2 if advice.any() else 0.0


def feeling_in(message: dict[str, Any]) -> float:
    """The temperature that the guest stated, or else the one that is typical of the intent."""
    typical = RULES[message["intent"]["name"]][0]
    stated = [
        -entity["value"] if entity.get("wished") else entity["value"]
        for entity in message["entities"]
        if entity["entity"] == "temperature" and isinstance(entity["value"], float)
    ]
    return next((value for value in reversed(stated) if value * typical > 0), typical)


class ActionSetThermostat(Action):
    def name(self) -> str:
        return "action_set_thermostat"

    def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any
    ) -> list[dict[str, Any]]:
        before = tracker.get_slot("thermostat")
        after = min(HIGHEST, max(LOWEST, before + change_for(feeling_in(tracker.latest_message))))
        if after == before:
            text = f"The thermostat is at its limit of {after:g} °C, so I'll send someone up."
        else:
            way = "up" if after > before else "down"
            text = (
                f"I've turned the thermostat {way} by {abs(after - before):g} °C, to {after:g} °C."
            )
        dispatcher.utter_message(text=text)
        return [SlotSet("thermostat", after)]
