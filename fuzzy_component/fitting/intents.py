"""What rated pairs do to a bot's intents, judged on examples that it was not trained on."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

from fuzzy_component.classifying import IntentMatcher
from fuzzy_component.classifying.matcher import own_and_skills
from fuzzy_component.classifying.pair_labels import Inference
from fuzzy_component.classifying.results import Example
from fuzzy_component.digests import text_digest
from fuzzy_component.measures import Measure
from fuzzy_component.pairs.table import RatedPair

_FOLDS, _ENOUGH, _SHOWN = 5, 300, 8


class Moved(NamedTuple):
    text: str
    intent: str
    before: str | None
    after: str | None


@dataclass(frozen=True)
class Effects:
    held_out: int
    right_before: int
    right_after: int
    changed: list[Moved]
    """The held-out examples whose intent the pairs change."""
    inference: Inference

    def as_dict(self) -> dict[str, Any]:
        found = self.inference
        return asdict(self) | {
            "changed": [moved._asdict() for moved in self.changed],
            "inference": {
                "examples": [example._asdict() for example in found.examples],
                "contradicting": [pair._asdict() for pair in found.contradicting],
                "idle": {why: [pair.row for pair in pairs] for why, pairs in found.idle.items()},
            },
        }

    def __str__(self) -> str:
        found = self.inference
        lines = [
            f"Of {self.held_out:,} held-out examples, {self.right_before:,} were right without "
            f"the pairs, and {self.right_after:,} with them."
        ]
        moves = [
            f'"{m.text}": {m.before} -> {m.after}' + f" (it is {m.intent})" * (m.after != m.intent)
            for m in self.changed
        ]
        lines += _section("Examples that changed intent", moves)
        new = [f'"{text}": {intent}' for text, intent in found.examples]
        lines += _section("Texts of pairs that became examples", new)
        told = [pair.told for pair in found.contradicting]
        lines += _section("Pairs that contradict the training data", told)
        for why, pairs in found.idle.items():
            lines += _section(f"Pairs that gave no example, as {why}", [p.told for p in pairs])
        return "\n".join(lines)


def _section(title: str, items: Sequence[str]) -> list[str]:
    more = [f"  and {len(items) - _SHOWN:,} more"] * (len(items) > _SHOWN)
    shown = [f"  {item}" for item in items[:_SHOWN]]
    return [f"{title} ({len(items):,}):", *shown, *more] if items else []


def effects(
    plain: Measure, fitted: Measure, pairs: Sequence[RatedPair], examples: Iterable[tuple[str, str]]
) -> Effects:
    own, _ = own_and_skills(sorted({Example(*example) for example in examples}))
    judged = []
    for held in _folds(own):
        rest = set(own) - set(held)
        before, after = (IntentMatcher.train(rest, measure) for measure in (plain, fitted))
        judged += [Moved(t, i, before.match(t).intent, after.match(t).intent) for t, i in held]
        if len(judged) >= _ENOUGH:
            break
    return Effects(
        len(judged),
        sum(moved.before == moved.intent for moved in judged),
        sum(moved.after == moved.intent for moved in judged),
        [moved for moved in judged if moved.before != moved.after],
        IntentMatcher.train(own, fitted.with_pairs(())).infer(pairs),
    )


def _folds(examples: Sequence[Example]) -> Iterator[list[Example]]:
    """No fold takes an intent's only example."""
    counts = Counter(example.intent for example in examples)
    dealt = sorted(examples, key=lambda example: (example.intent, text_digest(example.text)))
    dealt = [example for example in dealt if counts[example.intent] > 1]
    folds = max(_FOLDS, len(dealt) // _ENOUGH)
    return filter(None, (dealt[k::folds] for k in range(folds)))
