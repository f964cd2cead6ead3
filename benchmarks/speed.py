"""Times of the library's calls and of each command from a cold start.

python -m benchmarks.speed DATA_FOLDER
"""

from __future__ import annotations

import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks import minilm
from benchmarks.data import examples, markdown, rows
from fuzzy_component import IntentMatcher, degrees, impressions, make_measure, similarity
from fuzzy_component.measures import MEASURES

TEXTS = ("the room is very cold", "it is freezing in here")


def median_ms(call: Callable[[Any], object], inputs: Sequence[Any]) -> float:
    call(inputs[0])
    times = []
    for given in inputs[1:]:
        start = time.perf_counter()
        call(given)
        times.append(time.perf_counter() - start)
    return 1000 * float(np.median(times))


def library(folder: Path) -> list[tuple[str, float]]:
    pairs = [(row["sentence1"], row["sentence2"]) for row in rows(folder, "stsb/train")[::5]]
    messages = [text for text, _ in examples(folder, "banking77/valid")]
    long = [" ".join(messages[k : k + 60])[:2000] for k in range(0, 1200, 60)]
    matcher = IntentMatcher.train(examples(folder, "clinc150/train"))
    lessons = [[(text, matcher.intents[0])] for text in messages[:20]]
    batch = median_ms(lambda _: list(make_measure().score_pairs(pairs)), range(2)) / len(pairs)
    return [
        ("`degrees`, a message", median_ms(degrees, messages)),
        ("`degrees`, 2,000 characters", median_ms(degrees, long)),
        ("`similarity`, a pair", median_ms(lambda pair: similarity(*pair), pairs)),
        ("`score_pairs`, each pair of 1,150", batch),
        ("MiniLM's cosine, a pair", median_ms(lambda pair: minilm.cosine(*pair), pairs)),
        ("`impressions`, a message", median_ms(impressions, messages[:300])),
        ("`match`, a message, 15,000 examples", median_ms(matcher.match, messages)),
        ("`match`, 2,000 characters", median_ms(matcher.match, long)),
        ("`with_lessons`, one lesson, 15,000 examples", median_ms(matcher.with_lessons, lessons)),
    ]


def commands() -> list[tuple[str, float]]:
    def run(arguments: Sequence[str]) -> None:
        command = [sys.executable, "-m", "rasa_bot", *arguments]
        subprocess.run(command, check=True, capture_output=True, cwd=Path(__file__).parents[1])

    lines = {f"compare --measure {m}": ["compare", *TEXTS, "--measure", m] for m in MEASURES}
    lines |= {name: [name, TEXTS[0]] for name in ("degree", "impression")}
    lines |= {"connect": ["connect", "room", "breakfast"], "audit": ["audit"]}
    return [(f"`rasa-fuzzy {name}`", median_ms(run, [line] * 4)) for name, line in lines.items()]


if __name__ == "__main__":
    timed = library(Path(sys.argv[1])) + commands()
    shown = [(name, f"{ms:.2f}" if ms < 10 else f"{ms:,.0f}") for name, ms in timed]
    print(markdown(("Call", "Median (ms)"), shown))
