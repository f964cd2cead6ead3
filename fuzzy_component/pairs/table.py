"""Tables of text pairs, with or without people's ratings of how alike they are."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass
from typing import NamedTuple

from fuzzy_component.errors import InputError
from fuzzy_component.pairs.sheets import Sheet, number, plain_name, read_sheet
from fuzzy_component.reading import MAX_CHARACTERS

_TEXT = "(sentence|sent|text|utterance|phrase|question|word|s)"
_TEXT_COLUMNS = {
    "sentence1": f"{_TEXT}(1|a|one)|first{_TEXT}?",
    "sentence2": f"{_TEXT}(2|b|two)|second{_TEXT}?",
}
_RANGE_IN_NAME = r"(\d+(to\d+)?|from\d+to\d+|outof\d+|samedifferent)?"
# In order of preference: a table with a score may well have a label that means something else.
_RATING_COLUMNS = ("score", "(human|gold|similarity)?(score|rating)|human|ahr", "label")
_VERDICTS = {"same": 1.0, "yes": 1.0, "true": 1.0, "different": 0.0, "no": 0.0, "false": 0.0}
_UNSIGNED = r"\d+(?:[.,]\d+)?"
_RANGE = re.compile(
    rf"([-−]?{_UNSIGNED})\s*(?:[-–—−_ ]|to|\.\.+)\s*\+?({_UNSIGNED})", re.IGNORECASE
)
_TOP = re.compile(rf"(?:^|out of|/)\s*({_UNSIGNED})\W*$", re.IGNORECASE)

Range = tuple[float, float]
RangeOption = str | float | Range | None
"""A range as a user states it: "0-10", 10 or (0, 10)."""


class RatedPair(NamedTuple):
    first: str
    second: str
    score: float
    """From 0 to 1."""
    row: int = 0
    """Where the file has it, counted from 1 as a spreadsheet does."""

    @property
    def told(self) -> str:
        row = f"row {self.row}: " if self.row else ""
        return f'{row}"{self.first}" and "{self.second}", rated {10 * self.score:.3g} out of 10'


@dataclass(frozen=True)
class PairTable:
    sheet: Sheet
    texts: dict[int, tuple[str, str]]
    """Each row's two texts, by row number."""
    ratings: dict[int, float]
    """From 0 to 1, for the rows that have one."""


def read_pairs(path: str | os.PathLike[str], score_range: RangeOption = None) -> list[RatedPair]:
    """The pairs of a CSV, TSV or xlsx file in which every row is rated."""
    table = read_table(path, score_range)
    if _rating_column(table.sheet) is None:
        raise InputError(f"{path} has no ratings. Add a column 'score', or 'score (0-10)'.")
    for row in table.texts:
        if row not in table.ratings:
            raise table.sheet.mistake(row, "the score is missing. Rate the pair or remove it.")
    return [RatedPair(*texts, table.ratings[row], row) for row, texts in table.texts.items()]


def read_table(path: str | os.PathLike[str], score_range: RangeOption = None) -> PairTable:
    """The pairs of a file, with whichever ratings it has."""
    sheet = read_sheet(path, _TEXT_COLUMNS)
    first, second = sheet.columns(_TEXT_COLUMNS)
    texts = {row: (cells[first], cells[second]) for row, cells in sheet.rows.items()}
    for row, pair in texts.items():
        if not all(pair):
            raise sheet.mistake(row, "a pair needs two texts. Fill in the row or remove it.")
        if (longest := max(map(len, pair))) > MAX_CHARACTERS:
            limit = f"the limit is {MAX_CHARACTERS:,}"
            raise sheet.mistake(row, f"a text has {longest:,} characters; {limit}. Shorten it.")
    rated = _rating_column(sheet)
    return PairTable(sheet, texts, {} if rated is None else scores_in(sheet, rated, score_range))


def scores_in(sheet: Sheet, column: int, score_range: RangeOption = None) -> dict[int, float]:
    """A column's scores by row number, brought from their stated range to 0-1."""
    name = sheet.header[column]
    stated, given = _range_in(name), parse_range(score_range)
    if stated and given and stated != given:
        raise InputError(
            f"{sheet.path}: the header says '{name}', but the range option says "
            f"{given[0]:g}-{given[1]:g}. Remove one of them."
        )
    limits = stated or given or (0.0, 1.0)
    cells = ((row, cells[column]) for row, cells in sheet.rows.items() if cells[column])
    return {row: _score(sheet, row, cell, limits) for row, cell in cells}


def parse_range(option: RangeOption) -> Range | None:
    if option is None:
        return None
    text = "-".join(map(str, option)) if isinstance(option, tuple | list) else str(option)
    if found := _range_in(text):
        return found
    raise InputError(f"'{text}' is not a range. Write its low and high end, such as 0-10.")


def _range_in(text: str) -> Range | None:
    if span := _RANGE.search(text):
        low, high = (number(end) or 0.0 for end in span.groups())
    elif top := _TOP.search(text):
        low, high = 0.0, number(top[1]) or 0.0
    else:
        return (0.0, 100.0) if "%" in text else None
    if low >= high:
        raise InputError(f"The range in '{text}' must rise, as 0-10 does.")
    return low, high


def _rating_column(sheet: Sheet) -> int | None:
    found = (sheet.column(f"({names}){_RANGE_IN_NAME}") for names in _RATING_COLUMNS)
    return next((column for column in found if column is not None), None)


def _score(sheet: Sheet, row: int, cell: str, limits: Range) -> float:
    if plain_name(cell) in _VERDICTS:
        return _VERDICTS[plain_name(cell)]
    low, high = (0.0, 100.0) if cell.endswith("%") else limits
    value = number(cell.removesuffix("%"))
    if value is None:
        remedy = f"Write a number from {low:g} to {high:g}, 'same' or 'different'."
        raise sheet.mistake(row, f"{cell[:40]!r} is not a score. {remedy}")
    if not low <= value <= high:
        raise sheet.mistake(
            row,
            f"the score {cell} is outside {low:g}-{high:g}. Correct it, or state the range in the "
            "header, as in 'score (0-10)'.",
        )
    return (value - low) / (high - low)
