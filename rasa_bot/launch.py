"""Running the Rasa project in the current folder: its model, its action server, and the agent.

Rasa runs in this process, so that training and serving share one slow import.
"""

from __future__ import annotations

import asyncio
import importlib.util
import logging
import os
import signal
import sys
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import ExitStack, asynccontextmanager, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from fuzzy_component.errors import FuzzyError, InputError, ModelError
from fuzzy_component.project import read_yaml
from rasa_bot import archives, quiet_rasa
from rasa_bot.supervisor import LOOPBACK, ActionServer

if TYPE_CHECKING:
    from rasa.core.agent import Agent
    from rasa.core.utils import AvailableEndpoints

logger = logging.getLogger(__name__)

_ENDPOINTS = Path("endpoints.yml")
_ENVIRONMENT = {
    "RASA_TELEMETRY_ENABLED": "false",  # Also stops crash reports.
    "TF_CPP_MIN_LOG_LEVEL": "3",
    "SQLALCHEMY_SILENCE_UBER_WARNING": "1",
}


@dataclass(frozen=True)
class Bot:
    """A trained model, and the action server that was started for it."""

    model: Path
    actions: ActionServer | None
    stop_if_asked: Callable[[], None]

    def is_ready(self) -> bool:
        return self.actions is None or self.actions.is_ready()

    @asynccontextmanager
    async def agent(self, remember: bool = False) -> AsyncIterator[Agent]:
        """The loaded model, joined to the stores and other services in endpoints.yml.

        With `remember`, conversations are kept on disk even if that names no tracker store.
        """
        from rasa.core.agent import load_agent
        from rasa.shared.data import TrainingType
        from rasa.utils.endpoints import EndpointConfig

        services = endpoints()
        if services.model:
            logger.warning("The model server in %s is not used: %s is run.", _ENDPOINTS, self.model)
            services.model = None
        if self.actions:
            services.action = services.action or EndpointConfig()
            services.action.url = f"http://{LOOPBACK}:{self.actions.port}/webhook"
        if remember and not services.tracker_store:
            services.tracker_store = EndpointConfig(type="rasa_bot.conversations.LocalStore")
        loop = asyncio.get_running_loop()
        agent = await load_agent(str(self.model), endpoints=services, loop=loop)
        self.stop_if_asked()
        if not agent.is_ready():
            raise ModelError(f"Rasa could not load {self.model}, for the reason above.")
        if agent.processor.model_metadata.training_type == TrainingType.NLU:
            raise ModelError(
                f"{self.model} has no rules or stories, so it can't reply. Add some, or see how "
                "it classifies with `rasa shell nlu`."
            )
        # Rasa wraps the store so that, when it fails, a turn is answered as a stranger's and lost.
        agent.tracker_store = agent.processor.tracker_store = agent.tracker_store._tracker_store
        if self.actions:
            self.actions.wait_until_ready()
        try:
            yield agent
        finally:
            if agent.tracker_store.event_broker:
                await agent.tracker_store.event_broker.close()


def need_rasa() -> None:
    if importlib.util.find_spec("rasa") is None:
        raise FuzzyError(
            "This command needs Rasa 3.6, which runs on Python 3.10: install rasa-fuzzy there "
            "with its [rasa] extra."
        )
    os.environ.update(_ENVIRONMENT)


def endpoints() -> AvailableEndpoints:
    from rasa.core.utils import AvailableEndpoints

    return AvailableEndpoints.read_endpoints(_ENDPOINTS if _ENDPOINTS.is_file() else None)


@contextmanager
def bot(model: Path | None, debug: bool, action_log: Path | None = None) -> Iterator[Bot]:
    """The project's bot. Leaving the block stops all that it started."""
    need_rasa()
    if model is None and not Path("config.yml").is_file():
        raise InputError("There is no config.yml here. Run `rasa-fuzzy init` for a demo assistant.")
    stop_if_asked = _stop_on_signals()
    with ExitStack() as stack:

        def with_actions(model: Path) -> Bot:
            stop_if_asked()
            os.environ[archives.MODELS_VARIABLE] = str(model.resolve())
            actions = ActionServer(action_log, debug) if _has_local_actions() else None
            return Bot(model, actions and stack.enter_context(closing(actions)), stop_if_asked)

        # With a model at hand, the action server starts while Rasa is being imported.
        ready = with_actions(archives.find(model)) if model else None
        print("Loading..." if ready else "Starting...", flush=True)
        try:
            quiet_rasa.start(debug)
        finally:
            stop_if_asked()
        from rasa.shared.exceptions import RasaException

        from rasa_bot.freshness import current_model

        try:
            yield ready or with_actions(current_model())
        except RasaException as error:
            if debug:
                raise
            raise FuzzyError(str(error)) from error


def _stop_on_signals() -> Callable[[], None]:
    """Gives a call that stops again, as a library may swallow the exception, or replace it."""
    received: list[int] = []

    def stop_if_asked() -> None:
        if received:
            sys.exit(128 + received[0])

    def stop(number: int, _: Any) -> None:
        received.append(number)
        stop_if_asked()

    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        number = getattr(signal, name, None)
        if number and signal.getsignal(number) != signal.SIG_IGN:  # `nohup` must keep working.
            signal.signal(number, stop)
    return stop_if_asked


def _has_local_actions() -> bool:
    endpoint = read_yaml(_ENDPOINTS).get("action_endpoint") or {}
    if not isinstance(endpoint, dict):
        raise InputError(f"In {_ENDPOINTS}, action_endpoint needs an indented `url:` line.")
    host = urlsplit(os.path.expandvars(endpoint.get("url") or "")).hostname
    exists = Path("actions").is_dir() or Path("actions.py").is_file()
    return exists and host in (None, "localhost", LOOPBACK)
