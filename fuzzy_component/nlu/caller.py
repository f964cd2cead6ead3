"""What Rasa is doing with a component. Rasa 3.6 tells a component none of these, but runs it on
the caller's own stack, from the command line and from the Python API alike.
"""

from __future__ import annotations

from traceback import walk_stack

from rasa.engine.graph import GraphModelConfiguration

_TESTING = ("rasa.model_testing", "rasa.cli.test", "rasa.nlu.test", "rasa.core.test")


def assistant_id() -> str:
    """That of the configuration which Rasa's trainer was given, and writes into the model."""
    for frame, _ in walk_stack(None):
        if isinstance(found := frame.f_locals.get("model_configuration"), GraphModelConfiguration):
            return str(found.assistant_id or "default")
    return "default"


def is_testing() -> bool:
    return _is_within(*_TESTING)


def is_testing_stories() -> bool:
    return _is_within("rasa.core.test")


def _is_within(*modules: str) -> bool:
    return any(frame.f_globals.get("__name__") in modules for frame, _ in walk_stack(None))
