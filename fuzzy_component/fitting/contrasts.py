"""Where the two texts of a rated pair differ."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

from fuzzy_component.lexicon.english import is_content
from fuzzy_component.reading import Reading, ReadText
from fuzzy_component.reading.readings import Word

_ARTICLES = frozenset({"a", "an", "the"})
_MOST_WORDS = 60


@dataclass(frozen=True)
class Span:
    """Words that one text has where the other has different ones, or none."""

    read: ReadText
    words: tuple[Word, ...]

    @property
    def typed(self) -> list[str]:
        """Without respelling, which would turn the jargon "borked" into "bored"."""
        return [self.read.text[a:b].lower().replace("’", "'") for a, b in self._places(self.words)]

    @property
    def content(self) -> list[str]:
        return Span(self.read, tuple(w for w in self.words if is_content(w.text))).typed

    @property
    def standard(self) -> str:
        return " ".join(word.text for word in self.words)

    @property
    def is_whole(self) -> bool:
        return len(self.words) == len(words_of(self.read))

    @property
    def readings(self) -> list[Reading]:
        """The readings that any of the words belongs to."""
        starts = {word.start for word in self.words}
        return [r for r in self.read.readings if any(r.start <= s < r.end for s in starts)]

    @staticmethod
    def _places(words: Sequence[Word]) -> list[tuple[int, int]]:
        return list(dict.fromkeys((word.start, word.end) for word in words))


@dataclass(frozen=True)
class Contrast:
    """A rated pair, read, with the spans in which its texts differ."""

    first: ReadText
    second: ReadText
    rating: float
    swaps: tuple[tuple[Span, Span], ...]


def words_of(read: ReadText) -> list[Word]:
    return [word for word in read.words if word.text[0].isalnum()]


def contrast(first: ReadText, second: ReadText, rating: float) -> Contrast:
    ours, theirs = words_of(first), words_of(second)
    # A rating of long texts says nothing of any one word, and aligning them is quadratic.
    if max(len(ours), len(theirs)) > _MOST_WORDS:
        return Contrast(first, second, rating, ())
    edits = SequenceMatcher(None, [w.text for w in ours], [w.text for w in theirs], False)
    swaps = (
        (Span(first, tuple(ours[i:j])), Span(second, tuple(theirs[k:m])))
        for kind, i, j, k, m in edits.get_opcodes()
        if kind != "equal" and not {w.text for w in ours[i:j] + theirs[k:m]} <= _ARTICLES
    )
    return Contrast(first, second, rating, tuple(swaps))
