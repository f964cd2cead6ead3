"""Write the demo assistant into a folder, or add the chat skills to the bot that is there."""

from __future__ import annotations

import argparse
from pathlib import Path

from rasa_bot.commands import options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", nargs="?", type=Path, default=Path(), metavar="DIR")
    parser.add_argument("--dry-run", action="store_true", help="show the changes, and make none")
    options.add_json(parser)


def run(args: argparse.Namespace) -> None:
    from rasa_bot.installing.plan import demo_plan
    from rasa_bot.installing.skills import has_own_bot, skills_plan

    plan = (skills_plan if has_own_bot(args.folder) else demo_plan)(args.folder)
    lines = []
    for change in plan.changes:
        if not args.dry_run:
            change.write()
        lines += [f"{change.kind:<6} {change.path}", *(f"    {line}" for line in change.diff())]
    notes = [*plan.notes, *["This was a dry run: nothing was written."] * args.dry_run]
    files = [{"path": str(c.path), "change": c.kind, "diff": c.diff()} for c in plan.changes]
    options.show(args, {"files": files, "notes": notes}, "\n".join([*lines, *notes]))
