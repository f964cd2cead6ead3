"""Cross-validated intent and entity scores on Rasa's financial demo, before and after the switch.

Usage: python -m benchmarks.drop_in DATA_FOLDER [--diet]
"""

from __future__ import annotations

import argparse
import asyncio
import contextlib
import os
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from benchmarks.data import markdown

FOLDS, SEED = 3, 0
Pipeline = list[dict[str, Any]]
Parsed = list[tuple[Any, dict[str, Any]]]
"""Each held-out example as a Rasa message, with what the model made of its text."""


def original(project: Path) -> Pipeline:
    """The project's own pipeline, without the parts that need a server or a spaCy model."""
    pipeline = yaml.safe_load((project / "config.yml").read_bytes())["pipeline"]
    return [
        step | {"random_seed": SEED} if step["name"] == "DIETClassifier" else step
        for step in pipeline
        if not step["name"].startswith(("Duckling", "Spacy"))
    ]


def replacement() -> Pipeline:
    """The pipeline that the guide tells a user to paste."""
    guide = (Path(__file__).parents[1] / "docs" / "adding-to-a-bot.md").read_text("utf-8")
    return yaml.safe_load(guide.split("```yaml")[1].split("```")[0])["pipeline"]


def held_out(pipeline: Pipeline, project: Path) -> Iterator[Parsed]:
    """Train on each fold, in the current folder. Rasa's own cross-validation takes no seed."""
    from rasa.core.agent import Agent
    from rasa.model_training import train_nlu
    from rasa.shared.nlu.training_data.loading import load_data
    from sklearn.model_selection import StratifiedKFold

    data = load_data(str(project / "data" / "nlu" / "nlu.yml"))
    examples = data.intent_examples
    # As `rasa test nlu` does, score the classifier's choice even where it is unsure.
    steps = [step for step in pipeline if step["name"] != "FallbackClassifier"]
    config = {"recipe": "default.v1", "assistant_id": "folds", "language": "en", "pipeline": steps}
    Path("config.yml").write_text(yaml.safe_dump(config))
    folds = StratifiedKFold(FOLDS, shuffle=True, random_state=SEED)
    for train, test in folds.split(examples, [example.get("intent") for example in examples]):
        kept = type(data)([examples[i] for i in train], data.entity_synonyms)
        Path("nlu.yml").write_text(kept.nlu_as_yaml(), "utf-8")
        with contextlib.redirect_stdout(sys.stderr):
            agent = Agent.load(train_nlu("config.yml", "nlu.yml", "models"))
            parses = [asyncio.run(agent.parse_message(examples[i].get("text"))) for i in test]
        yield [(examples[i], parse) for i, parse in zip(test, parses, strict=True)]


def scores(parsed: Parsed) -> list[float]:
    """Intent accuracy and macro F1; precision, recall and F1 of entities by exact span and type."""
    from sklearn.metrics import accuracy_score, f1_score

    wanted = [example.get("intent") for example, _ in parsed]
    given = [parse["intent"]["name"] for _, parse in parsed]
    marked, found = (
        {
            (row, entity["start"], entity["end"], entity["entity"])
            for row, pair in enumerate(parsed)
            for entity in pair[side].get("entities") or ()
        }
        for side in (0, 1)
    )
    right = len(marked & found)
    return [
        accuracy_score(wanted, given),
        f1_score(wanted, given, average="macro"),
        right / max(len(found), 1),
        right / len(marked),
        2 * right / (len(found) + len(marked)),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds financial_demo")
    parser.add_argument("--diet", action="store_true", help="run DIET too, which takes minutes")
    args = parser.parse_args()
    project = args.data.resolve() / "financial_demo"
    pipelines = {"rasa-fuzzy and CRF": replacement()}
    pipelines |= {"DIET": original(project)} if args.diet else {}
    os.environ["RASA_TELEMETRY_ENABLED"] = "false"
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for name, pipeline in pipelines.items():
            parsed = [pair for fold in held_out(pipeline, project) for pair in fold]
            rows.append([name, *scores(parsed)])
    header = ["Pipeline", "Intent accuracy", "Intent macro F1", "Entity precision", "Recall", "F1"]
    print(markdown(header, rows))


if __name__ == "__main__":
    main()
