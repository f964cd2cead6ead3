"""Rasa's own command line and agent, run in this process so that Rasa is imported once."""

import asyncio
import logging
import sys
import tarfile
import uuid
import warnings

import pytest


@pytest.fixture(scope="session")
def rasa():
    """Runs a `rasa` command in the current folder, and gives its exit status."""
    from rasa.__main__ import main

    def run(*arguments):
        root = logging.getLogger()
        handlers, level = root.handlers[:], root.level
        with pytest.MonkeyPatch.context() as patch, warnings.catch_warnings():
            patch.setattr(sys, "argv", ["rasa", *arguments])
            # Rasa puts the project on the path, where its `tests` would shadow this one.
            patch.setattr(sys, "path", sys.path[:])
            # Compressing the encoders would take longer than most of these trainings.
            patch.setattr(tarfile.TarFile.gzopen.__func__, "__defaults__", ("r", None, 0))
            try:
                main()
            except SystemExit as stop:
                return stop.code or 0
            finally:
                root.handlers[:] = handlers
                root.setLevel(level)
                for handler in handlers:  # Rasa's filter would hide a warning that was seen before.
                    handler.filters.clear()
        return 0

    return run


class Bot:
    def __init__(self, models="models", actions=None):
        from rasa.core.agent import Agent
        from rasa.utils.endpoints import EndpointConfig

        self.agent = Agent.load(str(models), action_endpoint=actions and EndpointConfig(actions))
        self.restart()

    def restart(self):
        self.sender = uuid.uuid4().hex

    def parse(self, text):
        return asyncio.run(self.agent.parse_message(text))

    def say(self, text):
        replies = asyncio.run(self.agent.handle_text(text, sender_id=self.sender))
        return [reply["text"] for reply in replies]

    def slot(self, name):
        return asyncio.run(self.agent.tracker_store.retrieve(self.sender)).get_slot(name)


@pytest.fixture(scope="session")
def load_bot():
    return Bot
