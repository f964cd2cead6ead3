"""Options that several commands share."""

from __future__ import annotations

import argparse
import json
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

from fuzzy_component.errors import InputError

if TYPE_CHECKING:
    from fuzzy_component.findings import Finder
    from fuzzy_component.measures import Measure
    from fuzzy_component.reading import Reader


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def add_html(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--html", type=Path, metavar="FILE", help="also write the report as a page")


def check_html(args: argparse.Namespace) -> None:
    if args.html and args.html.suffix.lower() not in (".html", ".htm"):
        raise InputError(f"--html names the page to write, so {args.html} must end in .html.")


def write_html(args: argparse.Namespace, page: str) -> None:
    if args.html:
        try:
            args.html.parent.mkdir(parents=True, exist_ok=True)
            args.html.write_text(page, "utf-8", "replace")
        except OSError as error:
            raise InputError(f"Can't write {args.html}: {error.strerror}.") from error
        print(f"Wrote {args.html}.", file=sys.stderr)


def add_lexicon(parser: argparse.ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--model", type=Path, help="use a trained model, or a folder's newest")
    source.add_argument("--lexicon", type=Path, help="your own lexicon (default: ./lexicon.yml)")


def add_measure(parser: argparse.ArgumentParser) -> None:
    add_lexicon(parser)
    parser.add_argument("--measure", help="hybrid (the default), fuse, stasis or tfidf")
    parser.add_argument("--reader", help="for hybrid: large (the default) or small")
    parser.add_argument("--bases", help="a folder that holds the readers' base encoders")
    parser.add_argument("--encoder", help="an ONNX encoder's folder or Hugging Face name")
    parser.add_argument(
        "--word-measure",
        help="for stasis and fuse: li (the default), path, hso, res, jcn, lin, lesk, wup, lch or "
        "space",
    )
    parser.add_argument(
        "--no-hedges",
        dest="hedges",
        action="store_const",
        const=False,
        help="for fuse: treat hedges as ordinary words",
    )
    parser.add_argument(
        "--corpus", type=Path, help="texts that give stasis, fuse and tfidf their word statistics"
    )


def measure_from(args: argparse.Namespace) -> Measure:
    from fuzzy_component import project

    given = {k: v for k, v in vars(args).items() if k in project.MATCHER_DEFAULTS and v is not None}
    if args.model is None:
        measure = project.measure_for(given)
        return measure if args.corpus is None else _with_corpus(measure, args.corpus)
    if given or args.corpus:
        name = next(iter(given), "corpus").replace("_", "-").replace("hedges", "no-hedges")
        raise InputError(f"--model brings its own measure, so leave out --{name}.")
    from rasa_bot.archives import load_matcher

    return load_matcher(args.model).measure


def _with_corpus(measure: Measure, path: Path) -> Measure:
    from textwrap import wrap

    from fuzzy_component.associations.corpus import read_texts
    from fuzzy_component.reading import MAX_CHARACTERS

    texts = [piece for text in read_texts(path) for piece in wrap(text, MAX_CHARACTERS)]
    if not texts:
        raise InputError(f"{path} holds no text.")
    if (adapted := measure.for_examples(texts)) is measure:
        raise InputError(f"The measure '{measure.name}' takes no corpus. Leave out --corpus.")
    return adapted


def reader_from(args: argparse.Namespace) -> Reader:
    from fuzzy_component import project
    from fuzzy_component.reading import Reader

    if args.model is None:
        return Reader(project.lexicon_for(vars(args)))
    from rasa_bot.archives import load_matcher

    return load_matcher(args.model).reader


def finder_from(args: argparse.Namespace) -> Finder:
    from fuzzy_component import project
    from fuzzy_component.findings import Finder

    if args.model is None:
        return Finder.open(project.lexicon_for(vars(args)), args.reader, args.bases)
    if args.reader or args.bases:
        raise InputError("--model brings its own reader, so leave out --reader and --bases.")
    from rasa_bot.archives import load_matcher

    return load_matcher(args.model).finder


def show(args: argparse.Namespace, data: Any, text: str) -> None:
    print(json.dumps(data, indent=2) if args.json else text)
