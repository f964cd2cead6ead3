"""Scoring a message against every intent with the hybrid measure: topic first, then degree."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from tqdm import tqdm

from fuzzy_component.matching import confidence, grades, ridge, vector_cache
from fuzzy_component.matching.profiles import Profile, positions
from fuzzy_component.matching.records import Example, Neighbour, Scored
from fuzzy_component.matching.stances import stances_of
from fuzzy_component.matching.templates import GAP
from fuzzy_component.measures import topic
from fuzzy_component.measures.hybrid import Analysed, HybridMeasure
from fuzzy_component.reading import Reader, ReadText

SPELLING_SHARE = 0.1
_MEANING, _SPELLING = math.sqrt(1 - SPELLING_SHARE), math.sqrt(SPELLING_SHARE)
_CANDIDATES, _SHOWN, _WORDS = 3, 2, 3


def topic_vectors(meaning: np.ndarray, spelling: np.ndarray) -> np.ndarray:
    return np.concatenate([meaning.astype("f") * _MEANING, spelling.astype("f") * _SPELLING], -1)


class HybridScorer:
    def __init__(
        self,
        measure: HybridMeasure,
        intents: Sequence[str],
        texts: Sequence[str | None],
        model: ridge.Ridge,
        profiles: Sequence[Profile],
    ) -> None:
        """`texts` are those of the kept examples; None marks one made from an intent's name."""
        self.measure, self.intents = measure, intents
        self._texts, self._ridge, self._profiles = texts, model, profiles
        self._stances = [stances_of(profile) for profile in profiles]
        self._remarks = grades.Remarks(self._stances)
        self._examples = sum(profile.examples for profile in profiles)
        self._rows: list[list[int]] = [[] for _ in intents]
        for row, label in enumerate(model.labels.tolist()):
            if texts[row] is not None:
                self._rows[label].append(row)
        self._read = lru_cache(maxsize=ridge.MOST_KEPT)(measure.reader.read)
        self._lesson_vector = lru_cache(maxsize=10_000)(self._vector)

    @classmethod
    def train(
        cls, measure: HybridMeasure, reader: Reader, examples: Sequence[Example], cache: Path | None
    ) -> tuple[HybridScorer, list[str]]:
        """The scorer, and each example's words as a key."""
        intents = sorted({example.intent for example in examples})
        label_of = {intent: label for label, intent in enumerate(intents)}
        profiles = [Profile() for _ in intents]
        words, keys = [], []
        for text, intent in tqdm(examples, "Reading examples", delay=2, mininterval=1):
            read = reader.read(GAP.sub("it", text))
            words.append(read.topic_words)
            keys.append(read.key)
            profiles[label_of[intent]].add(positions(read, reader.lexicon))
        # An intent's name often says what it is about, so it serves as one more example.
        names = {i: n for i, intent in enumerate(intents) if (n := _name(intent, reader))}
        words += names.values()
        labels = np.array([*(label_of[example.intent] for example in examples), *names])
        rarity = topic.Rarity.of(words)
        meanings = vector_cache.meanings(measure.encoder, words, cache)
        spellings = np.empty((len(words), topic.SPELLING_SIZE), np.float16)
        for row, said in enumerate(words):
            spellings[row] = rarity.spelling(said)
        priority = np.array([vector_cache.digest(" ".join(said)) for said in words])
        kept = ridge.choose_kept(labels, priority)
        model = ridge.fit(lambda rows: topic_vectors(meanings[rows], spellings[rows]), labels, kept)
        texts = [examples[row].text if row < len(examples) else None for row in kept]
        fitted = measure.for_bot(reader, rarity)
        return cls(fitted, intents, texts, model, [p.pruned() for p in profiles]), keys

    def with_lessons(self, lessons: Sequence[tuple[ReadText, str]], reader: Reader) -> HybridScorer:
        measure = self.measure.for_bot(reader, self.measure.rarity)
        labels = [self.intents.index(intent) for _, intent in lessons]
        model, profiles = self._ridge, list(self._profiles)
        for (read, _), label in zip(lessons, labels, strict=True):
            profiles[label] = profiles[label].with_examples([positions(read, reader.lexicon)])
        if lessons:
            vectors = [self._lesson_vector(tuple(read.topic_words)) for read, _ in lessons]
            model = model.with_examples(np.array(vectors), np.array(labels))
        texts = [*self._texts, *(read.text for read, _ in lessons)]
        return HybridScorer(measure, self.intents, texts, model, profiles)

    def _vector(self, words: Sequence[str]) -> np.ndarray:
        meaning = topic.meaning(topic.word_vectors(self.measure.encoder, words))
        return topic_vectors(meaning, self.measure.rarity.spelling(words))

    def topic_scores(self, text: str) -> tuple[np.ndarray, np.ndarray]:
        """Each intent's ridge score and each kept example's cosine, before any calibration."""
        drawn = self._ridge.cosines(self._vector(self.measure.reader.read(text).topic_words))[2]
        return self._ridge.scores(drawn), drawn

    def score(self, read: ReadText, known: Sequence[int]) -> Scored:
        """`known` lists the intents that hold this very text as an example."""
        message = self.measure.analyse(read)
        vector = topic_vectors(message.meaning, message.spelling)
        plain, central, drawn = self._ridge.cosines(vector)
        scores = self._ridge.scores(drawn)
        leader = int(scores.argmax())
        bonus, on_scale = self._remarks.evidence(read)
        logits = confidence.logits(scores) + bonus
        on_topic = confidence.on_topic(confidence.evidence(scores, drawn, self._examples), on_scale)
        found = positions(read, self.measure.lexicon)
        chances = confidence.softmax(logits) * on_topic
        chances = grades.regrade(chances, logits, central, self._stances, found, read)
        chances = confidence.with_known(chances, known)
        first, *second = np.argsort(-chances, kind="stable")[:2].tolist()
        nearest = self._nearest(message, plain, first)[:_SHOWN]
        nearest += [found for label in second for found in self._nearest(message, plain, label)[:1]]
        return Scored(chances, nearest, self._words(message, first), leader)

    def nearest(self, read: ReadText, label: int) -> Neighbour | None:
        message = self.measure.analyse(read)
        plain = self._ridge.kept @ topic_vectors(message.meaning, message.spelling)
        return next(iter(self._nearest(message, plain, label)), None)

    def _nearest(self, message: Analysed, plain: np.ndarray, label: int) -> list[Neighbour]:
        rows, size = self._rows[label], len(message.meaning)
        found = []
        for k in np.argsort(-plain[rows], kind="stable")[:_CANDIDATES].tolist():
            row, text = rows[k], self._texts[rows[k]] or ""
            meaning = float(self._ridge.kept[row, :size] @ message.meaning) / _MEANING
            spelling = (float(plain[row]) - meaning * _MEANING**2) / _SPELLING**2
            score = self.measure.combine(meaning, spelling, message.read, self._read(text)).score
            found.append(Neighbour(text, self.intents[label], score))
        return sorted(found, key=lambda neighbour: -neighbour.similarity)

    def _words(self, message: Analysed, label: int) -> list[str]:
        """The content words that point most towards the intent's centre."""
        pull = message.vectors @ self._ridge.centres[label, : len(message.meaning)]
        strong = np.flatnonzero(pull > 0.5 * pull.max())
        ranked = (message.words[i] for i in strong[np.argsort(-pull[strong])].tolist())
        return list(dict.fromkeys(filter(topic.is_content, ranked)))[:_WORDS]

    def state(self) -> tuple[dict[str, Any], dict[str, np.ndarray]]:
        """What a saved model holds: JSON values, and arrays."""
        values = {
            "texts": self._texts,
            "profiles": [vars(profile) for profile in self._profiles],
            "rarity": vars(self.measure.rarity),
        }
        return values, vars(self._ridge)

    @classmethod
    def restore(
        cls,
        measure: HybridMeasure,
        reader: Reader,
        intents: Sequence[str],
        values: dict[str, Any],
        arrays: dict[str, np.ndarray],
    ) -> HybridScorer:
        fitted = measure.for_bot(reader, topic.Rarity(**values["rarity"]))
        profiles = [Profile(**profile) for profile in values["profiles"]]
        return cls(fitted, intents, values["texts"], ridge.Ridge(**arrays), profiles)


def _name(intent: str, reader: Reader) -> list[str]:
    """An intent's name as words, unless it is a mere code such as "i17"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|[\W_]+", " ", intent[:200])
    words = reader.read(spaced).topic_words
    return words if any(word.isalpha() and len(word) > 2 for word in words) else []
