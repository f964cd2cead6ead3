"""The intents of rated pairs' texts: alike texts share an intent, and unlike ones do not."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from math import prod
from typing import NamedTuple

import numpy as np

from fuzzy_component.classifying.results import Example
from fuzzy_component.pairs.table import RatedPair

NONE = -1
_LIKELIEST = 6
# On BANKING77's validation file, other values of the first and last gained no more.
_SOFTENED = 0.7
"""The power that a text's own chances are taken to, which leaves its pairs a say."""
# The chance of an intent that is not among a text's likeliest, which only a pair can raise.
_UNLISTED = 0.003
_WRONG = 0.03
"""What is left of a reading that goes against a rating, as some ratings are mistakes."""
_SURE = 0.7

# A pair is reported only if the bot is sure, and the rating is in an outer quarter.
_CERTAIN, _ALIKE, _UNLIKE = 0.9, 0.75, 0.25
_MANY, _MOST_PARTNERS = 40, 50

Chances = dict[int, float]


class Inference(NamedTuple):
    examples: list[Example]
    """Texts of the pairs, with the intents that they proved to have."""
    contradicting: list[RatedPair]
    idle: dict[str, list[RatedPair]]
    """The other pairs that gave no example, by the reason."""


def infer(
    own: Mapping[str, Chances],
    stored: Collection[str],
    pairs: Sequence[RatedPair],
    intents: Sequence[str],
) -> Inference:
    """`own` has each text's chances. Those in `stored` are the bot's examples already."""
    best = {text: max(chances, key=chances.__getitem__) for text, chances in own.items()}

    def contradicts(pair: RatedPair) -> bool:
        if any(best[text] == NONE or own[text][best[text]] < _CERTAIN for text in pair[:2]):
            return False
        # An example and a text that the bot misreads is just what a pair is for.
        if (pair.first in stored) != (pair.second in stored):
            return False
        same = best[pair.first] == best[pair.second]
        return pair.score <= _UNLIKE if same else pair.score >= _ALIKE

    against = dict.fromkeys(filter(contradicts, pairs))
    heard = [pair for pair in pairs if pair not in against]
    idle: dict[str, list[RatedPair]] = defaultdict(list)
    # Among texts that are mostly off topic, the few that seem to fit an intent are mostly chance.
    if len(own) >= _MANY and 2 * sum(label == NONE for label in best.values()) > len(own):
        foreign = dict.fromkeys(p for p in heard if not any(text in stored for text in p[:2]))
        idle["most of the pairs are from another domain"] += foreign
        heard = [pair for pair in heard if pair not in foreign]
    new = {text: k for text, k in _labelled(own, heard, stored).items() if text not in stored}
    for pair in (pair for pair in heard if pair.first not in new and pair.second not in new):
        if pair.first in stored and pair.second in stored:
            idle["both texts read as examples already"].append(pair)
        elif all(best[text] == NONE for text in pair[:2] if text not in stored):
            idle["no intent fits their texts"].append(pair)
        else:
            idle["their texts' intents stay unclear"].append(pair)
    examples = sorted(Example(text, intents[label]) for text, label in new.items())
    return Inference(examples, list(against), dict(idle))


def likeliest(chances: np.ndarray) -> Chances:
    """A text's own chances, of its likeliest intents and of none."""
    found = {k: float(chances[k]) for k in np.argsort(-chances)[:_LIKELIEST].tolist()}
    found[NONE] = max(0.0, 1 - float(chances.sum()))
    return _shares({label: chance**_SOFTENED for label, chance in found.items()})


def _labelled(
    own: Mapping[str, Chances], pairs: Sequence[RatedPair], stored: Collection[str]
) -> dict[str, int]:
    """The texts whose intent is clear once their pairs are heard."""
    partners = defaultdict(list)
    for first, second, rating, _ in pairs:
        partners[first].append((own[second], rating, second in stored))
        partners[second].append((own[first], rating, first in stored))
    found = {}
    for text, others in partners.items():
        others = [] if text in stored else others[:_MOST_PARTNERS]
        alike = (label for theirs, rating, _ in others if rating > 0.5 for label in theirs)
        chances = _shares(
            {
                label: own[text].get(label, _UNLISTED) * prod(_fit(label, *o) for o in others)
                for label in sorted({*own[text], *alike})
            }
        )
        best = max(chances, key=chances.__getitem__)
        found[text] = best if chances[best] >= _SURE else NONE
    # A text is never made an example of the intent that a pair sets it apart from.
    apart = (p[:2] for p in pairs if p.score < 0.5 and found[p.first] == found[p.second])
    doubtful = {text for texts in apart for text in texts}
    return {text: k for text, k in found.items() if k != NONE and text not in doubtful}


def _fit(label: int, theirs: Chances, rating: float, stored: bool) -> float:
    """How well the label suits a text's partner. A rating in the middle says nothing."""
    shared = theirs.get(label, 0.0)
    if rating < 0.5:
        shared = 1.0 if label == NONE else 1 - shared
    # To liken a text to an example is all but to label it.
    return ((_WRONG**3 if stored else _WRONG) + shared) ** abs(2 * rating - 1)


def _shares(weights: Chances) -> Chances:
    total = sum(weights.values()) or 1.0
    return {label: weight / total for label, weight in weights.items()}
