"""Strangers' wording and people's grades, through Rasa's components with the fallback.

python -m benchmarks.wording DATA_FOLDER [--systems fuzzy small minilm diet] [--sets fresh ...]
"""

from __future__ import annotations

import argparse
import asyncio
import logging
import os
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from rasa.core.agent import Agent
from rasa.engine.graph import ExecutionContext, GraphSchema
from rasa.engine.storage.local_model_storage import LocalModelStorage
from rasa.engine.storage.resource import Resource
from rasa.model_training import train_nlu
from rasa.nlu.classifiers.fallback_classifier import FallbackClassifier
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData
from rasa.utils.log_utils import configure_structlog

from benchmarks.data import CASES, FALLBACK, cases, examples, markdown
from benchmarks.degree import GRADES, graded, ten_of_each
from benchmarks.intents.run import SYSTEMS, write_project
from fuzzy_component import FuzzyIntentClassifier
from fuzzy_component.classifying.results import OFF_TOPIC
from fuzzy_component.encoding.bases import BASES
from fuzzy_component.encoding.readers import BASES_FOLDER

_CONFIDENT = 0.8

_READERS = {"fuzzy": "large", "small": "small"}
SETS = ("fresh", "bots", "triage", "reviews", "dynasent", "degree")

Row = tuple[str, str]
Parsed = dict[str, Any]


class Answer(NamedTuple):
    verdict: str
    """The intent, or FALLBACK."""
    likeliest: str
    confidence: float


def answers(system: str, train: Sequence[tuple[str, str]], texts: Sequence[str]) -> list[Answer]:
    messages = (_ours if system in _READERS else _peers)(system, train, texts)
    return [
        Answer(m["intent"]["name"].replace(OFF_TOPIC, FALLBACK), own["name"], own["confidence"])
        for m in messages
        for own in [next(i for i in m["intent_ranking"] if i["name"] != OFF_TOPIC)]
    ]


def _peers(system: str, train: Sequence[tuple[str, str]], texts: Sequence[str]) -> list[Parsed]:
    with tempfile.TemporaryDirectory() as folder:
        write_project(Path(folder), system, train)
        agent = Agent.load(train_nlu(f"{folder}/config.yml", f"{folder}/data", f"{folder}/models"))
    return [asyncio.run(agent.parse_message(text)) for text in texts]


def _ours(system: str, train: Sequence[tuple[str, str]], texts: Sequence[str]) -> list[Parsed]:
    """Without an archive, which would take most of the time."""
    reader = _READERS[system]
    config = FuzzyIntentClassifier.get_default_config() | {"reader": reader, "lessons": False}
    config["bases"] = BASES_FOLDER
    with tempfile.TemporaryDirectory() as folder:
        parts = LocalModelStorage(Path(folder)), Resource("ours"), ExecutionContext(GraphSchema({}))
        trainer: Any = FuzzyIntentClassifier.create(config, *parts)
        trainer.train(TrainingData([Message.build(text, intent) for text, intent in train]))
        classifier: Any = FuzzyIntentClassifier.load(config, *parts)
    messages = classifier.process([Message({"text": text}) for text in texts])
    FallbackClassifier(FallbackClassifier.get_default_config()).process(messages)
    return [message.data for message in messages]


def small_bots(system: str, name: str) -> Iterator[Row]:
    right, rash = [], []
    for bot in cases(CASES / f"{name}.yml"):
        found = answers(system, bot.examples, [text for text, _, _ in bot.messages])
        for answer, (_, wanted, _) in zip(found, bot.messages, strict=True):
            right.append(answer.verdict in wanted)
            rash.append(not right[-1] and answer.confidence >= _CONFIDENT)
    shares = f"{sum(right)} of {len(right)} ({np.mean(right):.3f}); {np.mean(rash):.1%}"
    yield f"`{name}.yml`: right; wrong at {_CONFIDENT} or more", shares


def grades(
    system: str, data: Path, name: str, draws: Sequence[list[tuple[str, str]]]
) -> Iterator[Row]:
    texts, gold = zip(*examples(data, f"{name}/dev"), strict=True)
    figures = []
    for train in draws:
        found = answers(system, train, texts)
        spearman, wrong = graded([GRADES[a.likeliest] for a in found], [GRADES[i] for i in gold])
        figures.append((spearman, wrong, np.mean([a.verdict == FALLBACK for a in found])))
    spearman, wrong, fallen = np.array(figures).mean(0)
    yield f"{name}: Spearman; wrong side; fallen back", f"{spearman:.3f}; {wrong:.1%}; {fallen:.0%}"


def measured(system: str, data: Path, name: str) -> Iterator[Row]:
    if (CASES / f"{name}.yml").is_file():
        return small_bots(system, name)
    draws = list(ten_of_each(data)) if name == "degree" else [examples(data, f"{name}/train_10")]
    return grades(system, data, name, draws)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=lambda given: Path(given).resolve())
    parser.add_argument("--systems", nargs="+", choices=SYSTEMS, default=[*_READERS, "minilm"])
    parser.add_argument("--sets", nargs="+", choices=SETS, default=SETS)
    args = parser.parse_args()
    configure_structlog(logging.WARNING)
    # The component would take up the pairs and lexicon of a bot in the working folder.
    with tempfile.TemporaryDirectory() as empty:
        os.chdir(empty)
        for base in BASES.values():  # Converted once, and not for each bot.
            base.save(base.fetch(), Path(BASES_FOLDER))
        columns = [
            dict(row for name in args.sets for row in measured(system, args.data, name))
            for system in args.systems
        ]
        os.chdir(args.data)
    table = [[name, *(column[name] for column in columns)] for name in columns[0]]
    print(markdown(["Set and figures", *args.systems], table))
