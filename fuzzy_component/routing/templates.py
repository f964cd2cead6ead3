"""Examples with gaps, such as "how similar are {} and {}".

A template lets a request quote text on any of the bot's own topics. `{}` stands for any words,
`{word}` for one content word, and `{degree}` for a hedge or a graded word with its hedges.
Quotation marks count only in a template that has them; other marks and courtesies never do.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from fuzzy_component.lexicon import english
from fuzzy_component.lexicon.entries import GUESSED
from fuzzy_component.lexicon.shipped import document, phrases
from fuzzy_component.reading import Reader, ReadText, Word

GAP = re.compile(r"\{(degree|word|)\}")

Span = tuple[int, int]

_ANY, _WORD, _DEGREE = _GAPS = "{}", "{word}", "{degree}"
_LONGEST_DEGREE, _LONGEST_COURTESY, _MOST_COURTESIES = 7, 5, 5
_SAME = dict.fromkeys("'“”«»*", '"') | {"'s": "is"}
_BEFORE, _AFTER = (
    {tuple(phrase.split()) for phrase in phrases(document("requests")[side])}
    for side in ("before", "after")
)


@dataclass(frozen=True)
class Template:
    items: tuple[str, ...]
    """Its words and gaps, in order."""
    label: int

    @classmethod
    def parse(cls, text: str, label: int, reader: Reader) -> Template | None:
        """None for an ordinary example, and for one that is nothing but gaps."""
        if not GAP.search(text):
            return None
        template = cls(tuple(_items_of(text, reader)), label)
        return template if template.fixed else None

    @cached_property
    def fixed(self) -> frozenset[str]:
        return frozenset(self.items).difference(_GAPS)

    @property
    def exactness(self) -> tuple[int, int]:
        """Fixed words count first, then gaps that take only some words."""
        return sum(item in self.fixed for item in self.items), -self.items.count(_ANY)

    def spans(self, tokens: Sequence[str], reader: Reader) -> list[Span] | None:
        """The tokens in each gap, the earlier gaps being as short as they can be."""
        items = self.items
        # Where `{}` has failed it fails further on too, which keeps the search linear.
        hopeless_from = [len(tokens)] * len(items)
        failed: set[Span] = set()

        def fill(k: int, at: int) -> list[Span] | None:
            while k < len(items) and items[k] not in _GAPS:
                if at == len(tokens) or tokens[at] != items[k]:
                    return None
                k, at = k + 1, at + 1
            if k == len(items):
                return [] if at == len(tokens) else None
            if at >= hopeless_from[k] or (k, at) in failed:
                return None
            longest = {_WORD: 1, _DEGREE: _LONGEST_DEGREE}.get(items[k], len(tokens))
            for end in range(at + 1, min(at + longest, hopeless_from[k]) + 1):
                rest = fill(k + 1, end)
                if rest is not None and _fits(tokens[at:end], items[k], reader):
                    return [(at, end), *rest]
            failed.add((k, at))
            if items[k] == _ANY:
                hopeless_from[k] = at
            return None

        return fill(0, 0)


class Templates:
    """A bot's templates, indexed so that most messages are tried against none."""

    def __init__(self, templates: Iterable[Template] = ()) -> None:
        self.all = sorted(templates, key=lambda template: template.exactness, reverse=True)
        self._by_word: dict[str, list[int]] = {}
        for rank, template in enumerate(self.all):
            self._by_word.setdefault(max(sorted(template.fixed), key=len), []).append(rank)

    def fit(self, read: ReadText, reader: Reader) -> tuple[int, list[Span]] | None:
        """The label of the most exact template that fits, and the characters in its gaps."""
        said = {_SAME.get(word.text, word.text) for word in read.words}
        ranks = (rank for word in said for rank in self._by_word.get(word, ()))
        possible = sorted(rank for rank in ranks if self.all[rank].fixed <= said)
        forms: dict[bool, list[tuple[list[str], list[Word]]]] = {}
        for template in (self.all[rank] for rank in possible):
            quotes = '"' in template.fixed
            if quotes not in forms:
                forms[quotes] = list(_without_courtesies(*_tokens(read, quotes)))
            for tokens, words in forms[quotes]:
                if spans := template.spans(tokens, reader):
                    return template.label, [(words[a].start, words[b - 1].end) for a, b in spans]
        return None


def _items_of(example: str, reader: Reader) -> list[str]:
    """An example's words, quotation marks and gaps."""
    items: list[str] = []
    for i, part in enumerate(GAP.split(example)):
        items += [f"{{{part}}}"] if i % 2 else _tokens(reader.read(part), quotes=True)[0]
    return items


def _tokens(read: ReadText, quotes: bool) -> tuple[list[str], list[Word]]:
    named = ((_SAME.get(word.text, word.text), word) for word in read.words)
    kept = [(text, word) for text, word in named if text[:1].isalnum() or (quotes and text == '"')]
    return [text for text, _ in kept], [word for _, word in kept]


def _without_courtesies(
    tokens: list[str], words: list[Word]
) -> Iterator[tuple[list[str], list[Word]]]:
    """Each way to trim the text. A closing courtesy goes first, or the last gap would take it."""
    starts, ends = [0], [len(tokens)]
    sizes = range(_LONGEST_COURTESY, 0, -1)
    for _ in range(_MOST_COURTESIES):
        start, end = starts[-1], ends[0]
        starts += [start + n for n in sizes if tuple(tokens[start : start + n]) in _BEFORE][:1]
        ends[:0] = [end - n for n in sizes if n < end and tuple(tokens[end - n : end]) in _AFTER][
            :1
        ]
        if (start, end) == (starts[-1], ends[0]):
            break
    return ((tokens[start:end], words[start:end]) for end in ends for start in starts)


def _fits(tokens: Sequence[str], gap: str, reader: Reader) -> bool:
    if gap == _WORD:
        return tokens[0] != '"' and english.classes(tokens[0]) != "f"
    return gap == _ANY or _is_degree(" ".join(tokens), reader)


def _is_degree(words: str, reader: Reader) -> bool:
    """Whether the words are a hedge, or one graded word with nothing but its hedges."""
    lexicon = reader.lexicon
    unnegated = words.removeprefix("not ")
    if any(w in lexicon.hedges_before or w in lexicon.hedges_after for w in (words, unnegated)):
        return words != "that"  # On its own it points at something, and grades nothing.
    return any(
        reading.text == words
        and reading.entry.source != GUESSED
        and (reading.salient or reading.scale == "extent")
        for reading in reader.read(words).readings
    )
