"""How long the console takes to open on 100,000 messages. Run it in a trained demo's copy."""

from __future__ import annotations

import json
import random
import shutil
import sqlite3
import sys
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks import data
from benchmarks.serving import TOKEN, Served, served

_MESSAGES, _REAL = 100_000, 200


def fill(bot: Served, texts: list[str]) -> None:
    """Real turns, and then copies of their events with other senders and texts."""
    for k, text in enumerate(texts[:_REAL]):
        bot.say(text, f"guest {k // 5}")
    columns = "sender_id, type_name, timestamp, intent_name, action_name, data"
    with sqlite3.connect("conversations.db") as db:
        real = db.execute(f"SELECT {columns} FROM events ORDER BY id").fetchall()
        copies = (
            (
                f"{sender} {copy}",
                kind,
                *rest,
                json.dumps(json.loads(event) | {"text": random.choice(texts)})
                if kind == "user"
                else event,
            )
            for copy in range(_MESSAGES // _REAL - 1)
            for sender, kind, *rest, event in real
        )
        db.executemany(f"INSERT INTO events ({columns}) VALUES (?, ?, ?, ?, ?, ?)", copies)


def opening(url: str) -> list[float]:
    """The seconds until the inbox is shown, and until it is grouped."""
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto(f"{url}/console/")
        page.get_by_label("Operator token").fill(TOKEN)
        start, times = time.perf_counter(), []
        page.keyboard.press("Enter")
        for shown in ("#groups .card", "#groups[aria-busy=false]"):
            page.wait_for_function("shown => document.querySelector(shown)", arg=shown)
            times.append(time.perf_counter() - start)
        return times


def main(folder: Path) -> None:
    with served(Path.cwd(), "--model", "models") as bot:
        texts = [text for text, _ in data.examples(folder, "clinc150/train")]
        fill(bot, random.sample(texts, len(texts)))
        rows = ([k + 1, *opening(bot.url)] for k in range(4))
        print(data.markdown(["Opening", "Shown (s)", "Grouped (s)"], rows))


if __name__ == "__main__":
    random.seed(0)
    main(Path(sys.argv[1]))
