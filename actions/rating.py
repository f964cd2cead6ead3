"""Recording what a guest thinks of a meal, the staff or the stay, in stars."""

from __future__ import annotations

from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.executor import CollectingDispatcher

from actions import guest_book

STARS = {"rate_awful": 1, "rate_poor": 2, "rate_fair": 3, "rate_good": 4, "rate_great": 5}
_CONFIRMATIONS = {
    1: "I'm very sorry. I've put that down as 1 star out of 5, and the manager will call you.",
    2: "Sorry to hear it. I've put that down as 2 stars out of 5.",
    3: "Thank you. I've put that down as 3 stars out of 5.",
    4: "Glad to hear it. I've put that down as 4 stars out of 5.",
    5: "Wonderful! I've put that down as 5 stars out of 5.",
}


def stated_stars(message: dict[str, Any]) -> int | None:
    """A rating with its range has a unit such as "of 10"."""
    for entity in reversed(message["entities"]):
        if entity["entity"] == "quality" and entity.get("unit", "").startswith("of "):
            share = entity["number"] / float(entity["unit"].removeprefix("of "))
            return min(5, max(1, int(5 * share + 0.5)))
    return None


class ActionRecordRating(Action):
    def name(self) -> str:
        return "action_record_rating"

    def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any
    ) -> list[dict[str, Any]]:
        message = tracker.latest_message
        stated = stated_stars(message)
        stars = stated or STARS[message["intent"]["name"]]
        guest_book.write(tracker, stars=stars, text=message["text"])
        cause = "the rating that you named" if stated else "how pleased you sounded"
        reason = f"I gave {stars} out of 5 by {cause}."
        dispatcher.utter_message(text=_CONFIRMATIONS[stars], metadata={"reason": reason})
        return []
