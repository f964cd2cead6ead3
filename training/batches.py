"""One step's episodes and marked lines as arrays, so that the step itself is arithmetic alone."""

from __future__ import annotations

import random
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from tokenizers import Tokenizer

from fuzzy_component.encoding.learned import AXES, OWN, REPLIES, REQUESTS, Heard
from fuzzy_component.encoding.tags import DIRECTIONS, STANCES
from fuzzy_component.lexicon import builtin
from fuzzy_component.measures.ngrams import Rarity
from fuzzy_component.reading import Word
from training.episodes import Corpus, Episode
from training.families import Line
from training.marked import Marked
from training.requests import Span

ROW = 128
"""Texts are packed into rows of this many tokens."""
SCALES = sorted(builtin.scales())
_UNKNOWN = 0.04
"""The pull towards 0 on an axis that a line has no label for."""
_ONE_REQUEST = 0.15
"""How much it weighs that an ordinary line is taken for one request, as a few are two."""
_NO_REQUEST = 0.05
"""And that it is no request to a skill. There are many, and most are easy."""


class Tokens(NamedTuple):
    ids: Any
    places: Any
    owners: Any
    """The line of each token. Padding belongs to one past the last line."""
    firsts: Any
    """Where each line starts, and then each word, among the tokens laid end to end."""
    starts: Any


class Bots(NamedTuple):
    """Rows are counted within an episode, and padded with -1."""

    members: Any
    """Each episode's lines."""
    spelling: Any
    opposites: Any
    episode: Any
    kind: Any
    examples: Any
    labels: Any
    messages: Any
    right: Any
    """For each message, the labels that would be right. The last stands for none."""
    stray: Any


class Truth(NamedTuple):
    """What is known of the words. Labels are chances, so that a teacher can give them too."""

    listed: Any
    """For each line: whether all its findings are known."""
    reply: Any
    request: Any
    mentioned: Any
    """This and the next two hold, for each line and word, the label and its weight."""
    denied: Any
    split: Any
    line: Any
    """This and the rest have a row for each finding."""
    own: Any
    """The words that could be its anchor."""
    pointed: Any
    value: Any
    stance: Any
    direction: Any
    scale: Any


class Batch(NamedTuple):
    tokens: Mapping[str, Tokens]
    clues: Any
    words: Any
    """For each line, its words' numbers and then its question's, padded with -1."""
    said: Any
    """Which of those are the line's own."""
    axes: Any
    known: Any
    general: Any
    restated: Any
    bots: Bots
    truth: Truth


def batch(corpus: Corpus, tokenizers: Mapping[str, Tokenizer], size: int, seed: int) -> Batch:
    rng = random.Random(seed)
    episodes = [corpus.episode(rng) for _ in range(size)]
    marked = [found for _ in range(size) for found in corpus.marks.sample(rng)]
    restated = [(found.line, found.restated) for found in marked if found.restated]
    general = rng.sample(corpus.general, 24 * size)
    plain = [line for episode in episodes for line in episode.lines] + general
    lines = list(dict.fromkeys([*plain, *(m.line for m in marked), *(b for _, b in restated)]))
    row_of, heard = {line: row for row, line in enumerate(lines)}, [line.heard for line in lines]
    sizes = np.array([(len(text.words), len(text.question)) for text in heard])
    places = np.arange(sizes.sum(1).max())
    words = np.full((len(lines), len(places)), -1)
    words[places < sizes.sum(1)[:, None]] = np.arange(sizes.sum())
    truth = _truth(marked, row_of, len(places))
    truth.split[[row_of[line] for line in plain], :, 1] = _ONE_REQUEST
    return Batch(
        {name: _tokens(heard, tokenizer) for name, tokenizer in tokenizers.items()},
        np.array([text.clues for text in heard], "f"),
        words,
        places < sizes[:, :1],
        np.array([[line.axes.get(axis, 0.0) for axis in AXES] for line in lines], "f"),
        np.array([[1 if axis in line.axes else _UNKNOWN for axis in AXES] for line in lines], "f"),
        np.array([row_of[line] for line in general]),
        np.array([[row_of[line] for line in pair] for pair in restated]),
        _bots(episodes, row_of),
        truth,
    )


def _tokens(texts: Sequence[Heard], tokenizer: Tokenizer) -> Tokens:
    ids: list[int] = []
    places: list[int] = []
    owners: list[int] = []
    firsts, starts = [], []

    def fill_row() -> None:
        spare = -len(ids) % ROW
        ids.extend([0] * spare)
        places.extend([0] * spare)
        owners.extend([len(texts)] * spare)

    for row, heard in enumerate(texts):
        pieces = heard.pieces(tokenizer)
        if len(ids) % ROW + len(pieces) > ROW:
            fill_row()
        firsts.append(len(ids))
        starts += [len(ids) + start for start in heard.starts(pieces)]
        ids += pieces.ids
        places += range(len(pieces))
        owners += [row] * len(pieces)
    fill_row()
    rows = (np.reshape(column, (-1, ROW)) for column in (ids, places, owners))
    return Tokens(*rows, firsts=np.array(firsts), starts=np.array(starts))  # type: ignore[misc]


def _padded(rows: Sequence[Any], fill: float = -1) -> np.ndarray:
    arrays = [np.asarray(row) for row in rows]
    found = np.full((len(rows), *np.max([a.shape for a in arrays], 0)), fill, arrays[0].dtype)
    for k, array in enumerate(arrays):
        place: Any = (k, *map(slice, array.shape))
        found[place] = array
    return found


def _bots(episodes: Sequence[Episode], row_of: Mapping[Line, int]) -> Bots:
    columns: dict[str, list[Any]] = {name: [] for name in Bots._fields}
    intents = 1 + max(label for e in episodes for bot in e.bots for _, label in bot.examples)
    for k, episode in enumerate(episodes):
        at = {line: row for row, line in enumerate(episode.lines)}
        rarity = Rarity.of(line.read.topic_words for line in at)
        columns["members"].append([row_of[line] for line in at])
        columns["spelling"].append([rarity.spelling(line.read.topic_words) for line in at])
        columns["opposites"].append([[at[line] for line in four] for four in episode.opposites])
        for bot in (bot for bot in episode.bots if bot.examples and bot.messages):
            right = np.zeros((len(bot.messages), intents + 1), bool)
            for row, (_, wanted) in enumerate(bot.messages):
                right[row, list(wanted)] = True
            columns["episode"].append(k)
            columns["kind"].append(bot.kind)
            columns["examples"].append([at[line] for line, _ in bot.examples])
            columns["labels"].append([label for _, label in bot.examples])
            columns["messages"].append([at[line] for line, _ in bot.messages])
            columns["right"].append(right)
            columns["stray"].append([line in bot.strays for line, _ in bot.messages])
    zeroed = ("spelling", "right", "stray")
    return Bots(*(_padded(rows, 0 if name in zeroed else -1) for name, rows in columns.items()))


def _truth(marked: Sequence[Marked], row_of: Mapping[Line, int], width: int) -> Truth:
    listed, reply = np.zeros(len(row_of), bool), np.zeros((len(row_of), len(REPLIES)), "f")
    request = np.array([_one_of(REQUESTS, OWN) * _NO_REQUEST * (not x.question) for x in row_of])
    flags = np.zeros((3, len(row_of), width, 2), "f")
    rows = []

    def within(words: Sequence[Word], spans: Sequence[Span], first: int = 0) -> np.ndarray:
        found = np.zeros(width, bool)
        for k, word in enumerate(words, first):
            found[k] = any(start < word.end and word.start < end for start, end in spans)
        return found

    for known in marked:
        row, read = row_of[known.line], known.line.read
        listed[row], reply[row] = known.findings is not None, _one_of(REPLIES, known.reply)
        if known.request:
            request[row] = _one_of(REQUESTS, known.request)
        for labels, spans in zip(flags, (known.mentioned, known.denied, known.split), strict=True):
            labels[row, :, 0], labels[row, :, 1] = (
                within(read.topic, spans or ()),
                spans is not None,
            )
        marks = [
            (f, within(read.topic, f.phrase), within(read.topic, f.target))
            for f in known.findings or ()
        ]
        alone = sum(phrase | target for _, phrase, target in marks) == 1
        for f, phrase, target in marks:
            own = phrase & alone if (phrase & alone).any() else target & alone
            if read.question:
                target = target | within(read.question.topic, f.asked_of, len(read.topic))
            kinds = (STANCES, f.stance), (DIRECTIONS, f.direction), (SCALES, f.scale)
            labels_of = (_one_of(*kind) for kind in kinds)
            pointed = np.stack([phrase, target], -1).astype("f")
            rows += [(row, own, pointed, np.float32(f.value), *labels_of)] if own.any() else []
    return Truth(listed, reply, request, *flags, *map(np.array, zip(*rows, strict=True)))


def _one_of(names: Sequence[Any], name: Any) -> np.ndarray:
    return np.array([name == other for other in names], "f")
