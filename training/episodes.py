"""Episodes: a batch of lines, and several tiny bots that must classify them."""

from __future__ import annotations

import random
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from fuzzy_component.lexicon import default_lexicon, english
from training import families, generated
from training.families import GRADED, Class, Family, Line
from training.marked import Marks

NONE = -1
"""The label of a message that no intent should take."""
MIXED, OPINION, ORDINARY = range(3)
"""Kinds of bot. Each has its own kernel weights, as a real bot fits its own."""
_MIDDLE = 0.12


@dataclass
class Bot:
    kind: int
    examples: list[tuple[Line, int]] = field(default_factory=list)
    messages: list[tuple[Line, set[int]]] = field(default_factory=list)
    """Each with the labels that would be right."""
    strays: set[Line] = field(default_factory=set)
    """The messages that are about something else."""


@dataclass
class Episode:
    bots: list[Bot]
    opposites: list[list[Line]]

    @property
    def lines(self) -> list[Line]:
        asked = (line for bot in self.bots for line, _ in (*bot.examples, *bot.messages))
        return list(dict.fromkeys([*asked, *(line for four in self.opposites for line in four)]))


Sample = dict[Family, dict[Class, list[Line]]]


class Corpus:
    def __init__(self, folder: Path, held_out: bool = False) -> None:
        talk = [family for family in families.talk() if family.held_out == held_out]
        self.requests = _by_setting(families.requests(folder))
        self.opinions, self.general = families.opinions(folder), families.general()
        self.settings = _by_setting(f for f in talk if f.setting and f.kind != "social")
        self.loose = [f for f in talk if not f.setting and f.kind not in ("social", "answer")]
        # Each of these is as large as a public source of opinions, and is used as one.
        self.verdicts = [f for f in self.loose if len(f.classes[0].lines) > 50]
        self.loose = [f for f in self.loose if f not in self.verdicts]
        self.replies = [f for f in talk if f.kind == "social" or f.topic == "any question"]
        self.settings = [s for s in self.settings if all(f.kind != "answer" for f in s)]
        self.stops: list[Family] = []
        """Families with an order to stop, and a refusal of that order."""
        for setting in (*self.settings, *self.requests):
            rng = random.Random(setting[0].setting)
            generated.add_asides(setting, rng)
            for family in setting:
                if family.kind == "request":
                    generated.add_refusals(family, rng)
                    self.stops += [family] if generated.relabel_stops(family) else []
        self._by_scale = defaultdict(list)
        for family in (*(f for setting in self.settings for f in setting), *self.loose):
            generated.add_countermands(family, random.Random(family.topic))
            self.stops += [family] if family.classes[-1].name.startswith("not ") else []
            if family.kind in (GRADED, "change", "switch"):
                self._by_scale[family.scale].append(family)
        rng = random.Random(held_out)
        self.phrased = list(generated.lexicon_families(rng))
        self.marks = Marks(
            folder, [*talk, *(f for own in self.requests for f in own)], self.phrased
        )
        self.phrased += generated.own_families(rng)
        for family in self.phrased:
            generated.add_numbers(family, rng)
        self.opposites = list(generated.opposites(rng))
        self.measured = list(generated.measured_families(rng))
        self.gibberish = generated.gibberish(rng)

    def episode(self, rng: random.Random) -> Episode:
        """A mixed bot's lines, with those of one of the other kinds."""
        kinds = [self.opinion, self.ordinary, self.lexical, self.stopping, self.crisis]
        second = rng.choices(kinds, [3, 2, 1.5, 1.5, 2])[0]
        bots = [*self.mixed(rng), *second(rng)]
        return Episode(bots, rng.sample(self.opposites, 4))

    def mixed(self, rng: random.Random, size: int = 6, most: int = 6) -> list[Bot]:
        """Graded and ordinary intents side by side, from one setting or from loose families."""
        grouped = sum(map(len, self.settings))
        if rng.random() * (grouped + 1.3 * len(self.loose)) < grouped:
            setting = rng.choice(self.settings)
            chosen = _some(setting, most + 1, rng)
        else:
            chosen = _some(self.loose, most - 2, rng) + _some(rng.choice(self.requests), 2, rng)
        sample = {f: _sampled(f, size, rng) for f in chosen if f.kind != "remark"}
        for family in _some(self.replies, rng.choice([0, 1, 1]), rng):
            sample[family] = _sampled(family, size, rng, most=4)
        topics = {family.scale for family in chosen if family.kind == GRADED}
        strays = [
            line
            for family in _some([*self.loose, *rng.choice(self.requests)], 8, rng)
            if family not in sample and family.scale not in topics
            for line in _some(rng.choice(family.classes).lines[:3], 1, rng)
            if len(line.text.split()) > 4
        ]
        strays += rng.sample(self.gibberish, 2)
        strays += _some([line for family in chosen for line in family.named("none")], size, rng)
        strays += [line for family in chosen for line in self._look_alikes(family, sample, rng)]
        return [_bot(MIXED, sample, strays, rng) for _ in range(4)]

    def _look_alikes(self, family: Family, sample: Sample, rng: random.Random) -> list[Line]:
        """Lines that say the same as the family's, of a thing that the bot has never heard of."""
        known = {
            noun for own in sample for c in own.classes for x in c.lines for noun in _nouns(x.text)
        }
        others = _some(self._by_scale.get(family.scale, []), 6, rng)
        found = [
            line
            for other in others
            if not (other.setting and other.setting == family.setting)
            for line in rng.choice(other.classes).lines[:3]
            if (named := _nouns(line.text) & _nouns(other.topic)) and known.isdisjoint(named)
        ]
        return _some(found, 4, rng)

    def opinion(self, rng: random.Random) -> list[Bot]:
        family = rng.choice(
            self.verdicts if self.verdicts and rng.random() < 0.4 else self.opinions
        )
        size = 60 // len(family.classes)
        sample = {family: {found: _some(found.lines, size, rng) for found in family.classes}}
        return [_bot(OPINION, sample, [], rng) for _ in range(3)]

    def ordinary(self, rng: random.Random, most: int = 14) -> list[Bot]:
        """Many neighbouring intents, which differ by topic alone."""
        written = [s for s in self.settings if sum(f.kind == "request" for f in s) >= 10]
        setting = rng.choice(rng.choice([self.requests, written or self.requests]))
        sample: Sample = {
            family: {c: _some(c.lines, 6 if c.name == "want" else 1, rng) for c in family.classes}
            for family in _some(setting, most, rng)
        }
        return [_bot(ORDINARY, sample, [], rng) for _ in range(3)]

    def stopping(self, rng: random.Random) -> list[Bot]:
        sample = {family: _sampled(family, 4, rng) for family in rng.sample(self.stops, 5)}
        return [_bot(MIXED, sample, [], rng) for _ in range(4)]

    def crisis(self, rng: random.Random) -> list[Bot]:
        """Talk of crisis is rare, and matters most."""
        setting = rng.choice([own for own in self.settings if own[0].setting.startswith("crisis")])
        sample = {f: _sampled(f, 9, rng) for f in setting if f.kind != "remark"}
        sample[setting[0]] = _sampled(setting[0], 24, rng)
        strays = [line for family in setting for line in family.named("none")]
        return [_bot(MIXED, sample, _some(strays, 5, rng), rng) for _ in range(4)]

    def lexical(self, rng: random.Random) -> list[Bot]:
        chosen = {
            family.scale: family
            for family in (*rng.sample(self.phrased, 2), *rng.sample(self.measured, 2))
        }.values()
        sample = {family: _sampled(family, 5, rng) for family in chosen}
        return [_bot(MIXED, sample, [], rng) for _ in range(2)]


def _by_setting(found: Iterable[Family]) -> list[list[Family]]:
    settings = defaultdict(list)
    for family in found:
        settings[family.setting].append(family)
    return list(settings.values())


@cache
def _nouns(text: str) -> frozenset[str]:
    words = re.findall(r"[a-z]{3,}", text.lower())
    nouns = (word for word in words if english.classes(word)[:1] in ("n", ""))
    return frozenset(english.stem(noun) for noun in nouns if not default_lexicon().senses(noun))


def _some(items: Sequence, most: int, rng: random.Random) -> list:
    return rng.sample(items, min(most, len(items)))


def _sampled(
    family: Family, size: int, rng: random.Random, most: int = 9
) -> dict[Class, list[Line]]:
    """Plain lines first, to serve as a builder's examples, and then varied ones."""
    sample = {}
    for found in _some(family.classes, most, rng):
        plain = _some(found.lines[:3], size // 3, rng)
        rest = [line for line in found.lines[2:] if line not in plain]
        short = found.name == "ask" or (family.kind, found.name) == ("request", "refuse")
        sample[found] = (plain + _some(rest, size - len(plain), rng))[: 3 if short else None]
    return sample


def _bot(kind: int, sample: Sample, strays: Sequence[Line], rng: random.Random) -> Bot:
    bot = Bot(kind, messages=[(line, {NONE}) for line in strays], strays=set(strays))
    intents: dict[tuple[Family, str], int] = {}
    labels: dict[Family, dict[Class, int]] = {family: {} for family in sample}
    for family, classes in sample.items():
        merged = rng.random() < 0.3
        for found, lines in classes.items():
            first = not intents and found is family.classes[0]
            if len(lines) > 1 and (first or rng.random() < _kept(kind, family, found)):
                name = _merged_name(found) if merged else found.name
                labels[family][found] = intents.setdefault((family, name), len(intents))
    denials = {label for (_, name), label in intents.items() if name == "no"}
    for family, classes in sample.items():
        for found, lines in classes.items():
            if found in labels[family]:
                lines = (
                    rng.sample(lines, len(lines)) if kind != MIXED or rng.random() < 0.3 else lines
                )
                shown = rng.randint(min(2, len(lines) - 1), max(1, 2 * len(lines) // 3))
                bot.examples += [(line, labels[family][found]) for line in lines[:shown]]
                bot.messages += [(line, {labels[family][found]}) for line in lines[shown:]]
            elif right := _stand_ins(family, found, labels[family]):
                right |= denials if found.name in ("refuse", "absent") else set()
                bot.messages += [(line, right) for line in lines[-3:]]
    return bot


def _kept(kind: int, family: Family, found: Class) -> float:
    """The chance that a bot has an intent for this class."""
    if (family.kind, found.name) == ("request", "refuse") or found.name.startswith("not "):
        return 0.0
    rare = {"ask": 0.2, "trouble": 0.5, "refuse": 0.6, "absent": 0.7}
    rare |= {"more": 0.45, "less": 0.45} if family.kind == GRADED else {}
    return rare.get(found.name, 0.85 if kind != OPINION else 0.95)


def _merged_name(found: Class) -> str:
    """The intent of a bot that makes fewer distinctions."""
    if found.position is not None and abs(found.position) > _MIDDLE:
        return "high" if found.position > 0 else "low"
    return "want" if found.name == "trouble" else found.name


def _stand_ins(family: Family, dropped: Class, kept: Mapping[Class, int]) -> set[int]:
    """The right labels for a message whose own class the bot lacks; none if that is unclear."""
    named = {found.name: label for found, label in kept.items()}
    grades = {found: found.position for found in kept if found.position is not None}
    if (position := dropped.position) is not None:
        if abs(position) <= _MIDDLE:
            return set()
        side = {
            g: abs(at - position)
            for g, at in grades.items()
            if at * position > 0 and abs(at) > _MIDDLE
        }
        nearest = {kept[g] for g, apart in side.items() if apart < min(side.values()) + 0.15}
        return nearest or {
            NONE,
            *(kept[g] for g, at in grades.items() if abs(at) <= 0.25),
            *(
                label
                for name, label in named.items()
                if name == ("less" if position > 0 else "more")
            ),
        }
    if family.kind == GRADED and dropped.name in ("more", "less"):
        way = 1 if dropped.name == "more" else -1
        return {kept[g] for g, at in grades.items() if at * way < -_MIDDLE and g.approval < 0} or {
            NONE
        }
    if dropped.name.startswith("not "):
        opposite = {"not refuse": "want", "not more": "less", "not less": "more"}[dropped.name]
        return {NONE, named.get(opposite, NONE)}
    if dropped.name == "trouble" and "want" in named:
        return {named["want"]}
    if dropped.name in ("ask", "want") and family.kind in ("wish", "switch"):
        return {NONE, *(label for name, label in named.items() if name != "refuse")}
    if dropped.name == "same":
        return {NONE, named.get("worse", NONE)}
    return {NONE}
