"""Show how two words are connected in the bot's training examples, or in your own texts."""

from __future__ import annotations

import argparse
from collections.abc import Iterable
from pathlib import Path

from fuzzy_component.errors import InputError
from fuzzy_component.skill_names import SKILL_INTENT
from rasa_bot.commands import options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("first")
    parser.add_argument("second")
    source = parser.add_mutually_exclusive_group()
    source.add_argument(
        "--data", type=Path, default=Path("data"), help="Rasa training data (default: ./data)"
    )
    source.add_argument("--model", type=Path, help="use the examples of a trained model")
    source.add_argument(
        "--corpus", type=Path, help="a folder with a text in each file, or a file with one a line"
    )
    parser.add_argument(
        "--max-words", type=int, help="keep the commonest words (default: 5,000; at most 10,000)"
    )
    options.add_json(parser)


def run(args: argparse.Namespace) -> None:
    from fuzzy_component.associations.space import DEFAULT_WORDS, SemanticSpace

    max_words = DEFAULT_WORDS if args.max_words is None else args.max_words
    space = SemanticSpace.build(_texts(args), max_words, progress=True)
    if not space.words:
        raise InputError("The texts hold no words to connect.")
    if space.texts < 2:
        raise InputError("There is only one text, and a space compares many. Put one on each line.")
    connection = space.connect(args.first, args.second)
    similarity = space.similarity(args.first, args.second)
    first, second = connection.premises
    lines = [
        f'"{first}" and "{second}" meet at "{connection.conclusion}" '
        f"(step {connection.steps}, similarity {similarity:.2f})",
        *(f"  {' > '.join(path)}" for path in connection.paths),
        *(
            f'  seen from "{premise}", "{connection.conclusion}" heads: {", ".join(granule)}'
            for premise, granule in zip(connection.premises, connection.granules, strict=True)
            if granule
        ),
    ]
    if space.left_out:
        lines.append(
            f"The space kept {len(space.words):,} words; {space.left_out:,} rarer ones were cut."
        )
    sizes = {"words": len(space.words), "left_out": space.left_out}
    data = connection.as_dict() | {"similarity": round(similarity, 3)} | sizes
    options.show(args, data, "\n".join(lines))


def _texts(args: argparse.Namespace) -> Iterable[str]:
    from fuzzy_component.associations.corpus import read_texts
    from rasa_bot.training_data import read_examples

    if args.corpus:
        return read_texts(args.corpus)
    if args.model:
        from rasa_bot.archives import load_matcher

        examples = [(text, intent) for text, intent in load_matcher(args.model).examples]
    elif args.data.exists():
        examples = [(each.text, each.intent) for each in read_examples(args.data)]
    else:
        raise InputError(
            f"There is no training data at {args.data}. Run this in a bot's folder, or give "
            "--data, --model or --corpus."
        )
    return [text for text, intent in examples if not intent.startswith(SKILL_INTENT)]
