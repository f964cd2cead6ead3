"""Redis and PostgreSQL servers of the tests' own, on loopback."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from serving import eventually

from rasa_bot.supervisor import free_port

# PostgreSQL refuses to run as root.
OWNER = {"user": "postgres"} if os.geteuid() == 0 else {}
QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


def program(name):
    debian = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))
    found = debian[-1] if debian else shutil.which(name)
    assert found, f"{name} is missing. Install the packages postgresql and redis-server."
    return str(found)


class Postgres:
    def __init__(self, folder):
        self.folder, self.port = folder, free_port()
        self.url = f"postgresql://bot@127.0.0.1:{self.port}/postgres"
        if OWNER:
            shutil.chown(folder, **OWNER)
        create = [
            program("initdb"),
            "--username=bot",
            "--auth=trust",
            "-EUTF8",
            "--no-sync",
            folder,
        ]
        subprocess.run(create, check=True, cwd=folder, **QUIET, **OWNER)

    def start(self):
        where = ["-h", "127.0.0.1", "-p", str(self.port)]
        serve = [program("postgres"), "-D", self.folder, *where, "-k", ""]
        self.process = subprocess.Popen(serve, cwd=self.folder, **QUIET, **OWNER)
        eventually(lambda: not subprocess.call([program("pg_isready"), *where], **QUIET))

    def crash(self):
        """Stop at once, with no checkpoint."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait(60)


@contextmanager
def postgres():
    # Not under pytest's folder, which the user postgres can't enter.
    with tempfile.TemporaryDirectory() as folder:
        server = Postgres(folder)
        try:
            server.start()
            yield server
        finally:
            server.crash()


@contextmanager
def redis():
    port = free_port()
    command = [program("redis-server"), "--bind", "127.0.0.1", "--port", str(port), "--save", ""]

    def listening():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen(command, **QUIET) as server:
        try:
            eventually(listening)
            yield port
        finally:
            server.terminate()
