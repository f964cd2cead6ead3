"""The FallbackClassifier threshold that gains most on held-out examples and off-topic messages."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from fuzzy_component.classifying import Match
from rasa_bot.audit.corpus import Corpus, is_catch_all
from rasa_bot.audit.held_out import HeldOut
from rasa_bot.audit.pipeline import Pipeline
from rasa_bot.audit.report import Fallback, Outcome

# A guess at a live bot's traffic. CLINC150's test set has 18%.
OFF_TOPIC_SHARE = 0.2
FEWEST = 10
# A smaller difference is a message or two of the sample.
_AS_GOOD = 0.01


def choose_threshold(corpus: Corpus, held_out: HeldOut, pipeline: Pipeline) -> Fallback | None:
    if len(held_out.sample) < FEWEST:
        return None
    guesses, sure = answers([held_out.matches[row] for row in held_out.sample], pipeline.ambiguity)
    right = guesses == np.array(
        [base_intent(corpus.examples[row].intent) for row in held_out.sample]
    )
    strays, stray_sure = answers(held_out.off_topic, pipeline.ambiguity)
    table = outcomes(right, sure, strays, stray_sure, pipeline.threshold)
    # The peak itself moves with a handful of examples; the middle of the plateau does not.
    best = max(map(gain, table))
    plateau = [outcome.threshold for outcome in table if gain(outcome) >= best - _AS_GOOD]
    chosen = plateau[(len(plateau) - 1) // 2]
    return Fallback(chosen, pipeline.threshold, len(right), _share(right), table)


def outcomes(
    right: np.ndarray,
    sure: np.ndarray,
    strays: np.ndarray,
    stray_sure: np.ndarray,
    own: float | None,
) -> tuple[Outcome, ...]:
    """What each threshold, and the bot's `own`, does to on-topic and off-topic `answers`."""
    turned_away = np.array([is_catch_all(intent) for intent in strays], bool)
    thresholds = {own, *(step / 20 for step in range(1, 20))}
    return tuple(
        Outcome(
            threshold,
            _share((sure >= threshold) & right),
            _share((sure >= threshold) & ~right),
            _share(sure < threshold),
            _share((stray_sure < threshold) | turned_away),
        )
        for threshold in sorted(t for t in thresholds if t is not None)
    )


def gain(outcome: Outcome) -> float:
    """Per message: a right answer gains one, a wrong one loses one, and a fallback neither."""
    on_topic, off_topic = outcome.right - outcome.wrong, outcome.off_topic_caught - 1
    return (1 - OFF_TOPIC_SHARE) * on_topic + OFF_TOPIC_SHARE * off_topic


def answers(matches: Sequence[Match], ambiguity: float) -> tuple[np.ndarray, np.ndarray]:
    """The intent that Rasa would see, and its confidence: below 0 if the second is too close."""
    intents, confidences = [], []
    for match in matches:
        totals: dict[str, float] = defaultdict(float)
        for intent, confidence in match.ranking:
            totals[base_intent(intent)] += confidence
        first, second = sorted([*totals.values(), 0.0, 0.0], reverse=True)[:2]
        intents.append(max(totals, key=totals.__getitem__, default=""))
        confidences.append(first if first - second >= ambiguity else -1.0)
    return np.array(intents), np.array(confidences)


def base_intent(intent: str) -> str:
    return intent.partition("/")[0]


def _share(mask: np.ndarray) -> float:
    return round(float(mask.mean()), 4) if len(mask) else 0.0
