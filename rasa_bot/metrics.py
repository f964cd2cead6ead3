"""Counts and times for Prometheus. None holds a user's text or id."""

from __future__ import annotations

from prometheus_client import Counter, Histogram

TURNS = Histogram("rasa_fuzzy_turn_seconds", "The time to answer a message.")
FAILURES = Counter("rasa_fuzzy_failed_turns", "Turns in which an action or Rasa failed.")
FALLBACKS = Counter("rasa_fuzzy_fallbacks", "Messages that fell back.")
LESSONS = Counter("rasa_fuzzy_teaching_requests", "Messages that correct or teach the bot.")
REFUSALS = Counter("rasa_fuzzy_rate_limited", "Messages refused by the rate limit.")
RESTARTS = Counter("rasa_fuzzy_action_restarts", "Restarts of the action server.")


def count_intent(intent: str | None) -> None:
    if intent == "nlu_fallback":
        FALLBACKS.inc()
    elif (intent or "").startswith("fuzzy_teach"):
        LESSONS.inc()
