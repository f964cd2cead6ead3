import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from rasa_bot.cli import main

os.environ["RASA_TELEMETRY_ENABLED"] = "false"
os.environ["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
settings.register_profile("quick", derandomize=True, deadline=None, max_examples=100, database=None)
settings.load_profile("quick")


def run(*command, cwd, check=True):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=300)
    assert not check or done.returncode == 0, done.stdout + done.stderr
    return done


@pytest.fixture(scope="session")
def trained_demo(tmp_path_factory):
    """The demo assistant as `init` writes it, trained by stock Rasa. Treat it as read-only."""
    folder = tmp_path_factory.mktemp("demo")
    assert main(["init", str(folder)]) == 0
    run("rasa", "train", cwd=folder)
    return folder


@pytest.fixture
def demo_copy(trained_demo, tmp_path):
    return Path(shutil.copytree(trained_demo, tmp_path / "demo"))
