"""Write the demo assistant into a folder, or add the chat skills to the bot that is there."""

from __future__ import annotations

import argparse
from pathlib import Path

from fuzzy_component.errors import InputError
from rasa_bot.commands import options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", nargs="?", type=Path, default=Path(), metavar="DIR")
    parser.add_argument("--dry-run", action="store_true", help="show the changes, and make none")
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument(
        "--skills",
        type=lambda given: given.replace(",", " ").split(),
        default=[],
        help="add only these: explaining, teaching, or single ones such as why,compare",
    )
    choice.add_argument("--remove", action="store_true", help="take the skills out again")
    options.add_json(parser)


def run(args: argparse.Namespace) -> None:
    from rasa_bot.installing.plan import demo_plan
    from rasa_bot.installing.removal import removal_plan
    from rasa_bot.installing.skills import has_own_bot, skills_plan

    if args.remove:
        plan = removal_plan(args.folder)
    elif has_own_bot(args.folder):
        plan = skills_plan(args.folder, args.skills)
    elif args.skills:
        raise InputError("--skills is for a bot of your own. The demo has them all.")
    else:
        plan = demo_plan(args.folder)
    lines = []
    for change in plan.changes:
        if not args.dry_run:
            change.write()
        lines += [f"{change.kind:<6} {change.path}", *(f"    {line}" for line in change.diff())]
    notes = [*plan.notes, *["This was a dry run: nothing was written."] * args.dry_run]
    files = [{"path": str(c.path), "change": c.kind, "diff": c.diff()} for c in plan.changes]
    options.show(args, {"files": files, "notes": notes}, "\n".join([*lines, *notes]))
