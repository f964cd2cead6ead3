"""Two replicas of the demo under 50 senders, while each part is killed and comes back.

    python -m benchmarks.soak TRAINED_DEMO [MINUTES]

It needs redis-server and PostgreSQL, and exits with 1 if anything confirmed is lost or doubled.
"""

from __future__ import annotations

import json
import mmap
import os
import random
import signal
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

import numpy as np
import requests
import sqlalchemy as sql

from benchmarks import databases
from benchmarks.data import markdown
from benchmarks.serving import Served, children_of, served
from fuzzy_component.lessons.origin import STORE_VARIABLE
from rasa_bot.turns import ACTION_FAILED, TURN_FAILED

SENDERS = 50
_MEAN_PAUSE, _TEACHING = 8.0, 0.04
_TEXTS = (
    "my room is a bit cold",
    "now it's far too hot in here",
    "breakfast wasn't bad",
    "what is the wifi password?",
    "the neighbours are slightly noisy",
    "why?",
)


class Turn(NamedTuple):
    name: str
    seconds: float
    acknowledged: bool
    lesson: str | None
    """The text of a lesson that the bot confirmed."""


def converse(sender: int, replicas: list[Served], until: float) -> list[Turn]:
    rng, turns = random.Random(sender), list[Turn]()
    while (start := time.monotonic() + rng.uniform(0, 2 * _MEAN_PAUSE)) < until:
        time.sleep(max(0.0, start - time.monotonic()))
        name, text = f"{sender}.{len(turns)}", rng.choice(_TEXTS)
        lesson = f"parcel {sender} of shelf {len(turns)}" if rng.random() < _TEACHING else None
        text = f'"{lesson}" and "the wifi" are 2 out of 10 alike' if lesson else text
        try:
            reply = rng.choice(replicas).say(text, f"guest {sender}", operator=True, turn=name)
        except requests.RequestException:
            reply = TURN_FAILED
        done = TURN_FAILED not in reply and ACTION_FAILED not in reply
        confirmed = lesson if "Got it" in reply else None
        turns.append(Turn(name, time.monotonic() - start, done, confirmed))
    return turns


def megabytes(replica: Served) -> float:
    """With its action server's."""
    pids = replica.process.pid, *children_of(replica.process.pid)
    pages = (int(Path(f"/proc/{pid}/statm").read_text().split()[1]) for pid in pids)
    return sum(pages) * mmap.PAGESIZE / 2**20


def disturb(
    replicas: list[Served], database: databases.Postgres, seconds: float, stack: ExitStack
) -> list[float]:
    """Kill one part in each fifth of the time. Gives the memory of the replica that lives on."""
    start, memory = time.monotonic(), []

    def wait_for(fifth: int) -> None:
        time.sleep(max(0.0, start + fifth * seconds / 5 - time.monotonic()))
        memory.append(megabytes(replicas[0]))

    wait_for(1)
    for pid in [*children_of(replicas[1].process.pid), replicas[1].process.pid]:
        os.kill(pid, signal.SIGKILL)
    replicas[1] = stack.enter_context(served(replicas[1].folder, "--model", "models"))
    wait_for(2)
    os.kill(children_of(replicas[1].process.pid)[0], signal.SIGKILL)
    wait_for(3)
    database.crash()
    time.sleep(seconds / 40)
    database.start()
    wait_for(4)
    wait_for(5)
    return memory


def faults(turns: list[Turn], database: databases.Postgres) -> dict[str, int]:
    with sql.create_engine(database.url).connect() as db:
        events = db.execute(sql.text("SELECT sender_id, type_name, data FROM events")).all()
        lessons = Counter(db.execute(sql.text("SELECT text FROM fuzzy_lessons")).scalars())
    said = (json.loads(data) for _, kind, data in events if kind == "user")
    stored = Counter(event["metadata"]["turn"] for event in said)
    begun = Counter(sender for sender, kind, _ in events if kind == "session_started")
    return {
        "Acknowledged turns lost": sum(t.acknowledged and not stored[t.name] for t in turns),
        "Turns doubled": sum(count > 1 for count in stored.values()),
        "Confirmed lessons lost": sum(not lessons[t.lesson] for t in turns if t.lesson),
        "Lessons doubled": sum(count > 1 for count in lessons.values()),
        "Conversations that started over": sum(count > 1 for count in begun.values()),
    }


def main(project: Path, seconds: float) -> int:
    with ExitStack() as stack:
        place = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        database = stack.enter_context(databases.postgres())
        locks = stack.enter_context(databases.redis())
        os.environ[STORE_VARIABLE] = database.url
        folders = (databases.replica_of(project, place / name, database, locks) for name in "ab")
        replicas = [stack.enter_context(served(own, "--model", "models")) for own in folders]
        with ThreadPoolExecutor(SENDERS) as pool:
            until = time.monotonic() + seconds
            talks = [pool.submit(converse, sender, replicas, until) for sender in range(SENDERS)]
            memory = disturb(replicas, database, seconds, stack)
        turns = [turn for talk in talks for turn in talk.result()]
        found = faults(turns, database)
    times = [1000 * turn.seconds for turn in turns if turn.acknowledged]
    figures = {
        "Turns sent; acknowledged": f"{len(turns):,}; {len(times):,}",
        "Lessons confirmed": sum(bool(turn.lesson) for turn in turns),
        "A turn: median; p99; longest (ms)": _listed(np.percentile(times, [50, 99, 100])),
        "A replica's memory after each fifth (MB)": _listed(np.array(memory)),
    }
    print(markdown(("Figure", "Result"), (figures | found).items()))
    return int(any(found.values()))


def _listed(values: np.ndarray) -> str:
    return "; ".join(f"{value:,.0f}" for value in values)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), 60 * float(sys.argv[2] if sys.argv[2:] else 10)))
