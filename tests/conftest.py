import os
import shutil
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from rasa_bot.cli import main
from tests.processes import run

os.environ["RASA_TELEMETRY_ENABLED"] = "false"
os.environ["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
settings.register_profile("quick", derandomize=True, deadline=None, max_examples=100, database=None)
settings.load_profile("quick")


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
