"""List the adjectives that a text brings to mind."""

from __future__ import annotations

import argparse
from pathlib import Path

from rasa_bot.commands import options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("text")
    parser.add_argument("--limit", type=int, default=5, help="how many adjectives (default: 5)")
    parser.add_argument("--method", default="blend", help="blend (the default) or paper")
    parser.add_argument("--counts", type=Path, help="a table made by `rasa-fuzzy count`")
    options.add_lexicon(parser)
    options.add_json(parser)


def run(args: argparse.Namespace) -> None:
    from fuzzy_component.associations import CountTable, impressions

    counts = CountTable.load(args.counts) if args.counts else None
    lexicon = options.reader_from(args).lexicon
    found = impressions(args.text, args.limit, args.method, counts, lexicon)
    lines = [
        f"{each.adjective:<14} {each.score:.2f}  from {', '.join(each.keywords)}" for each in found
    ]
    data = {"method": args.method, "impressions": [each.as_dict() for each in found]}
    options.show(args, data, "\n".join(lines) or "The text brings nothing to mind.")
