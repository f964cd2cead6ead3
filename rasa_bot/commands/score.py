"""Score a table of text pairs, and report how well that agrees with people's ratings."""

from __future__ import annotations

import argparse
import re
from pathlib import Path
from typing import TYPE_CHECKING, Any

from fuzzy_component.errors import InputError
from rasa_bot.commands import options

if TYPE_CHECKING:
    from fuzzy_component.pairs.table import PairTable

_COLUMN = "similarity"
_LABELS = ("Pearson", "Spearman", "ICC, single", "ICC, average")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help="CSV, TSV or xlsx with sentence1 and sentence2")
    parser.add_argument("-o", "--output", type=Path, help="default: NAME.scored.csv, beside FILE")
    parser.add_argument("--range", help="the ratings' range, such as 0-5, if the header has none")
    parser.add_argument("--column", help="report on the scores in this column, and compute none")
    parser.add_argument("--plot", type=Path, help="draw scores against ratings: png, svg or pdf")
    options.add_measure(parser)
    options.add_json(parser)


def run(args: argparse.Namespace) -> None:
    from fuzzy_component.pairs import plot, statistics
    from fuzzy_component.pairs.table import read_table

    table = read_table(args.file, args.range)
    _check(args, table)
    data: dict[str, Any] = {"pairs": len(table.texts)}
    if args.column:
        name, scores = args.column, _given_scores(table, args.column)
        data["column"], lines = name, [f"Column '{name}' of {args.file}."]
    else:
        name, scores = _computed_scores(args, table)
        output = args.output or args.file.with_suffix(f".scored{args.file.suffix}")
        _write(output, table, scores)
        data |= {"measure": name, "output": str(output)}
        lines = [f"Scored {len(scores):,} pairs with {name}, and wrote {output}."]

    rated = [row for row in table.ratings if row in scores]
    ratings, ours = [table.ratings[row] for row in rated], [scores[row] for row in rated]
    data |= {"rated": len(rated), "agreement": None}
    try:
        agreement = statistics.agreement(ours, ratings)
    except InputError as error:
        if args.column or args.plot:
            raise
        lines += [str(error)] if rated else []
    else:
        data["agreement"] = {key: found._asdict() for key, found in agreement._asdict().items()}
        lines.append(f"Agreement with people on {len(rated):,} pairs, with 95% intervals:")
        lines += [f"  {label:<13} {found}" for label, found in zip(_LABELS, agreement, strict=True)]
        if args.plot:
            plot.scatter(args.plot, ratings, ours, name, agreement)
            lines.append(f"Drew {args.plot}.")
    options.show(args, data, "\n".join(lines))


def _check(args: argparse.Namespace, table: PairTable) -> None:
    """Refuse now what would otherwise fail after all the scoring."""
    from fuzzy_component.pairs import plot

    if not table.texts:
        raise InputError(f"{args.file} has a header but no pairs.")
    if (args.plot or args.column) and not table.ratings:
        raise InputError(f"{args.file} has no ratings to compare with. Add a column 'score'.")
    if args.column and (args.output or args.measure or args.model):
        raise InputError("--column scores nothing, so leave out --output, --measure and --model.")
    if args.plot:
        plot.format_of(args.plot)
    for path in filter(None, (args.output, args.plot)):
        if not path.parent.is_dir():
            raise InputError(f"Can't write {path}: there is no folder {path.parent}.")


def _given_scores(table: PairTable, name: str) -> dict[int, float]:
    from fuzzy_component.pairs.sheets import plain_name
    from fuzzy_component.pairs.table import scores_in

    column = table.sheet.column(re.escape(plain_name(name)))
    if column is None:
        known = ", ".join(table.sheet.header)
        raise InputError(f"{table.sheet.path} has no column '{name}'. It has {known}.")
    return scores_in(table.sheet, column)


def _computed_scores(args: argparse.Namespace, table: PairTable) -> tuple[str, dict[int, float]]:
    from tqdm import tqdm

    measure = options.measure_from(args)
    scores = measure.score_pairs(table.texts.values())
    shown = tqdm(scores, "Scoring", len(table.texts), unit=" pairs", disable=None)
    return measure.name, dict(zip(table.texts, shown, strict=True))


def _write(path: Path, table: PairTable, scores: dict[int, float]) -> None:
    """The table with a new column, or with new values in the one that it has."""
    from fuzzy_component.pairs.sheets import write_sheet

    sheet = table.sheet
    found = sheet.column(_COLUMN)
    at = len(sheet.header) if found is None else found
    header = [*sheet.header[:at], _COLUMN, *sheet.header[at + 1 :]]
    rows: list[list[Any]] = [header]
    rows += ([*c[:at], round(scores[row], 6), *c[at + 1 :]] for row, c in sheet.rows.items())
    write_sheet(path, rows, sheet.delimiter)
