"""Fit ON_TOPIC in fuzzy_component/matching/confidence.py.

    python -m tools.fit_confidence DATA_FOLDER

Bots of many sizes are drawn from the training files. Validation messages of a bot's own intents
are on topic; CLINC150's off-topic validation messages are not.
"""

from __future__ import annotations

import random
import sys
from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.linear_model import LogisticRegression

from benchmarks.data import examples
from fuzzy_component import IntentMatcher, make_measure
from fuzzy_component.matching import confidence

# Intents, examples of each, and how many such bots.
SIZES = [
    (2, 2, 8),
    (2, 10, 6),
    (4, 3, 6),
    (8, 5, 4),
    (20, 3, 2),
    (20, 20, 2),
    (150, 5, 1),
    (150, 10, 3),
]


def off_topic_share(intents: int) -> float:
    """The less a bot covers, the more it hears that is off topic: 60% at 2 intents, 15% at 150."""
    return 0.6 / np.log2(intents) ** 0.7


def main(folder: Path) -> None:
    rng = random.Random(0)
    measure: Any = make_measure()
    measure.encoder.encode = cache(measure.encoder.encode)
    evidence, on_topic, weights = [], [], []
    for name in ("clinc150", "banking77"):
        pool = defaultdict(list)
        for text, intent in examples(folder, f"{name}/train_10"):
            pool[intent].append(text)
        valid, foreign = examples(folder, f"{name}/valid"), examples(folder, "clinc150/oos_valid")
        for intents, each, bots in SIZES:
            for _ in range(bots):
                chosen = rng.sample(sorted(pool), min(intents, len(pool)))
                train = [
                    (t, i) for i in chosen for t in rng.sample(pool[i], min(each, len(pool[i])))
                ]
                scorer: Any = IntentMatcher.train(train, measure)._scorer
                own = [example for example in valid if example[1] in chosen]
                own = rng.sample(own, min(len(own), 600))
                for text, intent in own + foreign:
                    scores, cosines = scorer.topic_scores(text)
                    evidence.append(confidence.evidence(scores, cosines, len(train))[1:])
                    on_topic.append(intent != "oos")
                    off = off_topic_share(len(chosen))
                    share = (1 - off) / len(own) if on_topic[-1] else off / len(foreign)
                    weights.append(1000 * share / bots)

    fitted = LogisticRegression(C=100, max_iter=1000).fit(evidence, on_topic, weights)
    print("ON_TOPIC =", tuple(np.round([*fitted.intercept_, *fitted.coef_[0]], 2).tolist()))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
