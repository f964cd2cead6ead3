"""Reading the evaluation folder, and printing tables."""

from __future__ import annotations

import csv
from collections.abc import Iterable, Sequence
from pathlib import Path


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
