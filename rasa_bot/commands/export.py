"""Write the accepted lessons into data/ as Rasa training data and rated pairs."""

from __future__ import annotations

import argparse
import json
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING

from fuzzy_component.errors import InputError
from rasa_bot.commands import options, review

if TYPE_CHECKING:
    from fuzzy_component.lessons.lesson import Lesson

# The quotation marks matter: in a file that is all ASCII, Rasa decodes "\u" in an example.
_HEADER = "# Lessons from “rasa-fuzzy export”, which rewrites this file with plain examples only."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    review.add_model(parser)
    options.add_json(parser)


def run(args: argparse.Namespace) -> None:
    from fuzzy_component.lessons.overlay import latest
    from fuzzy_component.pairs.sheets import write_sheet, write_whole
    from fuzzy_component.project import TAUGHT_EXAMPLES, TAUGHT_PAIRS
    from rasa_bot.archives import load_live

    live = load_live(args.model)
    taught = latest(live.store.lessons())
    gone = [lesson for lesson in taught if live.overlay.lacks_intent(lesson)]
    before = [*_examples_in(TAUGHT_EXAMPLES), *_pairs_in(TAUGHT_PAIRS)]
    # What an earlier export wrote stays, even if this store has never seen it.
    exported = {lesson.key for lesson in before}
    new = [n for n in taught if n not in gone and (n.key in exported or not live.overlay.holds(n))]
    lessons = latest([*before, *new])
    examples, pairs = [n for n in lessons if n.intent], [n for n in lessons if n.other]
    if lessons and not TAUGHT_EXAMPLES.parent.is_dir():
        raise InputError("There is no data/ folder here. Run this in the bot's folder.")
    lines = []
    if examples:
        write_whole(TAUGHT_EXAMPLES, as_yaml(examples).encode())
        lines.append(f"Examples in {TAUGHT_EXAMPLES}: {len(examples)}.")
    if pairs:
        write_sheet(TAUGHT_PAIRS, as_rows(pairs))
        lines.append(f"Rated pairs in {TAUGHT_PAIRS}: {len(pairs)}.")
    notes = [f"Left out, as its intent is gone: {lesson.told()}." for lesson in gone]
    for lesson in new:
        rival = (
            lesson.intent and lesson.key not in exported and live.overlay.contradicted(lesson, [])
        )
        if rival:
            notes.append(
                f"Remove from the training data, as a lesson overrules it: {rival.told()}."
            )
    data = {"examples": len(examples), "pairs": len(pairs), "notes": notes}
    options.show(args, data, "\n".join((lines or ["There is no new lesson to export."]) + notes))


def _examples_in(path: Path) -> list[Lesson]:
    from fuzzy_component.lessons.lesson import Lesson
    from rasa_bot.training_data import read_examples

    if not path.exists():
        return []
    if _HEADER.encode() not in path.read_bytes():
        raise InputError(
            f"{path} was not written by this command, which would replace it. Rename it."
        )
    examples = read_examples(path) if b"    - " in path.read_bytes() else []
    return [Lesson(example.text, example.intent) for example in examples]


def _pairs_in(path: Path) -> list[Lesson]:
    from fuzzy_component.lessons.lesson import Lesson
    from fuzzy_component.pairs.table import read_pairs

    pairs = read_pairs(path) if path.exists() else []
    return [Lesson(pair.first, other=pair.second, rating=pair.score) for pair in pairs]


def as_rows(pairs: Sequence[Lesson]) -> list[tuple[str, str, float | str]]:
    rated = ((pair.text, pair.other or "", pair.rating or 0.0) for pair in pairs)
    return [("sentence1", "sentence2", "score"), *rated]


def as_yaml(examples: Sequence[Lesson]) -> str:
    """Examples go in literal blocks, where YAML and Rasa take every character as it stands."""
    lines = [_HEADER, 'version: "3.1"', "", "nlu:"]
    ordered = sorted((lesson.intent, lesson.text) for lesson in examples)
    for intent, rows in groupby(ordered, key=lambda row: row[0]):
        lines += [f"- intent: {json.dumps(intent, ensure_ascii=False)}", "  examples: |"]
        lines += [f"    - {text}" for _, text in rows]
    return "\n".join([*lines, ""])
