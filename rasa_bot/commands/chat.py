"""Train the bot in this folder if needed, then talk to it in the Rasa shell."""

from __future__ import annotations

import argparse
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--model", type=Path, help="use this trained model, and train nothing")


def run(args: argparse.Namespace) -> int:
    from rasa_bot import launch

    with launch.bot(args.model) as bot:
        return bot.run_rasa("shell", "-i", launch.LOOPBACK, "-p", str(launch.free_port()))
