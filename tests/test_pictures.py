import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from fuzzy_component import degrees
from fuzzy_component.lexicon import Scale
from fuzzy_component.measures.base import Link
from rasa_bot import pictures

SCALE = Scale("temperature", ("cold", "hot"))


def test_a_hedge_is_drawn_at_the_values_that_were_read():
    [reading] = degrees("it is very cold")
    before, after = pictures.hedge_effect(SCALE, reading)["sets"]
    assert before[:2] == ["cold", pytest.approx(reading.entry.value, abs=0.011)]
    assert after[:2] == ["very cold", pytest.approx(reading.value, abs=0.011)]
    assert after[2:6] == pytest.approx(reading.fuzzy_set.upper, abs=0.0051)


@given(st.lists(st.floats(-1, 1), min_size=1, max_size=60, unique=True), st.data())
def test_a_thinned_scale_keeps_its_order_its_ends_and_the_marked_word(values, data):
    words = [(f"w{i}", value) for i, value in enumerate(sorted(values))]
    marked = data.draw(st.sampled_from(words))[0]
    drawn = pictures.words_on_scale(SCALE, reversed(words), [marked])["words"]
    names, positions, marks = zip(*drawn, strict=True)
    assert len(set(names)) == len(names) == min(11, len(words))
    assert {marked, words[0][0], words[-1][0]} <= set(names)
    assert list(positions) == sorted(positions) and names[marks.index(1)] == marked


def test_pictures_stay_small_and_are_plain_json_whatever_they_are_given():
    long, score = "word " * 400, np.float32(0.123456)
    drawn = [
        pictures.ranking(long, [(long, score)] * 100),
        pictures.alignment([Link(long, long, score)] * 100),
        pictures.words_on_scale(SCALE, [(long, score)] * 100),
        pictures.paths([long] * 100, [long] * 100),
    ]
    assert max(len(json.dumps(each, ensure_ascii=False)) for each in drawn) < 600


def test_a_long_path_still_shows_where_it_starts_and_ends():
    first, _ = pictures.paths(list("abcdefgh"), ["x", "h"])["paths"]
    assert first == ["a", "b", "c", "…", "h"]
