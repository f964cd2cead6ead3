"""The intent matcher: the classifier, without Rasa."""

from __future__ import annotations

import logging
import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from fuzzy_component.classifying import pair_labels, storage
from fuzzy_component.classifying.kernel_scorer import KernelScorer
from fuzzy_component.classifying.replies import Replies
from fuzzy_component.classifying.requests import clauses
from fuzzy_component.classifying.results import (
    OFF_TOPIC,
    Clause,
    Example,
    Match,
    Neighbour,
    Scored,
    Skimmed,
)
from fuzzy_component.classifying.scorer import Scorer
from fuzzy_component.classifying.voting_scorer import VotingScorer
from fuzzy_component.errors import InputError
from fuzzy_component.findings.finder import Finder, Reply
from fuzzy_component.lexicon import Lexicon
from fuzzy_component.measures import Measure, make_measure
from fuzzy_component.pairs.table import RatedPair
from fuzzy_component.reading import MAX_CHARACTERS, Reader, Reading, ReadText
from fuzzy_component.routing.known import Known
from fuzzy_component.routing.skills import Request, Skills
from fuzzy_component.routing.templates import GAP
from fuzzy_component.skill_names import SKILL_INTENT
from fuzzy_component.text.speller import Speller, vocabulary_of
from fuzzy_component.threads import in_parallel, serial_blas

logger = logging.getLogger(__name__)

RANKING_LENGTH = 10
MAX_INTENTS = 5_000
# Below the first, a clause is not worth the large reader's time. From the second it is a request.
# Below the third, a whole message of two requests takes the likelier one's intent.
_POSSIBLE, _LIKELY, _SURE = 0.15, 0.5, 0.6


class IntentMatcher:
    """Scores messages against stored examples. Make one with `train` or `load`."""

    def __init__(
        self,
        scorer: Scorer,
        reader: Reader,
        examples: Sequence[Example],
        keys: Sequence[str],
        skills: Skills,
        inferred: Sequence[Example],
        known: Known | None = None,
    ) -> None:
        self._scorer, self.reader, self.examples, self._keys = scorer, reader, examples, keys
        self._skills = skills
        self.inferred = inferred
        """The texts of rated pairs that serve as further examples."""
        self._known = known or Known().with_examples(self._rows(examples, keys), reader)
        self.finder = Finder(reader, scorer.measure.readers)
        self._replies = Replies(scorer, self._known, reader)

    @property
    def measure(self) -> Measure:
        """The measure as this bot uses it, with its lexicon and vocabulary."""
        return self._scorer.measure

    @property
    def intents(self) -> Sequence[str]:
        return self._scorer.intents

    @classmethod
    def train(
        cls,
        examples: Iterable[tuple[str, str]],
        measure: Measure | None = None,
        cache: Path | None = None,
    ) -> IntentMatcher:
        """Index `(text, intent)` pairs. `cache` is a folder that keeps encodings between runs."""
        stored, skills = own_and_skills(_checked(examples))
        if not stored:
            raise InputError("Only the skills have examples. Give the bot an intent of its own.")
        measure = measure or make_measure()
        matcher = cls._indexed(stored, skills, (), measure, cache)
        matcher._warn_of_conflicts()
        if not measure.pairs:
            return matcher
        inferred, against, _ = matcher.infer(measure.pairs)
        if against:
            told = "; ".join(pair.told for pair in sorted(against, key=lambda p: p.row)[:10])
            logger.warning("%d pairs go against the training data: %s.", len(against), told)
        return cls._indexed(stored, skills, inferred, measure, cache) if inferred else matcher

    @classmethod
    def _indexed(
        cls,
        stored: Sequence[Example],
        skills: Sequence[Example],
        inferred: Sequence[Example],
        measure: Measure,
        cache: Path | None = None,
    ) -> IntentMatcher:
        reader = _reader(measure, stored)
        scorer, keys = _scorer_for(measure).train(measure, reader, [*stored, *inferred], cache)
        return cls(scorer, reader, stored, keys[: len(stored)], Skills(skills, reader), inferred)

    def infer(self, pairs: Sequence[RatedPair]) -> pair_labels.Inference:
        """What rated pairs say of their texts' intents. A published measure learns none."""
        if not self.measure.readers:
            return pair_labels.Inference([], [], {})
        texts = dict.fromkeys(text for pair in pairs for text in pair[:2])
        reads = [self.reader.read(text) for text in texts]
        known = {r.text: found for r in reads if (found := self._known.by_key.get(r.key))}
        others = [read for read in reads if read.text not in known]
        chances = (
            pair_labels.likeliest(own.confidences) for own in self._scorer.skim(others, None)
        )
        own = dict(zip((read.text for read in others), chances, strict=True))
        own |= {text: dict.fromkeys(labels, 1 / len(labels)) for text, labels in known.items()}
        return pair_labels.infer(own, known, pairs, self.intents)

    @serial_blas
    def match(self, text: str, question: str | None = None, *, most: int = RANKING_LENGTH) -> Match:
        """Rank the `most` likeliest intents for a text, which may answer the bot's `question`."""
        read = self.reader.read(text)
        if not read.words:
            return Match([], [], [], [])
        known = self._known.labels(read, self.reader)
        if not known and (request := self._skills.listed(read, self.reader)):
            return _requested(request)
        scored = self._scorer.score(read, known)
        request = None if known else self._skills.recognised(read, self.finder.learned)
        nearest = scored.nearest[0].similarity if scored.nearest else 0.0
        if request and request.outranks(nearest, scored.confidences.max()):
            return _requested(request)
        if reply := self.finder.reply(read, question):
            return self._as_reply(reply, scored, bool(known), most)
        parts = self._clauses(read, scored) if not known else []
        degrees = self.finder.degrees(read, scored.reader or "", scored.tags)
        # Two requests share the whole message's confidence, which is no reason to fall back.
        if parts and scored.confidences.max() < _SURE:
            scored = max((own for _, own in parts), key=lambda own: own.confidences.max())
        listed = [Clause(text, *self._ranking(own, 1)[0]) for text, own in parts]
        return replace(self._match(scored, degrees, most), clauses=listed)

    def match_all(self, texts: Iterable[str]) -> list[Match]:
        """What `match` gives for each text, on all the processor's cores."""
        return in_parallel(self.match, texts)

    def _as_reply(self, reply: Reply, alone: Scored, known: bool, most: int) -> Match:
        assert reply.read.question is not None
        scored, answer = alone, None
        if self.measure.readers and not known:
            scored, answer = self._replies.score(reply, alone)
        match = self._match(scored, self.finder.findings(reply.read).degrees, most)
        return replace(match, question=reply.read.question.text, answer=answer)

    def _clauses(self, read: ReadText, whole: Scored) -> list[tuple[str, Scored]]:
        """The clauses that have an intent, if they have more than one between them."""
        texts = clauses(read, whole.tags) if whole.tags else []
        found: list[tuple[str, Scored]] = []
        for left, text in zip(range(len(texts), 0, -1), texts, strict=True):
            if len(found) + left < 2:
                break
            own = self.reader.read(text)
            scored = self._scorer.score(own, self._known.labels(own, self.reader), _POSSIBLE)
            found += [(own.text, scored)] if scored.confidences.max() >= _LIKELY else []
        return found if len({own.confidences.argmax() for _, own in found}) > 1 else []

    def _ranking(self, scored: Scored, most: int) -> list[tuple[str, float]]:
        order = np.argsort(-scored.confidences, kind="stable")[:most].tolist()
        return [(self.intents[i], float(scored.confidences[i])) for i in order]

    def _match(self, scored: Scored, degrees: list[Reading], most: int) -> Match:
        by_topic, axis = scored.overturned or (None, None)
        reasons = scored.nearest, scored.words, degrees, by_topic, axis, scored.reader
        return Match(self._ranking(scored, most), *reasons)

    def skim(self, texts: Iterable[str], memory: dict[Any, Any] | None = None) -> list[Skimmed]:
        """Many texts by their likeness to the examples alone. `memory` keeps their encodings."""
        return list(self._scorer.skim([self.reader.read(text) for text in texts], memory))

    def around(self, text: str, most: int) -> list[str]:
        """The stored examples that are nearest to the text, of any intent."""
        return self._scorer.around(self.reader.read(text), most)

    @property
    def learns_off_topic(self) -> bool:
        return bool(self.measure.readers) or OFF_TOPIC in self.intents

    def nearest(self, text: str, intent: str) -> Neighbour | None:
        """The stored example of `intent` that is closest to the text."""
        return self._scorer.nearest(self.reader.read(text), self.intents.index(intent))

    def with_lessons(
        self, lessons: Iterable[tuple[str, str]], lexicon: Lexicon | None = None
    ) -> IntentMatcher:
        """A matcher that also knows these `(text, intent)` pairs, without retraining.

        A lesson overrules a stored example, or an earlier lesson, of the same text. One whose
        intent the matcher lacks is left out. `lexicon` replaces the trained lexicon.
        """
        intents = {*self.intents, *[OFF_TOPIC] * self.learns_off_topic}
        offered = [Example(text.strip(), intent) for text, intent in lessons if intent in intents]
        speller = self._speller.with_words(vocabulary_of(example.text for example in offered))
        reader = Reader(lexicon or self.reader.lexicon, speller)
        latest = {read.key: (read, e) for e in offered if (read := reader.read(e.text)).words}
        new = [
            (read, example)
            for read, example in latest.values()
            if [self.intents[i] for i in self._known.by_key.get(read.key, ())] != [example.intent]
        ]
        own = [(read, example) for read, example in new if example.intent in self.intents]
        examples, keys = [example for _, example in own], [read.key for read, _ in own]
        # The stored text may be spelt another way than the lesson that overrules it.
        taught = {read.key: example.intent for read, example in own}
        twins = [(e.text, k) for e, k in zip(self.examples, self._keys, strict=True) if k in taught]
        rows = self._rows(
            [*examples, *(Example(text, taught[key]) for text, key in twins)],
            [*keys, *(key for _, key in twins)],
        )
        return IntentMatcher(
            self._scorer.with_lessons([(read, e.intent) for read, e in new], reader),
            reader,
            [*self.examples, *examples],
            [*self._keys, *keys],
            self._skills,
            self.inferred,
            self._known.with_examples((row for row in rows if not GAP.search(row[0])), reader),
        )

    @property
    def _speller(self) -> Speller:
        assert isinstance(self.reader.speller, Speller)
        return self.reader.speller

    def _rows(
        self, examples: Sequence[Example], keys: Sequence[str]
    ) -> Iterator[tuple[str, str, int]]:
        label_of = {intent: label for label, intent in enumerate(self.intents)}
        return ((e.text, key, label_of[e.intent]) for e, key in zip(examples, keys, strict=True))

    def save(self, folder: str | os.PathLike[str]) -> None:
        """Write the whole model, encoders included, so that it opens with no network."""
        indexed = storage.Indexed(self._keys, self._scorer.state())
        examples = [*self.examples, *map(Example._make, self._skills.examples)]
        storage.write(Path(folder), storage.Stored(self.measure, examples, self.inferred, indexed))

    @classmethod
    def load(cls, folder: str | os.PathLike[str]) -> IntentMatcher:
        with storage.reading(Path(folder)) as (measure, examples, inferred, indexed):
            if indexed is None:
                logger.warning(
                    "Another release of rasa-fuzzy trained this model, so its examples are being "
                    "indexed again. Train it anew to load faster."
                )
                return cls._indexed(*own_and_skills(_checked(examples)), inferred, measure)
            keys, state = indexed
            examples, requests = own_and_skills(examples)
            reader = _reader(measure, examples)
            scorer = _scorer_for(measure).restore(measure, reader, examples, state)
            return cls(scorer, reader, examples, keys, Skills(requests, reader), inferred)

    def _warn_of_conflicts(self) -> None:
        shown = dict(zip(self._keys, self.examples, strict=True))
        conflicts = [
            f"'{shown[key].text}' ({', '.join(self.intents[label] for label in labels)})"
            for key, labels in self._known.by_key.items()
            if len(labels) > 1
        ]
        if conflicts:
            more = f" and {len(conflicts) - 10} more" if len(conflicts) > 10 else ""
            listed = "; ".join(conflicts[:10]) + more
            logger.warning("Listed under more than one intent, so keep each in one: %s.", listed)


def _scorer_for(measure: Measure) -> type[Scorer]:
    """Only the learned measure is a kernel."""
    return KernelScorer if measure.readers else VotingScorer


def _requested(request: Request) -> Match:
    """It has no degrees, as the user only mentions those that the text holds."""
    return Match([(request.intent, request.confidence)], [], [], [], mentions=request.mentions)


def own_and_skills(examples: Sequence[Example]) -> tuple[list[Example], list[Example]]:
    own = [example for example in examples if not example.intent.startswith(SKILL_INTENT)]
    return own, [example for example in examples if example.intent.startswith(SKILL_INTENT)]


def _reader(measure: Measure, examples: Sequence[Example]) -> Reader:
    return Reader(measure.lexicon, Speller(vocabulary_of(example.text for example in examples)))


def _checked(examples: Iterable[tuple[str, str]]) -> list[Example]:
    """The distinct examples in a fixed order, so that the order given changes no score."""
    distinct = {Example(text.strip(), intent) for text, intent in examples if text.strip()}
    if not distinct:
        raise InputError("There are no examples to train on. Give at least one intent an example.")
    for text, intent in distinct:
        if len(text) > MAX_CHARACTERS:
            raise InputError(
                f"An example of '{intent}' has {len(text):,} characters; the limit is "
                f"{MAX_CHARACTERS:,}. Shorten or remove the one that starts '{text[:40]}'."
            )
    if (count := len({example.intent for example in distinct})) > MAX_INTENTS:
        raise InputError(f"{count:,} intents are over the limit of {MAX_INTENTS:,}.")
    return sorted(distinct)
