import os
import shutil
import sys
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import settings

from fuzzy_component.digests import package_digest, text_digest
from rasa_bot.cli import main
from rasa_bot.installing.plan import demo_plan
from tests.processes import run

os.environ["RASA_TELEMETRY_ENABLED"] = "false"
os.environ["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
settings.register_profile("quick", derandomize=True, deadline=None, max_examples=100, database=None)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def trained_demo(pytestconfig):
    """The demo as `init` writes it, trained by stock Rasa once for all runs. It is read-only."""
    cache, sources = pytestconfig.cache.mkdir("demo"), demo_plan(Path("nowhere")).changes
    name = text_digest(package_digest() + "".join(change.after for change in sources))
    folder = cache / f"{abs(name):x}" / "demo"
    with FileLock(cache / "lock"):
        if not list(folder.glob("models/*.tar.gz")):
            for old in cache.glob("*/demo"):
                shutil.rmtree(old.parent)
            assert main(["init", str(folder)]) == 0
            run("rasa", "train", cwd=folder)
    return folder


@pytest.fixture
def demo_copy(trained_demo, tmp_path):
    return Path(shutil.copytree(trained_demo, tmp_path / "demo"))
