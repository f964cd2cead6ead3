import json
import random
import re
import shlex
from pathlib import Path

import pytest

from fuzzy_component.reading import Reader
from rasa_bot.audit import Pipeline, audit
from rasa_bot.audit.fallback import gain
from rasa_bot.audit.negation import negate
from rasa_bot.audit.page import as_html
from rasa_bot.audit.text import as_text
from rasa_bot.cli import main
from rasa_bot.training_data import TrainingExample

HOSTILE = "<script>alert(1)</script> \x1b[2J"
SOUND = {
    "freezing": ["the room is freezing", "it is extremely cold here", "my room is very cold"],
    "chilly": ["the room is a bit cold", "it is slightly cold here", "my room is a little cold"],
    "boiling": ["the room is boiling", "it is extremely hot here", "my room is very hot"],
    "wifi": ["what is the wifi password?", "how do I get on the wifi?", "wifi code", "wifi login"],
    "towels": ["I need towels", "send up some towels", "fresh towels please", "a bath towel"],
    "taxi": ["can you call a taxi?", "a taxi to the airport", "taxi please", "a cab to town"],
    "fuzzy_meaning": ["what does {} mean", "wifi code"],
}
FAULTS = {
    "towels": ["Wifi code!", "could I have the wifi password?", HOSTILE],
    "taxi": [HOSTILE],
    "airport": ["a taxi to the airport now"],
    "chilly": ["my room is absolutely freezing"],
}


def examples(*bots):
    pairs = [(text, intent) for bot in bots for intent, texts in bot.items() for text in texts]
    return [TrainingExample(*pair, "nlu.yml", line) for line, pair in enumerate(pairs, 1)]


def write(folder, *bots):
    nlu = [{"intent": e.intent, "examples": [{"text": e.text}]} for e in examples(*bots)]
    (folder / "data").mkdir(exist_ok=True)
    (folder / "data/nlu.yml").write_text(f"nlu: {json.dumps(nlu)}")


def texts(report, kind):
    return [{example.text for example in finding.examples} for finding in report.of_kind(kind)]


@pytest.fixture(scope="module")
def sound():
    return audit(examples(SOUND))


@pytest.fixture(scope="module")
def faulty():
    return audit(examples(SOUND, FAULTS))


def test_sound_data_gets_only_notes_and_the_skills_are_left_out(sound):
    assert {finding.severity for finding in sound.findings} == {"note"}
    assert (sound.examples, sound.intents) == (21, 6)


def test_conflicts_and_near_duplicates(faulty):
    assert {"wifi code", "Wifi code!"} in texts(faulty, "conflict")
    assert {"a taxi to the airport", "a taxi to the airport now"} in texts(faulty, "near_duplicate")


def test_examples_under_the_wrong_topic_or_degree(faulty):
    guesses = {f.examples[0].text: f.intents[1] for f in faulty.of_kind("mislabelled")}
    assert guesses["could I have the wifi password?"] == "wifi"
    assert guesses["my room is absolutely freezing"] == "freezing"


def test_intents_that_differ_by_degree_and_the_gap_between_them(sound):
    (family,) = sound.families
    assert family.scale == "temperature"
    assert [grade.intent for grade in family.grades] == ["freezing", "chilly", "boiling"]
    assert any(low < 0.3 < high for low, high in family.gaps)
    assert any("above chilly, below boiling" in f.message for f in sound.of_kind("gap"))


def test_a_negation_is_reported_until_another_intent_takes_it():
    about = ["the pool is open", "is the pool open?", "the pool is never open", "pool not open?"]
    assert texts(audit(examples({"pool": about})), "negation") == [{"the pool is open"}]
    split = {"open": about[:2], "shut": [*about[2:], "the pool is not open"]}
    assert texts(audit(examples(split)), "negation") == []


@pytest.mark.parametrize(
    ("text", "opposite"),
    [
        ("The room is cold.", "the room is not cold."),
        ("my card isn't working", "my card is working"),
        ("I don't want it", "i want it"),
        ("I loved dinner", "i did not love dinner"),
        ("please cancel my order", "do not cancel my order"),
        ("don't cancel my order", "cancel my order"),
        ("I have been charged", "i have not been charged"),
        ("is it open", None),
        ("aren't you a bot", None),
        ("I'm afraid not", None),
        ("there is no water", None),
        ("wifi password", None),
        ("🙂", None),
    ],
)
def test_negate(text, opposite):
    assert negate(Reader().read(text)) == opposite


def test_the_threshold_is_as_good_as_any_on_held_out_examples(sound, faulty):
    outcomes = {outcome.threshold: outcome for outcome in sound.fallback.outcomes}
    assert gain(outcomes[sound.fallback.threshold]) >= max(map(gain, outcomes.values())) - 0.01
    assert all(
        o.right + o.wrong + o.fallback == pytest.approx(1, abs=1e-3) for o in outcomes.values()
    )
    # A matcher that had been trained on the wrong labels would agree with them.
    assert faulty.fallback.accuracy < sound.fallback.accuracy
    assert outcomes[0.9].off_topic_caught > 0.9


@pytest.mark.slow
def test_the_order_of_the_examples_changes_nothing(sound):
    shuffled = examples(SOUND)
    random.Random(0).shuffle(shuffled)
    assert audit(shuffled) == sound


@pytest.mark.parametrize("bot", [{"a": ["hello"]}, {"a": ["🙂", "?"], "b": ["привет"]}])
def test_a_tiny_bot_gets_no_threshold(bot):
    report = audit(examples(bot))
    assert report.fallback is None
    assert "takes 10 examples" in as_text(report) and "takes 10 examples" in as_html(report)


def test_examples_stay_text_and_the_page_fetches_nothing(faulty):
    page = as_html(faulty)
    assert "&lt;script&gt;" in page and "<circle" in page
    assert not re.search(r"<script|<link|src=|href=|url\(", page)
    assert "alert(1)" in as_text(faulty) and "\x1b" not in as_text(faulty)


def test_the_projects_own_configuration_is_used(tmp_path):
    write(tmp_path, SOUND)
    (tmp_path / "words.yml").write_text("words: {zorky: {scale: quality, value: 0.5}}")
    (tmp_path / "config.yml").write_text(
        "pipeline:\n"
        "- {name: fuzzy_component.FuzzyIntentClassifier, measure: tfidf, lexicon: words.yml}\n"
        "- {name: FallbackClassifier, threshold: 0.62}\n"
    )
    pipeline = Pipeline.of_project(tmp_path / "data", [])
    assert pipeline.measure.name == "tfidf" and pipeline.measure.lexicon.senses("zorky")
    assert 0.62 in [o.threshold for o in audit(examples(SOUND), pipeline).fallback.outcomes]


@pytest.mark.slow
def test_the_manuals_commands_fail_ci_on_new_findings_only(tmp_path, monkeypatch, capsys):
    manual = (Path(__file__).parents[1] / "docs" / "audit.md").read_text("utf-8")
    lines = "".join(re.findall(r"```bash\n(.*?)```", manual, re.DOTALL)).splitlines()
    monkeypatch.chdir(tmp_path)
    write(tmp_path, SOUND, FAULTS)
    Path("config.yml").write_text("pipeline: [{name: FuzzyIntentClassifier, reader: small}]")
    statuses = []
    for line in lines:
        command, _, target = line.partition(" > ")
        statuses.append(main(shlex.split(command)[1:]))
        Path(target or "out.txt").write_text(capsys.readouterr().out, "utf-8")
    assert statuses == [0, 1, 0, 0]
    assert "Wifi code!" in Path("audit.html").read_text("utf-8")
    write(tmp_path, SOUND, FAULTS, {"taxi": ["I need towels"]})
    assert main(shlex.split(lines[-1])[1:]) == 1
    assert "I need towels" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "config", "named"),
    [
        (["absent"], "", "no such file"),
        (["--html", "data/nlu.yml"], "", "must end in .html"),
        (["--baseline", "data/nlu.yml"], "", "is not a report"),
        ([], "language: de", "only English"),
        ([], "pipeline: [3]", "config.yml"),
    ],
)
def test_bad_input_is_named(tmp_path, monkeypatch, capsys, arguments, config, named):
    monkeypatch.chdir(tmp_path)
    write(tmp_path, SOUND)
    Path("config.yml").write_text(config)
    assert main(["audit", *arguments]) == 2
    assert named in capsys.readouterr().err
