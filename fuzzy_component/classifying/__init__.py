"""Matching a message against stored intents."""

from fuzzy_component.classifying.matcher import IntentMatcher
from fuzzy_component.classifying.results import Example, Match, Neighbour

__all__ = ["Example", "IntentMatcher", "Match", "Neighbour"]
