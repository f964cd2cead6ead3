"""How training time, memory and parsing grow with the number of examples, through Rasa.

    python -m benchmarks.large_bots DATA_FOLDER

Sets larger than CLINC150 repeat its examples with two more words each, so that every text differs.
"""

from __future__ import annotations

import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from benchmarks.data import examples, markdown
from benchmarks.intents.run import ENVIRONMENT, parse, write_project

SIZES = (150, 15_000, 150_000)


def grown(base: list[tuple[str, str]], size: int) -> list[tuple[str, str]]:
    rng = random.Random(0)
    words = sorted({word for text, _ in base for word in text.split() if word.isalpha()})
    more = (rng.choice(base) for _ in range(size - len(base)))
    extra = [(f"{text} {' '.join(rng.sample(words, 2))}", intent) for text, intent in more]
    return base[:: max(1, len(base) // size)] + extra


def train(project: Path) -> tuple[float, float]:
    """Seconds and peak megabytes of `rasa train nlu`."""
    start, quiet = time.perf_counter(), subprocess.DEVNULL
    command = [sys.executable, "-m", "rasa", "train", "nlu"]
    process = subprocess.Popen(command, cwd=project, env=ENVIRONMENT, stdout=quiet, stderr=quiet)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit("Training failed.")
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def main(folder: Path) -> None:
    base, test = examples(folder, "clinc150/train"), examples(folder, "clinc150/valid")[::3]
    table = []
    for size in SIZES:
        with tempfile.TemporaryDirectory() as place:
            project, data = Path(place), grown(base, size)
            write_project(project, "fuzzy", data)
            seconds, memory = train(project)
            parsed = parse(project, [text for text, _ in test])
            again = None
            if size == len(base):
                write_project(project, "fuzzy", data + test[:5])
                again = f"{train(project)[0]:.0f}"
        ms = 1000 * np.median([answer["seconds"] for answer in parsed])
        table.append((f"{size:,}", f"{seconds:.0f}", again, f"{memory:,.0f}", f"{ms:.2f}"))
    header = ("Examples", "Train (s)", "Again with 5 more (s)", "Peak memory (MB)", "Parse (ms)")
    print(markdown(header, table))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
