"""A fuzzy controller that moves the thermostat by as much as the guest is cold or hot."""

from __future__ import annotations

from typing import Any

import numpy as np
import skfuzzy
from rasa_sdk import Action, Tracker
from rasa_sdk.events import SlotSet
from rasa_sdk.executor import CollectingDispatcher

from fuzzy_component.reading import Reader

LOWEST, HIGHEST = 16.0, 28.0
_FAHRENHEIT = 50
"""No room is this hot in °C."""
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


def named_in(message: dict[str, Any]) -> float | None:
    """The last number of the message that could be a room's temperature, in °C."""
    numbers = [quantity.said for quantity in Reader().read(message["text"]).quantities]
    celsius = [(number - 32) / 1.8 if number >= _FAHRENHEIT else number for number in numbers]
    return next((round(2 * value) / 2 for value in reversed(celsius) if 10 <= value <= 35), None)


def wanted(message: dict[str, Any], before: float) -> tuple[float | None, str]:
    """The temperature to set, and the reason for it."""
    if message["intent"]["name"] == "set_temperature":
        return named_in(message), "I set the temperature that you named."
    feeling = feeling_in(message)
    change, side = change_for(feeling), "colder" if feeling < 0 else "hotter"
    reason = f"The {side} you are, the further I move it, from 1 to 4 °C."
    return before + change, f"{reason} Your words called for {abs(change):g} °C."


class ActionSetThermostat(Action):
    def name(self) -> str:
        return "action_set_thermostat"

    def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any
    ) -> list[dict[str, Any]]:
        before = tracker.get_slot("thermostat")
        target, reason = wanted(tracker.latest_message, before)
        if target is None:
            dispatcher.utter_message(text=f"Which temperature, from {LOWEST:g} to {HIGHEST:g} °C?")
            return []
        after = min(HIGHEST, max(LOWEST, target))
        if target == before:
            text = f"The thermostat is at {after:g} °C already."
        elif after == before:
            text = f"The thermostat is at its limit of {after:g} °C, so I'll send someone up."
        else:
            way = "up" if after > before else "down"
            text = (
                f"I've turned the thermostat {way} by {abs(after - before):g} °C, to {after:g} °C."
            )
        dispatcher.utter_message(text=text, metadata={"reason": reason})
        return [SlotSet("thermostat", after)]
