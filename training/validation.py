"""Bots of many sizes that the readers never trained on."""

from __future__ import annotations

import random
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from benchmarks.data import FALLBACK, Case, cases, examples
from training.episodes import NONE, Bot, Corpus
from training.families import Class, Family
from training.generated import refusal_of

WRITTEN = Path(__file__).parent / "validation_bots.yml"
# Intents, examples of each, and how many such bots.
_SIZES = ((1, 3, 2), (2, 3, 4), (4, 5, 3), (10, 5, 2), (25, 10, 1), (25, 40, 1), (150, 10, 1))
_SIDES = ("present", "absent", "better", "worse")
_OFF_TOPIC = 0.12
"""The share of an ordinary bot's messages that are taken to be off topic."""


def written() -> list[Case]:
    return cases(WRITTEN)


def held_out(training: Path, count: int = 40) -> Iterator[Case]:
    """Episodes from the talk's held-out settings and families, and bots that know one side."""
    corpus, rng = Corpus(training, held_out=True), random.Random(0)
    yield from (_case(corpus.mixed(rng, 9, rng.choice([3, 5, 6]))[0]) for _ in range(count))
    for family in (family for setting in corpus.settings for family in setting):
        sides = [c for c in family.classes if abs(c.position or 0) > 0.6 or c.name in _SIDES]
        if len(sides) == 2:
            known, opposite = rng.sample(sides, 2)
            yield _one_sided(known, opposite, rng.choice(rng.choice(corpus.requests)))


def _one_sided(known: Class, opposite: Class, other: Family) -> Case:
    train = [(line.text, "i0") for line in known.lines[1:4]]
    train += [(line.text, "i1") for line in other.named("want")[:4]]
    test = [(line.text, {"i0"}, "talk") for line in (known.lines[0], *known.lines[4:7])]
    return Case("talk", train, test + [(x.text, {FALLBACK}, "talk") for x in opposite.lines[:3]])


def _case(bot: Bot) -> Case:
    def name(label: int) -> str:
        return FALLBACK if label == NONE else f"i{label}"

    messages = [(line.text, set(map(name, right)), "talk") for line, right in bot.messages]
    return Case("talk", [(line.text, name(label)) for line, label in bot.examples], messages)


def ordinary(data: Path) -> Iterator[Case]:
    """People's requests, from the training and validation files of two public sets."""
    rng, foreign = random.Random(0), examples(data, "clinc150/oos_valid")
    for name in ("banking77", "clinc150"):
        pool, valid = _by_intent(examples(data, f"{name}/train")), examples(data, f"{name}/valid")
        for intents, each, bots in _SIZES:
            for _ in range(bots):
                chosen = rng.sample(sorted(pool), min(intents, len(pool)))
                own = [(text, {intent}, "plain") for text, intent in valid if intent in chosen]
                own = rng.sample(own, min(len(own), 30 + 5 * len(chosen)))
                off = rng.sample(foreign, min(len(foreign), 3 + int(_OFF_TOPIC * len(own))))
                refused = [found for text, _, _ in own[::4] if (found := refusal_of(text, rng))]
                own += [(text, {FALLBACK}, "off_topic") for text, _ in off]
                own += [(text, {FALLBACK}, "refusal") for text in refused]
                yield Case(name, [(t, i) for i in chosen for t in pool[i][:each]], own)


def graded(data: Path, count: int = 4) -> Iterator[Case]:
    """People's phrases in five grades, from the treebank's training file."""
    rng, pool = random.Random(0), _by_intent(examples(data, "degree/train"))
    foreign = examples(data, "clinc150/oos_valid")
    for _ in range(count):
        drawn = [(intent, rng.sample(texts, 30)) for intent, texts in pool.items()]
        train = [(text, intent) for intent, texts in drawn for text in texts[:10]]
        test = [(text, {intent}, "graded") for intent, texts in drawn for text in texts[10:]]
        off = [(text, {FALLBACK}, "off_topic") for text, _ in rng.sample(foreign, 10)]
        yield Case("degree", train, test + off)


def _by_intent(rows: list[tuple[str, str]]) -> dict[str, list[str]]:
    found = defaultdict(list)
    for text, intent in rows:
        found[intent].append(text)
    return found
