"""Putting readings into plain words, for the commands and the actions alike."""

from __future__ import annotations

import json
from collections.abc import Iterable

from fuzzy_component.lexicon import Lexicon, Scale
from fuzzy_component.lexicon.entries import MODEL_LABELLED, USER
from fuzzy_component.reading import Reading, Step
from fuzzy_component.routing.templates import GAP

_WIDTH = 21
_QUOTE_BYTES = 60


def scale_line(scale: Scale, marks: Iterable[tuple[float, str]]) -> str:
    """A scale with a character at each value. A later mark hides an earlier one."""
    cells = ["-"] * _WIDTH
    for value, mark in [(0.0, "|"), *marks]:
        cells[round((value + 1) / 2 * (_WIDTH - 1))] = mark
    return f"{scale.ends[0]} {''.join(cells)} {scale.ends[1]}"


def text_scale(reading: Reading, lexicon: Lexicon) -> str:
    """A line such as `cold --*-o-----|---------- hot`: o is the plain word, * the reading."""
    marks = [(reading.entry.value, "o"), (reading.value, "*")]
    return scale_line(lexicon.scale(reading.scale), marks)


def keyed_scale(scale: Scale, before: tuple[str, float] | None, after: tuple[str, float]) -> str:
    """A scale with one or two labelled places, and the key to its marks."""
    marked = [("o", *before), ("*", *after)] if before else [("*", *after)]
    line = scale_line(scale, [(value, mark) for mark, _, value in marked])
    return f"{line}  ({', '.join(f'{mark} {cut(label, 30)}' for mark, label, _ in marked)})"


def reading_scale(reading: Reading, lexicon: Lexicon) -> str:
    """The keyed scale of a reading, with its word's place before the hedges."""
    plain = (reading.word, reading.steps[0].before) if reading.steps else None
    return keyed_scale(lexicon.scale(reading.scale), plain, (reading.text, reading.value))


def example(text: str) -> str:
    """A stored example, with dots for a template's gaps."""
    return quote(GAP.sub("...", text))


def intent_name(intent: str) -> str:
    return cut(intent.replace("_", " "))


def cut(text: str, most: int = _QUOTE_BYTES) -> str:
    """The text on one line, within `most` bytes of JSON, as trackers store every reply."""
    line = " ".join(text.split())
    short = line[:most]
    while len(json.dumps(short)) - 2 > most:
        short = short[:-1]
    return line if short == line else f"{short.rstrip()}..."


def quote(text: str) -> str:
    return f'"{cut(text)}"'


def listed(items: Iterable[str], joiner: str = "and") -> str:
    """The items as in a sentence: "a, b and c"."""
    *first, last = items
    return f"{', '.join(first)} {joiner} {last}" if first else last


def percent(share: float) -> str:
    return f"{share:.0%}" if share >= 0.005 else "under 1%"


def effect(step: Step) -> str:
    """What a hedge did to its word, as a verb phrase with `{}` for the word."""
    if step.before * step.after < 0:
        return "turns {} round"
    change = abs(step.after) - abs(step.before)
    if abs(change) < 0.005:
        return "leaves {} where it is"
    if step.hedge.kind == "approximator":
        return "makes {} vaguer"
    return "strengthens {}" if change > 0 else "softens {}"


def effects(reading: Reading, most: int = 3) -> str:
    """What a reading's hedges did, in the order in which they apply."""
    steps = reading.steps[-most:]
    objects = [quote(reading.word), *["that"] * most]
    told = (
        f"{quote(step.hedge.text)} {effect(step).format(what)}"
        for step, what in zip(steps, objects, strict=False)
    )
    return ", then ".join(told)


def moves(reading: Reading, most: int = 3) -> list[str]:
    """A line of figures for each of a reading's hedges."""
    return [
        f"{quote(step.hedge.text)} moves {quote(reading.word)} from {step.before:+.2f} to "
        f"{step.after:+.2f} on the {reading.scale} scale."
        for step in reading.steps[-most:]
    ]


def position(reading: Reading) -> str:
    low, high = reading.interval
    return (
        f"{quote(reading.text)} is {reading.value:+.2f} on the {reading.scale} scale, and may "
        f"mean from {low:+.2f} to {high:+.2f}."
    )


def credit(source: str) -> str:
    """A figure's source, to follow "is": "model-labelled", "from VADER raters"."""
    if source == USER:
        return "from this bot's own lexicon"
    source = source.replace(f"{MODEL_LABELLED} and ", f"{MODEL_LABELLED} with help from ")
    return source if source.split()[0].endswith("ed") else f"from {source}"
