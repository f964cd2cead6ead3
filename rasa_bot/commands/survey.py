"""Turn people's intervals for words into a lexicon of type-2 sets."""

from __future__ import annotations

import argparse
from pathlib import Path

from fuzzy_component.errors import InputError
from rasa_bot.commands import options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help="CSV, TSV or xlsx with word, left and right")
    parser.add_argument("--scale", help="what the words measure, unless a column says so")
    parser.add_argument(
        "--method",
        choices=("eia", "hma"),
        default="eia",
        help="the Enhanced Interval Approach (the default) or the Hao-Mendel Approach",
    )
    parser.add_argument("--range", help="the range that people answered on (default: 0-10)")
    parser.add_argument(
        "-o", "--output", type=Path, default=Path("lexicon.yml"), help="default: lexicon.yml"
    )
    parser.add_argument("--force", action="store_true", help="replace the output if it exists")
    options.add_json(parser)


def run(args: argparse.Namespace) -> None:
    import yaml

    from fuzzy_component.lexicon import user
    from fuzzy_component.pairs.sheets import write_whole
    from fuzzy_component.pairs.survey import encode, read_answers

    if args.output.exists() and not args.force:
        raise InputError(f"{args.output} exists. Name another file with --output, or add --force.")
    answers = read_answers(args.file, args.scale, args.range)
    survey = encode(answers, args.method)
    lexicon = survey.lexicon()
    entries = user.parse(lexicon).words
    written = yaml.safe_dump(lexicon, sort_keys=False, default_flow_style=None, allow_unicode=True)
    write_whole(args.output, written.encode())

    lines, words = [], []
    for key, found in sorted(survey.words.items(), key=lambda i: (i[0][0], i[1].fuzzy_set.value)):
        (scale, word), asked = key, len(answers[key])
        value = round(entries[word].value, 4)
        lines.append(
            f"{word:<24} {scale} {value:+.2f}  {found.shape}, from {found.used} of {asked} answers"
        )
        counts = {"shape": found.shape, "used": found.used, "answers": asked}
        words.append({"word": word, "value": value} | lexicon["words"][word] | counts)
    lines += [f"Left out '{word}': {reason}." for word, reason in survey.skipped.items()]
    data = {"output": str(args.output), "words": words, "skipped": survey.skipped}
    options.show(args, data, "\n".join([*lines, f"Wrote {args.output}."]))
