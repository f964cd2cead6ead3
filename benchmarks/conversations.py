"""Fresh conversations with the demo, through REST. Start it first, and give the server's URL."""

from __future__ import annotations

import re
import sys
import uuid
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import requests
import yaml

from benchmarks.data import CASES

_SIGNS = {
    "greeted": "Hello, this is",
    "goodbye": "Goodbye, and",
    "thanked": "You're welcome",
    "wifi": "The network is",
    "checkout": "Check-out is",
    "breakfast_hours": "Breakfast is served",
    "towels": "Housekeeping will",
    "warmer": "I've turned the thermostat up|The thermostat is at its limit of 28",
    "cooler": "I've turned the thermostat down|The thermostat is at its limit of 16",
    "left_as_is": "Good. I'll leave",
    "noise_noted": "I've noted the noise",
    "manager": "I'm sorry. I'm sending",
    "noise_gone": "I'm glad that it's quiet",
    "note_asked": "What should the note say",
    "note_taken": "I will give the manager",
    "note_cancelled": "All right, I won't leave",
    "not_followed": "Sorry, I didn't follow",
}
_ASIDES = (
    "Thank you. I'll use this|That contradicts|Say \"undo|What did .* mean\\?|Tell me something"
)


class Outcome(NamedTuple):
    as_expected: bool
    opposite: bool
    """The thermostat went the wrong way, or a rating is on the wrong side of three stars."""


def happenings(replies: list[str]) -> set[str]:
    found = set()
    for reply in (reply for reply in replies if not re.match(_ASIDES, reply)):
        own = {name for name, sign in _SIGNS.items() if re.match(sign, reply)}
        if stars := re.match(r"[^\"]* put that down as (\d) star", reply):
            own.add(f"stars {stars[1]}")
        if at := re.match(r"(?:I've turned.* to|The thermostat is at.*?) ([\d.]+) °C", reply):
            own.add(f"set {at[1]}")
        if move := re.match(r"I've turned.* (up|down) by ([\d.]+) °C, to ([\d.]+)", reply):
            own.add(f"from {float(move[3]) - float(move[2]) * (1 if move[1] == 'up' else -1)}")
        found |= own or {"explained"}
    return found


def _choices(expected: str) -> set[str]:
    if stars := re.fullmatch(r"stars (\d)-(\d)", expected):
        return {f"stars {k}" for k in range(int(stars[1]), int(stars[2]) + 1)}
    return {expected}


def _settings(names: set[str], kind: str = "set") -> list[float]:
    return [float(name.split()[1]) for name in names if name.startswith(f"{kind} ")]


def judged(expect: list[str], found: set[str]) -> Outcome:
    """All that is expected happens, and nothing else that changes something."""
    choices = list(map(_choices, expect))
    allowed = set().union(*choices)
    named = _settings(allowed)
    acts = "stars|manager|note_taken|towels" + "|warmer|cooler" * (not named)
    extra = {name for name in found - allowed if re.match(acts, name)}
    sides = [({"warmer"}, {"cooler"}), ({"stars 1", "stars 2"}, {"stars 4", "stars 5"})]
    opposite = any(allowed & a and extra & b for pair in sides for a, b in (pair, pair[::-1]))
    for target in _settings(allowed):
        moved = ("warmer" in found) - ("cooler" in found)
        opposite |= any(moved * (target - before) < 0 for before in _settings(found, "from"))
    return Outcome(all(found & own for own in choices) and not extra, opposite)


def outcomes(url: str, file: Path = CASES / "conversations.yml") -> Iterator[Outcome]:
    for conversation in yaml.safe_load(file.read_bytes()):
        sender, turns = uuid.uuid4().hex, []
        for turn in conversation:
            body = {"sender": sender, "message": turn["say"]}
            replies = requests.post(url, json=body, timeout=60).json()
            turns.append(judged(turn["expect"], happenings([r.get("text", "") for r in replies])))
        yield Outcome(all(t.as_expected for t in turns), any(t.opposite for t in turns))


if __name__ == "__main__":
    right, opposite = zip(*outcomes(f"{sys.argv[1]}/webhooks/rest/webhook"), strict=True)
    print(f"As expected: {sum(right)} of {len(right)}. Opposite: {sum(opposite)}.")
