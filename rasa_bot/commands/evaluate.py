"""Score a trained model on held-out examples, with its fallback."""

from __future__ import annotations

import argparse
import logging
from pathlib import Path
from typing import TYPE_CHECKING

from fuzzy_component.errors import InputError
from rasa_bot.commands import options

if TYPE_CHECKING:
    from rasa_bot.evaluation.scoring import Evaluation
    from rasa_bot.training_data import TrainingExample

logger = logging.getLogger(__name__)

_TABLES = (".csv", ".tsv", ".xlsx", ".txt")
_COLUMNS = {"text": "text|message|utterance|example|sentence", "intent": "intent|label"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help="Rasa's YAML, or a table with text and intent")
    parser.add_argument(
        "--model", type=Path, default=Path("models"), help="default: the newest in models/"
    )
    parser.add_argument(
        "--against", type=Path, metavar="MODEL", help="exit with status 1 if this one did better"
    )
    parser.add_argument(
        "--precision",
        type=float,
        default=0.95,
        help="find the threshold at which this share of answers is right (default: %(default)s)",
    )
    options.add_html(parser)
    options.add_json(parser)


def run(args: argparse.Namespace) -> int:
    from rasa_bot.evaluation import report
    from rasa_bot.evaluation.scoring import is_regression

    if not 0 < args.precision <= 1:
        raise InputError("--precision must lie between 0 and 1, such as 0.95.")
    options.check_html(args)
    examples = _examples(args.file)
    found = _evaluated(args.model, examples)
    old = _evaluated(args.against, examples) if args.against else None
    sections = list(report.sections(found, args.precision, old))
    options.write_html(args, report.as_html(found, sections))
    options.show(args, report.as_dict(found, args.precision, old), report.as_text(found, sections))
    return int(old is not None and is_regression(old, found))


def _examples(path: Path) -> list[TrainingExample]:
    from fuzzy_component.pairs.sheets import read_sheet
    from rasa_bot.training_data import TrainingExample, read_examples

    if path.suffix.lower() not in _TABLES:
        return read_examples(path)
    sheet = read_sheet(path, _COLUMNS)
    columns, found = sheet.columns(_COLUMNS), []
    for row, cells in sheet.rows.items():
        text, intent = (cells[column].strip() for column in columns)
        if not (text and intent):
            raise sheet.mistake(row, "an example needs a text and an intent.")
        found.append(TrainingExample(text, intent, str(path), row))
    if not found:
        raise InputError(f"{path} holds no examples.")
    return found


def _evaluated(model: Path, examples: list[TrainingExample]) -> Evaluation:
    from dataclasses import replace

    from rasa_bot import archives
    from rasa_bot.audit.corpus import is_catch_all
    from rasa_bot.audit.fallback import base_intent
    from rasa_bot.audit.pipeline import fallback_of
    from rasa_bot.evaluation.scoring import evaluate

    matcher = archives.load_live(model).trained
    known = {intent.casefold(): intent for intent in matcher.intents}
    examples = [replace(e, intent=known.get(e.intent.casefold(), e.intent)) for e in examples]
    wanted = {base_intent(example.intent) for example in examples}
    if lacking := sorted(i for i in wanted - set(matcher.intents) if not is_catch_all(i)):
        logger.warning(
            "%s lacks these intents, so they count as wrong: %s.", model, ", ".join(lacking)
        )
    if seen := len({e.text for e in examples} & {e.text for e in matcher.examples}):
        logger.warning("%s was trained on %d of these examples, which flatters it.", model, seen)
    return evaluate(matcher, examples, *fallback_of(archives.fallback_options(model)))
