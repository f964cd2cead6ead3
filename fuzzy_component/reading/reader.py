"""Reading a text: its words, its degree readings, and what it denies or refuses."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import lru_cache

from fuzzy_component.errors import InputError
from fuzzy_component.lexicon import Entry, Lexicon, default_lexicon
from fuzzy_component.lexicon.entries import MODEL_LABELLED
from fuzzy_component.lexicon.shipped import word_class
from fuzzy_component.reading import combining, heads, scope
from fuzzy_component.reading.clauses import Chunker, Clause, Unit
from fuzzy_component.reading.hedging import Placed, apply_hedges
from fuzzy_component.reading.readings import Reading, ReadText, Word
from fuzzy_component.text.tokeniser import Speller, Tokeniser

MAX_CHARACTERS = 2_000

_FINITE = word_class("finite")
_GREETINGS = word_class("greeting")
_LEAD_IN = _GREETINGS | {"there", ",", "!", ".", "-", "..."}
_PAST = frozenset({"was", "were", "used", "yesterday", "earlier", "before"})
# Just above a clause that is overruled.
_PAST_WEIGHT = 0.3
_QUESTION_WORDS, _AFTER_QUESTION = 36, 16
"""A range may follow the question mark: "How is it? 1 is poor and 5 is great."."""
# What a hedge grades when it stands with no graded word: "turn it up a little".
_AMOUNT = Entry("some", "extent", 0.5, 0.0, MODEL_LABELLED, 0.2)


class Reader:
    def __init__(self, lexicon: Lexicon | None = None, speller: Speller | None = None) -> None:
        self.lexicon = lexicon or default_lexicon()
        self.speller = speller
        self._tokeniser = Tokeniser(self.lexicon, speller)
        self._chunker = Chunker(self.lexicon)
        self.question = lru_cache(maxsize=512)(self._question)

    def read(self, text: str, question: str | None = None) -> ReadText:
        """With a `question`, the text is read as the reply to it."""
        read = self._read(text)
        return replace(read, question=self.question(question)) if question else read

    def _question(self, text: str) -> ReadText | None:
        """The part of a bot's message that asks, or its end."""
        if not isinstance(text, str):
            raise InputError(f"Expected a question, not {type(text).__name__}.")
        words = text[-MAX_CHARACTERS:].split()
        last = max((k for k, word in enumerate(words) if "?" in word), default=len(words))
        read = self._read(" ".join(words[: last + _AFTER_QUESTION][-_QUESTION_WORDS:]))
        return read if read.topic else None

    def _read(self, text: str) -> ReadText:
        if not isinstance(text, str):
            raise InputError(f"Expected a text, not {type(text).__name__}.")
        if len(text) > MAX_CHARACTERS:
            raise InputError(f"A text of {len(text):,} characters is over the limit of 2,000.")
        words = self._tokeniser.split(text)
        clauses = self._chunker.clauses(words)
        context = {word.text for word in words}
        if "now" in context:
            _prefer_the_present(clauses)
        readings: list[Reading] = []
        denied: set[str] = set()
        refuses = False
        for clause in clauses:
            readings += self._clause_readings(clause, text, context)
            if any(unit.negator for unit in clause.units):
                stems, refused = scope.denied_and_refused(clause.units)
                denied.update(stems)
                refuses = refuses or refused
        if len(readings) > 1:
            readings = combining.settle_denials(readings, text)
        aside = _greeting(words)
        set_aside = {words[i].start for i in aside}
        kept = tuple(reading for reading in readings if reading.head.start not in set_aside)
        return ReadText(text, tuple(words), kept, frozenset(denied), refuses, aside)

    def _clause_readings(
        self, clause: Clause, text: str, context: Collection[str]
    ) -> list[Reading]:
        units = clause.units
        found: list[Reading] = []
        for i, unit in enumerate(units):
            if likened := heads.likened(units, i):
                unit.senses = (likened,)
            if not unit.senses or not heads.is_head(units, i) or _is_negator(units, i):
                continue
            target = heads.target_of(units, i)
            entry = heads.choose_sense(units, i, target, context, self.lexicon)
            if entry:
                free = [other for other in units[max(0, i - scope.REACH) : i] if not other.used]
                reading = self._reading(
                    text, clause, i, entry, scope.governing(units, i, entry), target
                )
                sure = bool(entry.approval) or (entry.listed and entry.form != "adverb")
                unit.used = reading.salient and sure
                # A word that only might be graded leaves its negator to a later one that is.
                for other in () if unit.used else free:
                    other.used = other.used and not other.negator
                taken = {step.start for step in reading.steps if unit.used}
                found = [
                    r for r in found if r.salient or taken.isdisjoint(s.start for s in r.steps)
                ]
                found.append(reading)
        if not any(reading.salient for reading in found):
            found += self._bare_hedge(text, clause)
        return combining.grade_nouns(found, text, self.lexicon) if len(found) > 1 else found

    def _reading(
        self,
        text: str,
        clause: Clause,
        i: int,
        entry: Entry,
        hedges: Sequence[Placed],
        target: Unit | None,
    ) -> Reading:
        units, head = clause.units, clause.units[i].word
        hedged = apply_hedges(entry, self.lexicon.scale(entry.scale), hedges)
        start = min([head.start, *(step.start for step in hedged.steps)])
        end = max([head.end, *(step.end for step in hedged.steps)])
        wished = not hedged.negated and scope.is_wished(units, i, entry)
        return Reading(
            text[start:end],
            start,
            end,
            entry,
            head,
            hedged.value,
            -abs(hedged.value) if wished else hedged.approval,
            hedged.steps,
            hedged.stretch,
            target.text if target else "",
            clause.weight,
            hedged.negated,
            wished,
            entry is not _AMOUNT and heads.states_a_degree(units, i, entry, hedged.steps),
        )

    def _bare_hedge(self, text: str, clause: Clause) -> list[Reading]:
        """A reading for hedges that grade no known word, so that their strength still counts."""
        spare = [
            i
            for i, unit in enumerate(clause.units)
            if (hedge := unit.before)
            and hedge.kind in ("intensifier", "downtoner")
            and abs(hedge.strength) > 0.15
            and not unit.used
            and ((unit.text not in heads.ADJACENT_ONLY and unit.text != "so") or unit.text == "way")
        ]
        if not spare or any(unit.negator for unit in clause.units):
            return []
        units = [clause.units[i] for i in reversed(spare)]
        placed = [Placed(u.before, u.word.start, u.word.end) for u in units if u.before]
        return [self._reading(text, clause, spare[-1], _AMOUNT, placed, None)]


def _is_negator(units: Sequence[Unit], i: int) -> bool:
    """Whether "never" or "rarely" denies a graded word, and is not a frequency itself."""
    return units[i].negator and any(unit.senses for unit in units[i + 1 : i + 4])


def _greeting(words: Sequence[Word]) -> frozenset[int]:
    """The words of a greeting that only leads in to the message: "hey there, ..."."""
    if not words or words[0].text not in _GREETINGS:
        return frozenset()
    texts = [word.text for word in words]
    end = next((i for i, text in enumerate(texts) if text not in _LEAD_IN), len(texts))
    # "Hey bot" is itself a greeting; with a comma, "hey, thanks" is not.
    paused = any(not text.isalpha() for text in texts[:end])
    rest = sum(text[0].isalnum() for text in texts[end:])
    if not rest or (rest < 3 and not paused):
        return frozenset()
    return frozenset(range(end - (texts[end - 1] == "there" and texts[end] in _FINITE)))


def _prefer_the_present(clauses: Sequence[Clause]) -> None:
    """In "it was cold, now it is fine", the present counts."""
    for clause in clauses:
        texts = {unit.text for unit in clause.units}
        if "now" not in texts and texts & _PAST and len(clauses) > 1:
            clause.weight = min(clause.weight, _PAST_WEIGHT)
