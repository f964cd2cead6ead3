"""Texts that stand, the same or nearly, under different intents."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

import numpy as np

from rasa_bot.audit.corpus import LEAST_STEP, Corpus
from rasa_bot.audit.report import Finding

# The similarity that explanations call very similar.
NEAR = 0.8
# Scoring a pair is slow, so a cosine chooses the candidates.
_WORTH_SCORING, _MOST_SCORED = 0.85, 1_000


def conflicts(corpus: Corpus) -> Iterator[Finding]:
    for key, rows in corpus.rows_by_key.items():
        if len(intents := sorted(corpus.intents_of(rows[0]))) > 1:
            examples = tuple(corpus.examples[row] for row in rows)
            message = f"One text is listed under {' and '.join(intents)}."
            yield Finding("conflict", message, tuple(intents), examples, key)


def near_duplicates(corpus: Corpus) -> Iterator[Finding]:
    """Each example beside its nearest rival. A pair that degree or negation tells apart is fine."""
    pairs: dict[tuple[int, int], None] = {}
    for row in np.argsort(-corpus.rival_cosine, kind="stable").tolist():
        if corpus.rival_cosine[row] < _WORTH_SCORING or len(pairs) == _MOST_SCORED:
            break
        rival = int(corpus.rival[row])
        distinct = corpus.reads[row].key != corpus.reads[rival].key
        if distinct and _same_degree(corpus.positions[row], corpus.positions[rival]):
            pairs[min(row, rival), max(row, rival)] = None
    found = [(corpus.examples[a], corpus.examples[b]) for a, b in pairs]
    scores = corpus.matcher.measure.score_pairs((a.text, b.text) for a, b in found)
    for score, (a, b) in sorted(zip(scores, found, strict=True), key=lambda pair: -pair[0]):
        if score >= NEAR:
            message = f"Examples of {a.intent} and {b.intent} have a similarity of {score:.2f}."
            subject = " | ".join(sorted([a.text, b.text]))
            yield Finding("near_duplicate", message, (a.intent, b.intent), (a, b), subject)


def _same_degree(first: Mapping[str, float], second: Mapping[str, float]) -> bool:
    return all(abs(first[a] - second[a]) < LEAST_STEP for a in first.keys() & second.keys())
