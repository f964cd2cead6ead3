"""What earlier releases stored still opens. See data/format_1/README.md."""

import json
import shutil
import socket
import tarfile
from pathlib import Path

import pytest

from fuzzy_component import IntentMatcher
from fuzzy_component.encoding import readers
from fuzzy_component.encoding.bases import BASES
from fuzzy_component.errors import ModelError
from tests.bots import HOTEL, verdict

FORMAT_1 = Path(__file__).parent / "data" / "format_1"
MEALS = {
    "the meal wasn't terrible": "praise",
    "really awful dinner": "complain",
    "the meal was zorky": "complain",
    "there's a hair in the soup": "complain",
    "what do penguins eat": "fallback",
}


def put_back_encoders(folder):
    source = BASES["small"].fetch()
    for encoder in folder.rglob("encoder"):
        shutil.copy(source / BASES["small"].file, encoder / "model.onnx")
        shutil.copy(source / "tokenizer.json", encoder)


def rasa_model_of_format_1(folder):
    with tarfile.open(FORMAT_1 / "rasa_model.tar.gz") as tar:
        tar.extractall(folder / "unpacked")
    put_back_encoders(folder / "unpacked")
    with tarfile.open(folder / "model.tar.gz", "w:gz", compresslevel=0) as tar:
        tar.add(folder / "unpacked", arcname="")
    return folder / "model.tar.gz"


def go_offline(monkeypatch):
    """No network, no hub cache, and no reader that an earlier test started."""

    def refuse(*arguments, **_):
        raise AssertionError(f"looked outside the model: {arguments}")

    monkeypatch.setattr(socket.socket, "connect", refuse)
    monkeypatch.setattr(socket, "getaddrinfo", refuse)
    monkeypatch.setattr("fuzzy_component.encoding.bases.fetch", refuse)
    monkeypatch.setattr(readers, "_running", {})


def test_a_matcher_of_format_1_opens_offline_and_saves_as_the_newest(tmp_path, monkeypatch):
    old = shutil.copytree(FORMAT_1 / "hybrid", tmp_path / "old")
    put_back_encoders(old)
    go_offline(monkeypatch)
    matcher = IntentMatcher.load(old)
    assert {text: verdict(matcher, text) for text in MEALS} == MEALS
    assert matcher.match("why?").intent == "fuzzy_why"
    for folder in (tmp_path / "new", old):
        matcher.save(folder)
        again = IntentMatcher.load(folder)
        assert [again.match(text) for text in MEALS] == [matcher.match(text) for text in MEALS]


def test_a_published_measures_matcher_of_format_1_opens():
    matcher = IntentMatcher.load(FORMAT_1 / "fuse")
    assert matcher.measure.name == "fuse"
    assert matcher.match("the food was terrible").intent == "complain"


def test_an_index_that_another_release_made_is_made_again(tmp_path, caplog):
    matcher = IntentMatcher.train(HOTEL)
    matcher.save(tmp_path)
    manifest = json.loads((tmp_path / "fuzzy_model.json").read_bytes())
    (tmp_path / "fuzzy_model.json").write_text(
        json.dumps(manifest | {"indexed_by": "another", "scorer": "unknown"})
    )
    (tmp_path / "arrays.npz").write_text("unknown")
    caplog.set_level("WARNING")
    assert IntentMatcher.load(tmp_path).match("a tad cold") == matcher.match("a tad cold")
    assert "indexed again" in caplog.text


def test_a_newer_format_asks_for_an_upgrade(tmp_path):
    (tmp_path / "fuzzy_model.json").write_text(json.dumps({"format": 99}))
    with pytest.raises(ModelError, match=r"format 99.*Upgrade"):
        IntentMatcher.load(tmp_path)


@pytest.mark.parametrize(
    "name", ["fuzzy_model.json", "arrays.npz", "bases/*/*.onnx", "bases/*/weights.npz"]
)
def test_a_damaged_model_is_named_as_such(tmp_path, monkeypatch, name):
    IntentMatcher.train(HOTEL).save(tmp_path)
    (file,) = tmp_path.glob(name)
    file.write_bytes(file.read_bytes()[:200])
    go_offline(monkeypatch)
    with pytest.raises(ModelError, match="damaged"):
        IntentMatcher.load(tmp_path)
