"""A user's lexicon: reading the YAML file and checking every entry. See docs/lexicon.md."""

from __future__ import annotations

import difflib
import os
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import yaml

from fuzzy_component.errors import LexiconError
from fuzzy_component.lexicon import builtin
from fuzzy_component.lexicon.entries import (
    ANCHOR_SPREAD,
    HEDGE_KINDS,
    USER,
    Entry,
    Hedge,
    Scale,
)
from fuzzy_component.sets import FuzzySet

FORMAT = 1
MAX_BYTES = 2_000_000
SECTIONS = ("scales", "words", "hedges", "synonyms", "likeness")
_STRENGTHS = {
    "downtoner": (-0.49, 0.0),
    "sufficiency": (-0.49, 0.0),
    "approximator": (-0.49, 0.0),
    "shift": (-1.0, 1.0),
    "negator": (0.0, 2.0),
}


@dataclass(frozen=True)
class UserEntries:
    spec: dict[str, dict[str, Any]]
    """The checked input, with every section present: what a trained model stores."""
    scales: dict[str, Scale]
    words: dict[str, Entry]
    hedges_before: dict[str, Hedge]
    hedges_after: dict[str, Hedge]
    synonyms: dict[str, str]
    likeness: dict[str, float]


class _TextLoader(yaml.BaseLoader):
    """Keeps scalars as text, so that the words "no" and "on" stay words; refuses repeated keys."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen: set[str] = set()
        for key, _ in node.value:
            if _key(key.value) in seen:
                raise LexiconError(f"line {key.start_mark.line + 1} repeats '{key.value}'")
            seen.add(_key(key.value))
        return super().construct_mapping(node, deep)


def read(path: str | os.PathLike[str]) -> dict[str, Any]:
    """The checked contents of a lexicon file."""
    try:
        if Path(path).stat().st_size > MAX_BYTES:
            raise LexiconError(f"it is over the limit of {MAX_BYTES:,} bytes")
        return parse(yaml.load(Path(path).read_bytes(), _TextLoader) or {}).spec
    except OSError as error:
        raise LexiconError(f"Can't read the lexicon {path}: {error.strerror}.") from error
    except yaml.MarkedYAMLError as error:
        marks = filter(None, (error.context_mark, error.problem_mark))
        lines = " to ".join(dict.fromkeys(str(mark.line + 1) for mark in marks))
        remedy = "Check its brackets, indent with spaces, and quote text that holds a colon."
        raise LexiconError(
            f"Mistake in the lexicon {path}, line {lines}: {error.problem}. {remedy}"
        ) from error
    except (yaml.YAMLError, LexiconError, RecursionError) as error:
        raise LexiconError(
            f"Mistake in the lexicon {path}: {' '.join(str(error).split())}"
        ) from error


def parse(raw: Any) -> UserEntries:
    top = _fields(raw, "the file", ("version", *SECTIONS))
    version = _number(top.get("version") or FORMAT, "version", 1, 1000)
    if version > FORMAT:
        raise LexiconError(f"it has format {version:g}; upgrade rasa-fuzzy, which reads {FORMAT}")
    spec = {part: _fields(top.get(part) or {}, part) for part in SECTIONS}
    scales = {name: _scale(name, fields) for name, fields in spec["scales"].items()}
    known = builtin.scales() | scales
    words = {word: _word(word, fields, known) for word, fields in spec["words"].items()}
    hedges = [_hedge(text, fields) for text, fields in spec["hedges"].items()]
    return UserEntries(
        spec,
        scales,
        words,
        {hedge.text: hedge for hedge, place in hedges if place == "before"},
        {hedge.text: hedge for hedge, place in hedges if place == "after"},
        {word: _text(means, f"synonyms: {word}") for word, means in spec["synonyms"].items()},
        {pair: _number(by, f"likeness: {pair}", -1, 1) for pair, by in spec["likeness"].items()},
    )


def _scale(name: str, raw: Any) -> Scale:
    where = f"scales: {name}"
    fields = _fields(raw or {}, where, ("ends", "good", "cues", "unit", "anchors"))
    scale = builtin.scales().get(name) or Scale(name, cues=frozenset({name}))
    ends = _words(fields.get("ends", list(scale.ends)), f"{where}: ends")
    if len(ends) != 2:
        raise LexiconError(f"{where}: ends needs two words, such as [cold, hot]")
    good = _choice(fields.get("good", scale.good), where, ("high", "low", "middle", "none"))
    cues = scale.cues | set(_words(fields.get("cues", []), f"{where}: cues"))
    if "anchors" in fields or "unit" in fields:
        unit = _text(fields.get("unit"), f"{where}: unit")
        scale = replace(scale, unit=unit, anchors=_anchors(fields.get("anchors"), where))
    return replace(scale, ends=(ends[0], ends[1]), good=good, cues=cues)


def _anchors(raw: Any, where: str) -> tuple[tuple[float, float], ...]:
    where = f"{where}: anchors"
    anchors = {
        _number(said, f"{where}: a measurement", -1e12, 1e12): _number(
            at, f"{where}: {said}", -1, 1
        )
        for said, at in _fields(raw, where).items()
    }
    if len(anchors) < 2:
        raise LexiconError(f"{where} needs two measurements or more, such as {{30: -0.8, 85: 0.9}}")
    return tuple(sorted(anchors.items()))


def _word(word: str, raw: Any, scales: Mapping[str, Scale]) -> Entry:
    where = f"words: {word}"
    names = ("scale", "value", "spread", "upper", "lower", "height", "pos", "source")
    fields = _fields(raw, where, names)
    scale = scales[_choice(fields.get("scale"), f"{where}: scale", scales)]
    shape = _shape(fields, where) if "upper" in fields or "lower" in fields else None
    value = shape.value if shape else _number(fields.get("value"), f"{where}: value", -1, 1)
    spread = _number(fields.get("spread", ANCHOR_SPREAD), f"{where}: spread", 0, 1)
    pos = _choice(fields.get("pos", "adjective"), f"{where}: pos", ("adjective", "verb", "noun"))
    source = str(fields.get("source", USER))
    approval = scale.approval(value)
    return Entry(word, scale.name, value, approval, source, spread, pos[0], shape=shape, own=True)


def _shape(fields: Mapping[str, Any], where: str) -> FuzzySet:
    trapezoids = []
    for name in ("upper", "lower"):
        corners = fields.get(name)
        if not isinstance(corners, list | tuple) or len(corners) != 4:
            raise LexiconError(f"{where}: {name} needs four numbers, a trapezoid's corners")
        a, b, c, d = (_number(corner, f"{where}: {name}", -1, 1) for corner in corners)
        if not a <= b <= c <= d or (a == d and name == "upper"):
            raise LexiconError(f"{where}: the corners of {name} must rise from left to right")
        trapezoids.append((a, b, c, d))
    upper, lower = trapezoids
    if lower[0] < upper[0] or lower[3] > upper[3]:
        raise LexiconError(f"{where}: lower must lie within upper")
    return FuzzySet(upper, lower, _number(fields.get("height", 1), f"{where}: height", 0, 1))


def _hedge(text: str, raw: Any) -> tuple[Hedge, str]:
    where = f"hedges: {text}"
    fields = _fields(raw, where, ("kind", "strength", "place", "source"))
    place = _choice(fields.get("place", "before"), f"{where}: place", ("before", "after"))
    known = builtin.hedges(place).get(text)
    kind = _choice(fields.get("kind", known and known.kind), f"{where}: kind", HEDGE_KINDS)
    low, high = _STRENGTHS.get(kind, (0.0, 0.5))
    strength = _number(fields.get("strength"), f"{where}: a {kind}'s strength", low, high)
    return Hedge(text, kind, strength, str(fields.get("source", USER)), own=True), place


def _key(raw: Any) -> str:
    return " ".join(str(raw).lower().replace("’", "'").split())


def _fields(raw: Any, where: str, allowed: Collection[str] | None = None) -> dict[str, Any]:
    if not isinstance(raw, Mapping):
        raise LexiconError(f"{where} must be a mapping of 'name: value' lines")
    fields = {_key(key): value for key, value in raw.items()}
    for key in fields if allowed else ():
        _choice(key, where, allowed or ())
    return fields


def _choice(raw: Any, where: str, allowed: Collection[str]) -> str:
    if raw is None:
        raise LexiconError(f"{where} is missing")
    choice = _text(raw, where)
    if choice in allowed:
        return choice
    near = difflib.get_close_matches(choice, list(allowed), n=1)
    hint = f"did you mean '{near[0]}'?" if near else f"use one of {', '.join(sorted(allowed))}"
    raise LexiconError(f"{where}: '{choice}' is unknown; {hint}")


def _text(raw: Any, where: str) -> str:
    if not isinstance(raw, str) or not raw.strip():
        raise LexiconError(f"{where} must be a word or phrase")
    return _key(raw)


def _words(raw: Any, where: str) -> list[str]:
    listed = raw.replace(",", " ").split() if isinstance(raw, str) else raw
    if not isinstance(listed, list | tuple):
        raise LexiconError(f"{where} must be a list of words")
    return [_text(word, where) for word in listed]


def _number(raw: Any, where: str, low: float, high: float) -> float:
    try:
        number = float(raw.replace(",", ".").replace("−", "-") if isinstance(raw, str) else raw)
    except (TypeError, ValueError):
        number = float("nan")
    if not low <= number <= high:
        shown = repr(raw)[:40] if isinstance(raw, str | int | float) else "not a number"
        found = "missing" if raw is None else shown
        raise LexiconError(f"{where} is {found}; it must be a number from {low:g} to {high:g}")
    return number
