"""Degree and negation against people's judgements, beside MiniLM and VADER.

python -m benchmarks.degree DATA_FOLDER
"""

from __future__ import annotations

import random
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import combinations
from pathlib import Path

import numpy as np
from scipy.stats import pearsonr, spearmanr
from sklearn.linear_model import LogisticRegression
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from benchmarks import minilm
from benchmarks.data import examples, markdown, rows
from fuzzy_component import degrees, similarity

GRADES = {"very_negative": -2, "negative": -1, "neutral": 0, "positive": 1, "very_positive": 2}
Similarity = Callable[[str, str], float]
Value = Callable[[str], float | None]

_VADER = SentimentIntensityAnalyzer()


def ours(text: str) -> float | None:
    return next((reading.value for reading in degrees(text)), None)


def vader(text: str) -> float | None:
    return _VADER.polarity_scores(text)["compound"] or None


def graded(predicted: Sequence[float], gold: Sequence[int]) -> tuple[float, float]:
    """Spearman's correlation, and the share of non-neutral phrases put on the wrong side."""
    sides = [p * g < 0 for p, g in zip(predicted, gold, strict=True) if g]
    return float(spearmanr(predicted, gold)[0]), float(np.mean(sides))


def ten_of_each(folder: Path) -> Iterator[list[tuple[str, str]]]:
    """Five draws of ten treebank phrases for each grade."""
    by_intent = defaultdict(list)
    for example in examples(folder, "degree/train"):
        by_intent[example[1]].append(example)
    for rng in map(random.Random, range(5)):
        yield [example for own in by_intent.values() for example in rng.sample(own, 10)]


def treebank(folder: Path) -> list[Sequence[float]]:
    """The peers' figures. `benchmarks.wording` gives ours, through Rasa."""
    texts, grades = zip(*examples(folder, "degree/dev"), strict=True)
    gold, vectors = [GRADES[grade] for grade in grades], [minilm.embed(text) for text in texts]
    figures = []
    for train in ten_of_each(folder):
        peer = LogisticRegression(**minilm.LOGISTIC_REGRESSION)
        peer.fit([minilm.embed(text) for text, _ in train], [GRADES[grade] for _, grade in train])
        figures.append(graded(peer.predict(vectors), gold))
    return [np.mean(figures, 0), graded([vader(text) or 0.0 for text in texts], gold)]


def semantoneg(folder: Path, score: Similarity) -> float:
    def right(row: dict[str, str]) -> bool:
        wrong = max(score(row["input"], row[name]) for name in ("distractor1", "distractor2"))
        return score(row["input"], row["paraphrase"]) > wrong

    return float(np.mean([right(row) for row in rows(folder, "semantoneg/test")]))


def rated_pairs(folder: Path, name: str, score: Similarity, correlation: Callable) -> float:
    table = rows(folder, name)
    scores = [score(row["sentence1"], row["sentence2"]) for row in table]
    return float(correlation(scores, [float(row["score"]) for row in table])[0])


def scalar_adjectives(folder: Path, value: Value) -> float:
    """The share of a half scale's pairs that are in order. A tie or an unknown word is wrong."""
    scales = defaultdict(list)
    for name in ("crowd", "wilkinson"):
        for row in rows(folder, f"scalar_adjectives/{name}"):
            found = value(f"it is {row['adjective']}")
            scales[name, row["half_scale"]].append((int(row["rank"]), found))
    pairs = (pair for words in scales.values() for pair in combinations(words, 2))
    in_order = [
        a is not None and b is not None and (abs(a) - abs(b)) * (i - j) > 0
        for (i, a), (j, b) in pairs
        if i != j
    ]
    return float(np.mean(in_order))


def intensifiers(folder: Path, value: Value, adjective: str) -> float:
    """The mean of the two studies' Pearson correlations."""
    studies = defaultdict(list)
    for row in rows(folder, "intensifiers/strength"):
        found = value(f"it is {row['adverb']} {adjective}") or 0.0
        studies[row["study"]].append((abs(found), float(row["mean_z"])))
    return float(np.mean([pearsonr(*zip(*pairs, strict=True))[0] for pairs in studies.values()]))


def negated_antonyms(folder: Path, value: Value) -> float:
    """Each phrase's value, turned so that the item's positive adjective lies above zero."""
    table = rows(folder, "negated_antonyms/means")
    found = [
        (value(f"he is {row['phrase']}") or 0.0) * np.sign(value(f"he is {row['positive']}") or 1)
        for row in table
    ]
    return float(pearsonr(found, [float(row["mean"]) for row in table])[0])


def main(folder: Path) -> None:
    scores = similarity, partial(similarity, reader="small"), minilm.cosine
    values = ours, vader
    spearman, wrong = zip(*treebank(folder), strict=True)
    by_score = {
        "SemAntoNeg, accuracy": lambda s: semantoneg(folder, s),
        "STSb dev, Spearman": lambda s: rated_pairs(folder, "stsb/dev", s, spearmanr),
        "STSS-131, Pearson": lambda s: rated_pairs(folder, "stss/stss131", s, pearsonr),
        "Hedge pairs, Pearson": lambda s: rated_pairs(folder, "hedge_pairs/pairs", s, pearsonr),
    }
    by_value = {
        "Scalar adjectives, pairs in order": lambda v: scalar_adjectives(folder, v),
        # VADER does not know "expensive", so it gets an adjective that it does know.
        "Intensifiers, Pearson": lambda v: intensifiers(
            folder, v, "expensive" if v is ours else "good"
        ),
        "Negated antonyms, Pearson": lambda v: negated_antonyms(folder, v),
    }
    table: list[Sequence[object]] = [
        ["Treebank grades, Spearman", None, None, *spearman],
        ["Treebank grades, on the wrong side", None, None, *wrong],
        *([name, *map(run, scores), None] for name, run in by_score.items()),
        *([name, run(values[0]), None, None, run(values[1])] for name, run in by_value.items()),
    ]
    print(markdown(["Data and figure", "rasa-fuzzy", "`reader: small`", "MiniLM", "VADER"], table))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
