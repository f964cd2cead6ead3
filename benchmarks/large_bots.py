"""How training time, memory and parsing grow with the number of examples, through Rasa.

    python -m benchmarks.large_bots DATA_FOLDER [BOT ...]

Sets larger than CLINC150 repeat its examples with two more words each, so that every text differs.
The bot of 5,000 intents has CLINC150's for each of 34 towns, with three examples each.
"""

from __future__ import annotations

import os
import random
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from itertools import product
from pathlib import Path

import numpy as np

from benchmarks.data import examples, markdown
from benchmarks.intents.run import ENVIRONMENT, SYSTEMS, parse, race, write_project

BOTS = ("1500", "15000", "150000", "intents")
_TOWNS = (
    "Leeds Lyon Porto Turin Ghent Basel Graz Brno Cork Bergen Malmo Tartu Split Varna Izmir Haifa "
    "Pune Hanoi Busan Osaka Perth Suva Lima Quito Cusco Denver Tampa Regina Accra Lagos Durban "
    "Tunis Muscat Tbilisi"
).split()
_INTENTS = 5_000

Examples = list[tuple[str, str]]


def grown(base: Examples, size: int) -> Examples:
    rng = random.Random(0)
    words = sorted({word for text, _ in base for word in text.split() if word.isalpha()})
    more = (rng.choice(base) for _ in range(size - len(base)))
    extra = [(f"{text} {' '.join(rng.sample(words, 2))}", intent) for text, intent in more]
    return base[:: max(1, len(base) // size)] + extra


def in_towns(base: Examples, each: int) -> Examples:
    rng, texts = random.Random(0), defaultdict(list)
    for text, intent in base:
        texts[intent].append(text)
    return [
        (f"{text} in {town}", f"{intent}_{town}")
        for town, intent in list(product(_TOWNS, sorted(texts)))[:_INTENTS]
        for text in rng.sample(texts[intent], each)
    ]


def train(project: Path) -> tuple[float, float]:
    """Seconds and peak megabytes of `rasa train nlu`."""
    start, quiet = time.perf_counter(), subprocess.DEVNULL
    command = [sys.executable, "-m", "rasa", "train", "nlu"]
    process = subprocess.Popen(command, cwd=project, env=ENVIRONMENT, stdout=quiet, stderr=quiet)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit("Training failed.")
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def measured(project: Path, system: str, data: Examples, test: Examples) -> list[object]:
    project.mkdir()
    write_project(project, system, data)
    seconds, memory = train(project)
    size = next((project / "models").iterdir()).stat().st_size / 1e6
    parsed = parse(project, [text for text, _ in test])
    right = np.mean([a["name"] == intent for a, (_, intent) in zip(parsed, test, strict=True)])
    return [f"{seconds:.0f}", f"{memory:,.0f}", f"{size:.0f}", float(right)]


def main(folder: Path, bots: list[str]) -> None:
    base, valid = examples(folder, "clinc150/train"), examples(folder, "clinc150/valid")[::5]
    rows = {}
    with tempfile.TemporaryDirectory() as place:
        for bot, system in product(bots, ("fuzzy", "small")):
            if bot == "intents":
                data, test = in_towns(base, 3), in_towns(valid, 1)[::7]
            else:
                data, test = grown(base, int(bot)), valid
            project = Path(place, bot + system)
            rows[project] = [bot, SYSTEMS[system][0], *measured(project, system, data, test)]
            print(*rows[project], file=sys.stderr)
        times = race(list(rows), [text for text, _ in valid])
    header = "Bot", "System", "Train (s)", "Peak (MB)", "Model (MB)", "Accuracy", "Parse (ms)"
    both = zip(rows.values(), times, strict=True)
    print(markdown(header, ([*row, f"{median:.1f}"] for row, (median, _) in both)))


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:] or list(BOTS))
