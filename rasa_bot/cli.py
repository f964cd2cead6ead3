"""The `rasa-fuzzy` command. Each module of `commands` adds itself, and imports lazily to run."""

from __future__ import annotations

import argparse
import importlib
import logging
import pkgutil
import sys
from collections.abc import Sequence

import rasa_bot.commands
from fuzzy_component import __version__
from fuzzy_component.errors import FuzzyError

COMMANDS = sorted({m.name for m in pkgutil.iter_modules(rasa_bot.commands.__path__)} - {"options"})


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="rasa-fuzzy", description="Hedge-aware similarity and intents for Rasa."
    )
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name in COMMANDS:
        module = importlib.import_module(f"rasa_bot.commands.{name}")
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    args = parser.parse_args(arguments)
    logging.basicConfig(format="%(message)s")
    try:
        return args.run(args) or 0
    except FuzzyError as error:
        print(f"rasa-fuzzy: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
