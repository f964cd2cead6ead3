"""Matching a message against stored intents."""

from fuzzy_component.matching.matcher import IntentMatcher
from fuzzy_component.matching.records import Example, Match, Neighbour

__all__ = ["Example", "IntentMatcher", "Match", "Neighbour"]
