"""Order words or phrases by their similarity to a pole, the top of their scale."""

from __future__ import annotations

import argparse

from rasa_bot.commands import options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("words", nargs="+", metavar="WORD")
    parser.add_argument("--pole", required=True, help="the word at the top of the scale")
    parser.add_argument("--by-topic", action="store_true", help="use word vectors alone")
    options.add_measure(parser)
    options.add_json(parser)


def run(args: argparse.Namespace) -> None:
    from fuzzy_component.measures.ordering import order_by_pole

    ordered = order_by_pole(args.words, args.pole, options.measure_from(args), args.by_topic)
    data = [{"word": word, "similarity": round(score, 3)} for word, score in ordered]
    options.show(
        args, {"order": data}, "\n".join(f"{score:.2f}  {word}" for word, score in ordered)
    )
