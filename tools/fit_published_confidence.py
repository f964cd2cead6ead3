"""Fit the confidence constants in fuzzy_component/classifying/voting_scorer.py.

    python -m tools.fit_published_confidence DATA_FOLDER

Bots of many sizes are drawn from the training files, and asked validation messages.
"""

from __future__ import annotations

import random
import sys
from itertools import product
from pathlib import Path

import numpy as np
from scipy.special import log_softmax
from sklearn.linear_model import LogisticRegression

from benchmarks.data import examples
from fuzzy_component.classifying.results import Example
from fuzzy_component.classifying.voting_scorer import VotingScorer
from fuzzy_component.measures import Measure, make_measure

OFF_TOPIC_SHARE, ASKED = 0.15, 100
# Intents, and examples of each.
SIZES = [(2, 3), (3, 10), (5, 3), (8, 5), (12, 10), (20, 3), (30, 10), (75, 8)]


def fit(folder: Path, measures: list[Measure]) -> tuple[int, tuple[float, ...]]:
    rng = random.Random(0)
    foreign = [text for text, _ in examples(folder, "clinc150/oos_valid")]
    foreign += ["".join(rng.choices("bcdfghjkqvxz", k=7)) for _ in range(5)]
    evidence, on_topic, weights, verdicts = [], [], [], []
    for name, measure, (intents, each) in product(("clinc150", "banking77"), measures, SIZES):
        pool = [Example(*row) for row in examples(folder, f"{name}/train_10")]
        chosen = rng.sample(sorted({example.intent for example in pool}), intents)
        train = [e for i in chosen for e in rng.sample([e for e in pool if e.intent == i], each)]
        scorer = VotingScorer(measure, train)
        valid = [row for row in examples(folder, f"{name}/valid") if row[1] in chosen]
        for text, intent in [*rng.choices(valid, k=ASKED), *((text, "") for text in foreign)]:
            scores, similarities = scorer.raw_scores(text)
            evidence.append(scorer.evidence(text, scores, similarities)[1:])
            on_topic.append(bool(intent))
            weights.append(
                (1 - OFF_TOPIC_SHARE) / ASKED if intent else OFF_TOPIC_SHARE / len(foreign)
            )
            verdicts += [(scores, scorer.intents.index(intent))] if intent else []
    fitted = LogisticRegression(C=300, max_iter=1000).fit(evidence, on_topic, weights)
    sharpness = max(range(4, 40), key=lambda k: sum(log_softmax(k * s)[y] for s, y in verdicts))
    return sharpness, tuple(np.round([*fitted.intercept_, *fitted.coef_[0]], 2).tolist())


if __name__ == "__main__":
    data = Path(sys.argv[1])
    by_words = [make_measure("stasis", word_measure=name) for name in ("li", "jcn", "lin")]
    print("_TFIDF =", fit(data, [make_measure("tfidf")] * 4))
    print("_WORDNET =", fit(data, [make_measure("fuse"), *by_words]))
