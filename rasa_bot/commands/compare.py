"""Score how alike two texts are, and show why."""

from __future__ import annotations

import argparse

from rasa_bot.commands import options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("first")
    parser.add_argument("second")
    options.add_measure(parser)
    options.add_json(parser)


def run(args: argparse.Namespace) -> None:
    comparison = options.measure_from(args).compare(args.first, args.second)
    lines = [f"similarity {comparison.score:.3f} ({comparison.measure})"]
    lines += [f"  {name:<10} {part:.3f}" for name, part in comparison.parts.items()]
    for axis, (first, second, jaccard) in comparison.axes.items():
        lines.append(f"    {axis:<10} {jaccard:.2f} ({first:+.2f} and {second:+.2f})")
    for link in comparison.alignment:
        where = (
            f" on {link.scale}: {link.values[0]:+.2f} and {link.values[1]:+.2f}"
            if link.values
            else ""
        )
        lines.append(f'  "{link.first}" ~ "{link.second}" {link.similarity:.2f}{where}')
    options.show(args, comparison.as_dict(), "\n".join(lines))
