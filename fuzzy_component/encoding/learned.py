"""A learned reader: a text's meaning, its fuzzy set on each axis, and its words' tags."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from tokenizers import Encoding, Tokenizer

from fuzzy_component.encoding.bases import Arrays, Base
from fuzzy_component.encoding.clues import CLUES, clues
from fuzzy_component.encoding.encoder import make_tokenizer
from fuzzy_component.encoding.hub import TOKENIZER
from fuzzy_component.encoding.plain_words import plain_words
from fuzzy_component.encoding.tags import Tags, rectified
from fuzzy_component.encoding.transformer import Transformer
from fuzzy_component.reading import ReadText
from fuzzy_component.sets import gaussians
from fuzzy_component.threads import THREADS, in_parallel, serial_blas

AXES = (
    "approval",
    "position",
    "strength",
    "wanting",
    "refusing",
    "asking",
    "direction",
    "presence",
    "change",
)
ALONE, YES, NO, UNSURE, OTHER = REPLIES = ("alone", "yes", "no", "unsure", "other")
"""How a text bears on the question before it. `other` leans on one that is not for yes or no."""
OWN = "own"
REQUESTS = (
    *(OWN, "why", "numbers", "what_if", "compare", "meaning", "stronger", "scale"),
    *("impression", "connect", "teach_intent", "teach_pair", "undo"),
)
"""A text is the bot's own business, or a request to the chat skill of that name."""
_BATCH_TOKENS = 256
"""Past this a batch runs no faster, and only takes more memory."""


class Heard(NamedTuple):
    """All that a reader is given of a text."""

    words: tuple[str, ...]
    clues: tuple[float, ...] = (0.0,) * CLUES
    question: tuple[str, ...] = ()

    @classmethod
    def of(cls, read: ReadText) -> Heard:
        question = plain_words(read.question) if read.question else ()
        return cls(tuple(plain_words(read)), clues(read), tuple(question))

    def pieces(self, tokenizer: Tokenizer) -> Encoding:
        return tokenizer.encode(self.words, self.question or None, is_pretokenized=True)

    def starts(self, pieces: Encoding) -> list[int]:
        """The first piece of each word, and then of the question's. 0 for a word that has none."""
        return [
            (pieces.word_to_tokens(word, part) or (0,))[0]
            for part, words in enumerate((self.words, self.question))
            for word in range(len(words))
        ]


class Encoded(NamedTuple):
    """The first three are in the half precision that models store."""

    meaning: np.ndarray
    """A unit vector."""
    shapes: np.ndarray
    """The centre, width and footprint of the set on each axis."""
    subject: np.ndarray
    """What is spoken of, whatever is said of it: "too hard" of a mattress, or of an exam."""
    words: np.ndarray | None = None
    """A vector for each topic word, to show which words point where."""
    reply: np.ndarray = np.zeros(len(REPLIES))
    """A logit for each of the REPLIES."""
    request: np.ndarray = np.zeros(len(REQUESTS))
    """A logit for each of the REQUESTS."""
    tags: Tags | None = None


def read_out(head: Any, meaning: Any, first: Any, found: Any, xp: Any = np) -> tuple[Any, ...]:
    """From the mean and first vectors, and the clues, to sets, subject, reply and request."""
    given = xp.concatenate([meaning, first, found], axis=-1)
    hidden = rectified(given @ head["hidden"] + head["hidden.bias"])
    raw = hidden @ head["sets"] + found @ head["direct"] + head["sets.bias"]
    shapes = gaussians.shaped(raw.reshape(*raw.shape[:-1], len(AXES), 3), xp)
    return shapes, given @ head["subject"], hidden @ head["reply"], given @ head["request"]


def word_vectors(states: np.ndarray, pieces: Encoding, heard: Heard) -> np.ndarray:
    """The sum of each word's pieces. A special token or the question's belongs to no word."""
    places = zip(pieces.word_ids, pieces.sequence_ids, strict=True)
    owners = np.array([word if part == 0 else -1 for word, part in places])
    return (np.arange(len(heard.words))[:, None] == owners).astype("f") @ states


def unit(vectors: np.ndarray) -> np.ndarray:
    """Scale a vector, or each row, to length 1. Zero stays zero."""
    return vectors / np.maximum(np.sqrt((vectors * vectors).sum(-1, keepdims=True)), 1e-9)


def softmax(logits: np.ndarray) -> np.ndarray:
    odds = np.exp(logits - logits.max(), dtype=float)
    return odds / odds.sum()


class LearnedReader:
    def __init__(self, base: Base, folder: Path, trained: Arrays) -> None:
        """`trained` holds the update to the base in `folder`, and the small network."""
        self._tokenizer = make_tokenizer((folder / TOKENIZER).read_text("utf-8"))
        self._transformer = Transformer(base, base.load(folder), trained)
        self._head = {name: a.astype("f") for name, a in trained.items() if not name[0].isdigit()}
        self._size = len(trained["0.qkv.a"])
        self.encode = lru_cache(maxsize=4 * THREADS)(self._encode)
        """The classifier and the extractor both ask about each message."""

    @serial_blas
    def _encode(self, heard: Heard) -> Encoded:
        pieces = heard.pieces(self._tokenizer)
        states = self._transformer(np.array([pieces.ids]))[0]
        tags = Tags.of(self._head, states[heard.starts(pieces)], np)
        words = word_vectors(states[:, : self._size], pieces, heard)
        return self._encoded(heard, states)._replace(words=words, tags=tags)

    def encode_all(self, texts: Sequence[Heard]) -> list[Encoded]:
        """The same as `encode` gives, without the words, and in a fraction of the time."""
        ids = [heard.pieces(self._tokenizer).ids for heard in texts]

        def run(rows: list[int]) -> list[tuple[int, Encoded]]:
            batch = self._transformer(np.array([ids[row] for row in rows]))
            return [(row, self._encoded(texts[row], batch[k])) for k, row in enumerate(rows)]

        found = dict(pair for batch in in_parallel(run, _batches(ids)) for pair in batch)
        return [found[row] for row in range(len(texts))]

    def _encoded(self, heard: Heard, states: np.ndarray) -> Encoded:
        meaning, first = unit(states[:, : self._size].sum(0)), unit(states[0, : self._size])
        found = np.array(heard.clues, "f")
        shapes, subject, reply, request = read_out(self._head, meaning, first, found)
        stored = meaning.astype("e"), shapes.astype("e"), subject.astype("e")
        return Encoded(*stored, reply=reply, request=request)


def _batches(ids: Sequence[Sequence[int]]) -> Iterator[list[int]]:
    """Rows of one length, which need no padding."""
    by_length = defaultdict(list)
    for row, pieces in enumerate(ids):
        by_length[len(pieces)].append(row)
    for length, rows in by_length.items():
        size = _BATCH_TOKENS // length
        yield from (rows[start : start + size] for start in range(0, len(rows), size))
