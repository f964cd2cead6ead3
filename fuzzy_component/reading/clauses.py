"""Cutting a text's words into clauses of units: the phrases that the lexicon knows."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from fuzzy_component.lexicon import Entry, Hedge, Lexicon, english
from fuzzy_component.lexicon.shipped import document, phrases, table, word_class
from fuzzy_component.reading.readings import Word

_GRAMMAR = document("grammar")
_IDIOMS = frozenset(phrases(_GRAMMAR["idioms"]))
_CONTRAST = frozenset(phrases(_GRAMMAR["contrast"]))
_CONCESSION = frozenset(phrases(_GRAMMAR["concession"]))
_CONDITION = frozenset(phrases(_GRAMMAR["condition"]))
_OPENERS = _CONTRAST | _CONCESSION | _CONDITION | frozenset(phrases(_GRAMMAR["joiner"]))
_STOPS = frozenset(".!?;\u2026")
_PAUSES = frozenset(",:()\u2013\u2014-")
_SUBJECTS, _FINITE = word_class("subject"), word_class("finite")
_DETERMINERS, _RAISING = word_class("determiner"), word_class("raising")
_WH = word_class("wh")

# Weights only rank readings: a statement, then a supposition, then what "but" overrules.
OVERRULED_WEIGHT = 0.25
SUPPOSED_WEIGHT = 0.5


@dataclass(slots=True)
class Unit:
    """A word, or a phrase that acts as one, with every role that it could play."""

    text: str
    index: int
    """Index of its first word in the text."""
    length: int
    word: Word
    senses: tuple[Entry, ...]
    before: Hedge | None
    after: Hedge | None
    classes: str
    used: bool = False
    """It has been given a role in a reading."""

    @property
    def negator(self) -> bool:
        return self.before is not None and self.before.kind == "negator"


@dataclass(slots=True)
class Clause:
    units: list[Unit] = field(default_factory=list)
    weight: float = 1.0
    sentence: int = 0


_Roles = tuple[tuple[Entry, ...], Hedge | None, Hedge | None, str]


class Chunker:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        known = [*lexicon.listed, *lexicon.hedges_before, *lexicon.hedges_after, *_IDIOMS]
        known += [*_OPENERS, *(phrase for phrase in table("graded") if " " in phrase)]
        self._phrases: dict[tuple[str, str], list[list[str]]] = {}
        for parts in sorted((phrase.split() for phrase in known), key=len, reverse=True):
            if len(parts) > 1:
                self._phrases.setdefault((parts[0], parts[1]), []).append(parts)
        self._roles = lru_cache(maxsize=20_000)(self._look_up)

    def clauses(self, words: Sequence[Word]) -> list[Clause]:
        units = list(self._units(words))
        clauses, sentence = [Clause()], 0
        for i, unit in enumerate(units):
            text, current = unit.text, clauses[-1]
            opens = text in _OPENERS and (text != "yet" or _followed(units, i))
            if opens and (text in _CONTRAST or (text == "though" and not _followed(units, i))):
                _overrule(clauses, sentence, keep_last=text == "though")
            if text in _STOPS or text.startswith(".."):
                sentence += 1
                clauses.append(Clause(sentence=sentence))
            elif opens:
                gives_way = OVERRULED_WEIGHT if text in _CONCESSION else 1.0
                weight = SUPPOSED_WEIGHT if text in _CONDITION else gives_way
                clauses.append(Clause([], weight, sentence))
            elif _answers_no(current.units, units, i):
                continue
            elif text in _PAUSES or text.startswith("--") or _joins_clauses(units, i):
                clauses.append(Clause(sentence=sentence))
            elif _runs_on(current.units, units, i):
                clauses.append(Clause([unit], sentence=sentence))
            else:
                current.units.append(unit)
        return [clause for clause in clauses if clause.units]

    def _look_up(self, text: str) -> _Roles:
        if text in _IDIOMS:
            return (), None, None, "f"
        lexicon = self._lexicon
        before, after = lexicon.hedge_before(text), lexicon.hedges_after.get(text)
        return lexicon.senses(text), before, after, english.classes(text)

    def _units(self, words: Sequence[Word]) -> Iterator[Unit]:
        texts = [word.text for word in words] + [""]
        i = 0
        while i < len(words):
            word, length = words[i], 1
            for parts in self._phrases.get((texts[i], texts[i + 1]), ()):
                if texts[i : i + len(parts)] == parts:
                    length = len(parts)
                    span = words[i : i + length]
                    stretched = any(part.stretched for part in span)
                    word = Word(" ".join(parts), word.start, span[-1].end, stretched)
                    break
            yield Unit(word.text, i, length, word, *self._roles(word.text))
            i += length


def _followed(units: list[Unit], i: int) -> bool:
    """Whether "yet" or "though" opens a clause, unlike in "not yet" and "it was good though"."""
    if i + 1 == len(units) or not units[i + 1].text[0].isalnum():
        return False
    return i == 0 or not (units[i - 1].negator or units[i - 1].text in _FINITE)


def _overrule(clauses: list[Clause], sentence: int, keep_last: bool) -> None:
    """Weaken what was said before a "but": in this sentence, or the last if "But" starts one."""
    spoken = [clause for clause in clauses[-8:] if clause.units]
    for clause in spoken[:-1] if keep_last else spoken:
        if clause.sentence == min(sentence, spoken[-1].sentence):
            clause.weight = OVERRULED_WEIGHT


def _answers_no(clause: list[Unit], units: list[Unit], i: int) -> bool:
    """Whether this is the answer "no" with its comma left out, as in "no it is cold"."""
    following = units[i + 1].text if i + 1 < len(units) else ""
    starts = following in _SUBJECTS or following in _DETERMINERS or following == "not"
    return units[i].text == "no" and not clause and starts


def _joins_clauses(units: list[Unit], i: int) -> bool:
    """Whether this is an "and" or "so" that a new subject follows."""
    if units[i].text not in ("and", "so") or i + 1 == len(units):
        return False
    following = units[i + 1].text
    has_verb = any(unit.text in _FINITE for unit in units[i + 2 : i + 5])
    return following in _SUBJECTS or following == "now" or (following in _DETERMINERS and has_verb)


def _runs_on(clause: list[Unit], units: list[Unit], i: int) -> bool:
    """Whether a clause starts here unpunctuated, as in "I can't sleep it is so hot"."""
    if units[i].text not in _SUBJECTS or len(clause) < 2 or i + 1 == len(units):
        return False
    last = clause[-1].text
    if (
        last in _WH
        or last in ("that", "about", "of")
        or last in _FINITE
        or english.stem(last) in _RAISING
    ):
        return False
    following = units[i + 1].text
    return (units[i].text == "i" and last != "wish") or following in _FINITE
