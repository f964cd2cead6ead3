"""A survey in which people gave an interval for each word, and the lexicon that it yields."""

from __future__ import annotations

import os
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from fuzzy_component.errors import InputError
from fuzzy_component.lexicon import builtin, user
from fuzzy_component.pairs.sheets import number, read_sheet
from fuzzy_component.pairs.table import RangeOption, parse_range
from fuzzy_component.sets.encoders import ENCODERS, Encoded
from fuzzy_component.sets.intervals import TOP

MAX_ANSWERS = 5_000
"""For one word. The Enhanced Interval Approach sets every answer against every other."""
_COLUMNS = {
    "word": "word|term|phrase",
    "left": "left|low|lower|from|start|min",
    "right": "right|high|upper|to|end|max",
}
# The methods drop a stray answer outside the range. More than this means the range is wrong.
_STRAY_SHARE = 0.1

Answers = Mapping[tuple[str, str], np.ndarray]
"""Intervals on 0 to 10, by scale and word."""


@dataclass(frozen=True)
class Survey:
    words: dict[tuple[str, str], Encoded]
    """By scale and word."""
    skipped: dict[str, str]
    """The words that have no set, and why."""
    method: str

    def lexicon(self) -> dict[str, Any]:
        """The words as a user lexicon, moved from 0-10 to the lexicon's -1 to 1."""

        def moved(corners: Sequence[float]) -> list[float]:
            return [round(2 * corner / TOP - 1, 4) for corner in corners]

        words, scales = {}, {}
        for (scale, word), encoded in self.words.items():
            found = encoded.fuzzy_set
            words[word] = {
                "scale": scale,
                "upper": moved(found.upper),
                "lower": moved(found.lower),
                "height": round(found.height, 4),
                "source": f"survey, {self.method.upper()} on {encoded.used} answers",
            }
            if scale not in builtin.scales():
                scales[scale] = {"ends": ["low", "high"]}
        return {"version": user.FORMAT, **({"scales": scales} if scales else {}), "words": words}


_NO_ANSWER = ("", "-", "?", "n/a", "na", "none")


def read_answers(
    path: str | os.PathLike[str], scale: str | None = None, answer_range: RangeOption = None
) -> Answers:
    """The rows of `word,left,right`. A `scale` column overrides `scale`; blanks are skipped."""
    sheet = read_sheet(path, _COLUMNS)
    columns, scale_column = sheet.columns(_COLUMNS), sheet.column("scale|category")
    low, high = parse_range(answer_range) or (0.0, TOP)
    answers: dict[str, list[list[float]]] = {}
    scale_of: dict[str, str] = {}
    stray = []
    for row, cells in sheet.rows.items():
        word, *typed = (_key(cells[column]) for column in columns)
        if all(cell in _NO_ANSWER for cell in typed) or "" in typed:
            continue
        ends = [end for end in map(number, typed) if end is not None]
        if not word or len(ends) < 2:
            raise sheet.mistake(row, "an answer needs a word and two numbers.")
        own = _key((scale_column is not None and cells[scale_column]) or scale or "")
        if not own:
            raise sheet.mistake(row, f"'{word}' has no scale. Give --scale or a scale column.")
        if scale_of.setdefault(word, own) != own:
            raise sheet.mistake(row, f"'{word}' is on two scales, and a lexicon holds one.")
        stray += [row] if min(ends) < low or max(ends) > high else []
        answers.setdefault(word, []).append([TOP * (end - low) / (high - low) for end in ends])
        if len(answers[word]) > MAX_ANSWERS:
            raise sheet.mistake(row, f"'{word}' has over {MAX_ANSWERS:,} answers, the limit.")
    if len(stray) > _STRAY_SHARE * sum(map(len, answers.values())):
        where = f"the answer is outside {low:g}-{high:g} ({len(stray):,} in all)"
        raise sheet.mistake(stray[0], f"{where}. Correct it, or state the range with --range.")
    return {(scale_of[word], word): np.array(listed) for word, listed in answers.items()}


def encode(answers: Answers, method: str = "eia") -> Survey:
    if method not in ENCODERS:
        raise InputError(f"There is no method '{method}'. Choose {' or '.join(ENCODERS)}.")
    words, skipped = {}, {}
    for (scale, word), intervals in answers.items():
        try:
            words[scale, word] = ENCODERS[method](intervals)
        except InputError as error:
            skipped[word] = str(error)
    if not words:
        raise InputError("No word has two or more usable answers that agree. Ask more people.")
    return Survey(words, skipped, method)


def _key(cell: str) -> str:
    cell = unicodedata.normalize("NFKC", cell).lower().replace("’", "'")
    return " ".join(cell.rstrip(".").split())
