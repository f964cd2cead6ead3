"""Train the bot in this folder if needed, then talk to it in the terminal."""

from __future__ import annotations

import argparse
import os
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--model", type=Path, help="use this trained model, and train nothing")
    parser.add_argument("--debug", action="store_true", help="show Rasa's log and tracebacks")


def run(args: argparse.Namespace) -> None:
    import asyncio
    import secrets

    from fuzzy_component import project
    from rasa_bot import launch, operator

    # The shell and its action server need a token in common, even if only for this run.
    os.environ[operator.TOKEN_VARIABLE] = operator.token() or secrets.token_hex()
    with launch.bot(args.model, args.debug, project.WORK_FOLDER / "actions.log") as bot:
        from rasa_bot import shell

        # Importing Sanic chose uvloop, which leaves the terminal non-blocking and breaks `print`.
        asyncio.set_event_loop_policy(None)
        asyncio.run(shell.talk(bot))
