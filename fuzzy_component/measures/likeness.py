"""What rated pairs said of particular words: texts that differ by them are more, or less, alike."""

from __future__ import annotations

from collections.abc import Mapping

from fuzzy_component.text.typed import typed_words

_BAR = "|"


def difference(first: str, second: str) -> str:
    """The words that only one text has and those that only the other has: "current | savings"."""
    ours, theirs = set(typed_words(first)), set(typed_words(second))
    sides = sorted(" ".join(sorted(side)) for side in (ours - theirs, theirs - ours))
    return f" {_BAR} ".join(sides).strip() if ours != theirs else ""


def pull_between(score: float, rating: float) -> float:
    """The share of the way from `score` to 1, or as a negative share to 0, where `rating` lies."""
    return (rating - score) / max(1 - score if rating > score else score, 1e-9)


class Likeness:
    """Applies a lexicon's `likeness` section, which maps a `difference` to its pull."""

    def __init__(self, pulls: Mapping[str, float]) -> None:
        self._by_word: dict[str, list[tuple[frozenset[str], frozenset[str], float]]] = {}
        for key, pull in sorted(pulls.items()):
            one, _, other = (frozenset(typed_words(side)) for side in key.partition(_BAR))
            # The longest word is likely the rarest, which keeps each list short.
            longest = max(sorted(one | other), key=len, default="")
            self._by_word.setdefault(longest, []).append((one, other, pull))

    def adjust(self, score: float, first: str, second: str) -> float:
        """Pull `score` as far as the rated words make up the difference between the texts."""
        if not self._by_word:
            return score
        ours, theirs = set(typed_words(first)), set(typed_words(second))
        ours, theirs = ours - theirs, theirs - ours
        found = [
            (len(one) + len(other), pull)
            for word in ours | theirs
            for one, other, pull in self._by_word.get(word, ())
            if (one <= ours and other <= theirs) or (one <= theirs and other <= ours)
        ]
        if not found:
            return score
        size, pull = max(found)
        pull *= (size / (len(ours) + len(theirs))) ** 2
        return score + pull * (1 - score if pull > 0 else score)
