"""Requests to the chat skills, with their gaps filled afresh. `talk/skills/` has the forms."""

from __future__ import annotations

import random
import re
from collections import defaultdict
from collections.abc import Sequence

from fuzzy_component.encoding.learned import OWN
from fuzzy_component.lexicon import builtin, default_lexicon
from training.families import TALK, Family, is_held_out

Span = tuple[int, int]

_GAP = re.compile(r"\{(=?)([^{}]+)\}")
_QUOTES = ('""', '""', '""', "''", "''", "“”", "**")
_QUOTED = 0.35
_COMMON_HEDGES = (
    "very", "really", "extremely", "a bit", "slightly", "a little", "somewhat", "fairly", "quite",
    "not", "not very", "too", "barely", "rather", "so", "pretty", "not at all", "kind of",
)  # fmt: skip


def forms(held_out: bool = False) -> dict[str, list[str]]:
    """The lines of each class, with their gaps."""
    found: dict[str, list[str]] = defaultdict(list)
    for file in sorted((TALK / "skills").glob("*.txt")):
        for part in re.split(r"^### ", file.read_text("utf-8"), flags=re.MULTILINE)[1:]:
            name, *lines = filter(None, map(str.strip, part.splitlines()))
            found[name] += [line for line in lines if is_held_out(line) == held_out]
    return found


class Requests:
    def __init__(self, talk: Sequence[Family], held_out: bool = False) -> None:
        self._forms = forms(held_out)
        lexicon, scales = default_lexicon(), sorted(builtin.scales())
        topics = [f.topic.replace("_", " ") for f in talk if len(f.topic.split()) <= 3]
        nouns = sorted({cue for scale in scales for cue in lexicon.scale(scale).cues})
        graded = [e.word for scale in scales for e in lexicon.words_on(scale) if e.pos == "a"]
        ends = [end for scale in scales for end in lexicon.scale(scale).ends] * 8
        hedges = [*builtin.hedges("before"), *_COMMON_HEDGES * 20]
        lines = (line.text for f in talk for own in f.classes for line in own.lines[:5])
        self._fillers = {
            "text": [text.rstrip(".?!") for text in lines if len(text.split()) <= 9],
            "word": [*nouns, *(topic.split()[-1] for topic in topics if topic)],
            "hedge": hedges,
            "graded": [*graded, *ends],
            "scale": scales,
            "intent": [*topics, *["a complaint", "a greeting", "praise", "goodbye"] * 40],
            "thing": [f"{lead} {x}" for x in (*nouns, *topics) for lead in ("the", "my")],
        }

    def draw(self, rng: random.Random, own: bool = False) -> tuple[str, str, list[Span]]:
        """A line, its class, and the characters that fill its gaps."""
        names = sorted(self._forms.keys() - {OWN})
        sizes = [len(self._forms[name]) ** 0.5 for name in names]
        name = OWN if own else rng.choices(names, sizes)[0]
        form = rng.choice(self._forms[name])
        marks = rng.choice(_QUOTES) if rng.random() < _QUOTED else ""
        text, at, spans = "", 0, []
        for gap in _GAP.finditer(form):
            words = gap[2] if gap[1] else self._filler(gap[2], rng)
            text += form[at : gap.start()] + marks[:1]
            spans.append((len(text), len(text) + len(words)))
            text, at = text + words + marks[1:], gap.end()
        return text + form[at:], name, spans

    def _filler(self, kind: str, rng: random.Random) -> str:
        if kind != "degree":
            return rng.choice(self._fillers[kind])
        kinds = rng.choice([["graded"], ["hedge", "graded"]])
        return " ".join(rng.choice(self._fillers[kind]) for kind in kinds)
