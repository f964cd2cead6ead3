"""The package as users install it, outside the checkout. Run with `make test-packaging`."""

import json
import os
import subprocess
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
UV = ROOT / ".tools" / "bin" / "uv"
# Nothing of the checkout or its environment may help.
CLEAN = {k: v for k, v in os.environ.items() if k not in ("PYTHONPATH", "VIRTUAL_ENV")}
LIBRARY = """
import json, numpy, sys
from fuzzy_component import IntentMatcher, degrees, impressions, similarity

pair = "it is very cold", "it is freezing"
IntentMatcher.train([("tasty food", "praise"), ("awful food", "complain")]).save("model")
print(json.dumps({
    "home": sys.modules["fuzzy_component"].__file__,
    "numpy": numpy.__version__,
    "scores": [similarity(*pair, measure=m) for m in ("hybrid", "fuse", "stasis", "tfidf")],
    "scale": degrees("the soup was not very hot")[0].scale,
    "impressions": [found.adjective for found in impressions("it is snowy")],
    "intent": IntentMatcher.load("model").match("the food was not tasty").intent,
}))
"""


def run(*command, cwd, status=0, env=CLEAN, typed=""):
    options = {"capture_output": True, "encoding": "utf-8", "timeout": 600}
    done = subprocess.run(command, cwd=cwd, env=env, input=typed, **options)
    assert done.returncode == status, done.stdout + done.stderr
    return done


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Built from the source archive, which thereby proves complete too."""
    folder = tmp_path_factory.mktemp("dist")
    run(UV, "build", "--out-dir", folder, cwd=ROOT)
    return next(folder.glob("*.whl"))


@pytest.fixture
def install(tmp_path_factory):
    """Installs the package in a new environment, and gives that one's `bin`."""

    def into(python, source, extra=""):
        venv = tmp_path_factory.getbasetemp() / f"python{python}"
        pyenv = CLEAN | {"PYENV_VERSION": python}  # Its shims hide any other version.
        run(UV, "venv", "--python", python, venv, cwd=venv.parent, env=pyenv)
        run(UV, "pip", "install", "--python", venv, f"rasa-fuzzy{extra} @ {source}", cwd=venv)
        return venv / "bin"

    return into


def test_the_wheel_holds_two_typed_packages_and_nothing_stray(wheel):
    files = zipfile.ZipFile(wheel).infolist()
    names = {file.filename for file in files}
    tops = {name.partition("/")[0] for name in names if ".dist-info/" not in name}
    assert tops == {"fuzzy_component", "rasa_bot"}
    assert {f"{top}/py.typed" for top in tops} <= names
    assert not [name for name in names if "__pycache__" in name or "/." in name or ".db" in name]
    assert sum(file.file_size for file in files) < 30_000_000


def test_without_rasa_the_library_and_commands_work_and_chat_says_what_it_needs(install, tmp_path):
    tools = install("3.14", f"git+{ROOT.as_uri()}")  # The last commit.
    command = tools / "rasa-fuzzy"
    got = json.loads(run(tools / "python", "-c", LIBRARY, cwd=tmp_path).stdout)
    assert tools.parent in Path(got["home"]).parents
    assert got["numpy"].startswith("2.")
    assert all(0 < score < 1 for score in got["scores"])
    assert (got["scale"], got["intent"]) == ("temperature", "complain")
    assert "cold" in got["impressions"]

    compared = run(command, "compare", "it is very cold", "it is freezing", "--json", cwd=tmp_path)
    assert json.loads(compared.stdout)["score"] == pytest.approx(got["scores"][0], abs=1e-3)
    run(command, "init", cwd=tmp_path)
    run(
        command,
        "audit",
        "--reader",
        "small",
        "--html",
        "audit.html",
        "--fail-on",
        "error",
        cwd=tmp_path,
    )
    assert "room_freezing" in (tmp_path / "audit.html").read_text("utf-8")
    refusal = run(command, "chat", cwd=tmp_path, status=2).stderr
    assert "[rasa]" in refusal and "3.10" in refusal


def test_with_rasa_init_then_chat(install, wheel, tmp_path):
    command = install("3.10", wheel.as_uri(), "[rasa]") / "rasa-fuzzy"
    run(command, "init", cwd=tmp_path)
    said = run(
        command, "chat", cwd=tmp_path, typed="it's absolutely freezing in here\nwhy?\n"
    ).stdout
    assert "°C" in said and '"absolutely' in said, said
