import csv
import json

import numpy as np
import pytest
from scipy import stats

from fuzzy_component import similarity
from fuzzy_component.pairs.statistics import agreement
from rasa_bot.cli import main

# The figures of Table IIIA in Adel et al. 2019.
PEOPLE = """.03125 .01875 .0375 .445625 .455625 .55625 .614375 .610625 .753125 .76375 .81375 .785
.885 .938125 .940625 .914375""".split()
STASIS = """.22422 .53525 .31055 .33328 .62723 .66715 .69681 .73844 .85165 .87838 .92209 .76266
.46925 .88878 .90334 .99633""".split()
FUSE = """.1936 .60376 .32459 .66473 .86166 .92492 .96199 .82998 .9068 .90734 .97473 .92203 .65697
.89207 .9242 .99243""".split()
RATED = """sentence1;sentence2;score (0-10);note
it is cold;it is freezing;8,5;=A1
a big dog;a large hound;9;
a big dog;the bill;0,5;
hot tea;cold tea;4;
hot tea;warm tea;;not rated
"""


@pytest.fixture
def score(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def score(content, *flags):
        (tmp_path / "pairs.csv").write_text(content)
        status = main(["score", "pairs.csv", "--json", *flags])
        out, err = capsys.readouterr()
        return err if status else json.loads(out)

    return score


@pytest.mark.parametrize(
    ("column", "pearson", "single", "average"),
    [
        ("stasis", 0.796, [0.762, 0.442, 0.910], [0.865, 0.613, 0.953]),
        ("fuse", 0.803, [0.766, 0.450, 0.911], [0.867, 0.620, 0.954]),
    ],
)
def test_gives_the_papers_tables_five_to_seven(score, column, pearson, single, average):
    rows = (f"a,b,{','.join(row)}" for row in zip(PEOPLE, STASIS, FUSE, strict=True))
    table = "\n".join(["sentence1,sentence2,AHR,STASIS,FUSE", *rows])
    found = score(table, "--column", column)["agreement"]
    rounded = {name: [round(x, 3) for x in estimate.values()] for name, estimate in found.items()}
    assert rounded["pearson"][0] == pearson
    assert (rounded["icc_single"], rounded["icc_average"]) == (single, average)


def test_correlations_match_scipy_with_ties():
    x, noise = np.random.default_rng(0).integers(5, size=(2, 40))
    ours, theirs = agreement(x, x + noise), stats.pearsonr(x, x + noise)
    assert ours.pearson == pytest.approx((theirs.statistic, *theirs.confidence_interval()))
    assert ours.spearman.value == pytest.approx(stats.spearmanr(x, x + noise)[0])


def test_perfect_agreement_is_one():
    np.testing.assert_allclose(agreement([0, 0.2, 0.5, 1], [0, 0.2, 0.5, 1]), 1)


def test_writes_a_copy_in_the_files_own_style(score, tmp_path):
    report = score(RATED, "--measure", "fuse", "--plot", "plot.svg")
    assert (report["pairs"], report["rated"]) == (5, 4)
    assert report["agreement"]["pearson"]["value"] > 0.7
    assert (tmp_path / "pairs.csv").read_text() == RATED
    assert b"<svg" in (tmp_path / "plot.svg").read_bytes()
    lines = (tmp_path / report["output"]).read_text().splitlines()
    header, first, *_ = csv.reader(lines, delimiter=";")
    expected = str(round(similarity("it is cold", "it is freezing", "fuse"), 6)).replace(".", ",")
    assert header[-2:] == ["note", "similarity"]
    assert first == ["it is cold", "it is freezing", "8,5", "'=A1", expected]


def test_scoring_again_replaces_the_column(score, tmp_path):
    table = "sentence1,similarity,sentence2\ntea,0.1,tea\n"
    assert score(table, "--measure", "tfidf", "-o", "pairs.csv")["agreement"] is None
    assert (tmp_path / "pairs.csv").read_text() == table.replace("0.1", "1.0")


def test_prints_the_report(score, capsys):
    score(RATED, "--measure", "tfidf")
    assert main(["score", "pairs.scored.csv", "--column", "similarity"]) == 0
    assert "on 4 pairs, with 95% intervals:\n  Pearson" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("content", "flags", "message"),
    [
        (RATED, ["--column", "bert"], "no column 'bert'"),
        (RATED, ["--plot", "plot.doc"], ".png"),
        (RATED, ["-o", "nowhere/out.csv"], "no folder"),
        ("sentence1,sentence2\na,b\n", ["--plot", "plot.png"], "no ratings"),
        ("sentence1,sentence2\n", [], "no pairs"),
    ],
)
def test_refuses_before_scoring(score, tmp_path, content, flags, message):
    assert message in score(content, *flags)
    assert [path.name for path in tmp_path.iterdir()] == ["pairs.csv"]
