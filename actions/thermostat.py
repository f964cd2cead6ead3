"""A fuzzy controller that moves the thermostat by as much as the guest is cold or hot."""

from __future__ import annotations

import math
import re
from typing import Any

import numpy as np
import skfuzzy
from rasa_sdk import Action, Tracker
from rasa_sdk.events import SlotSet
from rasa_sdk.executor import CollectingDispatcher

from fuzzy_component.reading import Reader
from fuzzy_component.text.numbers import BARE, TEMPERATURE

LOWEST, HIGHEST = 16.0, 28.0
_FAHRENHEIT = 50
"""No room is this hot in °C."""
_LARGEST_STEP = 5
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


def feelings_in(message: dict[str, Any]) -> list[float]:
    """How cold or hot the guest says that it is, in words."""
    return [
        -entity["value"] if entity.get("wished") else entity["value"]
        for entity in message["entities"]
        if entity["entity"] == "temperature" and "number" not in entity
        if isinstance(entity["value"], float)
    ]


def numbers_in(message: dict[str, Any]) -> list[float]:
    """To half a degree Celsius."""
    found = Reader().read(message["text"]).quantities
    said = [q.said for q in found if q.scale == TEMPERATURE or (q.scale == BARE and q.said >= 10)]
    return [round(2 * ((n - 32) / 1.8 if n >= _FAHRENHEIT else n)) / 2 for n in said]


def wanted(message: dict[str, Any], before: float) -> tuple[float, str] | None:
    """The temperature to set, and the reason for it. None where the signs disagree."""
    intent, feelings, numbers = message["intent"]["name"], feelings_in(message), numbers_in(message)
    if intent == "set_temperature":
        named = next((number for number in reversed(numbers) if 10 <= number <= 35), None)
        # Who is cold and names a lower temperature has read it off a thermometer.
        feelings = [feeling for feeling in feelings if named and feeling * (named - before) > 0]
        if not feelings:
            return (named, "I set the temperature that you named.") if named else None
    if not feelings and re.search(r"\bto \d", message["text"]):
        return None  # "Up to 28" may be an order or a report.
    typical = RULES[intent][0] if intent in RULES else feelings[-1]
    agreeing = [feeling for feeling in feelings if feeling * typical > 0]
    if feelings and not agreeing and not any(e.get("wished") for e in message["entities"]):
        return None
    if steps := [number for number in numbers if 0 < number <= _LARGEST_STEP]:
        return before - math.copysign(steps[-1], typical), "I moved it as far as you said."
    change = change_for([typical, *agreeing][-1])
    side = "colder" if typical < 0 else "hotter"
    reason = f"The {side} you are, the further I move it, from 1 to 4 °C."
    return before + change, f"{reason} Your words called for {abs(change):g} °C."


class ActionSetThermostat(Action):
    def name(self) -> str:
        return "action_set_thermostat"

    def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any
    ) -> list[dict[str, Any]]:
        before = tracker.get_slot("thermostat")
        if (found := wanted(tracker.latest_message, before)) is None:
            dispatcher.utter_message(text=f"It is set to {before:g} °C. What should it be?")
            return []
        target, reason = found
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
