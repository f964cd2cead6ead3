"""Check a bot's training data, and say what to fix."""

from __future__ import annotations

import argparse
import json
from pathlib import Path

from fuzzy_component.errors import InputError
from rasa_bot.commands import options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "path",
        nargs="?",
        type=Path,
        default=Path(),
        metavar="PATH",
        help="a Rasa project (default: this one), a folder of training data, or one file",
    )
    options.add_html(parser)
    parser.add_argument(
        "--fail-on",
        choices=("error", "warning", "note"),
        help="exit with status 1 if a finding is this severe, or worse",
    )
    parser.add_argument(
        "--baseline", type=Path, metavar="FILE", help="leave out the findings in this --json report"
    )
    options.add_measure(parser)
    options.add_json(parser)


def run(args: argparse.Namespace) -> int:
    from dataclasses import replace

    from rasa_bot.audit import Pipeline, audit, page, text
    from rasa_bot.audit.report import SEVERITIES
    from rasa_bot.training_data import read_examples

    examples = read_examples(args.path)
    accepted = _accepted(args.baseline) if args.baseline else set()
    options.check_html(args)
    overridden = args.model or args.lexicon or args.measure or args.encoder
    overridden = overridden or args.reader or args.bases
    measure = options.measure_from(args) if overridden else None
    report = audit(examples, Pipeline.of_project(args.path, [e.text for e in examples], measure))
    report = replace(report, findings=tuple(f for f in report.findings if f.id not in accepted))
    options.write_html(args, page.as_html(report))
    options.show(args, report.as_dict(), text.as_text(report))
    failing = SEVERITIES[: SEVERITIES.index(args.fail_on) + 1] if args.fail_on else ()
    return int(any(finding.severity in failing for finding in report.findings))


def _accepted(path: Path) -> set[str]:
    from rasa_bot.audit.report import FORMAT

    try:
        report = json.loads(path.read_bytes())
        newer, ids = report["format"] > FORMAT, {finding["id"] for finding in report["findings"]}
    except OSError as error:
        raise InputError(f"Can't read the baseline {path}: {error.strerror}.") from error
    except (KeyError, TypeError, ValueError) as error:
        raise InputError(f"{path} is not a report from `rasa-fuzzy audit --json`.") from error
    if newer:
        raise InputError(f"{path} is from a newer rasa-fuzzy. Upgrade, or write it again.")
    return ids
