"""Make a count table for `impression --counts` from your own texts or n-gram count files."""

from __future__ import annotations

import argparse
from pathlib import Path

from fuzzy_component.errors import InputError
from rasa_bot.commands import options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", type=Path, metavar="PATH", help="files or folders")
    parser.add_argument(
        "--out", type=Path, default=Path("counts.tsv.gz"), help="the table (default: %(default)s)"
    )
    parser.add_argument(
        "--ngrams", action="store_true", help="the files hold n-gram counts, not running text"
    )
    parser.add_argument(
        "--min-count", type=int, default=1, help="drop pairs of words that share fewer n-grams"
    )
    parser.add_argument("--force", action="store_true", help="replace an existing table")
    options.add_json(parser)


def run(args: argparse.Namespace) -> None:
    from tqdm import tqdm

    from fuzzy_component.associations import CountTable, corpus

    if args.out.exists() and not args.force:
        raise InputError(f"{args.out} exists. Choose another --out, or replace it with --force.")
    if args.out.suffix != ".gz" or not args.out.parent.is_dir():
        raise InputError(f"--out must name a .gz file in an existing folder, not {args.out}.")
    found = (file for path in args.paths for file in corpus.files_in(path))
    files = [file for file in found if file.resolve() != args.out.resolve()]
    read = corpus.read_ngrams if args.ngrams else corpus.ngrams_in
    ngrams = tqdm((n for file in files for n in read(file)), unit=" n-grams", delay=2)
    table = CountTable.from_ngrams(ngrams, args.min_count)
    keywords = sum(bool(table.shared(keyword)) for keyword in table.rows)
    if not keywords:
        raise InputError(
            "No word was seen beside an English adjective often enough, so no table was written."
        )
    table.save(args.out)
    options.show(
        args,
        {"table": str(args.out), "ngrams": table.total, "keywords": keywords},
        f"Wrote {args.out}: adjectives for {keywords:,} keywords, from {table.total:,} n-grams.",
    )
