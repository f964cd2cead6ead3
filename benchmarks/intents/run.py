"""Training one system on one data set with `rasa train nlu`, and measuring it."""

from __future__ import annotations

import json
import math
import os
import subprocess
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.metrics import roc_auc_score

from benchmarks.data import examples, rows
from benchmarks.intents.load import rest_load

_OURS = {"name": "fuzzy_component.FuzzyIntentClassifier"}
_FALLBACK = {"name": "FallbackClassifier"}
_CHARACTERS = {"analyzer": "char_wb", "min_ngram": 1, "max_ngram": 4}
# Name in the table, and pipeline. Rasa fills an empty one with its default, built on DIET.
SYSTEMS: dict[str, tuple[str, list[dict[str, Any]] | None]] = {
    "fuzzy": ("rasa-fuzzy", [_OURS, _FALLBACK]),
    "small": ("`reader: small`", [_OURS | {"reader": "small"}, _FALLBACK]),
    "minilm": (
        "MiniLM + LR",
        [{"name": "benchmarks.intents.minilm_classifier.MiniLMClassifier"}, _FALLBACK],
    ),
    "logistic": (
        "Rasa's LR",
        [
            {"name": "WhitespaceTokenizer"},
            {"name": "CountVectorsFeaturizer"},
            {"name": "CountVectorsFeaturizer", **_CHARACTERS},
            {"name": "LogisticRegressionClassifier"},
            _FALLBACK,
        ],
    ),
    "diet": ("DIET", None),
}
ENVIRONMENT = os.environ | {
    "RASA_TELEMETRY_ENABLED": "false",
    "PYTHONPATH": str(Path(__file__).parents[2]),
}
_BINS = 10


@dataclass(frozen=True)
class Result:
    data: str
    system: str
    accuracy: float
    auroc: float | None
    calibration_error: float
    lost: float
    """The share of the test that is right, and falls back."""
    obeyed: float | None
    """The share of refusals that get the intent which they refuse."""
    train_seconds: float
    memory_mb: float
    rest: tuple[float, float] | None
    parse_ms: float = math.nan
    mean_parse_ms: float = math.nan


def write_project(folder: Path, system: str, train: Sequence[tuple[str, str]]) -> None:
    config = {"recipe": "default.v1", "language": "en", "assistant_id": "benchmark"}
    pipeline = json.dumps(SYSTEMS[system][1])
    lines = [*(f"{key}: {value}" for key, value in config.items()), f"pipeline: {pipeline}"]
    (folder / "config.yml").write_text("\n".join(lines) + "\n")
    common = [{"text": text, "intent": intent} for text, intent in train]
    (folder / "data").mkdir(exist_ok=True)
    (folder / "data/nlu.json").write_text(
        json.dumps({"rasa_nlu_data": {"common_examples": common}})
    )


def python(project: Path, *arguments: str) -> float:
    """Run Python in the project, and return the seconds that the whole process took."""
    start = time.perf_counter()
    command = [sys.executable, *arguments]
    done = subprocess.run(command, cwd=project, env=ENVIRONMENT, capture_output=True, text=True)
    if done.returncode:
        raise SystemExit(f"{' '.join(arguments)} failed:\n{done.stdout}{done.stderr}")
    return time.perf_counter() - start


def parse(project: Path, texts: Sequence[str]) -> list[dict[str, Any]]:
    (project / "texts.json").write_text(json.dumps(texts))
    python(project, "-m", "benchmarks.intents.parse")
    return json.loads((project / "parsed.json").read_bytes())


def race(projects: Sequence[Path], texts: Sequence[str]) -> list[tuple[float, float]]:
    """Each project's median and mean milliseconds for a message."""
    (projects[0] / "texts.json").write_text(json.dumps(texts))
    python(projects[0], "-m", "benchmarks.intents.race", *map(str, projects))
    times = (json.loads((project / "times.json").read_bytes()) for project in projects)
    return [(float(np.median(own)), float(np.mean(own))) for own in times]


def calibration_error(confidences: np.ndarray, right: np.ndarray) -> float:
    bins = np.minimum((confidences * _BINS).astype(int), _BINS - 1)
    return float(np.abs(np.bincount(bins, confidences - right)).sum() / len(right))


def run(folder: Path, data: str, system: str, project: Path, rest: bool) -> Result:
    name = data.partition("/")[0]
    test = examples(folder, f"{name}/test")
    has_off_topic = (folder / name / "oos_test.tsv").is_file()
    texts = [t for t, _ in test + (examples(folder, f"{name}/oos_test") if has_off_topic else [])]
    has_refusals = (folder / f"refusals/{name}.tsv").is_file()
    refusals = rows(folder, f"refusals/{name}") if has_refusals else []
    project.mkdir()
    write_project(project, system, examples(folder, data))
    train_seconds = python(project, "-m", "rasa", "train", "nlu")
    parsed = parse(project, texts + [row["text"] for row in refusals])
    load = rest_load(project, texts, ENVIRONMENT) if rest else None
    memory, parsed, refused = parsed[-1]["memory"], parsed[: len(texts)], parsed[len(texts) :]
    obeyed = [a["verdict"] == r["refused_intent"] for a, r in zip(refused, refusals, strict=True)]
    fallen = np.array([answer["verdict"] != answer["name"] for answer in parsed[: len(test)]])
    confidences = np.array([answer["confidence"] for answer in parsed])
    right = np.array([a["name"] == intent for a, (_, intent) in zip(parsed, test, strict=False)])
    on_topic = np.arange(len(texts)) < len(test)
    return Result(
        data,
        system,
        float(right.mean()),
        float(roc_auc_score(on_topic, confidences)) if has_off_topic else None,
        calibration_error(confidences[on_topic], right),
        float((right & fallen).mean()),
        float(np.mean(obeyed)) if obeyed else None,
        train_seconds,
        memory,
        load,
    )
