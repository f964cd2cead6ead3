"""The project's action server as a child process, started again whenever it dies."""

from __future__ import annotations

import logging
import os
import socket
import subprocess
import sys
import threading
import time
from pathlib import Path

from fuzzy_component.errors import FuzzyError
from rasa_bot import metrics

logger = logging.getLogger(__name__)

LOOPBACK = "127.0.0.1"
_START_SECONDS, _STOP_SECONDS = 120, 5
_FIRST_PAUSE, _LONGEST_PAUSE = 0.5, 30.0


class ActionServer:
    def __init__(self, log: Path | None, debug: bool) -> None:
        """It writes to `log`, or else to this process's own streams."""
        self.port, self._log, self._debug = free_port(), log, debug
        self._stopping, self._changing = threading.Event(), threading.Lock()
        if log:
            log.parent.mkdir(parents=True, exist_ok=True)
        self._output = log.open("wb") if log else None
        self._process = self._start()

    def _start(self) -> subprocess.Popen[bytes]:
        command = [sys.executable, "-m", "rasa_bot.action_server", "--actions", "actions"]
        # An empty --cors allows no origin, where the SDK would allow them all.
        command += ["--port", str(self.port), "--debug" if self._debug else "--quiet", "--cors"]
        return subprocess.Popen(
            command,
            env=os.environ | {"SANIC_HOST": LOOPBACK},  # It has no flag for this.
            stdin=subprocess.PIPE,
            stdout=self._output,
            stderr=self._output,
        )

    def is_ready(self) -> bool:
        with socket.socket() as probe:
            return probe.connect_ex((LOOPBACK, self.port)) == 0

    def wait_until_ready(self) -> None:
        """From then on it is kept running. One that can't start at all is the builder's to mend."""
        deadline = time.monotonic() + _START_SECONDS
        while not self.is_ready():
            if self._process.poll() is not None or time.monotonic() > deadline:
                raise FuzzyError(f"The action server did not start{self._reason()}")
            time.sleep(0.05)
        threading.Thread(target=self._keep_running, name="actions", daemon=True).start()

    def _reason(self) -> str:
        if self._log is None:
            return ", for the reason above."
        said = self._log.read_text(errors="replace").strip().splitlines()[-1:]
        return f": {''.join(said)} (see {self._log})."

    def _keep_running(self) -> None:
        pause = _FIRST_PAUSE
        while True:
            started, status = time.monotonic(), self._process.wait()
            pause = _FIRST_PAUSE if time.monotonic() - started > 2 * _LONGEST_PAUSE else pause
            if self._stopping.wait(pause):
                return
            logger.warning("The action server ended with status %d, and is restarted.", status)
            metrics.RESTARTS.inc()
            with self._changing:
                self._process = self._process if self._stopping.is_set() else self._start()
            pause = min(2 * pause, _LONGEST_PAUSE)

    def close(self) -> None:
        with self._changing:
            self._stopping.set()
        self._process.terminate()
        try:
            self._process.wait(_STOP_SECONDS)
        except (subprocess.TimeoutExpired, KeyboardInterrupt):
            self._process.kill()
            self._process.wait()
        if self._output:
            self._output.close()


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind((LOOPBACK, 0))
        return probe.getsockname()[1]
