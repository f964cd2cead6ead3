"""Running the Rasa project in the current folder: training, the action server, and the agent.

Rasa runs in this process, so that training and serving share one slow import.
"""

from __future__ import annotations

import asyncio
import importlib.util
import json
import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from fuzzy_component.digests import digest
from fuzzy_component.errors import FuzzyError, InputError, ModelError
from fuzzy_component.project import WORK_FOLDER, fingerprint, read_yaml
from rasa_bot import archives, quiet_rasa

if TYPE_CHECKING:
    from rasa.core.agent import Agent

LOOPBACK = "127.0.0.1"
_ENDPOINTS = Path("endpoints.yml")
_START_SECONDS, _STOP_SECONDS = 120, 5
_ENVIRONMENT = {
    "RASA_TELEMETRY_ENABLED": "false",  # Also stops crash reports.
    "TF_CPP_MIN_LOG_LEVEL": "3",
    "SQLALCHEMY_SILENCE_UBER_WARNING": "1",
}


@dataclass(frozen=True)
class ActionServer:
    process: subprocess.Popen[bytes]
    port: int
    log: Path | None

    def wait_until_ready(self) -> None:
        deadline = time.monotonic() + _START_SECONDS
        while not _listening(self.port):
            if self.process.poll() is not None or time.monotonic() > deadline:
                raise FuzzyError(f"The action server did not start{self._reason()}")
            time.sleep(0.05)

    def _reason(self) -> str:
        if self.log is None:
            return ", for the reason above."
        said = self.log.read_text(errors="replace").strip().splitlines()[-1:]
        return f": {''.join(said)} (see {self.log})."


@dataclass(frozen=True)
class Bot:
    """A trained model, and the action server that was started for it."""

    model: Path
    actions: ActionServer | None

    @asynccontextmanager
    async def agent(self) -> AsyncIterator[Agent]:
        """The loaded model, joined to the stores and other services in endpoints.yml."""
        from rasa.core.agent import load_agent
        from rasa.core.utils import AvailableEndpoints
        from rasa.shared.data import TrainingType
        from rasa.utils.endpoints import EndpointConfig

        endpoints = AvailableEndpoints.read_endpoints(_ENDPOINTS if _ENDPOINTS.is_file() else None)
        if self.actions:
            endpoints.action = endpoints.action or EndpointConfig()
            endpoints.action.url = f"http://{LOOPBACK}:{self.actions.port}/webhook"
        loop = asyncio.get_running_loop()
        agent = await load_agent(str(self.model), endpoints=endpoints, loop=loop)
        if not agent.is_ready():
            raise ModelError(f"Rasa could not load {self.model}, for the reason above.")
        if agent.processor.model_metadata.training_type == TrainingType.NLU:
            raise ModelError(
                f"{self.model} has no rules or stories, so it can't reply. Add some, or see how "
                "it classifies with `rasa shell nlu`."
            )
        if self.actions:
            self.actions.wait_until_ready()
        try:
            yield agent
        finally:
            if agent.tracker_store.event_broker:
                await agent.tracker_store.event_broker.close()


@contextmanager
def bot(model: Path | None, debug: bool, action_log: Path | None = None) -> Iterator[Bot]:
    """The project's bot. Leaving the block stops all that it started.

    The action server writes to `action_log`, or else to this process's own streams.
    """
    if importlib.util.find_spec("rasa") is None:
        raise FuzzyError(
            "This command needs Rasa 3.6, which runs on Python 3.10: install rasa-fuzzy there "
            "with its [rasa] extra."
        )
    for name in ("SIGTERM", "SIGHUP"):
        number = getattr(signal, name, None)
        if number and signal.getsignal(number) == signal.SIG_DFL:  # `nohup` must keep working.
            signal.signal(number, lambda number, _: sys.exit(128 + number))
    os.environ.update(_ENVIRONMENT)
    model = archives.find(model) if model else _last_trained()
    print("Loading..." if model else "Training...", flush=True)
    with ExitStack() as stack:

        def with_actions(model: Path) -> Bot:
            os.environ[archives.MODELS_VARIABLE] = str(model.resolve())
            if not _has_local_actions():
                return Bot(model, None)
            return Bot(model, stack.enter_context(_action_server(action_log, debug)))

        # With a model at hand, the action server starts while Rasa is being imported.
        ready = with_actions(model) if model else None
        quiet_rasa.start(debug)
        from rasa.shared.exceptions import RasaException

        try:
            yield ready or with_actions(_train())
        except RasaException as error:
            if debug:
                raise
            raise FuzzyError(str(error)) from error


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind((LOOPBACK, 0))
        return probe.getsockname()[1]


def _record() -> Path:
    return WORK_FOLDER / "trained.json"


def _last_trained() -> Path | None:
    """The model that was last trained here, if the project has not changed since."""
    if not Path("config.yml").is_file():
        raise InputError("There is no config.yml here. Run `rasa-fuzzy init` for a demo assistant.")
    last = read_yaml(_record())
    fits = last.get("inputs") == _inputs() and Path(last["model"]).is_file()
    return Path(last["model"]) if fits else None


def _train() -> Path:
    model = quiet_rasa.train(Path("domain" if Path("domain").is_dir() else "domain.yml"))
    _record().parent.mkdir(parents=True, exist_ok=True)
    _record().write_text(json.dumps({"version": 1, "inputs": _inputs(), "model": model}))
    return Path(model)


def _inputs() -> list[str]:
    pipeline = read_yaml(Path("config.yml")).get("pipeline") or []
    files = [Path(name) for name in ("config.yml", "domain.yml", "domain", "data")]
    return [
        digest(files),
        *(fingerprint(c) for c in pipeline if isinstance(c, dict)),
    ]


def _has_local_actions() -> bool:
    endpoint = read_yaml(_ENDPOINTS).get("action_endpoint") or {}
    if not isinstance(endpoint, dict):
        raise InputError(f"In {_ENDPOINTS}, action_endpoint needs an indented `url:` line.")
    host = urlsplit(os.path.expandvars(endpoint.get("url") or "")).hostname
    exists = Path("actions").is_dir() or Path("actions.py").is_file()
    return exists and host in (None, "localhost", LOOPBACK)


@contextmanager
def _action_server(log: Path | None, debug: bool) -> Iterator[ActionServer]:
    port = free_port()
    command = [sys.executable, "-m", "rasa_bot.action_server", "--actions", "actions"]
    # An empty --cors allows no origin, where the SDK would allow them all.
    command += ["--port", str(port), "--debug" if debug else "--quiet", "--cors"]
    with ExitStack() as stack:
        output = None
        if log:
            log.parent.mkdir(parents=True, exist_ok=True)
            output = stack.enter_context(log.open("wb"))
        process = subprocess.Popen(
            command,
            env=os.environ | {"SANIC_HOST": LOOPBACK},  # It has no flag for this.
            stdin=subprocess.PIPE,
            stdout=output,
            stderr=output,
        )
        stack.callback(_stop, process)
        yield ActionServer(process, port, log)


def _listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, port)) == 0


def _stop(process: subprocess.Popen[bytes]) -> None:
    process.terminate()
    try:
        process.wait(_STOP_SECONDS)
    except (subprocess.TimeoutExpired, KeyboardInterrupt):
        process.kill()
        process.wait()
