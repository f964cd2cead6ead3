"""The messages that most need a label: like ones together, the most frequent first."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from fuzzy_component.classifying.results import Skimmed
from fuzzy_component.lessons.lesson import Lesson

FELL_BACK, UNSURE, CORRECTED = "fell back", "unsure", "corrected"
SURE = 0.6
"""A message with less confidence is unsure."""
MOST_TEXTS = 500
# One key labels a whole group, so only near paraphrases join it.
_ALIKE, _LEARNT = 0.8, 0.8


class Said(NamedTuple):
    text: str
    trouble: str | None
    doubt: float
    time: float
    sender: str


@dataclass
class Group:
    texts: list[list[Said]]
    """The times that each of its texts was said."""
    suggested: list[int] = field(default_factory=list)
    """The likeliest intents' labels."""

    @property
    def count(self) -> int:
        return sum(map(len, self.texts))


def by_text(said: Iterable[Said], taught: Collection[tuple[str, ...]]) -> list[Group]:
    """A group for each troubled text that is no lesson yet. This needs no encoder."""
    same = defaultdict(list)
    for message in (message for message in said if message.trouble):
        same[Lesson(message.text).key].append(message)
    groups = [Group([times]) for key, times in same.items() if key not in taught]
    return sorted(groups, key=lambda g: (-g.count, -g.texts[0][0].doubt))[:MOST_TEXTS]


def by_meaning(
    groups: Sequence[Group], skim: Callable[[list[str]], Sequence[Skimmed]]
) -> list[Group]:
    """Without what the bot has learnt since. Each text joins the first that it is like."""
    found: list[tuple[Group, Skimmed]] = []
    leaders: list[np.ndarray] = []
    for group, own in zip(groups, skim([g.texts[0][0].text for g in groups]), strict=True):
        corrected = any(said.trouble == CORRECTED for said in group.texts[0])
        if own.confidences.max() >= _LEARNT and not corrected:
            continue
        if own.meaning is not None:
            likeness = np.dot(leaders, own.meaning.astype("f")) if leaders else np.zeros(1)
            if likeness.max() >= _ALIKE:
                found[likeness.argmax()][0].texts += group.texts
                continue
            leaders.append(own.meaning.astype("f"))
        found.append((Group(list(group.texts), np.argsort(-own.confidences)[:3].tolist()), own))
    found.sort(key=lambda pair: (-pair[0].count, pair[1].confidences.max()))
    return [group for group, _ in found]
