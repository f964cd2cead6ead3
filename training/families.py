"""The labelled text that the readers learn from, as families of classes of lines."""

from __future__ import annotations

import re
import zlib
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path

from benchmarks.data import rows
from fuzzy_component.digests import text_digest
from fuzzy_component.encoding.learned import Heard
from fuzzy_component.findings.amounts import AMOUNTS
from fuzzy_component.lexicon import wordnet
from fuzzy_component.reading import Reader, ReadText
from fuzzy_component.text.speller import Speller

TALK = Path(__file__).parent / "talk"
GRADED = "graded"
KINDS = ("wish", "request", "switch", "finding", "change", "answer", "social", "remark")
HIGH = 0.9
_HELD_OUT = 14
"""One setting in this many is kept for validation and calibration."""
_MOST_WORDS, _MOST_OF_AN_INTENT = 32, 70

_PLAIN = {"wanting": 0.0, "refusing": 0.0, "asking": 0.0, "direction": 0.0}
_AXES: dict[str, dict[str, float]] = {
    "ask": {**_PLAIN, "asking": HIGH, "position": 0.0, "approval": 0.0, "presence": 0.0},
    "want": {"wanting": HIGH, "refusing": 0.0},
    "refuse": {"wanting": 0.0, "refusing": HIGH, "asking": 0.0},
    "trouble": {"refusing": 0.0, "approval": -0.5},
    "more": {"direction": HIGH, "wanting": HIGH, "refusing": 0.0, "asking": 0.0},
    "less": {"direction": -HIGH, "asking": 0.0},
    "present": {**_PLAIN, "presence": HIGH},
    "absent": {**_PLAIN, "presence": -HIGH},
    "better": {**_PLAIN, "change": HIGH},
    "worse": {**_PLAIN, "change": -HIGH},
    "same": {**_PLAIN, "change": 0.0},
    "yes": {"presence": HIGH, "refusing": 0.0, "asking": 0.0},
    "no": {"presence": -HIGH, "wanting": 0.0, "asking": 0.0},
    "unsure": {"presence": 0.0},
}


@cache
def default_reader() -> Reader:
    return Reader(speller=Speller([]))


@dataclass(eq=False)
class Line:
    text: str
    axes: Mapping[str, float]
    """The centres that are known."""
    reader: Reader = field(default_factory=default_reader)
    question: str = ""

    @cached_property
    def read(self) -> ReadText:
        return self.reader.read(self.text, self.question)

    @cached_property
    def heard(self) -> Heard:
        return Heard.of(self.read)


@dataclass(eq=False)
class Class:
    name: str
    lines: list[Line] = field(default_factory=list)
    """The plainest come first."""
    position: float | None = None
    approval: float = 0.0


@dataclass(eq=False)
class Family:
    topic: str
    kind: str
    scale: str = ""
    setting: str = ""
    classes: list[Class] = field(default_factory=list)

    @property
    def held_out(self) -> bool:
        return is_held_out(self.setting or self.topic + self.classes[0].lines[0].text)

    def named(self, name: str) -> list[Line]:
        return [line for found in self.classes if found.name == name for line in found.lines]


def is_held_out(name: str) -> bool:
    return zlib.crc32(name.encode()) % _HELD_OUT == 0


def graded_axes(scale: str, position: float, approval: float) -> dict[str, float]:
    axes = {**_PLAIN, "position": position, "approval": approval, "strength": 2 * abs(position) - 1}
    return axes | ({"presence": HIGH if position > 0 else -HIGH} if scale in AMOUNTS else {})


def axes_of(name: str, kind: str) -> dict[str, float]:
    axes = _AXES.get(name, {})
    if kind == GRADED and name in ("more", "less"):
        # Who asks for more has too little, so the request stands with that complaint.
        return axes | {"position": -0.5 * axes["direction"], "wanting": HIGH, "refusing": 0.0}
    return axes


def talk(folder: Path = TALK) -> Iterator[Family]:
    for file in sorted(folder.glob("*.txt")):
        for setting in re.split(r"^(?=# )", file.read_text("utf-8"), flags=re.MULTILINE):
            name, *families = re.split(r"^## ", setting, flags=re.MULTILINE)
            yield from (_family(text, name.strip("# \n")) for text in families)


def _family(text: str, setting: str) -> Family:
    header, *classes = re.split(r"^### ", text, flags=re.MULTILINE)
    topic, scale = (part.strip() for part in header.rsplit("|", 1))
    family = Family(topic, scale if scale in KINDS else GRADED, scale, setting)
    for block in classes:
        name, *lines = filter(None, map(str.strip, block.splitlines()))
        found, axes = Class(name), axes_of(name, family.kind)
        if family.kind == GRADED and not name.isalpha():
            found.position, found.approval = map(float, name.split())
            axes = graded_axes(scale, found.position, found.approval)
        found.lines = [Line(line, axes) for line in lines]
        family.classes.append(found)
    return family


def opinions(folder: Path) -> list[Family]:
    """People's reviews and rated sentences, each source as one family of grades."""
    rated = [("reviews", r["text"], (float(r["stars"]) - 3) / 2.1) for r in rows(folder, "reviews")]
    rated += [(r["source"], r["text"], float(r["approval"])) for r in rows(folder, "approval")]
    steps = {"reviews": 1 / 2.1, "vader": 0.35, "dynasent": 0.55}
    grades: dict[str, dict[int, list[Line]]] = defaultdict(lambda: defaultdict(list))
    for source, text, approval in rated:
        if len(text.split()) <= _MOST_WORDS:
            axes = {"approval": approval, "position": approval, "strength": 2 * abs(approval) - 1}
            if source == "dynasent":
                del axes["strength"]  # Its three classes say nothing of it.
            grades[source][max(-2, min(2, round(approval / steps[source])))].append(
                Line(text, axes)
            )
    return [
        Family(source, GRADED, "quality", classes=_grades(by_grade, steps[source]))
        for source, by_grade in grades.items()
    ]


def _grades(lines: Mapping[int, list[Line]], step: float) -> list[Class]:
    return [Class(str(k), lines[k], k * step, k * step) for k in sorted(lines)]


def requests(folder: Path) -> Iterator[Family]:
    """People's ordinary intents. Each source is a setting."""
    texts: dict[tuple[str, str], list[str]] = defaultdict(list)
    for row in rows(folder, "intents"):
        if len(row["text"].split()) <= _MOST_WORDS:
            texts[row["source"], row["intent"]].append(row["text"])
    for (source, intent), found in texts.items():
        kept = sorted(found, key=lambda text: zlib.crc32(text.encode()))[:_MOST_OF_AN_INTENT]
        if len(kept) >= 6:
            want = Class("want", [Line(text, _AXES["want"]) for text in kept])
            yield Family(intent, "request", setting=source, classes=[want])


def general(count: int = 12_000) -> list[Line]:
    """WordNet's example sentences, which are about everything that bots are not."""
    synsets = range(len(wordnet.array("pos")))
    found = {text for k in synsets for text in wordnet.examples(k) if 7 <= len(text.split()) <= 30}
    return [Line(text, {}) for text in sorted(found, key=text_digest)[:count]]
