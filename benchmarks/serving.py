"""Running `rasa-fuzzy serve`, for benchmarks and tests."""

from __future__ import annotations

import os
import re
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import requests

from rasa_bot.operator import TOKEN_VARIABLE

TOKEN = "a-token-for-these-tests"
ENVIRONMENT = {TOKEN_VARIABLE: TOKEN, "TRACKER_FILE": "trackers.db"}


@dataclass(frozen=True)
class Served:
    url: str
    folder: Path
    process: subprocess.Popen[bytes]

    @property
    def log(self) -> str:
        return (self.folder / "serve.log").read_text()

    def say(self, text: str, sender: str, operator: bool = False, **metadata: Any) -> str:
        """The replies, a line each."""
        reply = requests.post(
            f"{self.url}/webhooks/rest/webhook",
            json={"sender": sender, "message": text, "metadata": metadata},
            headers={"X-Operator-Token": TOKEN} if operator else {},
            timeout=120,
        )
        return "\n".join(message.get("text", "") for message in reply.json())


def eventually(check: Callable[[], Any], seconds: float = 120) -> Any:
    deadline = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.05)
    return result


@contextmanager
def served(folder: Path, *options: str) -> Iterator[Served]:
    log = folder / "serve.log"
    command = [str(Path(sys.executable).with_name("rasa-fuzzy")), "serve", "--port", "0", *options]
    with log.open("w") as output:
        process = subprocess.Popen(
            command, cwd=folder, env=os.environ | ENVIRONMENT, stdout=output, stderr=output
        )

    def announced() -> re.Match[str] | None:
        assert process.poll() is None, log.read_text()
        return re.search(r"(?:Chat|Listening) at (\S+)/ ", log.read_text())

    try:
        yield Served(eventually(announced)[1], folder, process)
    finally:
        process.terminate()
        process.wait(60)


def children_of(pid: int) -> list[int]:
    """Those of every thread, as a restarted action server is another thread's."""
    lists = (file.read_text() for file in Path(f"/proc/{pid}/task").glob("*/children"))
    return [int(child) for listed in lists for child in listed.split()]
