"""Running `rasa-fuzzy serve` for the tests."""

import os
import re
import shutil
import subprocess
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import pytest

from rasa_bot.operator import TOKEN_VARIABLE

TOKEN = "a-token-for-these-tests"
ENVIRONMENT = {TOKEN_VARIABLE: TOKEN, "TRACKER_FILE": "trackers.db"}
needs_proc = pytest.mark.skipif(not Path("/proc/net/tcp").exists(), reason="reads Linux's /proc")


@dataclass(frozen=True)
class Served:
    url: str
    folder: Path
    process: subprocess.Popen

    @property
    def log(self):
        return (self.folder / "serve.log").read_text()


def plain_bot(folder):
    return Path(shutil.copytree(Path(__file__).parent / "bots" / "plain", folder / "plain"))


def eventually(check, seconds=120):
    deadline = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.05)
    return result


@contextmanager
def served(folder, *options):
    log = folder / "serve.log"
    with log.open("w") as output:
        process = subprocess.Popen(
            ["rasa-fuzzy", "serve", "--port", "0", *options],
            cwd=folder,
            env=os.environ | ENVIRONMENT,
            stdout=output,
            stderr=output,
        )

    def announced():
        assert process.poll() is None, log.read_text()
        return re.search(r"(?:Chat|Listening) at (\S+)/ ", log.read_text())

    try:
        yield Served(eventually(announced)[1], folder, process)
    finally:
        process.terminate()
        process.wait(60)


def children_of(pid):
    return [int(child) for child in Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
    except OSError:
        return False


def listening_hosts(pid):
    """The addresses, as /proc spells them, on which a process listens."""
    links = {os.path.realpath(fd).rpartition("/")[2] for fd in Path(f"/proc/{pid}/fd").iterdir()}
    tables = [Path("/proc/net/tcp"), Path("/proc/net/tcp6")]
    rows = [line.split() for t in tables if t.exists() for line in t.read_text().splitlines()[1:]]
    return [r[1].split(":")[0] for r in rows if r[3] == "0A" and f"socket:[{r[9]}]" in links]
