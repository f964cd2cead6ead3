"""Show the degrees in a text, and what each hedge does."""

from __future__ import annotations

import argparse

from rasa_bot.commands import options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("text")
    options.add_lexicon(parser)
    options.add_json(parser)


def run(args: argparse.Namespace) -> None:
    from fuzzy_component.reading.neighbours import alternatives
    from rasa_bot.wording import text_scale

    reader = options.reader_from(args)
    lines, data = [], []
    for reading in reader.read(args.text).degrees:
        low, high = reading.interval
        about = f", said of {reading.target}" if reading.target else ""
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
