"""The `rasa-fuzzy` command. Each module of `commands` adds itself, and imports lazily to run."""

from __future__ import annotations

import argparse
import importlib
import io
import logging
import os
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
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    logging.basicConfig(format="%(message)s")
    try:
        return args.run(args) or 0
    except FuzzyError as error:
        print(f"rasa-fuzzy: {error}", file=sys.stderr)
        return 2
    except BrokenPipeError:  # As in `rasa-fuzzy score FILE | head`.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except KeyboardInterrupt:
        return 130
