"""CSV, TSV and xlsx files as people save them: finding the header, reading and writing cells."""

from __future__ import annotations

import csv
import io
import os
import re
import zipfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

from fuzzy_component.errors import InputError

MAX_BYTES = 100_000_000
MAX_ROWS = 1_048_576
_MAX_COLUMNS = 256
_HEADER_WITHIN = 50
_NUMBER = re.compile(r"[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?", re.IGNORECASE)
_FORMULA_START = ("=", "+", "-", "@")
# Many TSV files have no quoting, so a quote counts only where it wraps a whole cell.
_TSV_CELL = re.compile(r'(?:"((?:[^"\t]|"")*)"|([^\t\n]*))(\t|\n|\Z)')

Columns = Mapping[str, str]
"""For each column that a reader needs, its usual name and a pattern of the names it may have."""


@dataclass(frozen=True)
class Sheet:
    """A table's header and the rows below it that hold anything, all of the header's width."""

    path: Path
    header: list[str]
    rows: dict[int, list[str]]
    """By row number, counted from 1 as a spreadsheet does."""
    delimiter: str

    def column(self, pattern: str) -> int | None:
        """The one column whose name, without case, spaces and punctuation, fits `pattern`."""
        found = _fitting(self.header, pattern)
        if len(found) > 1:
            names = " and ".join(f"'{self.header[i]}'" for i in found)
            raise InputError(f"{self.path}: {names} could be the same column. Rename one.")
        return found[0] if found else None

    def columns(self, needed: Columns) -> list[int]:
        """Where the columns that `read_sheet` was asked for are."""
        return [i for i in map(self.column, needed.values()) if i is not None]

    def mistake(self, row: int, message: str) -> InputError:
        return InputError(f"{self.path}, row {row}: {message}")


def number(cell: str) -> float | None:
    """The number in a cell, written with a decimal point or a decimal comma."""
    cell = cell.strip().removeprefix("'").replace("−", "-")
    return float(cell.replace(",", ".")) if _NUMBER.fullmatch(cell) else None


def plain_name(name: str) -> str:
    return re.sub(r"[\W_]+", "", name.casefold())


def read_sheet(path: str | os.PathLike[str], needed: Columns) -> Sheet:
    """The table under the first row that names all the `needed` columns."""
    path = Path(path)
    try:
        _check_size(path, path.stat().st_size)
        for delimiter, rows in _workbook(path) if _is_workbook(path) else _text(path):
            numbered = enumerate(rows, 1)
            for _, cells in islice(numbered, _HEADER_WITHIN):
                if all(_fitting(cells, pattern) for pattern in needed.values()):
                    return _below(Sheet(path, _trimmed(cells), {}, delimiter), numbered)
    except OSError as error:
        raise InputError(f"Can't read {path}: {error.strerror or error}.") from error
    except UnicodeError as error:
        raise InputError(f"{path} is not UTF-8 text. Save it as 'CSV UTF-8' or xlsx.") from error
    raise InputError(f"{path} needs a header row that names the columns {', '.join(needed)}.")


def write_sheet(
    path: str | os.PathLike[str], rows: Iterable[Sequence[str | float]], delimiter: str = ","
) -> None:
    """Write xlsx, TSV or CSV, by the path's ending. No text becomes a formula."""
    path = Path(path)
    if _is_workbook(path):
        content = _workbook_bytes(rows)
    else:
        by_ending = {".tsv": "\t", ".csv": delimiter.replace("\t", ",")}
        text = sheet_text(rows, by_ending.get(path.suffix.lower(), delimiter))
        # Excel takes a file for UTF-8 only if it has the mark.
        content = text.encode("ascii" if text.isascii() else "utf-8-sig")
    write_whole(path, content)


def write_whole(path: Path, content: bytes) -> None:
    """Replace a file in one step, so that a failure leaves what was there."""
    partial = path.parent / f".{path.name}.{os.getpid()}"
    try:
        try:
            partial.write_bytes(content)
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"Can't write {path}: {error.strerror}.") from error


def sheet_text(rows: Iterable[Sequence[str | float]], delimiter: str = ",") -> str:
    def shown(cell: str | float) -> str:
        if not isinstance(cell, str):
            return str(cell).replace(".", "," if delimiter == ";" else ".")
        formula = cell.lstrip().startswith(_FORMULA_START) and number(cell) is None
        return f"'{cell}" if formula else cell

    text = io.StringIO()
    writer = csv.writer(text, delimiter=delimiter, lineterminator="\n")
    writer.writerows([shown(cell) for cell in row] for row in rows)
    return text.getvalue()


def _is_workbook(path: Path) -> bool:
    return path.suffix.lower() in (".xlsx", ".xlsm")


def _check_size(path: Path, size: int) -> None:
    if size > MAX_BYTES:
        raise InputError(f"{path} holds over {MAX_BYTES // 10**6} MB, the limit. Split it.")


def _fitting(cells: Sequence[str], pattern: str) -> list[int]:
    return [i for i, cell in enumerate(cells) if re.fullmatch(pattern, plain_name(cell))]


def _trimmed(cells: Sequence[str]) -> list[str]:
    kept = [cell.strip() for cell in cells]
    while kept and not kept[-1]:
        kept.pop()
    # The apostrophe that keeps a cell from being a formula is no part of its text.
    return [c[1:] if c[:1] == "'" and c[1:].startswith(_FORMULA_START) else c for c in kept]


def _below(sheet: Sheet, numbered: Iterator[tuple[int, list[str]]]) -> Sheet:
    width = len(sheet.header)
    for row, raw in numbered:
        cells = _trimmed(raw)
        if row > MAX_ROWS:
            raise InputError(f"{sheet.path} has over {MAX_ROWS:,} rows, the limit. Split it.")
        if len(cells) > width:
            raise sheet.mistake(
                row,
                f"it has {len(cells)} cells and the header {width}. Name every column, and put "
                f"quotes around a cell that holds {sheet.delimiter!r}.",
            )
        if cells and cells != sheet.header:
            sheet.rows[row] = cells + [""] * (width - len(cells))
    return sheet


def _text(path: Path) -> Iterator[tuple[str, Iterator[list[str]]]]:
    text = path.read_text("utf-8-sig")
    yield "\t", _tab_rows(text)
    for delimiter in ",;|":
        yield delimiter, _csv_rows(path, text, delimiter)


def _tab_rows(text: str) -> Iterator[list[str]]:
    cells = []
    for match in _TSV_CELL.finditer(text):
        quoted, bare, end = match.groups()
        cells.append(bare if quoted is None else quoted.replace('""', '"'))
        if end != "\t":
            yield cells
            cells = []


def _csv_rows(path: Path, text: str, delimiter: str) -> Iterator[list[str]]:
    # An empty last row of our own shows whether an open quote has swallowed the rest of the file.
    lines = io.StringIO(f"{text}\n\n")
    row, cells = 0, []
    try:
        for cells in csv.reader(lines, delimiter=delimiter, skipinitialspace=True):
            row += 1
            yield cells
    except csv.Error as error:
        raise InputError(f"{path}, row {row + 1}: this is not CSV ({error}).") from error
    if cells:
        raise InputError(f"{path}, row {row}: a quote is left open. Close it or remove it.")


def _workbook(path: Path) -> Iterator[tuple[str, Iterator[list[str]]]]:
    import openpyxl

    try:
        with zipfile.ZipFile(path) as archive:
            _check_size(path, sum(member.file_size for member in archive.infolist()))
        book = openpyxl.load_workbook(io.BytesIO(path.read_bytes()), True, data_only=True)
        pages = []
        for page in book.worksheets:
            # Some programs state a size that is too small, which would cut the table short.
            page.reset_dimensions()
            rows = islice(page.iter_rows(values_only=True), MAX_ROWS + 1)
            pages.append([["" if c is None else str(c) for c in r[:_MAX_COLUMNS]] for r in rows])
    except (OSError, InputError):
        raise
    except Exception as error:  # openpyxl reports damage with a dozen unrelated types.
        raise InputError(f"{path} is not an xlsx workbook ({error}). Save it again.") from error
    return ((",", iter(page)) for page in pages)


def _workbook_bytes(rows: Iterable[Sequence[str | float]]) -> bytes:
    import openpyxl
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE, WriteOnlyCell

    book, file = openpyxl.Workbook(write_only=True), io.BytesIO()
    page = book.create_sheet()

    def stored(value: str | float) -> Any:
        if not isinstance(value, str) or not value:
            return None if value == "" else value
        cell = WriteOnlyCell(page, ILLEGAL_CHARACTERS_RE.sub(" ", value))
        cell.data_type = "s"
        return cell

    for row in rows:
        page.append([stored(value) for value in row])
    book.save(file)
    return file.getvalue()
