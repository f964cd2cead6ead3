"""Times of the library's calls and of each command from a cold start.

python -m benchmarks.speed DATA_FOLDER
"""

from __future__ import annotations

import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks import minilm
from benchmarks.data import examples, markdown, rows
from fuzzy_component import IntentMatcher, degrees, impressions, make_measure, similarity
from fuzzy_component.measures import MEASURES

TEXTS = ("the room is very cold", "it is freezing in here")
_BATCH = 160


def median_ms(call: Callable[[Any], object], inputs: Sequence[Any]) -> float:
    call(inputs[0])
    times = []
    for given in inputs[1:]:
        start = time.perf_counter()
        call(given)
        times.append(time.perf_counter() - start)
    return 1000 * float(np.median(times))


def library(folder: Path) -> list[tuple[str, float]]:
    pairs = [(row["sentence1"], row["sentence2"]) for row in rows(folder, "stsb/train")[::20]]
    messages = [text for text, _ in examples(folder, "banking77/valid")][::5]
    long = [" ".join(messages[k : k + 60])[:2000] for k in range(0, 240, 30)]
    matcher = IntentMatcher.train(examples(folder, "banking77/train_10"))
    lessons = [[(text, matcher.intents[0])] for text in messages[:20]]
    return [
        ("`degrees`, a message", median_ms(degrees, messages)),
        ("`degrees`, 2,000 characters", median_ms(degrees, long)),
        ("`similarity`, a pair", median_ms(lambda pair: similarity(*pair), pairs)),
        ("MiniLM's cosine, a pair", median_ms(lambda pair: minilm.cosine(*pair), pairs)),
        ("`impressions`, a message", median_ms(impressions, messages)),
        ("`match`, 2,000 characters", median_ms(matcher.match, long)),
        ("`with_lessons`, one lesson", median_ms(matcher.with_lessons, lessons)),
    ]


def batches(folder: Path, reader: str) -> Iterator[tuple[str, str, str]]:
    """Each text's milliseconds, one call at a time and in batches. The two take turns."""
    pairs = [(row["sentence1"], row["sentence2"]) for row in rows(folder, "stsb/train")[::20]]
    texts = [text for text, _ in examples(folder, "banking77/valid")][::5]
    measure = make_measure(reader=reader)
    matcher = IntentMatcher.train(examples(folder, "banking77/train_10"), measure)
    ways: dict[str, tuple[Any, Any, Any]] = {
        "score_pairs": (pairs, lambda pair: measure.score(*pair), measure.score_pairs),
        "match_all": (texts, matcher.match, matcher.match_all),
    }
    for name, (inputs, one, many) in ways.items():
        seconds = np.zeros(2)
        for first in range(0, len(inputs), _BATCH):
            for k, call in enumerate((partial(map, one), many)):
                start = time.perf_counter()
                list(call(inputs[first : first + _BATCH]))
                seconds[k] += time.perf_counter() - start
        alone, together = 1000 * seconds / len(inputs)
        yield f"`{name}`, `reader: {reader}`", f"{alone:.1f}", f"{together:.1f}"


def commands() -> list[tuple[str, float]]:
    def run(arguments: Sequence[str]) -> None:
        command = [sys.executable, "-m", "rasa_bot", *arguments]
        subprocess.run(command, check=True, capture_output=True, cwd=Path(__file__).parents[1])

    lines = {f"compare --measure {m}": ["compare", *TEXTS, "--measure", m] for m in MEASURES}
    lines |= {name: [name, TEXTS[0]] for name in ("degree", "impression")}
    lines |= {"connect": ["connect", "room", "breakfast"], "audit": ["audit"]}
    return [(f"`rasa-fuzzy {name}`", median_ms(run, [line] * 3)) for name, line in lines.items()]


if __name__ == "__main__":
    timed = library(Path(sys.argv[1])) + commands()
    shown = [(name, f"{ms:.2f}" if ms < 10 else f"{ms:,.0f}") for name, ms in timed]
    print(markdown(("Call", "Median (ms)"), shown), end="\n\n")
    both = (row for reader in ("large", "small") for row in batches(Path(sys.argv[1]), reader))
    print(markdown(("Each pair or text", "One at a time (ms)", "In batches (ms)"), both))
