"""Strangers' wording, refusals and people's grades, through Rasa's components with the fallback.

python -m benchmarks.wording DATA_FOLDER [--readers large small]
"""

from __future__ import annotations

import argparse
import os
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from rasa.engine.graph import ExecutionContext, GraphSchema
from rasa.engine.storage.local_model_storage import LocalModelStorage
from rasa.engine.storage.resource import Resource
from rasa.nlu.classifiers.fallback_classifier import FallbackClassifier
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from benchmarks.data import CASES, FALLBACK, cases, examples, markdown, rows
from benchmarks.degree import GRADES, graded, ten_of_each
from fuzzy_component import FuzzyIntentClassifier
from fuzzy_component.encoding.bases import BASES
from fuzzy_component.encoding.readers import BASES_FOLDER

_CONFIDENT = 0.8

Row = tuple[str, str]


class Answer(NamedTuple):
    verdict: str
    """The intent, or FALLBACK."""
    likeliest: str
    confidence: float


def answers(reader: str, train: Sequence[tuple[str, str]], texts: Sequence[str]) -> list[Answer]:
    config = FuzzyIntentClassifier.get_default_config() | {"reader": reader, "lessons": False}
    config["bases"] = BASES_FOLDER
    with tempfile.TemporaryDirectory() as folder:
        parts = LocalModelStorage(Path(folder)), Resource("ours"), ExecutionContext(GraphSchema({}))
        trainer: Any = FuzzyIntentClassifier.create(config, *parts)
        trainer.train(TrainingData([Message.build(text, intent) for text, intent in train]))
        classifier: Any = FuzzyIntentClassifier.load(config, *parts)
    messages = classifier.process([Message({"text": text}) for text in texts])
    own = [message.get("intent") for message in messages]
    FallbackClassifier(FallbackClassifier.get_default_config()).process(messages)
    return [
        Answer(
            m.get("intent")["name"].replace("nlu_fallback", FALLBACK), i["name"], i["confidence"]
        )
        for m, i in zip(messages, own, strict=True)
    ]


def small_bots(reader: str, name: str) -> Iterator[Row]:
    right, rash = [], []
    for bot in cases(CASES / f"{name}.yml"):
        found = answers(reader, bot.examples, [text for text, _, _ in bot.messages])
        for answer, (_, wanted, _) in zip(found, bot.messages, strict=True):
            right.append(answer.verdict in wanted)
            rash.append(not right[-1] and answer.confidence >= _CONFIDENT)
    shares = f"{sum(right)} of {len(right)} ({np.mean(right):.3f}); {np.mean(rash):.1%}"
    yield f"`{name}.yml`: right; wrong at {_CONFIDENT} or more", shares


def refusals(reader: str, data: Path, name: str) -> Iterator[Row]:
    refused = [(row["text"], row["refused_intent"]) for row in rows(data, f"refusals/{name}")]
    both = refused + examples(data, f"{name}/test")
    found = answers(reader, examples(data, f"{name}/train_10"), [text for text, _ in both])
    hits = np.array(
        [[a.verdict == i, a.likeliest == i] for a, (_, i) in zip(found, both, strict=True)]
    )
    obeyed, (kept, best) = hits[: len(refused), 0].mean(), hits[len(refused) :].mean(0)
    yield (
        f"{name}: refusals obeyed; points lost to the fallback",
        f"{obeyed:.1%}; {100 * (best - kept):.1f}",
    )


def grades(
    reader: str, data: Path, name: str, draws: Sequence[list[tuple[str, str]]]
) -> Iterator[Row]:
    texts, gold = zip(*examples(data, f"{name}/dev"), strict=True)
    figures = []
    for train in draws:
        found = answers(reader, train, texts)
        spearman, wrong = graded([GRADES[a.likeliest] for a in found], [GRADES[i] for i in gold])
        figures.append((spearman, wrong, np.mean([a.verdict == FALLBACK for a in found])))
    spearman, wrong, fallen = np.array(figures).mean(0)
    yield f"{name}: Spearman; wrong side; fallen back", f"{spearman:.3f}; {wrong:.1%}; {fallen:.0%}"


def measured(reader: str, data: Path) -> Iterator[Row]:
    for name in ("bots", "fresh", "triage"):
        yield from small_bots(reader, name)
    for name in ("banking77", "clinc150"):
        yield from refusals(reader, data, name)
    for name in ("reviews", "dynasent"):
        yield from grades(reader, data, name, [examples(data, f"{name}/train_10")])
    yield from grades(reader, data, "degree", list(ten_of_each(data)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=lambda given: Path(given).resolve())
    parser.add_argument("--readers", nargs="+", default=["large", "small"])
    args = parser.parse_args()
    # The component would take up the pairs and lexicon of a bot in the working folder.
    with tempfile.TemporaryDirectory() as empty:
        os.chdir(empty)
        for base in BASES.values():  # Converted once, and not for each bot.
            base.save(base.fetch(), Path(BASES_FOLDER))
        columns = [dict(measured(reader, args.data)) for reader in args.readers]
        os.chdir(args.data)
    table = [[name, *(column[name] for column in columns)] for name in columns[0]]
    print(markdown(["Set and figures", *args.readers], table))
