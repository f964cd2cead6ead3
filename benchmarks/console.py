"""How long the console takes to open on 100,000 messages. Run it in a trained demo's copy."""

from __future__ import annotations

import json
import os
import random
import re
import shutil
import sqlite3
import subprocess
import sys
import time
from pathlib import Path

import requests
from playwright.sync_api import sync_playwright

from benchmarks import data
from rasa_bot.operator import TOKEN_VARIABLE

_MESSAGES, _REAL = 100_000, 200
_TOKEN = "a-token-for-this-benchmark"


def fill(url: str, texts: list[str]) -> None:
    """Real turns, and then copies of their events with other senders and texts."""
    for k, text in enumerate(texts[:_REAL]):
        body = {"sender": f"guest {k // 5}", "message": text}
        requests.post(f"{url}webhooks/rest/webhook", json=body, timeout=60)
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
        page.goto(f"{url}console/")
        page.get_by_label("Operator token").fill(_TOKEN)
        start, times = time.perf_counter(), []
        page.keyboard.press("Enter")
        for shown in ("#groups .card", "#groups[aria-busy=false]"):
            page.wait_for_function("shown => document.querySelector(shown)", arg=shown)
            times.append(time.perf_counter() - start)
        return times


def main(folder: Path) -> None:
    command = ["rasa-fuzzy", "serve", "--port", "0", "--model", "models"]
    environment = os.environ | {TOKEN_VARIABLE: _TOKEN}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as server:
        try:
            lines = server.stdout or ()
            url = next(found[1] for line in lines if (found := re.search(r"at (http\S+) ", line)))
            texts = [text for text, _ in data.examples(folder, "clinc150/train")]
            fill(url, random.sample(texts, len(texts)))
            rows = ([k + 1, *opening(url)] for k in range(4))
            print(data.markdown(["Opening", "Shown (s)", "Grouped (s)"], rows))
        finally:
            server.terminate()


if __name__ == "__main__":
    random.seed(0)
    main(Path(sys.argv[1]))
