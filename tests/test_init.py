"""`rasa-fuzzy init`, in an empty folder and in a bot that exists."""

import json

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from rasa_bot.cli import main
from rasa_bot.installing.plan import demo_folder
from rasa_bot.installing.yaml_edits import with_items, with_value
from rasa_bot.training_data import read_examples

BOT = {
    "config.yml": "pipeline:\n- name: DIETClassifier\npolicies:\n- name: TEDPolicy\n",
    "domain.yml": """\
version: "3.1"
# What customers say.
intents:
  - greet  # the usual
  - explain:
      use_entities: []

# Forms come next.
forms:
  pay_form:
    required_slots: [amount]
  move_form:
    ignored_intents: [greet]  # small talk
    required_slots:
      - payee
""",
    "endpoints.yml": '#action_endpoint:\n#  url: "http://localhost:5055/webhook"\n',
    "data/nlu.yml": """\
nlu:
- intent: greet
  examples: |
    - hello
- intent: explain
  examples: |
    - Why
""",
    "actions/actions.py": "# The bank's own actions.\n",
}


@pytest.fixture
def bot(tmp_path):
    for name, text in BOT.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    return tmp_path


def files(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in folder.rglob("*")
        if path.is_file()
    }


def only_adds(before, after):
    remaining = iter(after)
    return all(item in remaining for item in before)


def test_an_empty_folder_gets_the_demo_and_nothing_is_overwritten(tmp_path):
    (tmp_path / "config.yml").write_text("# mine\n")
    assert main(["init", str(tmp_path)]) == 0
    written = files(tmp_path)
    assert written["config.yml"] == b"# mine\n"
    assert written["domain.yml"] == (demo_folder() / "domain.yml").read_bytes()
    assert main(["init", str(tmp_path)]) == 0
    assert files(tmp_path) == written


def test_the_demo_lacks_nothing_that_init_would_add(tmp_path):
    main(["init", str(tmp_path)])
    with (tmp_path / "domain.yml").open("a") as domain:
        domain.write("config:\n  store_entities_as_slots: true\n")
    edited = files(tmp_path)
    main(["init", str(tmp_path)])
    assert files(tmp_path) == edited


def test_a_bot_gets_every_skill_and_none_of_the_hotel(bot):
    assert main(["init", str(bot)]) == 0
    domain = yaml.safe_load((bot / "domain.yml").read_text())
    skills = {example.intent for example in read_examples(bot)} - {"greet", "explain"}
    assert {"fuzzy_why", "fuzzy_compare", "fuzzy_undo"} <= skills
    assert skills == set(domain["intents"][2:])
    assert {f"action_{intent}" for intent in skills} == set(domain["actions"])
    assert set(domain["forms"]["pay_form"]["ignored_intents"]) == skills
    assert set(domain["forms"]["move_form"]["ignored_intents"]) == {"greet", *skills}
    assert "url" in yaml.safe_load((bot / "endpoints.yml").read_text())["action_endpoint"]
    assert "import rasa_bot.actions" in (bot / "actions/fuzzy_skills.py").read_text()
    assert all("fuzzy_" in name for name in files(bot).keys() - BOT.keys())


def test_it_only_adds_shows_what_and_is_safe_to_run_twice(bot, capsys):
    main(["init", str(bot)])
    once, shown = files(bot), capsys.readouterr().out
    assert all(only_adds(text.encode(), once[name]) for name, text in BOT.items())
    assert once["config.yml"].decode() == BOT["config.yml"]
    assert "+  - fuzzy_why" in shown and "+action_endpoint:" in shown
    assert "FuzzyIntentClassifier" in shown and "RulePolicy" in shown
    main(["init", str(bot), "--json"])
    assert files(bot) == once
    assert {file["change"] for file in json.loads(capsys.readouterr().out)["files"]} == {"kept"}


def test_a_dry_run_writes_nothing(bot, capsys):
    before = files(bot)
    main(["init", str(bot), "--dry-run"])
    assert files(bot) == before and "+  - fuzzy_why" in capsys.readouterr().out


def test_an_example_that_the_bot_has_stays_the_bots(bot, capsys):
    main(["init", str(bot)])
    owners = {e.intent for e in read_examples(bot) if e.text.lower().strip("?") == "why"}
    assert owners == {"explain"}
    assert 'Left "why?" out of fuzzy_why' in capsys.readouterr().out


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("data/more.yml", "nlu:\n- intent: fuzzy_why\n  examples: |\n    - hm\n", "fuzzy_why"),
        ("domain.yml", "intents: [greet\n", "domain.yml is not valid YAML"),
        ("domain.yml", "intents: [greet]\nforms: [pay_form]\n", "pay_form"),
        ("endpoints.yml", "- url\n", "endpoints.yml"),
    ],
)
def test_a_project_that_cannot_take_the_skills_is_left_alone(bot, capsys, name, text, cause):
    (bot / name).write_text(text)
    before = files(bot)
    assert main(["init", str(bot)]) == 2
    assert cause in capsys.readouterr().err and files(bot) == before


def test_a_split_domain_a_single_action_file_and_a_remote_endpoint(bot):
    (bot / "domain").mkdir()
    (bot / "domain.yml").rename(bot / "domain/bank.yml")
    (bot / "actions/actions.py").rename(bot / "actions.py")
    (bot / "endpoints.yml").write_text("action_endpoint:\n  url: ${ACTIONS}\n")
    main(["init", str(bot)])
    once = files(bot)
    assert "fuzzy_why" in yaml.safe_load(once["domain/fuzzy_skills.yml"])["intents"]
    bank = yaml.safe_load(once["domain/bank.yml"])
    assert len(bank["intents"]) == 2 and "fuzzy_why" in bank["forms"]["pay_form"]["ignored_intents"]
    assert b"import rasa_bot.actions" in once["actions.py"] and "domain.yml" not in once
    assert once["endpoints.yml"] == b"action_endpoint:\n  url: ${ACTIONS}\n"
    main(["init", str(bot)])
    assert files(bot) == once


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", "a:\n- x\n"),
        ("# note", "# note\na:\n- x\n"),
        ("a:  # none yet\nb: 1\n", "a:  # none yet\n- x\nb: 1\n"),
        ("a: [y, ]\n", "a: [y, x, ]\n"),
        ("a: y\n", "a: [y, x]\n"),
        ("a:\n    - y\n\n# about b\nb: 1", "a:\n    - y\n    - x\n\n# about b\nb: 1"),
        ("\ufeffa:\r\n- y\r\n", "\ufeffa:\r\n- y\r\n- x\r\n"),
        ("b: |\n  café\n", "b: |\n  café\na:\n- x\n"),
        ("a: &all\n- y\n", "a: &all\n- y\n- x\n"),
        ("a:\n  -\n    y\n", "a:\n  -\n    y\n  - x\n"),
        ("---\nb: 1\n...\n", "---\nb: 1\na:\n- x\n...\n"),
    ],
)
def test_lists_grow_in_the_style_that_they_are_written_in(before, after):
    assert with_items(before, ["a"], ["x"]) == after


names = st.sampled_from(["a", "b", "c"])
lists = st.lists(st.sampled_from(["p", "é q", "two\nlines"]), max_size=3)


@given(
    st.dictionaries(names, st.dictionaries(names, lists)),
    st.sampled_from([True, False, None]),
    st.integers(2, 6),
)
def test_an_edit_adds_what_was_asked_and_changes_nothing_else(data, flow, indent):
    text = yaml.safe_dump(data, default_flow_style=flow, indent=indent, allow_unicode=True)
    edited = with_value(with_items(text, ["a", "b"], ["x"]), ["d", "url"], "http://h:1/w")
    data.setdefault("a", {}).setdefault("b", []).append("x")
    assert yaml.safe_load(edited) == data | {"d": {"url": "http://h:1/w"}}
    assert only_adds(text, edited)


def test_skills_can_be_chosen_and_removed_again(bot):
    def intents():
        return {e.intent for e in read_examples(bot) if e.intent.startswith("fuzzy_")}

    assert main(["init", str(bot), "--skills", "why,compare"]) == main(["init", str(bot)]) == 0
    domain = yaml.safe_load((bot / "domain.yml").read_text())
    assert intents() == {"fuzzy_why", "fuzzy_compare"}
    assert domain["actions"] == ["action_fuzzy_why", "action_fuzzy_compare"]
    assert len(yaml.safe_load((bot / "data/fuzzy_skills.yml").read_text())["rules"]) == 2
    assert main(["init", str(bot), "--skills", "teaching"]) == 2
    assert main(["init", str(bot), "--remove"]) == 0 and intents() == set()
    assert (bot / "domain.yml").read_text() == BOT["domain.yml"]
    assert "fuzzy_why" in (bot / "data/fuzzy_skills.yml.removed").read_text()
    assert main(["init", str(bot), "--skills", "explaining"]) == 0 and len(intents()) == 9
    assert main(["init", str(bot), "--skills", "whyy"]) == 2
