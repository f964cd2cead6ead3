"""Running the Rasa project in the current folder: training, the action server, and Rasa itself."""

from __future__ import annotations

import importlib.util
import json
import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import yaml

from fuzzy_component import project
from fuzzy_component.errors import FuzzyError, InputError
from rasa_bot import archives

LOOPBACK = "127.0.0.1"
_RASA = (sys.executable, "-m", "rasa_bot.quiet_rasa")
_START_SECONDS, _STOP_SECONDS = 120, 5
_ENVIRONMENT = {
    "RASA_TELEMETRY_ENABLED": "false",  # Also stops crash reports.
    "SANIC_HOST": LOOPBACK,  # The action server has no flag for this.
    "TF_CPP_MIN_LOG_LEVEL": "3",
    "SQLALCHEMY_SILENCE_UBER_WARNING": "1",
}


@dataclass(frozen=True)
class Bot:
    """A trained model whose action server is running."""

    model: Path
    endpoints: Path
    environment: dict[str, str]

    def run_rasa(self, command: str, *arguments: str) -> int:
        files = ("--model", str(self.model), "--endpoints", str(self.endpoints))
        with _process([*_RASA, command, *files, "--quiet", *arguments], self.environment) as rasa:
            return rasa.wait()


@contextmanager
def bot(model: Path | None = None) -> Iterator[Bot]:
    """The project's bot, ready for Rasa to serve. Leaving the block stops all that it started."""
    if importlib.util.find_spec("rasa") is None:
        raise FuzzyError(
            "This command needs Rasa 3.6, which runs on Python 3.10: install rasa-fuzzy there "
            "with its [rasa] extra."
        )
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda number, _: sys.exit(128 + number))
    environment = os.environ | _ENVIRONMENT
    model = archives.find(model) if model else _trained(environment)
    environment[archives.MODELS_VARIABLE] = str(model.resolve())
    endpoints = read_yaml(Path("endpoints.yml"))
    with ExitStack() as stack:
        if _has_local_actions(endpoints):
            port = stack.enter_context(_action_server(environment))
            endpoints["action_endpoint"] = {"url": f"http://{LOOPBACK}:{port}/webhook"}
        path = Path(stack.enter_context(tempfile.TemporaryDirectory()), "endpoints.yml")
        path.write_text(yaml.safe_dump(endpoints), "utf-8")
        yield Bot(model, path, environment)


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind((LOOPBACK, 0))
        return probe.getsockname()[1]


def read_yaml(path: Path) -> dict[str, Any]:
    try:
        return (yaml.safe_load(path.read_bytes()) or {}) if path.is_file() else {}
    except yaml.YAMLError as error:
        raise InputError(f"{path} is not valid YAML: {error}") from error


def _trained(environment: dict[str, str]) -> Path:
    """The model for the project as it stands, trained now unless the last one still fits."""
    if not Path("config.yml").is_file():
        raise InputError("There is no config.yml here. Run `rasa-fuzzy init` for a demo assistant.")
    record = project.WORK_FOLDER / "trained.json"
    last = json.loads(record.read_bytes()) if record.is_file() else {}
    if last.get("inputs") == _inputs() and Path(last["model"]).is_file():
        return Path(last["model"])
    print("Training...", flush=True)
    domain = "domain" if Path("domain").is_dir() else "domain.yml"
    with _process([*_RASA, "train", "--quiet", "--domain", domain], environment) as training:
        if training.wait():
            raise FuzzyError("Training failed, for the reason above.")
    model = archives.find(Path("models"))
    record.parent.mkdir(parents=True, exist_ok=True)
    record.write_text(json.dumps({"inputs": _inputs(), "model": str(model)}))
    return model


def _inputs() -> list[str]:
    pipeline = read_yaml(Path("config.yml")).get("pipeline") or []
    files = [Path(name) for name in ("config.yml", "domain.yml", "domain", "data")]
    return [
        project.digest(files),
        *(project.fingerprint(c) for c in pipeline if isinstance(c, dict)),
    ]


def _has_local_actions(endpoints: dict[str, Any]) -> bool:
    host = urlsplit((endpoints.get("action_endpoint") or {}).get("url") or "").hostname
    exists = Path("actions").is_dir() or Path("actions.py").is_file()
    return exists and host in (None, "localhost", LOOPBACK)


@contextmanager
def _action_server(environment: dict[str, str]) -> Iterator[int]:
    port, log = free_port(), project.WORK_FOLDER / "actions.log"
    log.parent.mkdir(parents=True, exist_ok=True)
    command = [sys.executable, "-m", "rasa_sdk", "--actions", "actions", "--port", str(port)]
    with (
        log.open("wb") as output,
        _process(
            command, environment, stdin=subprocess.DEVNULL, stdout=output, stderr=output
        ) as server,
    ):
        deadline = time.monotonic() + _START_SECONDS
        while not _listening(port):
            if server.poll() is not None or time.monotonic() > deadline:
                said = log.read_text(errors="replace").strip().splitlines()[-1:]
                raise FuzzyError(f"The action server did not start: {''.join(said)} (see {log}).")
            time.sleep(0.05)
        yield port


def _listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, port)) == 0


@contextmanager
def _process(
    command: list[str], environment: dict[str, str], **streams: Any
) -> Iterator[subprocess.Popen[bytes]]:
    process = subprocess.Popen(command, env=environment, **streams)
    try:
        yield process
    finally:
        process.terminate()
        try:
            process.wait(_STOP_SECONDS)
        except (subprocess.TimeoutExpired, KeyboardInterrupt):
            process.kill()
            process.wait()
