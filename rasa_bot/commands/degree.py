"""Show the degrees in a text, and what each hedge does."""

from __future__ import annotations

import argparse
from typing import TYPE_CHECKING

from rasa_bot.commands import options

if TYPE_CHECKING:
    from fuzzy_component.reading import Reading


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("text")
    parser.add_argument("--question", help="the bot's question, which the text answers")
    options.add_lexicon(parser)
    parser.add_argument("--reader", help="large (the default), small, or rules for no encoder")
    parser.add_argument("--bases", help="a folder that holds the readers' base encoders")
    options.add_json(parser)


def run(args: argparse.Namespace) -> None:
    from fuzzy_component.reading.neighbours import alternatives
    from rasa_bot.wording import text_scale

    finder = options.finder_from(args)
    reader = finder.reader
    lines, data = [], []
    for reading in finder.find(args.text, args.question).degrees:
        low, high = reading.interval
        about = f", said of {reading.target}" if reading.target else ""
        about += "".join(f", {note}" for note in _notes(reading))
        near = alternatives(reading, reader.lexicon)
        lines += [
            f'"{reading.text}": {reading.scale} {reading.value:+.2f} '
            f"({low:+.2f} to {high:+.2f}){about}",
            f"  {text_scale(reading, reader.lexicon)}",
            f'  "{reading.word}" is {reading.entry.value:+.2f} ({reading.entry.source})',
            *(
                f'  "{s.hedge.text}" moves it from {s.before:+.2f} to {s.after:+.2f}'
                for s in reading.steps
            ),
            *([f"  close to: {', '.join(near)}"] if near else []),
        ]
        data.append(reading.as_dict() | {"alternatives": near})
    options.show(args, {"degrees": data}, "\n".join(lines) or "The text states no degree.")


def _notes(reading: Reading) -> list[str]:
    presence = {"absent": ["absent"], "asked": ["only asked about"]}.get(reading.presence, [])
    moved = [f"going {reading.direction}"] if reading.direction else []
    return [*presence, *moved, *(["wished for"] if reading.wished else [])]
