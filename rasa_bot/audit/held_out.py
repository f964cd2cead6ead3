"""Cross-validation: what the bot makes of each example that it was not trained on."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import median

import numpy as np

from fuzzy_component.classifying import Match
from rasa_bot.audit.corpus import LEAST_STEP, Corpus, shuffled
from rasa_bot.audit.positions import INTENSITY
from rasa_bot.audit.report import Finding

SAMPLE, MOST_SUSPECTS = 2_000, 2_000
# A label is doubted only if another intent would pass the fallback, and its own has no chance.
_SURE, _UNLIKELY = 0.4, 0.01
_FEWEST_TO_JUDGE = 3


@dataclass(frozen=True)
class HeldOut:
    matches: dict[int, Match]
    """By row: the sample, and each example that lies nearer to another intent than to its own."""
    sample: list[int]
    off_topic: list[Match]


def cross_validate(corpus: Corpus) -> HeldOut:
    count = len(corpus.examples)
    folds = 10 if count <= 1_000 else 5 if count <= 5_000 else 3
    fold_of = _folds(corpus, folds)
    sample = shuffled(corpus, fold_of)[:SAMPLE]
    margins = corpus.own_cosine - corpus.rival_cosine
    suspects = np.argsort(margins, kind="stable")[: min(MOST_SUSPECTS, (margins < 0).sum())]
    wanted = sorted(fold_of.keys() & {*sample, *suspects.tolist()})
    off_topic = Path(__file__).with_name("off_topic.txt").read_text("utf-8").splitlines()
    matches: dict[int, Match] = {}
    for fold in sorted({fold_of[row] for row in wanted}):
        matcher = corpus.trained_on(row for row in range(count) if fold_of.get(row) != fold)
        rows = [row for row in wanted if fold_of[row] == fold]
        matches |= zip(rows, matcher.match_all(corpus.examples[r].text for r in rows), strict=True)
    return HeldOut(matches, sample, corpus.matcher.match_all(off_topic))


def _folds(corpus: Corpus, folds: int) -> dict[int, int]:
    """Each row's fold. Copies of a text share one, and an intent's only text is never held out."""
    fold_of: dict[int, int] = {}
    dealt = 0
    for rows in corpus.rows_of.values():
        clear = (row for row in shuffled(corpus, rows) if len(corpus.intents_of(row)) == 1)
        keys = dict.fromkeys(corpus.reads[row].key for row in clear)
        for key in keys if len(keys) > 1 else ():
            fold_of |= dict.fromkeys(corpus.rows_by_key[key], dealt % folds)
            dealt += 1
    return fold_of


def mislabelled(corpus: Corpus, held_out: HeldOut) -> Iterator[Finding]:
    for row, match in sorted(held_out.matches.items(), key=lambda item: -item[1].confidence):
        example, guess = corpus.examples[row], match.intent
        own = dict(match.ranking).get(example.intent, 0.0)
        judged = len(corpus.rows_of[example.intent]) >= _FEWEST_TO_JUDGE
        sure = match.confidence >= _SURE and own < _UNLIKELY
        if guess and judged and sure and _confirmed(corpus, row, guess):
            like = f', like "{match.nearest[0].text}"' if match.nearest else ""
            message = f"It reads as {guess} ({match.confidence:.0%}){like}."
            yield Finding("mislabelled", message, (example.intent, guess), (example,), example.text)


def _confirmed(corpus: Corpus, row: int, guess: str) -> bool:
    """A second witness, as the classifier errs too: the degree, or else the nearest example."""
    lean = 0.0
    for axis, value in corpus.positions[row].items():
        own, theirs = (
            [found[axis] for r in rows if r != row and axis in (found := corpus.positions[r])]
            for rows in (corpus.rows_of[corpus.examples[row].intent], corpus.rows_of[guess])
        )
        if axis != INTENSITY and len(own) > 1 and len(theirs) > 1:
            lean += abs(value - median(own)) - abs(value - median(theirs))
    if abs(lean) >= LEAST_STEP:
        return lean > 0
    return bool(corpus.rival_cosine[row] > corpus.own_cosine[row])
