"""Lines whose words are labelled, or that reply to a question. `talk/*/README.md` has the forms."""

from __future__ import annotations

import random
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from benchmarks.data import rows
from fuzzy_component.encoding.learned import ALONE, NO, UNSURE, YES
from fuzzy_component.encoding.tags import DIRECTIONS, PRESENT, STANCES
from fuzzy_component.findings.amounts import AMOUNTS
from training.families import TALK, Family, Line, is_held_out
from training.requests import Requests, Span

_MARK = re.compile(r"([\[<])(\d+) ([^\[\]<>]+)[\]>]|(\{)()([^{}]+)\}")
_CIRCA = {"yes": YES, "no": NO, "conditional": UNSURE, "middle": UNSURE}
_LINKS = (
    " and ",
    " and ",
    ", and ",
    ", also ",
    " and also ",
    ". ",
    ". Also ",
    ", ",
    " plus ",
    "; ",
)
_SOCIAL = ("greet", "goodbye", "ask_human", "ask_if_bot", "repeat", "ask_help", "start_over")


@dataclass(frozen=True)
class Finding:
    scale: str
    value: float
    stance: str
    direction: str | None
    phrase: Sequence[Span]
    target: Sequence[Span]
    asked_of: Sequence[Span] = ()
    """Its target in the question, where the line names none."""


@dataclass(frozen=True)
class Marked:
    """None stands for what is not known of the line."""

    line: Line
    findings: Sequence[Finding] | None = None
    reply: str | None = None
    restated: Line | None = None
    denied: Sequence[Span] | None = None
    split: Sequence[Span] | None = None
    request: str | None = None
    mentioned: Sequence[Span] | None = None

    @property
    def held_out(self) -> bool:
        return is_held_out(self.line.question or self.line.text)


def _unmarked(marked: str) -> tuple[str, dict[str, list[Span]]]:
    """The plain text, and its spans by bracket and number: "[1", "<2" or "{"."""
    text, at, spans = "", 0, defaultdict(list)
    for mark in _MARK.finditer(marked):
        bracket, numbers, words = (part for part in mark.groups() if part is not None)
        text += marked[at : mark.start()]
        for number in numbers or [""]:
            spans[bracket + number].append((len(text), len(text) + len(words)))
        text, at = text + words, mark.end()
    return text + marked[at:], spans


def findings(folder: Path = TALK / "findings") -> Iterator[Marked]:
    for file in sorted(folder.glob("*.txt")):
        question = ""
        for row in map(str.strip, file.read_text("utf-8").splitlines()):
            if not row or row.startswith("? "):
                question = row[2:]
            else:
                yield parsed(row, question)


def parsed(row: str, question: str = "") -> Marked:
    marked, labels = row.split("=>")
    (text, spans), (asked, named) = _unmarked(marked.strip()), _unmarked(question)
    listed, reply, restated, *_ = *map(str.strip, labels.split("|")), "", ""
    found = []
    for k, (scale, value, *flags) in enumerate(filter(None, map(str.split, listed.split(";"))), 1):
        stance = next((flag for flag in flags if flag in STANCES), PRESENT)
        direction = next((flag for flag in flags if flag in DIRECTIONS), None)
        asked_of = named["<1"] if k == 1 and reply != ALONE and not spans["<1"] else ()
        places = spans[f"[{k}"], spans[f"<{k}"], asked_of
        found.append(Finding(scale, float(value), stance, direction, *places))
    line = Line(text, {}, question=asked)
    return Marked(line, found, reply or None, Line(restated, {}) if restated else None)


def denials(folder: Path = TALK / "denials") -> Iterator[Marked]:
    for file in sorted(folder.glob("*.txt")):
        for row in filter(None, map(str.strip, file.read_text("utf-8").splitlines())):
            text, spans = _unmarked(row)
            yield Marked(Line(text, {}), denied=spans["{"])


def answers(folder: Path, talk: Sequence[Family]) -> Iterator[Marked]:
    """People's indirect answers, and the talk's."""
    for row in rows(folder, "answers"):
        yield Marked(
            Line(row["answer"], {}, question=row["question"]), reply=_CIRCA[row["meaning"]]
        )
    for family in talk:
        for found in family.classes if family.kind == "answer" and "?" in family.topic else ():
            for line in found.lines:
                yield Marked(Line(line.text, {}, question=family.topic), reply=found.name)


class Marks:
    """The marked lines of a corpus, and others that are put together from its lines."""

    def __init__(self, folder: Path, talk: Sequence[Family], phrased: Sequence[Family]) -> None:
        self.stated: list[Marked] = []
        self.replies: list[Marked] = []
        self._phrased = [line for family in phrased for c in family.classes for line in c.lines]
        for marked in (marked for marked in findings() if not marked.held_out):
            (self.replies if marked.reply else self.stated).append(marked)
        self.denials = [marked for marked in denials() if not marked.held_out]
        self.answers = [marked for marked in answers(folder, talk) if not marked.held_out]
        self._requests = Requests(talk)
        self._questions = [m.line.question for m in (*self.replies, *self.replies, *self.answers)]
        self._closed = [m.line.question for m in self.replies if m.reply in (YES, NO)]
        classes = [(family, found) for family in talk for found in family.classes]
        self._plain = [
            (x.text, c.name) for f, c in classes if f.topic == "any question" for x in c.lines
        ]
        self._social = [x.text for _, c in classes if c.name in _SOCIAL for x in c.lines]
        self._orders = [x for _, c in classes if c.name == "want" for x in c.lines if _whole(x)]
        self._settings: dict[str, list[tuple[str, Family]]] = defaultdict(list)
        for family, found in classes:
            if family.kind not in ("answer", "social", "remark") and found.name != "ask":
                lines = [x.text for x in found.lines[:5] if _whole(x) and "," not in x.text]
                self._settings[family.setting] += [(text, family) for text in lines]

    def sample(self, rng: random.Random) -> list[Marked]:
        found = rng.sample(self.stated, 10) + rng.sample(self.replies, 12)
        found += [_joined(rng.choice(self.stated), rng.choice(self.stated), rng) for _ in range(3)]
        found += rng.sample(self.answers, 8) + rng.sample(self.denials, 6)
        text, reply = rng.choice(self._plain)
        found.append(Marked(Line(text, {}, question=rng.choice(self._closed)), reply=reply))
        made = self._apart, self._two_requests, self._by_rule, self._ungraded, self._asking
        return found + [marked for make in made for marked in make(rng)]

    def _apart(self, rng: random.Random) -> Iterator[Marked]:
        """Lines after a question that has nothing to do with them."""
        texts = [line.text for line in rng.sample(self._orders, 5)] + [rng.choice(self._social)]
        texts += [m.line.text for m in rng.sample(self.stated, 2) if len(m.line.text.split()) > 6]
        for text in texts:
            yield Marked(Line(text, {}, question=rng.choice(self._questions)), reply=ALONE)

    def _two_requests(self, rng: random.Random) -> Iterator[Marked]:
        for lines in rng.sample([own for own in self._settings.values() if len(own) > 1], 4):
            (first, one), (second, other) = rng.sample(lines, 2)
            if one is not other:
                first, link = first.rstrip(" .!?"), rng.choice([*_LINKS, " but "])
                start = len(first) + link.index(link.strip())
                yield Marked(Line(first + link + second, {}), split=[(start, start + 1)])

    def _by_rule(self, rng: random.Random) -> Iterator[Marked]:
        """The lexicon's own words, of which the written lines have few."""
        for line in rng.sample(self._phrased, 4):
            plain = len(line.read.degrees) == 1 and not line.read.quantities
            for reading in line.read.degrees if plain else ():
                if reading.scale not in AMOUNTS or reading.value > 0:
                    at = line.text.find(reading.target)
                    spans = [(reading.start, reading.end)], [(at, at + len(reading.target))]
                    yield Marked(
                        line, [Finding(reading.scale, reading.value, PRESENT, None, *spans)]
                    )

    def _asking(self, rng: random.Random) -> Iterator[Marked]:
        """Requests to the skills, and lines that only look like them."""
        for own in [False] * 9 + [True] * 5:
            text, name, spans = self._requests.draw(rng, own)
            yield Marked(Line(text, {}), request=name, mentioned=None if own else spans)

    def _ungraded(self, rng: random.Random) -> Iterator[Marked]:
        for line in rng.sample(self._orders, 2):
            if not (line.read.degrees or line.read.denied):
                yield Marked(line, findings=[], denied=[])


def _whole(line: Line) -> bool:
    return len(line.text.split()) > 2


def _joined(first: Marked, second: Marked, rng: random.Random) -> Marked:
    lead = first.line.text + (" " if first.line.text[-1] in ".!?" else rng.choice(_LINKS))

    def moved(spans: Sequence[Span]) -> list[Span]:
        return [(start + len(lead), end + len(lead)) for start, end in spans]

    later = [
        replace(f, phrase=moved(f.phrase), target=moved(f.target)) for f in second.findings or ()
    ]
    return Marked(Line(lead + second.line.text, {}), [*(first.findings or ()), *later])
