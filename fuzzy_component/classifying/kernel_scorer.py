"""Scoring a message with the hybrid measure: by the small reader if it is sure, else the large."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np
from tqdm import tqdm

from fuzzy_component.classifying import confidence, ridge, vector_cache
from fuzzy_component.classifying.index import Index, Verdict
from fuzzy_component.classifying.results import Example, Neighbour, Overturned, Scored, Skimmed
from fuzzy_component.classifying.scorer import Scorer, State
from fuzzy_component.digests import text_digest
from fuzzy_component.encoding.learned import Encoded, Heard
from fuzzy_component.encoding.readers import ShippedReader, constants
from fuzzy_component.lexicon.english import is_content
from fuzzy_component.measures import kernel
from fuzzy_component.measures.hybrid import HybridMeasure
from fuzzy_component.measures.ngrams import SPELLING_SIZE, Rarity
from fuzzy_component.measures.points import FACTORS, SUBJECT, Points
from fuzzy_component.reading import Reader, ReadText
from fuzzy_component.routing.templates import GAP
from fuzzy_component.text.typed import name_words

_SHOWN, _WORDS, _ADJUSTED = 2, 3, 8
_OVERTURNS = 0.75
"""An example is ruled out if its agreement is less than this share of the winner's."""


@dataclass(frozen=True)
class Answer:
    reader: str
    index: Index
    encoded: Encoded
    verdict: Verdict


class KernelScorer(Scorer):
    measure: HybridMeasure

    def __init__(
        self,
        measure: HybridMeasure,
        intents: Sequence[str],
        texts: Sequence[str | None],
        indexes: Sequence[Index],
    ) -> None:
        """`texts` are those of the kept examples; None marks one made from an intent's name."""
        self.measure, self.intents, self._texts, self.indexes = measure, intents, texts, indexes
        self._is_real = np.array([text is not None for text in texts])
        self._lessons: dict[str, dict[Heard, Encoded]] = {}
        """Each reader's encodings of the last lessons, which the next change mostly repeats."""

    @classmethod
    def train(
        cls, measure: HybridMeasure, reader: Reader, examples: Sequence[Example], cache: Path | None
    ) -> tuple[KernelScorer, list[str]]:
        intents = sorted({example.intent for example in examples})
        label_of = {intent: label for label, intent in enumerate(intents)}
        # An intent's name often says what it is about, so it serves as one more example.
        names = [Example(name, intent) for intent in intents if (name := _spelt_out(intent))]
        texts = [GAP.sub("it", example.text) for example in (*examples, *names)]
        labels = np.array([label_of[example.intent] for example in (*examples, *names)])
        words, heard, keys, numbered = [], [], [], set()
        for row, text in enumerate(tqdm(texts, "Reading examples", delay=2, mininterval=1)):
            read = reader.read(text)
            words.append(read.topic_words)
            heard.append(Heard.of(read))
            keys.append(read.key)
            numbered |= {row} if read.quantities and row < len(examples) else set()
        measure = measure.altered(reader, Rarity.of(words))
        spellings = np.empty((len(words), SPELLING_SIZE), np.float16)
        for row, said in enumerate(words):
            spellings[row] = measure.rarity.spelling(said)
        priority = np.array([text_digest(key) for key in keys])
        kept = ridge.choose_kept(labels, priority)
        reads = {k: reader.read(texts[row]) for k, row in enumerate(kept) if row in numbered}
        indexes = []
        for learned in measure.readers:
            meaning, shapes, subject = vector_cache.encoded(learned, heard, cache)
            points = Points(meaning, shapes, subject, spellings, np.zeros(len(labels), int))
            fitted, share = constants(learned.name), measure.weights.spelling
            indexes.append(
                Index.build(points, labels, priority, kept, len(examples), reads, fitted, share)
            )
        shown = [examples[row].text if row < len(examples) else None for row in kept]
        return cls(measure, intents, shown, indexes), keys[: len(examples)]

    def with_lessons(self, lessons: Sequence[tuple[ReadText, str]], reader: Reader) -> KernelScorer:
        measure = self.measure.altered(reader).remembering(False)
        own = [(read, intent) for read, intent in lessons if intent in self.intents]
        reads, labels = [read for read, _ in own], np.array([self.intents.index(i) for _, i in own])
        strays = [read for read, intent in lessons if intent not in self.intents]
        heard = {read.text: Heard.of(read) for read, _ in lessons}

        def taught(learned: ShippedReader, index: Index) -> Index:
            mindful = replace(learned, memory=self._lessons.get(learned.name, {}))
            texts = list(heard.values())
            known = dict(zip(texts, mindful.encode_all(texts), strict=True))
            self._lessons[learned.name] = known

            def points(reads: Sequence[ReadText]) -> Points:
                return Points.joined(*(measure.point(r, known[heard[r.text]]) for r in reads))

            index = index.with_lessons(points(reads), labels, reads) if reads else index
            return replace(index, strays=points(strays)) if strays else index

        indexes = list(map(taught, measure.readers, self.indexes)) if lessons else self.indexes
        texts = [*self._texts, *(read.text for read in reads)]
        return KernelScorer(measure, self.intents, texts, indexes)

    def answer(self, read: ReadText, known: Sequence[int] = (), least: float = 0.0) -> Answer:
        heard, adjust = Heard.of(read), partial(self._as_rated, read.text)
        for learned, index in zip(self.measure.readers, self.indexes, strict=True):
            encoded = learned.encode(heard)
            verdict = index.judge(self.measure.point(read, encoded), read, adjust)
            sure = index.is_sure(verdict, read) and not read.question
            if known or sure or verdict.chances.max() < least:
                break
        return Answer(learned.name, index, encoded, verdict)

    def skim(
        self, reads: Sequence[ReadText], memory: dict[Heard, Encoded] | None
    ) -> Iterator[Skimmed]:
        learned = self.measure.readers[-1]
        learned = learned if memory is None else replace(learned, memory=memory)
        for read, own in zip(reads, learned.encode_all(list(map(Heard.of, reads))), strict=True):
            verdict = self.indexes[-1].judge(self.measure.point(read, own), read, lambda k: k)
            yield Skimmed(verdict.chances, own.meaning)

    def around(self, read: ReadText, most: int) -> list[str]:
        order = np.argsort(-self.answer(read).verdict.kernel)[:most].tolist()
        return list(filter(None, map(self._texts.__getitem__, order)))

    def score(self, read: ReadText, known: Sequence[int], least: float = 0.0) -> Scored:
        answer = self.answer(read, known, least)
        chances = confidence.with_known(answer.verdict.chances, known)
        first, *second = np.argsort(-chances, kind="stable")[:2].tolist()
        nearest = self._nearest(answer, first)[:_SHOWN]
        nearest += [found for label in second for found in self._nearest(answer, label)[:1]]
        overturned = None if known else self._overturned(answer, first)
        words = _words(read, answer, first)
        return Scored(chances, nearest, words, overturned, answer.reader, answer.encoded.tags)

    def nearest(self, read: ReadText, label: int) -> Neighbour | None:
        return next(iter(self._nearest(self.answer(read), label)), None)

    def _as_rated(self, text: str, row: np.ndarray) -> np.ndarray:
        """The kernel, with what rated pairs said of the words that set near examples apart."""
        for k in np.argsort(-row)[:_ADJUSTED] if self.measure.lexicon.likeness else ():
            plain = float(kernel.similarity(row[k]))
            if (example := self._texts[k]) and (
                rated := self.measure.likeness.adjust(plain, text, example)
            ) != plain:
                row[k] = kernel.sharpened(rated)
        return row

    def _nearest(self, answer: Answer, label: int) -> list[Neighbour]:
        rows, found = answer.index.rows[label], answer.verdict.kernel
        rows = rows[self._is_real[rows]]
        rows = rows[np.argsort(-found[rows], kind="stable")[:_SHOWN]]
        both = zip(rows.tolist(), kernel.similarity(found[rows]).tolist(), strict=True)
        return [Neighbour(self._texts[row] or "", self.intents[label], like) for row, like in both]

    def _overturned(self, answer: Answer, label: int) -> Overturned | None:
        """The intent of the example nearest in wording, if it lost because its sets disagree."""
        model, verdict = answer.index.model, answer.verdict
        # A reader's meaning has taken up some of the degree, which its spelling has not.
        wording = verdict.parts.meaning[0] + verdict.parts.spelling[0]
        theirs, own = int(wording.argmax()), answer.index.rows[label]
        if model.labels[theirs] == label:
            return None
        both = verdict.parts.agreements[0, [theirs, own[verdict.kernel[own].argmax()]]]
        shares = np.divide(*kernel.tempering(both, np.array(model.tuning.weights)))
        shares[SUBJECT] = 1  # It is part of the topic.
        if shares.prod() > _OVERTURNS:
            return None
        return Overturned(self.intents[model.labels[theirs]], FACTORS[shares.argmin()])

    def state(self) -> State:
        states = [index.state() for index in self.indexes]
        values = {"texts": self._texts, "rarity": vars(self.measure.rarity)}
        arrays = {
            f"{k}.{name}": a for k, state in enumerate(states) for name, a in state[1].items()
        }
        return State(values | {"indexes": [state[0] for state in states]}, arrays)

    @classmethod
    def restore(
        cls, measure: HybridMeasure, reader: Reader, examples: Sequence[Example], state: State
    ) -> KernelScorer:
        values, arrays = state
        indexes = [
            Index.restore(own, {n[2:]: a for n, a in arrays.items() if n.startswith(f"{k}.")})
            for k, own in enumerate(values["indexes"])
        ]
        fitted = measure.altered(reader, Rarity(**values["rarity"]))
        return cls(fitted, sorted({intent for _, intent in examples}), values["texts"], indexes)


def _words(read: ReadText, answer: Answer, label: int) -> list[str]:
    """The content words that point most towards the intent's centre."""
    content = [k for k, word in enumerate(read.topic_words) if is_content(word)]
    if not content or answer.encoded.words is None:
        return []
    pulls = (answer.encoded.words[content] @ answer.index.topics[label]).tolist()
    ranked = sorted(zip(pulls, content, strict=True), key=lambda pair: -pair[0])
    strong = (read.topic_words[k] for pull, k in ranked if pull > 0.5 * ranked[0][0])
    return list(dict.fromkeys(strong))[:_WORDS]


def _spelt_out(intent: str) -> str:
    """An intent's name as words, unless it is a mere code such as "i17"."""
    words = name_words(intent[:200])
    return " ".join(words) if any(word.isalpha() and len(word) > 2 for word in words) else ""
