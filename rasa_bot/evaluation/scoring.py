"""What a model makes of each example, and the figures that sum that up."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from fuzzy_component.classifying import IntentMatcher, Match
from rasa_bot.audit.corpus import is_catch_all
from rasa_bot.audit.fallback import answers, base_intent, outcomes
from rasa_bot.audit.report import Outcome
from rasa_bot.training_data import TrainingExample

FALLBACK = "fallback"
CONFIDENT = 0.8
_MOST_CONFUSIONS, _OFF_CENTRE = 10, 0.15


@dataclass(frozen=True)
class Answered:
    example: TrainingExample
    got: str
    """The intent, or FALLBACK."""
    confidence: float
    right: bool
    wrong_side: bool
    why: str


@dataclass(frozen=True)
class Confusion:
    wanted: str
    got: str
    count: int
    worst: Answered


@dataclass(frozen=True)
class Evaluation:
    answered: Sequence[Answered]
    off_topic: int
    threshold: float | None
    """The model's own; None if it has no FallbackClassifier."""
    outcomes: Sequence[Outcome]

    @property
    def wrong(self) -> list[Answered]:
        """Those that got a wrong intent, the most confident first. A fallback is not among them."""
        found = (own for own in self.answered if not own.right and own.got != FALLBACK)
        return sorted(found, key=lambda own: -own.confidence)

    def figures(self) -> dict[str, float | None]:
        off = [own.right for own in self.answered if is_catch_all(own.example.intent)]
        on = [own for own in self.answered if not is_catch_all(own.example.intent)]
        shares = {
            "accuracy": [own.right for own in on],
            "fallen_back": [own.got == FALLBACK for own in on],
            "wrong_side": [own.wrong_side for own in on],
            "confidently_wrong": [not o.right and o.confidence >= CONFIDENT for o in self.answered],
            "off_topic_rejected": off,
        }
        return {
            name: round(float(np.mean(own)), 4) if own else None for name, own in shares.items()
        }

    def confusions(self) -> list[Confusion]:
        worst = {(own.example.intent, own.got): own for own in reversed(self.wrong)}
        counts = Counter((own.example.intent, own.got) for own in self.wrong)
        return [
            Confusion(*pair, n, worst[pair]) for pair, n in counts.most_common(_MOST_CONFUSIONS)
        ]

    def threshold_for(self, precision: float) -> Outcome | None:
        """The lowest at which this share of all the answers given are right."""
        on_topic = len(self.answered) - self.off_topic
        for at in self.outcomes:
            wrong = at.wrong * on_topic + (1 - at.off_topic_caught) * self.off_topic
            if at.right and at.right * on_topic >= precision * (at.right * on_topic + wrong):
                return at
        return None


def evaluate(
    matcher: IntentMatcher,
    examples: Sequence[TrainingExample],
    threshold: float | None,
    ambiguity: float,
) -> Evaluation:
    matches = matcher.match_all(example.text for example in examples)
    guesses, sure = answers(matches, ambiguity)
    wanted = np.array([base_intent(example.intent) for example in examples])
    off = np.array(list(map(is_catch_all, wanted)))
    kept = np.array([bool(m.ranking) for m in matches]) & (sure >= (threshold or 0))
    right = np.where(off, ~kept | list(map(is_catch_all, guesses)), kept & (guesses == wanted))
    answered = []
    for k, (example, match) in enumerate(zip(examples, matches, strict=True)):
        sided = kept[k] and not right[k] and _opposed(matcher, example, match)
        got = str(guesses[k]) if kept[k] else FALLBACK
        answered.append(
            Answered(example, got, match.confidence, bool(right[k]), bool(sided), _why(match))
        )
    table = outcomes((guesses == wanted)[~off], sure[~off], guesses[off], sure[off], threshold)
    return Evaluation(answered, int(off.sum()), threshold, table)


def _opposed(matcher: IntentMatcher, example: TrainingExample, match: Match) -> bool:
    """Whether the nearest examples of the wanted and the given intent are each other's opposite."""
    if example.intent not in matcher.intents or not match.nearest:
        return False
    wanted = matcher.nearest(example.text, example.intent)
    ours, theirs = (
        matcher.finder.find(near.text).degrees if near else []
        for near in (wanted, match.nearest[0])
    )
    pairs = [(a.felt, b.felt) for a in ours for b in theirs if a.scale == b.scale]
    return any(a * b < 0 and min(abs(a), abs(b)) > _OFF_CENTRE for a, b in pairs)


def _why(match: Match) -> str:
    if not match.nearest:
        return ""
    near = match.nearest[0]
    through = f", through {', '.join(match.words)}" if match.words else ""
    return f'most like "{near.text}" ({near.similarity:.2f}){through}'


def changes(old: Evaluation, new: Evaluation) -> list[tuple[Answered, Answered]]:
    """The examples that two models answer differently, the regressions first."""
    both = zip(old.answered, new.answered, strict=True)
    return sorted(
        ((a, b) for a, b in both if a.got != b.got), key=lambda p: p[1].right - p[0].right
    )


def is_regression(old: Evaluation, new: Evaluation) -> bool:
    """Fewer are right, or more are wrong, as where a fallback has become a wrong answer."""
    rights = [sum(own.right for own in each.answered) for each in (old, new)]
    return rights[1] < rights[0] or len(new.wrong) > len(old.wrong)
