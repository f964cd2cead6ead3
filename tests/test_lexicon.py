import contextlib

import numpy as np
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from fuzzy_component import Lexicon, degrees, similarity
from fuzzy_component.errors import LexiconError
from fuzzy_component.lexicon import builtin, default_lexicon

OWN = """\
version: 1
scales:
  crunch: {ends: [soggy, crunchy], good: high}
words:
  crunchy: {scale: crunch, value: 0.6}
  cold: {scale: temperature, value: -0.7}
  off the charts: {scale: quality, value: 0.95}
hedges:
  well proper: {kind: intensifier, strength: 0.4}
  very: {strength: 0.1}
synonyms:
  on the fritz: broken
"""


@pytest.fixture
def load(tmp_path):
    def load(text, encoding="utf-8"):
        (tmp_path / "lexicon.yml").write_text(text, encoding)
        return Lexicon.load(tmp_path / "lexicon.yml")

    return load


def test_a_user_adds_and_overrides_scales_words_and_hedges(load):
    lexicon = load(OWN)
    texts = ["not crunchy", "cold", "very big", "well proper big", "it is off the charts"]
    found = [(r.scale, round(r.value, 2)) for text in texts for r in degrees(text, lexicon=lexicon)]
    assert found[1:] == [("temperature", -0.7), ("size", 0.6), ("size", 0.9), ("quality", 0.95)]
    assert found[0][0] == "crunch" and found[0][1] < 0
    assert similarity("the TV is on the fritz", "the TV is broken", lexicon=lexicon) == 1
    assert degrees("cold")[0].value == -0.55


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_as_people_save_it(load, encoding):
    typed = "Words:\r\n\r\n  Parky:\r\n    Scale: Temperature\r\n    Value: -0,7\r\n"
    assert degrees("parky", lexicon=load(typed, encoding))[0].value == -0.7


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("words: {icy: {scale: temprature, value: -1}}", "did you mean 'temperature'"),
        ("words: {icy: {scale: temperature, value: -7}}", "icy: value is '-7'"),
        ("words: {icy: {scale: temperature}}", "icy: value is missing"),
        ("words: {icy: {scale: temperature, value: -0,7}}", "icy"),
        ("word: {}", "did you mean 'words'"),
        ("hedges: {mega: {kind: downtoner, strength: 0.3}}", "from -0.49 to 0"),
        ("words:\n  a: {scale: size, value: 1}\n  A: {scale: size, value: 0}", "line 3 repeats"),
        ("words: [icy", "line 1"),
        ("version: 2", "upgrade"),
    ],
)
def test_a_mistake_is_named(load, text, cause):
    with pytest.raises(LexiconError, match=cause):
        load(text)


KEYS = st.sampled_from(
    "words hedges scales synonyms likeness scale value kind strength".split()
    + "upper lower ends cues size good".split()
)
TREES = st.recursive(
    KEYS | st.floats() | st.text(max_size=3) | st.none(),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(KEYS | st.text(max_size=2), inner),
)


@given(TREES.map(yaml.safe_dump) | st.text())
def test_any_file_loads_or_raises_a_lexicon_error(tmp_path_factory, text):
    path = tmp_path_factory.getbasetemp() / "fuzzed.yml"
    path.write_text(text, "utf-8")
    with contextlib.suppress(LexiconError):
        assert all(-1 <= r.value <= 1 for r in degrees("not very big", lexicon=Lexicon.load(path)))


def test_every_anchor_is_a_valid_set_with_a_source():
    x = np.linspace(-1, 1, 101)
    for word in builtin.anchors():
        for entry in default_lexicon().senses(word):
            lower, upper = entry.fuzzy_set.membership(x)
            assert entry.source and (lower <= upper + 1e-9).all()
            assert entry.fuzzy_set.value == pytest.approx(entry.value, abs=0.005)


def test_peoples_ratings_are_used_and_credited():
    assert default_lexicon().senses("likely")[0].source == "perceptions survey"
    assert "VADER" in default_lexicon().senses("good")[0].source


@pytest.mark.parametrize("mistake", ["  a: {scale: size\n  b: 1", "\ta: 1", "  a: b: c"])
def test_a_yaml_mistake_takes_one_line_with_its_place(tmp_path, mistake):
    (tmp_path / "lexicon.yml").write_text(f"words:\n{mistake}\n")
    with pytest.raises(LexiconError, match=r"^[^\n]*, line 2[^\n]*colon\.$"):
        Lexicon.load(tmp_path / "lexicon.yml")
