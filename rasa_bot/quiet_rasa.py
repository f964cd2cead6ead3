"""Rasa inside this process, set up as its own command line does, but without the noise."""

from __future__ import annotations

import gc
import logging
import os
import re
import sys
import warnings
from typing import TYPE_CHECKING, Any

from fuzzy_component.errors import FuzzyError

if TYPE_CHECKING:
    from pathlib import Path

# Forms and the fallback use these responses by name, which Rasa's validator overlooks.
_FALSE_ALARMS = re.compile(r"pkg_resources|utterance 'utter_(ask_.*|default)' is not used")


def start(debug: bool) -> None:
    """Import Rasa. Unless debugging, it will log only warnings and errors, without tracebacks."""
    hide_deprecations()
    # Imported modules live to the end, so searching them for garbage only slows start and exit.
    gc.disable()
    import rasa.engine.recipes.default_components  # noqa: F401
    from rasa.utils import common, log_utils
    from rasa.utils.tensorflow import environment

    gc.freeze()
    gc.enable()
    level = logging.DEBUG if debug else logging.WARNING
    logging.basicConfig(format="%(levelname)s: %(message)s", force=True)
    common.configure_logging_and_warnings(level, filter_repeated_logs=False)
    log_utils.configure_structlog(level)
    environment.setup_tf_environment()
    if not debug:
        logging.getLogger().handlers[0].addFilter(_without_traceback)
    sys.path.insert(1, os.getcwd())  # The project's own components and channels.


def hide_deprecations() -> None:
    # Filters won't do: importing Rasa or Sanic switches these warnings back on.
    warnings.showwarning = _log_unless_noise  # type: ignore[assignment]


def train(domain: Path) -> str:
    """Do what `rasa train` does, and return the model's path."""
    from rasa.__main__ import create_argument_parser
    from rasa.cli.train import run_training

    try:
        model = run_training(
            create_argument_parser().parse_args(["train", "--domain", str(domain)])
        )
    except SystemExit as stop:
        if stop.code != 1:  # Rasa's validation exits with 1; any other code is from a signal.
            raise
        model = None
    if not model:
        raise FuzzyError("Training failed, for the reason above.")
    return model


def _log_unless_noise(message: Any, category: type[Warning], *where: Any) -> None:
    noise = issubclass(category, DeprecationWarning | FutureWarning | ResourceWarning)
    if not noise and not _FALSE_ALARMS.search(str(message)):
        logging.getLogger("rasa").warning("%s", message)


def _without_traceback(record: logging.LogRecord) -> bool:
    if record.exc_info:
        record.msg, record.args = f"{record.getMessage()} ({record.exc_info[1]})", ()
        record.exc_info = None
    return True
