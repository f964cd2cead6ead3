import asyncio
from datetime import datetime, timedelta
from pathlib import Path

from rasa_sdk import Action
from rasa_sdk.events import ReminderScheduled, UserUtteranceReverted

from fuzzy_component.lexicon import Scale
from fuzzy_component.measures.base import Link
from fuzzy_component.sets import FuzzySet
from rasa_bot import operator, pictures

MARKUP = "<img src=x onerror=alert(1)>"


def said(tracker):
    return [event for event in tracker.events if event["event"] == "user"]


class Echo(Action):
    def name(self):
        return "action_echo"

    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(text=f"Heard: {said(tracker)[-1]['text']}")
        return [UserUtteranceReverted()]


class Who(Action):
    def name(self):
        return "action_who"

    def run(self, dispatcher, tracker, domain):
        proven = operator.is_operator(tracker.sender_id, said(tracker)[-1])
        dispatcher.utter_message(text="The operator." if proven else "A guest.")
        return []


class Fail(Action):
    def name(self):
        return "action_fail"

    def run(self, dispatcher, tracker, domain):
        raise RuntimeError("an inner detail")


class Count(Action):
    def name(self):
        return "action_count"

    async def run(self, dispatcher, tracker, domain):
        Path("counting").touch()
        await asyncio.sleep(0.5)
        dispatcher.utter_message(text=f"Messages: {len(said(tracker))}")
        return []


class Remind(Action):
    def name(self):
        return "action_remind"

    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(text="I will.")
        soon = datetime.now().astimezone() + timedelta(seconds=1.5)
        return [ReminderScheduled("ring", soon, kill_on_user_message=False)]


class Custom(Action):
    def name(self):
        return "action_custom"

    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(json_message={"score": 1})
        dispatcher.utter_message(json_message={"data": {"score": 2}})
        return []


class Draw(Action):
    def name(self):
        return "action_draw"

    def run(self, dispatcher, tracker, domain):
        scale = Scale("temperature", ("cold", "hot"))
        sets = [("cold", FuzzySet.around(-0.55, 0.1)), ("very cold", FuzzySet.around(-0.8, 0.06))]
        words = [("freezing", -0.9), ("cold", -0.55), ("chilly", -0.3), ("warm", 0.3), ("hot", 0.6)]
        links = [
            Link("room", "suite", 0.7),
            Link("very cold", "freezing", 0.9),
            Link(MARKUP, "", 0),
        ]
        drawn = [
            pictures.footprints(scale, sets),
            pictures.words_on_scale(scale, words, marked=["chilly"]),
            pictures.alignment(links),
            pictures.ranking("Intents", [("room chilly", 0.8), (MARKUP, 0.2)], percent=True),
            pictures.paths(["snow", "winter", "cold"], ["fridge", "cold"]),
        ]
        pictures.say(dispatcher, tracker, "Look.", *drawn, instead="cold --*-- hot")
        return []
