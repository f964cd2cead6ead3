import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fuzzy_component.errors import InputError
from rasa_bot.training_data import read_examples

PIZZERIA = Path(__file__).parent / "bots" / "pizzeria"
NLU = "nlu:\n- intent: no\n  examples: |\n    - no café\n\n    - [never](when) again\n"


def pairs(path):
    return [(example.text, example.intent) for example in read_examples(path)]


def test_the_examples_are_those_that_rasa_reads():
    from rasa.shared.nlu.training_data.loading import load_data

    theirs = load_data(str(PIZZERIA / "data" / "nlu.yml")).intent_examples
    assert pairs(PIZZERIA) == [
        (message.get("text"), message.get_full_intent()) for message in theirs
    ]


def test_a_projects_files_are_those_of_rasas_importer(tmp_path, monkeypatch):
    from rasa.shared.importers.importer import TrainingDataImporter

    monkeypatch.chdir(tmp_path)
    places = ["data/a", "data/.hidden/b", "nlu", "other/data/c", "elsewhere/d", "unused/e"]
    for place in places:
        Path(place).parent.mkdir(parents=True, exist_ok=True)
        Path(f"{place}.yml").write_text(f"nlu:\n- intent: greet\n  examples: |\n    - {place}\n")
    Path("data/linked").symlink_to(tmp_path / "elsewhere")
    Path("config.yml").write_text("importers: [name: MultiProjectImporter]\nimports: [other]\n")
    theirs = TrainingDataImporter.load_from_config("config.yml", None, ["data"]).get_nlu_data()
    wanted = sorted(message.get("text") for message in theirs.intent_examples)
    assert sorted(text for text, _ in pairs(".")) == wanted and len(wanted) == 4


def test_each_example_knows_its_line():
    for example in read_examples(PIZZERIA):
        line = Path(example.file).read_text().splitlines()[example.line - 1]
        assert example.text.split()[0] in line


@pytest.mark.parametrize("saved", [NLU, "\ufeff" + NLU, NLU.replace("\n", "\r\n"), "---\n" + NLU])
def test_a_file_as_editors_save_it(tmp_path, saved):
    (tmp_path / "a.yaml").write_bytes(saved.encode())
    (tmp_path / "rules.yml").write_text("rules: [not, read")
    assert pairs(tmp_path) == [("no café", "no"), ("never again", "no")]


def test_rasas_json_format(tmp_path):
    examples = [{"text": "hi", "intent": "greet"}, {"text": "entities only"}]
    (tmp_path / "a.json").write_text(json.dumps({"rasa_nlu_data": {"common_examples": examples}}))
    assert pairs(tmp_path) == [("hi", "greet")]


def test_a_line_that_rasa_skips_is_named(tmp_path, caplog):
    (tmp_path / "a.yml").write_text(NLU + "    forgot the dash\n", "utf-8")
    assert len(pairs(tmp_path)) == 2
    assert "a.yml:7" in caplog.text


@pytest.mark.parametrize(
    ("content", "named"),
    [
        (NLU.encode("utf-16"), "not UTF-8"),
        (b"nlu:\n- intent: a\n  examples:\n  - hi\n", "line 4: .*`examples: |`"),
        (b"nlu:\n- intent: a\n\texamples: x\n", "line 3"),
        (b"nlu: []\nnlu: []\n", "line 2 repeats"),
        (b"nlu: hello\n", "must be a list"),
        (b"nlu: " + b"[" * 5000, "Mistake in"),
        (b"", "no NLU examples"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_mistake_is_named(tmp_path, content, named):
    (tmp_path / "a.yml").write_bytes(content)
    with pytest.raises(InputError, match=named):
        read_examples(tmp_path)


@given(st.integers(0, len(NLU)), st.integers(0, 6), st.text(":-|>[]{}&*!#'\" \n\tax", max_size=5))
def test_damage_gives_examples_or_an_input_error(tmp_path_factory, at, length, put):
    file = tmp_path_factory.getbasetemp() / "damaged.yml"
    file.write_text(NLU[:at] + put + NLU[at + length :], "utf-8")
    try:
        assert all(text and intent for text, intent in pairs(file))
    except InputError as error:
        assert "damaged.yml" in str(error)
