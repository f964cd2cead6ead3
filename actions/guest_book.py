"""Where the desk's staff read notes and ratings: one JSON object to a line."""

from __future__ import annotations

import json
from datetime import datetime, timezone
from pathlib import Path

from rasa_sdk import Tracker

FILE = Path("guest_book.jsonl")


def write(tracker: Tracker, **entry: str | int) -> None:
    time = datetime.now(timezone.utc).isoformat(timespec="seconds")
    FILE.touch(0o600)
    with FILE.open("a", encoding="utf-8") as file:
        print(json.dumps({"time": time, "conversation": tracker.sender_id, **entry}), file=file)
