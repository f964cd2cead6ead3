"""A conversation with the skills inside one process: the real model and SDK, without Rasa."""

from __future__ import annotations

import asyncio
import json
import time
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from rasa_sdk.executor import ActionExecutor

from benchmarks.data import verdict
from fuzzy_component.classifying import IntentMatcher
from fuzzy_component.classifying.results import EXPLANATION_KEY, OFF_TOPIC
from rasa_bot import archives
from rasa_bot.actions.conversation import is_the_bots_own


def parse(text: str, matcher: IntentMatcher) -> dict[str, Any]:
    match = matcher.match(text)
    intent = {"name": verdict(match.ranking, OFF_TOPIC), "confidence": match.confidence}
    return {"text": text, "intent": intent, EXPLANATION_KEY: match.explanation()}


@cache
def executor() -> ActionExecutor:
    actions = ActionExecutor()
    actions.register_package("rasa_bot.actions")
    return actions


@dataclass
class Dialogue:
    model_id: str | None
    channel: str = "rest"
    domain: dict[str, Any] = field(default_factory=dict)
    events: list[dict[str, Any]] = field(default_factory=list)
    loop: str | None = None
    reply: dict[str, Any] = field(default_factory=dict)
    """The last reply in full."""
    size: int = 0
    """The bytes of the last reply. Rasa's events around it take about 850 more."""
    seconds: float = 0.0
    """What the last action took."""

    def say(self, text: str) -> str:
        """A skill's reply, or the intent of a message that is the bot's own."""
        matcher = None if text.startswith("/") else archives.live_for(self.model_id).current()
        parsed = parse(text, matcher) if matcher else {"intent": {"name": text[1:]}}
        intent = parsed["intent"]["name"]
        user = {"event": "user", "text": text, "parse_data": parsed, "input_channel": self.channel}
        self.events.append(user | {"metadata": {"model_id": self.model_id}})
        if is_the_bots_own(intent) and not self.loop:
            return intent
        self._run(self.loop or f"action_{intent}")
        self.size = len(json.dumps([value for value in self.reply.values() if value]))
        return self.reply["text"] if self.reply else self.say(self.events.pop()["text"])

    def _run(self, action: str) -> None:
        loop = {"name": self.loop} if self.loop else {}
        tracker = {"sender_id": "guest", "events": self.events, "active_loop": loop}
        call = {"next_action": action, "tracker": tracker, "domain": self.domain}
        actions, start = executor(), time.perf_counter()
        result = asyncio.run(actions.run(call)) or {}  # type: ignore[arg-type]
        self.seconds = time.perf_counter() - start
        self.reply = next(iter(result["responses"]), {})
        self.events += [{"event": "action", "name": action}, *result["events"]]
        self.loop = action if result["events"][0]["event"] == "active_loop" else None
