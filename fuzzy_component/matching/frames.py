"""Matching a text that nearly fits an example, by the words that frame what it mentions.

"What would *extremely* do to *hot*?" has the frame "what would _ do to _", which shares most of
its weight with that of "what does {degree} do to {degree}".
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from fuzzy_component.lexicon import english
from fuzzy_component.lexicon.entries import GUESSED
from fuzzy_component.lexicon.tables import document, phrases
from fuzzy_component.matching.templates import Span, is_degree, items_of, request_span
from fuzzy_component.reading import Reader, ReadText
from fuzzy_component.reading.words import nearest_spelling

# A single mark opens only before a word and closes only after one, so "it's" is no quotation.
QUOTED = re.compile(
    r"""["“„«]([^"“”«»]+)["”“»]|(?<!\w)['‘](\S.*?)['’](?!\w)|\*+([^*]+)\*+|`([^`]+)`""", re.DOTALL
)

_WORDS = document("requests")
_SAME = {word: head for head, words in _WORDS["same"].items() for word in phrases(words)}
_WEIGHTS = {word: weight for weight, words in _WORDS["weights"].items() for word in phrases(words)}
_ASKING = frozenset(phrases(_WORDS["asking"]))
_GAPS = ("{}", "{word}", "{degree}")
_CONTENT, _FUNCTION = 3.0, 1.0
# To quote or grade a word is itself a sign of a request about words, and weighs as a word does.
_QUOTATION, _DEGREE = 3.0, 2.0
_SURE_WITH_SIGNS, _SURE, _POSSIBLE = 0.78, 0.88, 0.65
_MOST_WORDS = 40


class Near(NamedTuple):
    sure: bool
    """If not, the text is a request only if it can be nothing else."""
    likeness: float
    label: int
    spans: list[Span]


class Mention(NamedTuple):
    start: int
    end: int
    quoted: bool = False
    graded: bool = False
    words: int = 1

    @property
    def sign(self) -> float:
        return _QUOTATION if self.quoted else _DEGREE if self.graded else 0.0


class Gap(NamedTuple):
    quoted: bool
    graded: bool

    def takes(self, mention: Mention) -> bool:
        return mention.quoted >= self.quoted and mention.graded >= self.graded


@dataclass(frozen=True)
class Frame:
    words: frozenset[str]
    content: frozenset[str]
    weight: float
    gaps: tuple[Gap, ...]
    label: int


class Frames:
    def __init__(self, examples: Iterable[tuple[str, int]], reader: Reader) -> None:
        frames = [_frame(items_of(text, reader), label) for text, label in examples]
        self._vocabulary = frozenset(word for frame in frames for word in frame.words)
        self._spellings = sorted(word for word in self._vocabulary if len(word) > 4)
        self._by_word: dict[str, list[Frame]] = {}
        """Frames by each of their content words; under "" those that have none."""
        for frame in frames:
            for word in frame.content or [""]:
                self._by_word.setdefault(word, []).append(frame)

    def nearest(self, read: ReadText, reader: Reader) -> Near | None:
        if len(read.words) > _MOST_WORDS:
            return None
        words, mentions = self._parts(read, reader)
        # With no word of a skill's own, only a text that speaks of nothing else can be a request.
        asks = not _ASKING.isdisjoint(words)
        bare = [""] if asks and len(mentions) != 1 and all(m.sign for m in mentions) else []
        frames = (frame for word in [*words, *bare] for frame in self._by_word.get(word, ()))
        # A plain statement that loosely fits a request is far more often a real message.
        loosely = read.asks or any(mention.quoted for mention in mentions)
        return max(
            (fit for fit in _fits(frames, words, mentions) if fit.sure or loosely), default=None
        )

    def _parts(self, read: ReadText, reader: Reader) -> tuple[set[str], list[Mention]]:
        """The words of the text's frame, and what it mentions."""
        first, last = request_span(read)
        marked = self._marked(read, reader)
        words: set[str] = set()
        mentions: list[Mention] = []
        joined = False
        for word in (word for word in read.words if first <= word.start < last):
            found = next((m for m in marked if m.start <= word.start < m.end), None)
            if found is None and word.text.strip("'")[:1].isalnum():
                graded = word.text in reader.lexicon.hedges_before
                if known := self._known(word.text, graded):
                    words.add(known)
                else:
                    found = Mention(word.start, word.end, graded=graded)
            if found and not (mentions and found.start < mentions[-1].end):
                if joined and not (found.quoted or mentions[-1].quoted):
                    start, _, _, graded, count = mentions.pop()
                    found = Mention(start, found.end, False, graded and found.graded, count + 1)
                mentions.append(found)
            joined = found is not None
        return words, mentions

    def _marked(self, read: ReadText, reader: Reader) -> list[Mention]:
        """The text's quotations, then its degrees."""
        quotations = [
            Mention(*match.span(), True, is_degree(_inside(read, match.span()), reader))
            for match in QUOTED.finditer(read.text)
        ]
        return quotations + [
            Mention(reading.start, reading.end, graded=True)
            for reading in read.degrees
            if reading.entry.source != GUESSED
            and _standard(reading.head.text) not in self._vocabulary
        ]

    def _known(self, typed: str, hedge: bool) -> str | None:
        """The word as a frame would hold it, unless it belongs to what is mentioned."""
        word = _standard(typed)
        if word in self._vocabulary or word in _WEIGHTS or (_weight(word) < _CONTENT and not hedge):
            return word
        return None if english.is_word(typed) else nearest_spelling(typed, self._spellings)


def _fits(frames: Iterable[Frame], words: set[str], every: list[Mention]) -> Iterator[Near]:
    """Dice's coefficient over weighted words. A strange word fills a gap, or counts against."""
    marked = [mention for mention in every if mention.sign]
    strange = sum(mention.words for mention in every if not mention.sign)
    weight = sum(map(_weight, words))
    for frame in frames:
        mentions, spare = (every, 0) if len(frame.gaps) == len(every) else (marked, strange)
        if len(frame.gaps) != len(mentions) or not all(map(Gap.takes, frame.gaps, mentions)):
            continue
        if len(marked) < 2 and not _ASKING.isdisjoint(words ^ frame.words):
            continue
        # Any text has strange words, so a frame that they fill must be there in full.
        filled = mentions != marked
        if filled and not (frame.content <= words and len(frame.words) > 3):
            continue
        telling = zip(mentions, frame.gaps, strict=True)
        signs = sum(mention.sign for mention, gap in telling if any(gap) or len(marked) > 1)
        shared = sum(map(_weight, words & frame.words)) + signs
        likeness = 2 * shared / (weight + _CONTENT * spare + frame.weight + 2 * signs or 1)
        sure = likeness >= (_SURE_WITH_SIGNS if signs and not filled else _SURE)
        if sure or (likeness >= _POSSIBLE and not filled and not spare):
            yield Near(sure, likeness, frame.label, [(m.start, m.end) for m in mentions])


def _frame(items: list[str], label: int) -> Frame:
    words = frozenset(_standard(item) for item in items if item not in (*_GAPS, '"'))
    gaps = tuple(
        Gap(items[i + 1 : i + 2] == ['"'] == items[i - 1 : i], item == "{degree}")
        for i, item in enumerate(items)
        if item in _GAPS
    )
    content = frozenset(word for word in words if _weight(word) == _CONTENT)
    return Frame(words, content, sum(map(_weight, words)), gaps, label)


def _inside(read: ReadText, span: Span) -> str:
    within = (word.text for word in read.words if span[0] <= word.start < span[1])
    return " ".join(word for word in within if word[:1].isalnum())


@lru_cache(maxsize=20_000)
def _standard(word: str) -> str:
    return _SAME.get(word) or _SAME.get(stem := english.stem(word), stem)


@lru_cache(maxsize=20_000)
def _weight(word: str) -> float:
    return _WEIGHTS.get(word, _FUNCTION if english.classes(word) == "f" else _CONTENT)
