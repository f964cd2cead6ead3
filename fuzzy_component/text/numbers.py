"""The ratings and measurements that a text states: "7/10", "three out of five", "39.8 °C"."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from fuzzy_component.lexicon import english
from fuzzy_component.lexicon.shipped import document, phrases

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
_BEFORE_ONE = ("", "a", "is", "say", "about", "maybe", "probably")
_STARS = ("star", "stars")
_USUAL_TOPS = (5, 10, 20, 100)
_RANGE_TOPS = (*range(3, 11), 20, 100)
_RANGE_WORDS = frozenset({"scale", "rate", "rating", "score", "from", "between"})
_HOTTEST_CELSIUS = 50
"""Weather, rooms and bodies stay below this, so more "degrees" than that are Fahrenheit."""


class Quantity(NamedTuple):
    scale: str
    """What is measured or counted, or BARE for a number with no unit."""
    value: float
    """In the scale's own unit: a share of 1 for a rating, °C, seconds, metres."""
    unit: float = 1.0
    """The value of a 1 in the unit that was typed."""
    said: float = 0.0
    """The number as typed."""
    name: str = ""
    """Its unit: "°F", "minutes", "of 10"."""
    lowest: int = 0
    """Where a rating's range starts."""
    words: range = range(0)
    """The places of its words."""

    @property
    def share(self) -> float:
        """How far along its range a rating or a percentage stands, from 0 to 1."""
        floor = self.lowest * self.unit
        return min(1.0, max(0.0, (self.value - floor) / (1 - floor)))

    def on(self, scale: str, unit: float) -> float | None:
        """The value on a scale. A bare number is taken to be in `unit`."""
        if self.scale != BARE:
            return self.value if self.scale == scale else None
        if scale == RATING and self.value * unit > 1:
            return None
        return temperature(self.value).value if scale == TEMPERATURE else self.value * unit


def temperature(said: float, unit: str = "") -> Quantity:
    if unit in _FAHRENHEIT or (unit not in _CELSIUS and said > _HOTTEST_CELSIUS):
        return Quantity(TEMPERATURE, (said - 32) / 1.8, 1.0, said, "°F")
    return Quantity(TEMPERATURE, said, 1.0, said, "°C")


def _rated(said: float, top: float, lowest: int | None = None) -> Quantity:
    """Five stars start at one, and marks out of ten at nought."""
    lowest = int(1 < top < 10) if lowest is None else lowest
    return Quantity(RATING, min(1.0, said / top), 1 / top, said, f"of {top:g}", lowest)


def quantities(words: Sequence[str], question: Sequence[str] = ()) -> list[Quantity]:
    """The quantities among words in standard spelling. A question can give a bare one its kind."""
    if not any(word[0].isdigit() or word.partition("-")[0] in _WORDS for word in words):
        return []
    found = list(_stated(words))
    own = _range_ends(found) if len(found) > 2 and not _RANGE_WORDS.isdisjoint(words) else []
    low, top = (end.said for end in own) if own else _range_asked(question)
    thermal = not _THERMAL.isdisjoint([*words, *question])

    def placed(bare: Quantity) -> Quantity:
        if top and 0 <= bare.said <= 1.2 * top:
            return _rated(bare.said, top, int(low))._replace(words=bare.words)
        return temperature(bare.said)._replace(words=bare.words) if thermal else bare

    return [placed(q) if q.scale == BARE else q for q in found if q not in own]


def _stated(words: Sequence[str]) -> Iterator[Quantity]:
    parts = [(part, k) for k, word in enumerate(words) for part in _JOINED.split(word) if part]
    tokens, at = [part for part, _ in parts], 0
    while at < len(tokens):
        said, end = _number(tokens, at)
        if said is not None:
            quantity, end = _quantity(tokens, at, end, said)
            if quantity:
                yield quantity._replace(words=range(parts[at][1], parts[end - 1][1] + 1))
        at = max(end, at + 1)


def _range_ends(found: Sequence[Quantity]) -> list[Quantity]:
    """The two numbers of "from 1 to 7"."""
    for low, top in pairwise(found):
        if low.said in (0, 1) and top.said in _RANGE_TOPS and top.words[0] - low.words[-1] == 2:
            return [low, top]
    return []


def _range_asked(question: Sequence[str]) -> tuple[float, float]:
    """The ends of the range that a question gives for a rating; 0 and 0 if it gives none."""
    said = [_number(question, at)[0] for at in range(len(question))]
    lows = [at for at, n in enumerate(said) if n in (0, 1)]
    tops = [at for at, n in enumerate(said) if n in _RANGE_TOPS and n]
    for at in tops:
        if list(question[at - 2 : at]) == ["out", "of"] and not lows:
            return _rated(0, said[at] or 1).lowest, said[at] or 1
    # "One" far from the other number is mostly the pronoun.
    pairs = [(a, b) for a in lows for b in tops if question[a] != "one" or b - a == 2]
    if pairs:
        low, top = min(pairs, key=lambda pair: abs(pair[1] - pair[0]))
        return said[low] or 0, said[top] or 0
    if not {"%", "percent", "percentage"}.isdisjoint(question):
        return 0, 100
    return (1, 5) if any(word in _STARS for word in question) else (0, 0)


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
    if rated := _rating(tokens, end, said) or _odds(tokens, end, said):
        return rated
    if before in _LABELS or "/" in (before, after):
        return None, end
    ranged = _at(tokens, start - 2)[:1].isdigit()
    if before == "minus" or (before == "-" and not ranged and after in _DEGREES | _CELSIUS | {""}):
        said = -said
    if after in _DEGREES or after in _CELSIUS or after in _FAHRENHEIT:
        unit = _at(tokens, end + (after in _DEGREES))
        end += (after in _DEGREES) + (unit in _CELSIUS | _FAHRENHEIT)
        return temperature(-said if unit == "below" else said, unit), end
    names = [" ".join(tokens[end : end + length]) for length in (3, 2, 1)]
    for name in [*names, *([before] if before in _CURRENCIES else [])]:
        if name in _UNITS:
            scale, size = _UNITS[name]
            end += len(name.split()) * (name in names)
            return Quantity(scale, said * size, size, said, name), end
    if (
        tokens[start] == "one"
        and (after.isalpha() or before not in _BEFORE_ONE)
        and (after != "to" or _number(tokens, end + 1)[0] is None)
    ):
        return None, end  # Mostly the pronoun: "this one is cold".
    if after.isalpha() and english.classes(after)[:1] == "n" and after not in _TIMES:
        return Quantity(english.stem(after), said, 1.0, said, after), end + 1
    return Quantity(BARE, said, 1.0, said), end


def _odds(tokens: Sequence[str], at: int, said: float) -> tuple[Quantity, int] | None:
    """A chance, as in "one in ten", "fifty-fifty", "70/30" and "3 to 1 against"."""
    link = _at(tokens, at)
    at += link in ("in", "to", "/", "-")
    other, end = _number(tokens, at)
    if _at(tokens, at) == "a":
        other, end = _MULTIPLIERS.get(_at(tokens, at + 1)), at + 2
    after = _at(tokens, end)
    if not other or not said or after in _UNITS or after == "/":
        return None
    if link == "in" and said < other and (said == 1 or other in _USUAL_TOPS):
        chance = said / other
    elif link == "to" and other == 1 and said > 1 and after in ("against", "on", "odds"):
        chance = (said if after == "on" else 1) / (said + 1)
    elif (
        link not in ("in", "to") and said + other == 100 and said % 5 == 0 and min(said, other) > 5
    ):
        chance = said / 100
    else:
        return None
    return Quantity(PERCENT, chance, 0.01, round(100 * chance, 2), "%"), end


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
    return _rated(said, top), end
