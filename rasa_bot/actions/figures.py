"""Answering "show me the numbers": the figures behind the last answer."""

from __future__ import annotations

from itertools import takewhile

from rasa_bot.actions.base import EXPLANATIONS, Reply, Skill, Turn
from rasa_bot.actions.why import ActionFuzzyWhy


class ActionFuzzyNumbers(Skill):
    action_name = "action_fuzzy_numbers"

    def reply(self, turn: Turn) -> Reply:
        """Work out the last explanation again, or "why?" if an ordinary message came after it."""
        asides = takewhile(lambda earlier: not earlier.request.is_ordinary, turn.earlier())
        explained = (
            (name, aside)
            for aside in asides
            for name in aside.request.actions
            if name in EXPLANATIONS
        )
        name, asked = next(explained, (ActionFuzzyWhy.action_name, turn))
        reply = EXPLANATIONS[name].explain(asked)
        if reply and reply.numbers:
            return Reply(reply.numbers)
        return Reply("There are no numbers behind that. Tell me something, then ask again.")
