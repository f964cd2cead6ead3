import json
from pathlib import Path

import pytest

from fuzzy_component import IntentMatcher, make_measure
from rasa_bot.cli import main

TRAIN = [
    ("the room is very cold", "cold"),
    ("my room is cold tonight", "cold"),
    ("the bedroom is very hot", "hot"),
    ("my bedroom is hot today", "hot"),
    ("what is the wifi password", "wifi"),
    ("wifi code please", "wifi"),
]
ROWS = [
    ("the room is cold", "Cold"),
    ("the bedroom is very hot today", "cold"),
    ("<b>wifi</b> password\x1b", "hot"),
    ("penguins eat krill", "out_of_scope"),
]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    IntentMatcher.train(TRAIN, make_measure("tfidf")).save("models")
    Path("test.csv").write_text("My tests\n\nText;Intent\n" + "\n".join(map(";".join, ROWS)))


def evaluated(capsys, *arguments, status=0):
    assert main(["evaluate", *arguments, "--json"]) == status
    return json.loads(capsys.readouterr().out)


def test_the_figures_and_confusions(capsys):
    found = evaluated(capsys, "test.csv")
    names = "accuracy", "wrong_side", "off_topic_rejected", "threshold", "threshold_for_precision"
    assert [found[name] for name in names] == [0.3333, 0.3333, 1.0, 0.3, None]
    confusions = {(c["wanted"], c["got"]): c["worst"] for c in found["confusions"]}
    assert confusions.keys() == {("cold", "hot"), ("hot", "wifi")}
    assert "bedroom" in confusions["cold", "hot"]["why"]
    assert evaluated(capsys, "test.csv", "--precision", "0.2")["threshold_for_precision"] == 0.05


def test_a_regression_is_listed_and_fails(capsys):
    IntentMatcher.train([*TRAIN, (ROWS[0][0], "wifi")], make_measure("tfidf")).save("worse")
    found = evaluated(capsys, "test.csv", "--model", "worse", "--against", "models", status=1)
    assert (found["changes"][0]["before"], found["changes"][0]["got"]) == ("cold", "wifi")
    assert not evaluated(capsys, "test.csv", "--against", "worse")["regression"]


def test_examples_stay_text_in_the_terminal_and_on_the_page(capsys):
    assert main(["evaluate", "test.csv", "--html", "page.html"]) == 0
    assert "\x1b" not in capsys.readouterr().out
    assert (
        "&lt;b&gt;wifi" in Path("page.html").read_text()
        and "<b>" not in Path("page.html").read_text()
    )


@pytest.mark.parametrize(
    ("table", "cause"),
    [("a,b\n1,2", "header"), ("text,intent\nhello,", "row 2"), ("text,intent", "no examples")],
)
def test_a_bad_table_is_refused(capsys, table, cause):
    Path("test.csv").write_text(table)
    assert main(["evaluate", "test.csv"]) == 2 and cause in capsys.readouterr().err


def test_the_demo_is_scored_with_its_own_fallback(trained_demo, capsys):
    held_out = Path(__file__).with_name("held_out.yml")
    found = evaluated(capsys, str(held_out), "--model", str(trained_demo / "models"))
    assert found["threshold"] == 0.3 and found["accuracy"] > 0.7 and found["wrong_side"] == 0
