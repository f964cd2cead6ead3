"""Replies to the bot's question, and messages with several findings.

python -m benchmarks.answers DATA_FOLDER [--readers large small]
"""

from __future__ import annotations

import argparse
import random
from collections import defaultdict
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from statistics import median
from unittest.mock import patch

import numpy as np

from benchmarks.data import CASES, examples, markdown, rows, verdict
from fuzzy_component import IntentMatcher, Lexicon, degrees, make_measure
from fuzzy_component.lexicon import builtin, default_lexicon
from fuzzy_component.lexicon.entries import PERCEPTIONS
from fuzzy_component.reading import Reading

PLAIN = {
    "yes": ["yes", "yeah", "sure", "of course", "yes I do", "absolutely"],
    "no": ["no", "nope", "not really", "no way", "no I don't", "I'm afraid not"],
}
UNRELATED = [
    "Was the soup cold?",
    "How did you sleep?",
    "Do you have a garden?",
    "How noisy is it?",
]

Row = tuple[str, str]


def indirect(reader: str, data: Path) -> Iterator[Row]:
    train = [(text, intent) for intent, texts in PLAIN.items() for text in texts]
    matcher = IntentMatcher.train(train, make_measure(reader=reader))
    asked = [row for row in rows(data, "answers/dev") if row["meaning"] in PLAIN]
    found = [(matcher.match(row["answer"], row["question"]), row["meaning"]) for row in asked]
    best, kept = np.mean([(m.intent == i, verdict(m.ranking) == i) for m, i in found], 0)
    yield "Indirect yes and no: right; with the fallback", f"{best:.3f}; {kept:.3f}"


def replies(reader: str) -> Iterator[Row]:
    def right(row: dict[str, str]) -> bool:
        found = degrees(row["answer"], row["question"], reader=reader)
        own = [r for r in found if r.scale == row["scale"] and r.presence != "asked"]
        own.sort(key=lambda r: (r.presence == "present", r.weight))
        return bool(own) and float(row["low"]) <= round(own[-1].value, 2) <= float(row["high"])

    yield "`replies.tsv`: slot in range", f"{np.mean(list(map(right, rows(CASES, 'replies')))):.3f}"


def findings(reader: str) -> Iterator[Row]:
    each = []
    for row in rows(CASES, "findings"):
        found = degrees(row["text"], reader=reader)
        wanted = (own.split(",") for own in row["findings"].split("; "))
        each.append([any(_is(reading, *own) for reading in found) for own in wanted])
    shares = np.mean([all(own) for own in each]), np.mean(np.concatenate(each))
    yield "`findings.tsv`: messages wholly right; findings right", "{:.3f}; {:.3f}".format(*shares)


def _is(reading: Reading, target: str, scale: str, presence: str, side: str) -> bool:
    """On another scale than the case names, the side is that of praise or blame."""
    sign = 1 if side == "+" else -1
    same = reading.value * sign > 0
    if reading.scale != scale:
        lexicon = default_lexicon()
        same = (
            lexicon.scale(reading.scale).approval(reading.value)
            * lexicon.scale(scale).approval(sign)
            > 0
        )
    return same and reading.presence == presence and target.lower() in reading.target


def probabilities(reader: str, data: Path) -> Iterator[Row]:
    """The survey's phrases, read by a lexicon that lacks what it took from that survey."""
    people = defaultdict(list)
    for row in rows(data, "perceptions/probability"):
        people[row["phrase"].lower()].append(float(row["value"]))
    compiled = builtin.compiled

    def unsurveyed(word: str) -> object:
        row = compiled(word)
        return None if row and row.source == PERCEPTIONS else row

    near = 0
    with patch.object(builtin, "compiled", unsurveyed):
        lexicon = Lexicon()
        for phrase, said in people.items():
            found = degrees(phrase, "How likely is it to happen?", lexicon, reader)
            own = [50 + 50 * r.value for r in found if r.scale == "likelihood"]
            near += bool(own) and abs(own[0] - median(said)) <= 12
    yield "Probability phrases within 12 points", f"{near} of {len(people)}"


def unrelated(reader: str, data: Path, name: str) -> Iterator[Row]:
    matcher = IntentMatcher.train(examples(data, f"{name}/train_10"), make_measure(reader=reader))
    test = random.Random(0).sample(examples(data, f"{name}/test"), 1000)
    right = [
        [matcher.match(text, asked).intent == intent for asked in (None, question)]
        for (text, intent), question in zip(test, cycle(UNRELATED))
    ]
    yield f"{name}: alone; after an unrelated question", "{:.3f}; {:.3f}".format(*np.mean(right, 0))


def measured(reader: str, data: Path) -> Iterator[Row]:
    yield from (*indirect(reader, data), *replies(reader), *findings(reader))
    yield from probabilities(reader, data)
    for name in ("banking77", "clinc150"):
        yield from unrelated(reader, data, name)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--readers", nargs="+", default=["large", "small"])
    args = parser.parse_args()
    columns = [dict(measured(reader, args.data)) for reader in args.readers]
    table = [[name, *(column[name] for column in columns)] for name in columns[0]]
    print(markdown(["Set and figures", *args.readers], table))
