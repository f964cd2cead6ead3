"""What a turn costs late in a long conversation, through REST, and what that costs other users.

    python -m benchmarks.long_talk TRAINED_DEMO

Turns of the long conversation and of a new one alternate, so that both meet the same machine.
"""

from __future__ import annotations

import shutil
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

from benchmarks.data import markdown
from benchmarks.serving import Served, served

_TEXTS = (
    "my room is a bit cold",
    "why?",
    "now it's slightly too warm",
    "what's the wifi password?",
)
_LATE, _EARLY, _TIMED, _ROUNDS = 2_000, 20, 8, 12


def say(bot: Served, sender: str, turn: int) -> float:
    start = time.perf_counter()
    assert bot.say(_TEXTS[turn % len(_TEXTS)], sender)
    return 1000 * (time.perf_counter() - start)


def beside(bot: Served, sender: str, first: int, other: str) -> tuple[float, float]:
    """The sender's next turns alone, and then a newcomer's while the sender talks on."""
    alone = [say(bot, sender, first + k) for k in range(_TIMED)]
    with ThreadPoolExecutor(1) as pool:
        pool.submit(lambda: [say(bot, sender, k) for k in range(len(_TEXTS))])
        shared = [say(bot, other, k) for k in range(len(_TEXTS))]
    return float(np.mean(alone)), float(np.mean(shared))


def main(project: Path) -> None:
    with tempfile.TemporaryDirectory() as place:
        folder = shutil.copytree(project, Path(place, "bot"), ignore=shutil.ignore_patterns(".*"))
        with served(folder, "--model", "models") as bot:
            for turn in range(_LATE):
                say(bot, "long", turn)
            early, late, first = [], [], _EARLY - _TIMED // 2
            for k in range(_ROUNDS):
                for turn in range(first):
                    say(bot, f"short {k}", turn)
                early.append(beside(bot, f"short {k}", first, f"other {k}"))
                late.append(beside(bot, "long", _LATE, f"another {k}"))
    rows = [
        (name, *(f"{ms:.0f}" for ms in np.mean(own, 0)))
        for name, own in (("20th", early), ("2,000th", late))
    ]
    print(markdown(("Around the turn", "Mean (ms)", "Another user's, meanwhile (ms)"), rows))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
