import json
import math

import numpy as np
import pyit2fls
import pytest
from hypothesis import given
from hypothesis import strategies as st

from fuzzy_component import Lexicon, degrees
from fuzzy_component.errors import InputError
from fuzzy_component.lexicon import user
from fuzzy_component.pairs.survey import encode, read_answers
from fuzzy_component.sets import FuzzySet
from fuzzy_component.sets.encoders import ENCODERS, enhanced_interval, hao_mendel
from fuzzy_component.sets.zadeh import HedgedSet, hedged_grade
from rasa_bot.cli import main

WORDS = {"gloopy": (0.1, 2.5), "so so": (4, 6), "crackly": (7.5, 9.9)}


def answers(word):
    return (WORDS[word] + np.random.default_rng(0).normal(0, 0.4, (30, 2))).clip(0, 10)


@pytest.mark.parametrize("method", ENCODERS)
def test_words_at_the_ends_become_shoulders(method):
    shapes = [ENCODERS[method](answers(word)).shape for word in WORDS]
    assert shapes == ["left-shoulder", "interior", "right-shoulder"]


def test_eia_gives_each_answer_its_mean_and_variance():
    triangle = enhanced_interval([(4, 6)] * 3).fuzzy_set
    assert triangle.upper == pytest.approx((5 - 2**0.5, 5, 5, 5 + 2**0.5))
    assert triangle.height == pytest.approx(1)
    shoulder = enhanced_interval([(0, 2)] * 3).fuzzy_set
    assert shoulder.upper == pytest.approx((0, 0, 1 - 2 / 6**0.5, 1 + 2 * 6**0.5 / 3))


def test_eia_lower_set_peaks_where_the_triangles_cross():
    found = enhanced_interval([(3.8, 5.8), (4.2, 6.2)] * 2).fuzzy_set
    assert found.lower == pytest.approx((5.2 - 2**0.5, 5, 5, 4.8 + 2**0.5))
    assert found.height == pytest.approx(1 - 0.2 / 2**0.5)


def test_hma_is_one_on_the_overlap_and_slopes_by_the_spread():
    found = hao_mendel([(3.8, 5.8), (4, 6), (4.2, 6.2)] * 3).fuzzy_set
    width = 3 * math.sqrt(2) * math.sqrt(0.03)
    assert found.upper == pytest.approx((4.2 - width, 4.2, 5.8, 5.8 + width))
    assert found.lower == pytest.approx((3 + width, 4.2, 5.8, 7 - width))
    assert found.height == 1


@pytest.mark.parametrize("method", ENCODERS)
def test_nonsense_answers_change_nothing(method):
    spoilt = np.vstack([answers("so so"), [(7, 3), (0, 10), (-1, 4), (5, 5)]])
    assert ENCODERS[method](spoilt) == ENCODERS[method](answers("so so"))


@pytest.mark.parametrize("method", ENCODERS)
@pytest.mark.parametrize("word", WORDS)
def test_centroids_match_pyit2fls(method, word):
    found = ENCODERS[method](answers(word)).fuzzy_set
    x = np.linspace(0, 10, 2001)
    # pyit2fls divides by a slope's width, so a shoulder's upright side leans a little.
    lean = np.array([-2, -1, 1, 2]) * 1e-9
    upper, lower = [*(found.upper + lean), 1], [*(found.lower + lean), found.height]
    theirs = pyit2fls.IT2FS(x, pyit2fls.trapezoid_mf, upper, pyit2fls.trapezoid_mf, lower)
    expected = pyit2fls.Centroid(theirs, pyit2fls.EIASC_algorithm, x)
    assert found.centroid == pytest.approx(expected, abs=0.01)


@pytest.mark.parametrize("method", ENCODERS)
@pytest.mark.filterwarnings("error::RuntimeWarning")
@given(st.lists(st.tuples(st.integers(0, 8), st.integers(1, 6)), min_size=1, max_size=12))
def test_any_survey_gives_a_valid_lexicon_or_a_reason(method, listed):
    intervals = np.array([(left, min(10, left + length)) for left, length in listed], float)
    try:
        survey = encode({("bite", "word"): intervals}, method)
    except InputError as error:
        assert "Ask more people" in str(error)
    else:
        assert -1 <= user.parse(survey.lexicon()).words["word"].value <= 1


@pytest.fixture
def survey_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rows = [f"{word},{10 * a},{10 * b}" for word in WORDS for a, b in answers(word)]
    (tmp_path / "survey.csv").write_text("\n".join(["Word,Left,Right", *rows, "lonely,10,20"]))
    return "survey.csv"


@pytest.mark.parametrize("method", ENCODERS)
def test_the_command_writes_a_lexicon_that_the_reader_uses(survey_file, capsys, method):
    command = ["survey", survey_file, "--scale", "bite", "--range", "0-100", "--method", method]
    assert main([*command, "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert [word["word"] for word in report["words"]] == list(WORDS)
    assert list(report["skipped"]) == ["lonely"]
    (reading,) = degrees("it was gloopy", lexicon=Lexicon.load("lexicon.yml"))
    assert reading.scale == "bite"
    assert reading.value == pytest.approx(report["words"][0]["value"], abs=1e-3)
    assert reading.value < -0.6
    assert main(command) == 2
    assert "--force" in capsys.readouterr().err
    assert main([*command, "--force"]) == 0


@pytest.mark.parametrize(("flags", "remedy"), [([], "--scale"), (["--scale", "bite"], "--range")])
def test_a_missing_option_is_named(survey_file, capsys, flags, remedy):
    assert main(["survey", survey_file, *flags]) == 2
    assert remedy in capsys.readouterr().err


def test_zadehs_operators():
    assert hedged_grade(0.84, "very") == pytest.approx(0.7056)
    assert hedged_grade(0.25, "more or less") == 0.5
    assert hedged_grade(0.5, "not", "very") == 0.75
    assert hedged_grade(np.array([0.25, 0.75]), "indeed").tolist() == [0.125, 0.875]
    with pytest.raises(InputError, match="no hedge 'hella'"):
        hedged_grade(0.5, "hella")


def test_zadehs_very_moves_a_shoulder_but_not_a_symmetric_set():
    assert HedgedSet(FuzzySet.around(0.5, 0.1), ("very",)).value == pytest.approx(0.5)
    shoulder = FuzzySet((0, 0.7, 1, 1), (0.4, 0.9, 1, 1))
    assert (
        HedgedSet(shoulder, ("very",)).value > shoulder.value > HedgedSet(shoulder, ("not",)).value
    )


def test_a_blank_answer_is_skipped(tmp_path):
    rows = "word,left,right\nwarm,5,7\nwarm,,\nwarm,6,\nwarm,-,n/a\nwarm,6,8\n"
    (tmp_path / "answers.csv").write_text(rows)
    assert read_answers(tmp_path / "answers.csv", "heat")["heat", "warm"].tolist() == [
        [5, 7],
        [6, 8],
    ]
