import gc
import json
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fuzzy_component import compare, degrees, make_measure, similarity
from fuzzy_component.errors import InputError
from fuzzy_component.lexicon import builtin
from fuzzy_component.reading import Reader
from rasa_bot.cli import main

HEDGES = sorted(builtin.hedges("before") | builtin.hedges("after"))
GLUE = "the room food is was I it but , . and or nor want to how be could don't ?".split()
PARTS = st.sampled_from(sorted(builtin.anchors())) | st.sampled_from(HEDGES) | st.sampled_from(GLUE)
TEXTS = st.lists(PARTS, max_size=10).map(" ".join) | st.text(max_size=30)


@given(TEXTS, TEXTS)
def test_similarity_is_symmetric_bounded_and_one_for_the_same_text(a, b):
    assert 0 <= similarity(a, b) == similarity(b, a) == compare(a, b).score <= 1
    assert similarity(a, a) == 1


@given(st.lists(TEXTS, min_size=20, max_size=20))
def test_any_text_reads_to_spans_and_values_in_range(texts):
    for text in texts:
        for reading in degrees(text, reader="rules"):
            low, high = reading.interval
            assert -1 <= low <= reading.value <= high <= 1 and abs(reading.approval) <= 1
            assert text[reading.start : reading.end] == reading.text


@pytest.mark.parametrize("hedge", ["very", "really", "extremely", "so", "quite", "super"])
def test_an_intensifier_never_weakens_a_word(hedge):
    for word in builtin.anchors():
        for plain in degrees(f"it is {word}", reader="rules"):
            for hedged in degrees(f"it is {hedge} {word}", reader="rules"):
                assert hedged.word != plain.word or hedged.value * plain.value >= plain.value**2


@pytest.mark.parametrize(
    ("text", "nearer", "further"),
    [
        ("it is very cold", "it is freezing", "it is slightly cold"),
        ("it is very cold", "it is slightly cold", "it is very hot"),
        ("the meal was not good", "the meal was bad", "the meal was good"),
        ("he is not honest", "he is dishonest", "he is not dishonest"),
        ("great food, awful service", "excellent food, poor service", "awful food, great service"),
        ("I did not win", "I lost", "I did win"),
        ("it is hot", "it is cold", "my invoice has a wrong address"),
    ],
)
def test_degree_and_negation_count(text, nearer, further):
    assert similarity(text, nearer) > similarity(text, further)


def test_a_batch_scores_as_single_calls_do():
    pairs = [(f"room {n} is cold", "it is not warm") for n in range(300)]
    assert list(make_measure().score_pairs(pairs))[::50] == [similarity(*p) for p in pairs[::50]]


@pytest.mark.slow
def test_memory_stays_flat_once_the_caches_are_full():
    reader = Reader()

    def read(start, stop):
        for n in range(start, stop, 100):
            reader.read(" ".join(f"w{k}" for k in range(n, n + 100)))
        gc.collect()
        return sys.getallocatedblocks()

    full, later = read(0, 60_000), read(60_000, 100_000)
    assert later - full < 2_000


def test_an_unknown_measure_or_option_is_named():
    with pytest.raises(InputError, match="no measure 'magic'"):
        similarity("a", "b", measure="magic")
    with pytest.raises(InputError, match="no option 'hedges'"):
        make_measure(hedges=False)


def test_the_library_imports_neither_rasa_nor_tensorflow():
    code = "from fuzzy_component import *; import sys"
    code += "; print({'rasa', 'tensorflow'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_the_commands_print_what_the_library_computes(capsys):
    assert main(["compare", "very cold", "freezing", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["score"] == similarity("very cold", "freezing")
    assert main(["degree", "not very hot"]) == 0
    assert f"temperature {degrees('not very hot')[0].value:+.2f}" in capsys.readouterr().out
    assert main(["degree", "cold", "--model", "nowhere"]) == 2
    assert "no trained model" in capsys.readouterr().err
