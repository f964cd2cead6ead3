"""The learning curve: fit to ever more of STS-B's training pairs, and measure on its dev set."""

from __future__ import annotations

import random
import sys
import time
from pathlib import Path

import numpy as np

from fuzzy_component.fitting.fit import fit_measure
from fuzzy_component.fitting.report import Agreement
from fuzzy_component.measures import Measure, make_measure
from fuzzy_component.pairs.statistics import spearman
from fuzzy_component.pairs.table import RatedPair, read_pairs

SIZES = (5, 50, 200, 1_000, 5_000)


def on_dev(measure: Measure, dev: list[RatedPair]) -> str:
    scores = np.fromiter(measure.score_pairs(pair[:2] for pair in dev), float)
    ratings = np.array([pair.score for pair in dev])
    found = Agreement.of(scores, ratings)
    return f"{found.pearson:.4f} | {spearman(scores, ratings):.4f} | {found.error:.3f}"


def main(folder: Path) -> None:
    train, dev = (read_pairs(folder / "stsb" / f"{name}.tsv", "0-5") for name in ("train", "dev"))
    random.Random(0).shuffle(train)
    measure = make_measure()
    print("| Pairs | Dev Pearson | Dev Spearman | Dev mean error | ", end="")
    print("Cross-validated Pearson | Weights | Seconds to fit |")
    print("|---:|---:|---:|---:|---|---|---:|")
    print(f"| 0 | {on_dev(measure, dev)} | | | |", flush=True)
    for size in SIZES:
        start = time.perf_counter()
        fit = fit_measure(measure, train[:size])
        seconds, report = time.perf_counter() - start, fit.report
        folds = " to ".join(f"{a.pearson:.3f}" for a in (report.before, report.after) if a)
        row = f"{on_dev(fit.measure, dev)} | {folds} | {report.weights.partition(',')[0]}"
        print(f"| {size:,} | {row} | {seconds:.1f} |", flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
