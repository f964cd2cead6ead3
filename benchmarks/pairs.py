"""What rated pairs, and labels from the console's inbox, gain for a bot with few examples."""

from __future__ import annotations

import argparse
import random
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from benchmarks import data
from fuzzy_component import IntentMatcher, make_measure
from fuzzy_component.fitting.fit import fit_measure
from fuzzy_component.measures.hybrid import HybridMeasure
from fuzzy_component.pairs.table import RatedPair
from rasa_bot.console import inbox

Examples = Sequence[tuple[str, str]]

_EACH, _PAIRS, _LABELS, _MESSAGES = 5, 1_000, 200, 3_000
_OTHER = {"banking77": "clinc150", "clinc150": "banking77"}


class Bot:
    """Five examples an intent. The rest of the training file is the pool that users speak from."""

    def __init__(self, folder: Path, name: str, seed: int) -> None:
        self.rng, self.pool = random.Random(seed), defaultdict(list)
        rows = data.examples(folder, f"{name}/train")
        for text, intent in self.rng.sample(rows, len(rows)):
            self.pool[intent].append(text)
        self.examples = [(self.pool[i].pop(), i) for i in self.pool for _ in range(_EACH)]
        self.test = [row for row in data.examples(folder, f"{name}/test") if row[1] in self.pool]

    def pairs(self) -> list[RatedPair]:
        rng, pools = self.rng, list(self.pool.values())
        same = [rng.sample(rng.choice(pools), 2) for _ in range(_PAIRS)]
        apart = [[rng.choice(own) for own in rng.sample(pools, 2)] for _ in range(_PAIRS)]
        return [RatedPair(a, b, rating) for rating, of in ((1, same), (0, apart)) for a, b in of]

    def accuracy(self, matcher: IntentMatcher) -> float:
        found = matcher.skim(text for text, _ in self.test)
        guesses = (matcher.intents[int(own.confidences.argmax())] for own in found)
        return float(np.mean([g == i for g, (_, i) in zip(guesses, self.test, strict=True)]))


def with_pairs(folder: Path, name: str, seed: int, measure: HybridMeasure) -> Iterator[object]:
    measure = measure.remembering(False).remembering()
    bot, other = Bot(folder, name, seed), Bot(folder, _OTHER[name], seed)
    clean = bot.pairs()
    wrong = set(bot.rng.sample(clean, len(clean) // 10))
    noisy = [pair._replace(score=1 - pair.score) if pair in wrong else pair for pair in clean]
    yield bot.accuracy(IntentMatcher.train(bot.examples, measure))
    start = time.perf_counter()
    measure.score_reads(
        [(measure.reader.read(p.first), measure.reader.read(p.second)) for p in clean]
    )
    encoding, fitting = time.perf_counter() - start, []
    for pairs in (clean, noisy, other.pairs()):
        start = time.perf_counter()
        fitted = fit_measure(measure, pairs, (text for text, _ in bot.examples)).measure
        matcher = IntentMatcher.train(bot.examples, fitted)
        fitting.append(time.perf_counter() - start)
        yield bot.accuracy(matcher)
    yield f"{encoding:.0f}; {encoding + fitting[0]:.0f}"


def with_labels(folder: Path, seed: int, measure: HybridMeasure) -> Iterator[object]:
    bot = Bot(folder, "clinc150", seed)
    truth = dict(bot.rng.sample([(t, i) for i in bot.pool for t in bot.pool[i]], _MESSAGES))
    matcher = IntentMatcher.train(bot.examples, measure)
    doubts = (1 - own.confidences.max() for own in matcher.skim(truth))
    said = [
        inbox.Said(text, inbox.UNSURE if doubt > 1 - inbox.SURE else None, doubt, 0, "")
        for text, doubt in zip(truth, doubts, strict=True)
    ]
    groups = inbox.by_meaning(inbox.by_text(said, ()), matcher.skim)
    ordered = [group.texts[0][0].text for group in groups]
    yield bot.accuracy(matcher)
    for texts in (ordered[:_LABELS], bot.rng.sample(list(truth), _LABELS)):
        yield bot.accuracy(matcher.with_lessons((text, truth[text]) for text in texts))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--reader")
    parser.add_argument("--draws", type=int, default=1)
    args = parser.parse_args()
    plain = make_measure(reader=args.reader)
    assert isinstance(plain, HybridMeasure)
    plain, seeds = plain.remembering(), range(args.draws)
    header = ["Bot", "No pairs", "Pairs", "A tenth wrong", "Another domain", "Encode; fit (s)"]
    rows = ([n, *with_pairs(args.data, n, seed, plain)] for n in _OTHER for seed in seeds)
    print(data.markdown(header, rows), end="\n\n", flush=True)
    header = ["No labels", "200 in the inbox's order", "200 at random"]
    print(data.markdown(header, (list(with_labels(args.data, seed, plain)) for seed in seeds)))
