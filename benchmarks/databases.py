"""Redis and PostgreSQL servers on loopback, for benchmarks and tests."""

from __future__ import annotations

import os
import shutil
import signal
import socket
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import yaml

from benchmarks.serving import eventually
from rasa_bot.supervisor import LOOPBACK, free_port

_DEPLOYED = Path(__file__).parents[1] / "deploy" / "endpoints.yml"
# PostgreSQL refuses to run as root.
_OWNER: dict[str, Any] = {"user": "postgres"} if os.geteuid() == 0 else {}
_QUIET: dict[str, Any] = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


def _program(name: str) -> str:
    debian = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))
    found = debian[-1] if debian else shutil.which(name)
    assert found, f"{name} is missing. Install the packages postgresql and redis-server."
    return str(found)


class Postgres:
    def __init__(self, folder: str) -> None:
        self.folder, self.port = folder, free_port()
        self.url = f"postgresql://bot@{LOOPBACK}:{self.port}/postgres"
        if _OWNER:
            shutil.chown(folder, **_OWNER)
        create = [_program("initdb"), "--username=bot", "--auth=trust", "-EUTF8", "--no-sync"]
        subprocess.run([*create, folder], check=True, cwd=folder, **_QUIET, **_OWNER)

    def start(self) -> None:
        where = ["-h", LOOPBACK, "-p", str(self.port)]
        serve = [_program("postgres"), "-D", self.folder, *where, "-k", ""]
        self._process = subprocess.Popen(serve, cwd=self.folder, **_QUIET, **_OWNER)
        eventually(lambda: not subprocess.call([_program("pg_isready"), *where], **_QUIET))

    def crash(self) -> None:
        """Stop at once, with no checkpoint."""
        self._process.send_signal(signal.SIGQUIT)
        self._process.wait(60)


@contextmanager
def postgres() -> Iterator[Postgres]:
    # Not under pytest's folder, which the user postgres can't enter.
    with tempfile.TemporaryDirectory() as folder:
        server = Postgres(folder)
        try:
            server.start()
            yield server
        finally:
            server.crash()


@contextmanager
def redis() -> Iterator[int]:
    port = free_port()
    command = [_program("redis-server"), "--bind", LOOPBACK, "--port", str(port), "--save", ""]

    def listening() -> bool:
        with socket.socket() as probe:
            return probe.connect_ex((LOOPBACK, port)) == 0

    with subprocess.Popen(command, **_QUIET) as server:
        try:
            eventually(listening)
            yield port
        finally:
            server.terminate()


def replica_of(project: Path, folder: Path, trackers: Postgres, locks: int) -> Path:
    """A copy of a trained project, with the Compose file's stores moved to these servers."""
    shutil.copytree(project, folder, ignore=shutil.ignore_patterns(".rasa", "*.db*"))
    stores = yaml.safe_load(_DEPLOYED.read_bytes())
    stores["tracker_store"] |= {"url": LOOPBACK, "port": trackers.port, "db": "postgres"}
    stores["tracker_store"]["password"] = "unchecked"
    stores["lock_store"] |= {"url": LOOPBACK, "port": locks}
    (folder / "endpoints.yml").write_text(yaml.safe_dump(stores))
    return folder
