"""The ratings and measurements that a text states: "7/10", "three out of five", "39.8 °C"."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from fuzzy_component.lexicon import english
from fuzzy_component.lexicon.tables import document, phrases

RATING, PERCENT, TEMPERATURE, DURATION = "rating", "percent", "temperature", "duration"
BARE = ""

_DATA = document("numbers")
_WORDS: dict[str, int] = _DATA["words"]
_MULTIPLIERS: dict[str, int] = _DATA["multipliers"]
_UNITS = {
    unit: (scale, size)
    for scale, sizes in _DATA["units"].items()
    for size, listed in sizes.items()
    for unit in phrases(listed)
}
_CURRENCIES, _DEGREES, _CELSIUS, _FAHRENHEIT, _THERMAL, _LABELS, _TIMES = (
    frozenset(phrases(_DATA[name]))
    for name in ("currencies", "degrees", "celsius", "fahrenheit", "thermal", "labels", "times")
)
_DIGITS = re.compile(r"(\d{1,3}(?:,\d{3}){1,3})(\.\d{1,9})?|(\d{1,12})(?:[.,](\d{1,9}))?", re.ASCII)
_JOINED = re.compile(r"(?<=\d)(?=[a-z])|(?<=ty)-|-(?=stars?$)")
_STARS = ("star", "stars")
_USUAL_TOPS = (5, 10, 20, 100)
_HOTTEST_CELSIUS = 50
"""Weather, rooms and bodies stay below this, so more "degrees" than that are Fahrenheit."""


class Quantity(NamedTuple):
    scale: str
    """What is measured or counted, or BARE for a number with no unit."""
    value: float
    """In the scale's own unit: a share of 1 for a rating, °C, seconds, metres."""
    unit: float = 1.0
    """The value of a 1 in the unit that was typed."""

    def on(self, scale: str, unit: float) -> float | None:
        """The value on a scale. A bare number is taken to be in `unit`."""
        if self.scale != BARE:
            return self.value if self.scale == scale else None
        if scale == RATING and self.value * unit > 1:
            return None
        return _celsius(self.value, "") if scale == TEMPERATURE else self.value * unit


def _celsius(said: float, unit: str) -> float:
    fahrenheit = unit in _FAHRENHEIT or (unit not in _CELSIUS and said > _HOTTEST_CELSIUS)
    return (said - 32) / 1.8 if fahrenheit else said


def quantities(words: Sequence[str]) -> list[Quantity]:
    """The quantities among words in standard spelling, in their order."""
    if not any(word[0].isdigit() or word.partition("-")[0] in _WORDS for word in words):
        return []
    tokens = [part for word in words for part in _JOINED.split(word) if part]
    found, at = [], 0
    while at < len(tokens):
        said, end = _number(tokens, at)
        if said is not None:
            quantity, end = _quantity(tokens, at, end, said)
            found += [quantity] if quantity else []
        at = max(end, at + 1)
    if _THERMAL.isdisjoint(words):
        return found
    return [Quantity(TEMPERATURE, _celsius(q.value, "")) if q.scale == BARE else q for q in found]


def is_numeral(word: str) -> bool:
    """Whether the word is a number or a unit."""
    return word[0].isdigit() or any(word in known for known in (_WORDS, _UNITS, _DEGREES, _STARS))


def _at(tokens: Sequence[str], at: int) -> str:
    return tokens[at] if 0 <= at < len(tokens) else ""


def _number(tokens: Sequence[str], at: int) -> tuple[float | None, int]:
    """The number that starts here, in digits or words, and where it ends."""
    if digits := _DIGITS.fullmatch(_at(tokens, at)):
        grouped, decimals, whole, part = digits.groups("")
        value = float(grouped.replace(",", "") + decimals if grouped else f"{whole}.{part}")
    elif _at(tokens, at) in _WORDS:
        value = _WORDS[tokens[at]]
        if value >= 20 and 0 < _WORDS.get(_at(tokens, at + 1), 0) < 10:
            at += 1
            value += _WORDS[tokens[at]]
    else:
        return None, at
    at += 1
    if _at(tokens, at) in _MULTIPLIERS:
        value *= _MULTIPLIERS[tokens[at]]
        at += 1
        if _at(tokens, at) == "and" and _at(tokens, at + 1) in _WORDS:
            rest, at = _number(tokens[: at + 3], at + 1)
            value += rest or 0
    elif _at(tokens, at) == "point" and _WORDS.get(_at(tokens, at + 1), 10) < 10:
        value, at = value + _WORDS[tokens[at + 1]] / 10, at + 2
    elif list(tokens[at : at + 3]) == ["and", "a", "half"]:
        value, at = value + 0.5, at + 3
    return value, at


def _quantity(
    tokens: Sequence[str], start: int, end: int, said: float
) -> tuple[Quantity | None, int]:
    before, after = _at(tokens, start - 1), _at(tokens, end)
    if rated := _rating(tokens, end, said):
        return rated
    if before in _LABELS or "/" in (before, after):
        return None, end
    ranged = _at(tokens, start - 2)[:1].isdigit()
    if before == "minus" or (before == "-" and not ranged and after in _DEGREES | _CELSIUS | {""}):
        said = -said
    if after in _DEGREES or after in _CELSIUS or after in _FAHRENHEIT:
        unit = _at(tokens, end + (after in _DEGREES))
        return Quantity(TEMPERATURE, _celsius(-said if unit == "below" else said, unit)), end
    names = [" ".join(tokens[end : end + length]) for length in (3, 2, 1)]
    for name in [*names, *([before] if before in _CURRENCIES else [])]:
        if name in _UNITS:
            scale, size = _UNITS[name]
            return Quantity(scale, said * size, size), end
    if tokens[start] == "one" and (after.isalpha() or before not in ("", "a", "is")):
        return None, end  # Mostly the pronoun: "this one is cold".
    if after.isalpha() and english.classes(after)[:1] == "n" and after not in _TIMES:
        return Quantity(english.stem(after), said), end
    return Quantity(BARE, said), end


def _rating(tokens: Sequence[str], at: int, said: float) -> tuple[Quantity, int] | None:
    if _at(tokens, at) in _STARS and _at(tokens, at + 1) != "out":
        top, end = (5.0 if said <= 5 else 10.0), at + 1
    else:
        at += _at(tokens, at) in _STARS
        spelt = list(tokens[at : at + 2]) == ["out", "of"]
        found, end = _number(tokens, at + 1 + spelt)
        # Other numbers after a slash are dates and fractions.
        marked = _at(tokens, at) in ("/", "of", "outta") and found in _USUAL_TOPS
        if not found or not (spelt or marked) or _at(tokens, end) == "/" or said > 1.2 * found:
            return None
        top = found
    return Quantity(RATING, min(1.0, said / top), 1 / top), end
