"""The examples, read and encoded once for every check."""

from __future__ import annotations

import re
import shutil
import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np

from fuzzy_component.classifying import IntentMatcher, vector_cache
from fuzzy_component.digests import text_digest
from fuzzy_component.encoding.learned import Heard
from fuzzy_component.measures import Measure
from fuzzy_component.measures.ngrams import Rarity
from rasa_bot.audit.positions import positions
from rasa_bot.training_data import TrainingExample

LEAST_STEP = 0.15
"""Positions on a scale that lie closer than this state the same degree."""
_CHUNK = 512
_CATCH_ALL = re.compile(r"out.?of.?scope|off.?topic|fallback|^oos$", re.IGNORECASE)


class Corpus:
    """Its lists and arrays have a row per example."""

    def __init__(self, examples: Sequence[TrainingExample], measure: Measure, cache: Path) -> None:
        """`cache` is an empty folder, in which the examples' encodings are kept."""
        self.examples, self._measure, self._cache = examples, measure, cache
        self.matcher = IntentMatcher.train(((e.text, e.intent) for e in examples), measure, cache)
        self.lexicon = measure.lexicon
        self.reads = [self.matcher.reader.read(example.text) for example in examples]
        self.positions = [positions(read, self.lexicon) for read in self.reads]
        self.rows_of: dict[str, list[int]] = {}
        self.rows_by_key: dict[str, list[int]] = {}
        for row, (example, read) in enumerate(zip(examples, self.reads, strict=True)):
            self.rows_of.setdefault(example.intent, []).append(row)
            self.rows_by_key.setdefault(read.key, []).append(row)
        self._vectors = self.vectors([read.topic_words for read in self.reads])
        self.rival, self.rival_cosine, self.own_cosine = self._neighbours()
        """The nearest example of another intent, its cosine, and that of the own intent's."""

    def vectors(self, texts: Sequence[Sequence[str]]) -> np.ndarray:
        """A unit vector for each list of words: its meaning, or without an encoder its spelling."""
        if self._measure.readers:
            heard = [Heard(tuple(words)) for words in texts]
            return vector_cache.encoded(self._measure.readers[0], heard, None)[0].astype("f")
        rarity = Rarity.of(texts)
        return np.array([rarity.spelling(words) for words in texts], "f")

    def trained_on(self, rows: Iterable[int]) -> IntentMatcher:
        pairs = [(self.examples[row].text, self.examples[row].intent) for row in rows]
        with tempfile.TemporaryDirectory() as folder:
            # Training may rewrite a cache with its own examples alone, so it gets a copy.
            shutil.copytree(self._cache, folder, dirs_exist_ok=True)
            return IntentMatcher.train(pairs, self._measure, Path(folder))

    def intents_of(self, row: int) -> set[str]:
        """Every intent that holds this example's text."""
        return {self.examples[same].intent for same in self.rows_by_key[self.reads[row].key]}

    def _neighbours(self) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        count = len(self.examples)
        rival, theirs, ours = np.zeros(count, int), np.zeros(count), np.zeros(count)
        for own in map(np.array, self.rows_of.values()):
            for rows in np.array_split(own, -(-len(own) // _CHUNK)):
                cosines = self._vectors[rows] @ self._vectors.T
                cosines[np.arange(len(rows)), rows] = -1
                ours[rows] = cosines[:, own].max(axis=1)
                cosines[:, own] = -1
                rival[rows], theirs[rows] = cosines.argmax(axis=1), cosines.max(axis=1)
        return rival, theirs, ours


def is_catch_all(intent: str) -> bool:
    """Whether, by its name, the intent is where the bot turns messages away."""
    return bool(_CATCH_ALL.search(intent))


def shuffled(corpus: Corpus, rows: Iterable[int]) -> list[int]:
    """Rows in an order that looks random, yet depends on their texts alone."""
    return sorted(rows, key=lambda row: text_digest(corpus.reads[row].key))
