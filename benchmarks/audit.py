"""How well `rasa-fuzzy audit` finds planted wrong labels, what its threshold does, and its time.

Usage: python -m benchmarks.audit DATA_FOLDER
"""

from __future__ import annotations

import random
import sys
import time
from dataclasses import replace
from pathlib import Path

from benchmarks import data
from fuzzy_component.classifying import IntentMatcher
from rasa_bot.audit import audit
from rasa_bot.audit.pipeline import THRESHOLD
from rasa_bot.training_data import TrainingExample

SETS = (("sofmattress", "train"), ("clinc150", "train_10"), ("clinc150", "train"))
PLANTED, MOST_TESTED = 0.02, 500


def thresholds(folder: Path, examples: list[TrainingExample], advised: float) -> list[str]:
    """Right answers kept and off-topic messages caught, at Rasa's default and at the advice."""
    matcher, pick = IntentMatcher.train((e.text, e.intent) for e in examples), random.Random(0)
    tests = [data.rows(folder, name) for name in ("test", "oos_test")]
    on, off = (
        [(e, matcher.match(e["text"])) for e in pick.sample(test, min(len(test), MOST_TESTED))]
        for test in tests
    )
    return [
        f"{sum(m.intent == e['intent'] and m.confidence >= t for e, m in on) / len(on):.3f} / "
        f"{sum(m.confidence < t for _, m in off) / len(off):.3f}"
        for t in (THRESHOLD, advised)
    ]


def measured(folder: Path, part: str) -> list[object]:
    pick, pairs = random.Random(1), data.examples(folder, part)
    examples = [TrainingExample(text, intent, part, n) for n, (text, intent) in enumerate(pairs, 2)]
    intents = sorted({example.intent for example in examples})
    planted = set()
    for row in pick.sample(range(len(examples)), round(PLANTED * len(examples))):
        wrong = pick.choice([intent for intent in intents if intent != examples[row].intent])
        examples[row] = replace(examples[row], intent=wrong)
        planted.add(examples[row])
    clock, cpu = time.perf_counter(), time.process_time()
    report = audit(examples)
    took = f"{time.perf_counter() - clock:.0f} ({time.process_time() - cpu:.0f})"
    flagged = {finding.examples[0] for finding in report.of_kind("mislabelled")}
    advised = report.fallback.threshold if report.fallback else THRESHOLD
    return [
        f"{folder.name} {part}",
        f"{len(examples):,}",
        f"{len(flagged & planted)} of {len(planted)}",
        len(flagged - planted),
        took,
        f"{advised:g}",
        *thresholds(folder, examples, advised),
    ]


def main() -> None:
    header = ["Data", "Examples", "Planted found", "Others flagged", "Seconds (CPU)", "Threshold"]
    header += ["Right / caught at 0.3", "At the threshold"]
    print(data.markdown(header, (measured(Path(sys.argv[1], name), part) for name, part in SETS)))


if __name__ == "__main__":
    main()
