"""Reading the evaluation folder, and printing tables."""

from __future__ import annotations

import csv
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import yaml

from fuzzy_component.classifying.results import AMBIGUITY, THRESHOLD

FALLBACK = "fallback"
CASES = Path(__file__).parent / "cases"


def rows(folder: Path, name: str) -> list[dict[str, str]]:
    """The rows of a tab-separated file such as "banking77/test"."""
    with open(folder / f"{name}.tsv", encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def examples(folder: Path, name: str) -> list[tuple[str, str]]:
    return [(row["text"], row["intent"]) for row in rows(folder, name)]


def markdown(header: Sequence[str], body: Iterable[Sequence[object]]) -> str:
    def line(cells: Iterable[object]) -> str:
        shown = (f"{c:.3f}" if isinstance(c, float) else "" if c is None else c for c in cells)
        return "| " + " | ".join(map(str, shown)) + " |"

    return "\n".join([line(header), "|" + "---|" * len(header), *map(line, body)])


class Case(NamedTuple):
    """A small bot, and messages with the intents that would be right for each."""

    name: str
    examples: list[tuple[str, str]]
    messages: list[tuple[str, set[str], str]]
    """The text, the right answers (FALLBACK among them, perhaps), and the kind of message."""


def cases(file: Path) -> list[Case]:
    return [
        Case(
            name,
            [(text, intent) for intent, texts in bot["train"].items() for text in texts],
            [(text, set(right.split("|")), kind) for text, right, kind in bot["test"]],
        )
        for name, bot in yaml.safe_load(file.read_bytes()).items()
    ]


def verdict(ranking: Sequence[tuple[str, float]], fallback: str = FALLBACK) -> str:
    """What FallbackClassifier at its defaults makes of a ranking."""
    first, second, *_ = [chance for _, chance in ranking] + [0.0, 0.0]
    return fallback if first < THRESHOLD or first - second < AMBIGUITY else ranking[0][0]
