"""Fit the measure to the rated pairs, as training does, and report what moved."""

from __future__ import annotations

import argparse
from contextlib import suppress
from pathlib import Path

from fuzzy_component.errors import InputError
from rasa_bot.commands import options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("pairs", nargs="?", help="a CSV, TSV or xlsx file (default: the bot's)")
    parser.add_argument("--range", help="the scores' range, such as 0-10, if the header has none")
    options.add_json(parser)


def run(args: argparse.Namespace) -> None:
    from fuzzy_component import project
    from fuzzy_component.fitting.fit import fit_measure
    from fuzzy_component.fitting.intents import effects
    from rasa_bot.training_data import read_examples

    pipeline = project.read_yaml(Path("config.yml")).get("pipeline") or []
    ours = (c for c in pipeline if str(c.get("name")).endswith("FuzzyIntentClassifier"))
    config: dict[str, object] = dict(next(ours, {}))
    if args.pairs:
        config |= {"pairs": args.pairs, "pairs_range": None}
    if args.range:
        config["pairs_range"] = args.range
    pairs = project.pairs_for(config)
    if not pairs:
        raise InputError("There are no rated pairs. Name a file of them, or write data/pairs.csv.")
    examples = []
    # Pairs can be tried out where there is no bot.
    with suppress(InputError):
        examples = [(e.text, e.intent.partition("/")[0]) for e in read_examples("data")]
    plain = project.measure_for(config).remembering()
    fit = fit_measure(plain, pairs, (text for text, _ in examples))
    found = effects(plain, fit.measure, pairs, examples) if examples else None
    told = "\n\n".join(str(part) for part in (found, fit.report) if part)
    options.show(args, {"intents": found and found.as_dict()} | fit.report.as_dict(), told)
