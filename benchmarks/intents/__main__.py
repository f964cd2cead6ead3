"""Train and test each system on each data set through Rasa, and write the docs' table and chart."""

from __future__ import annotations

import argparse
import tempfile
from dataclasses import replace
from pathlib import Path

from benchmarks.data import examples
from benchmarks.intents import report
from benchmarks.intents.run import SYSTEMS, Result, race, run

MAIN_SETS = ["banking77/train_10", "clinc150/train_10", "sofmattress/train"]
OTHER_SETS = ["banking77/train_5", "clinc150/train_5", "banking77/train", "clinc150/train"]

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("data", type=Path, help="a folder with banking77/, clinc150/ and sofmattress/")
parser.add_argument("--sets", nargs="+", default=MAIN_SETS + OTHER_SETS)
parser.add_argument("--systems", nargs="+", choices=SYSTEMS, default=list(SYSTEMS))
parser.add_argument(
    "--rasa-sets",
    nargs="*",
    default=MAIN_SETS,
    help="the sets on which Rasa's own two classifiers run: DIET takes minutes on each",
)
parser.add_argument("--no-docs", action="store_true", help="only print the table")
args = parser.parse_args()

results: list[Result] = []
for data in args.sets:
    with tempfile.TemporaryDirectory() as place:
        trained = {
            Path(place, system): run(args.data, data, system, Path(place, system), not results)
            for system in args.systems
            if system in ("fuzzy", "small", "minilm") or data in args.rasa_sets
        }
        test = examples(args.data, f"{data.partition('/')[0]}/test")
        times = race(list(trained), [text for text, _ in test])
    for result, (median, mean) in zip(trained.values(), times, strict=True):
        results.append(replace(result, parse_ms=median, mean_parse_ms=mean))
    print(report.table(results), flush=True)
if not args.no_docs:
    report.write(results, Path(__file__).parents[2] / "docs")
