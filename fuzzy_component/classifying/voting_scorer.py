"""Scoring intents by a message's similarity to stored examples, for measures with no encoder.

Each example's similarity votes with weights that ridge regression learns. STASIS finds a little of
everything in everything, so the nearest example alone is right far less often.
"""

from __future__ import annotations

import copy
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from zlib import crc32

import numpy as np

from fuzzy_component.classifying import confidence
from fuzzy_component.classifying.results import Example, Neighbour, Scored, Skimmed
from fuzzy_component.classifying.scorer import Scorer, State
from fuzzy_component.encoding.learned import softmax
from fuzzy_component.lexicon import english, frequencies
from fuzzy_component.measures import Measure
from fuzzy_component.measures.published.terms import words_of
from fuzzy_component.reading import Reader, ReadText

VOTERS = 2_000
"""Of a large bot's examples, this many, evenly from each intent, are compared with a message."""
FITTED_ON = 6_000
# Chosen on validation files.
_PENALTY, _NEAREST_SHARE = 0.3, 0.2
_LESSON_REACH = 4
# From `tools/fit_published_confidence.py`: the sharpness, and weights in the order of `evidence`.
_TFIDF = (25, (0.61, 13.85, -3.83, -0.49, -1.22, 4.55, 6.02))
_WORDNET = (13, (-0.22, 5.11, -0.76, -0.41, -1.21, -3.06, 7.84))


class VotingScorer(Scorer):
    def __init__(
        self, measure: Measure, examples: Sequence[Example], weights: np.ndarray | None = None
    ) -> None:
        """`weights` are those of `state`; without them the scorer is trained."""
        self._texts = [example.text for example in examples]
        self.measure = measure.for_examples(self._texts)
        self.intents: Sequence[str] = sorted({example.intent for example in examples})
        self._label_of = {intent: label for label, intent in enumerate(self.intents)}
        in_turn = _in_turn(examples)
        self._voters = in_turn[: max(VOTERS, len(self.intents))]
        self._labels = self._labels_of(self._voters)
        self._index = self._indexed(self._voters)
        self._weights = self._fitted(in_turn[:FITTED_ON]) if weights is None else weights
        if self._weights.shape != (len(self._voters), len(self.intents)):
            raise ValueError("the weights are not those of these examples")
        self._reader = Reader(measure.lexicon)
        self._stems = self._stems_of(self._voters)
        self._lessons: list[Example] = []
        self._lesson_index = self._indexed([])
        self._corrections = np.zeros((0, len(self.intents)))
        self._trained_scores = lru_cache(maxsize=1024)(lambda t: self._votes(self._index(t)))

    @classmethod
    def train(
        cls, measure: Measure, reader: Reader, examples: Sequence[Example], cache: Path | None
    ) -> tuple[VotingScorer, list[str]]:
        return cls(measure, examples), [reader.read(text).key for text, _ in examples]

    @classmethod
    def restore(
        cls, measure: Measure, reader: Reader, examples: Sequence[Example], state: State
    ) -> VotingScorer:
        return cls(measure, examples, state.arrays["weights"])

    def skim(self, reads: Sequence[ReadText], memory: object) -> Iterator[Skimmed]:
        return (Skimmed(self.score(read, ()).confidences) for read in reads)

    def around(self, read: ReadText, most: int) -> list[str]:
        return [near.text for near in self.score(read, ()).nearest[:most]]

    def with_lessons(self, lessons: Sequence[tuple[ReadText, str]], reader: Reader) -> VotingScorer:
        """Near each lesson, the scores move by what they lacked of the right answer there."""
        scorer = copy.copy(self)
        if reader.lexicon is not self.measure.lexicon:
            measure = self.measure.remade(reader.lexicon)
            scorer.measure = measure.for_examples(self._texts)
            scorer._reader = Reader(reader.lexicon)
            scorer._index = scorer._indexed(self._voters)
        scorer._lessons = [*self._lessons, *(Example(read.text, i) for read, i in lessons)]
        scorer._stems = self._stems | scorer._stems_of(scorer._lessons)
        scorer._lesson_index = scorer._indexed(scorer._lessons)
        scored = [self._trained_scores(lesson.text) for lesson in scorer._lessons]
        wanted = (1 + _NEAREST_SHARE) * self._answers(scorer._lessons)
        scorer._corrections = wanted - np.reshape(scored, wanted.shape)
        return scorer

    def raw_scores(self, text: str) -> tuple[np.ndarray, np.ndarray]:
        """Each intent's score before calibration, and the similarity of each voter and lesson."""
        to_voters, to_lessons = self._index(text), self._lesson_index(text)
        pull = to_lessons**_LESSON_REACH
        scores = self._votes(to_voters) + pull @ self._corrections / max(1.0, pull.sum())
        return scores, np.append(to_voters, to_lessons)

    def evidence(
        self, text: str, scores: np.ndarray, similarities: np.ndarray
    ) -> tuple[float, ...]:
        """Signs that a message is on topic. WordNet relates most words, so shared ones say more."""
        words = words_of(text, self._reader)
        weights = np.array([frequencies.information(word) ** 2 for word in words])
        seen = weights @ [english.stem(word) in self._stems for word in words] / weights.sum()
        # The lower quartile tells how alike this measure finds unrelated texts.
        unrelated = np.sort(similarities)[len(similarities) // 4] if len(scores) > 1 else 0.0
        size = confidence.size_of(len(scores), len(self._texts))
        return 1.0, float(scores.max()), float(similarities.max()), *size, unrelated, seen

    def score(self, read: ReadText, known: Sequence[int], least: float = 0.0) -> Scored:
        scores, similarities = self.raw_scores(read.text)
        sharpness, weights = _TFIDF if self.measure.name == "tfidf" else _WORDNET
        on_topic = 1 / (
            1 + np.exp(-np.dot(weights, self.evidence(read.text, scores, similarities)))
        )
        chances = confidence.with_known(on_topic * softmax(sharpness * scores), known)
        likeliest = np.argsort(-chances, kind="stable")[:2]
        nearest = [self._nearest(similarities, label) for label in likeliest]
        links = self.measure.compare(read.text, nearest[0].text).alignment
        telling = sorted(links, key=lambda x: -x.similarity * frequencies.information(x.first) ** 2)
        return Scored(chances, nearest, [link.first for link in telling[:3]])

    def nearest(self, read: ReadText, label: int) -> Neighbour:
        return self._nearest(self.raw_scores(read.text)[1], label)

    def _nearest(self, similarities: np.ndarray, label: int) -> Neighbour:
        labels = np.append(self._labels, self._labels_of(self._lessons))
        row = int(np.where(labels == label, similarities, -1).argmax())
        return Neighbour(*[*self._voters, *self._lessons][row], float(similarities[row]))

    def state(self) -> State:
        return State({}, {"weights": self._weights})

    def _indexed(self, examples: Sequence[Example]) -> Callable[[str], np.ndarray]:
        if not examples:
            return lambda text: np.zeros(0)
        return self.measure.index([example.text for example in examples])

    def _stems_of(self, examples: Sequence[Example]) -> set[str]:
        return {english.stem(word) for e in examples for word in words_of(e.text, self._reader)}

    def _labels_of(self, examples: Sequence[Example]) -> np.ndarray:
        return np.array([self._label_of[example.intent] for example in examples], int)

    def _answers(self, examples: Sequence[Example]) -> np.ndarray:
        return self._labels_of(examples)[:, None] == np.arange(len(self.intents))

    def _fitted(self, examples: Sequence[Example]) -> np.ndarray:
        # Regression on the similarities, because STASIS is not a kernel: kernel ridge diverges.
        votes = np.array([self._index(example.text) for example in examples]) ** 2
        gram = votes.T @ votes + _PENALTY * np.eye(len(self._voters))
        return np.linalg.solve(gram, votes.T @ self._answers(examples)).astype(np.float32)

    def _votes(self, similarities: np.ndarray) -> np.ndarray:
        nearest = np.zeros(len(self.intents))
        np.maximum.at(nearest, self._labels, similarities)
        return (similarities**2).astype(np.float32) @ self._weights + _NEAREST_SHARE * nearest


def _in_turn(examples: Sequence[Example]) -> list[Example]:
    """One example of each intent, then another of each, and so on, in a fixed shuffled order."""
    taken: Counter[str] = Counter()
    turns = {}
    for example in sorted(examples, key=lambda e: (crc32(ascii(e.text).encode()), e)):
        turns[example] = taken[example.intent]
        taken[example.intent] += 1
    return sorted(turns, key=turns.__getitem__)
