"""The manual's check-in bot, and how questions, targets and denials reach Rasa's slots."""

import asyncio
import re
import subprocess
from pathlib import Path

import pytest
import yaml
from rasa.core.channels import UserMessage
from rasa.shared.core import events
from rasa.shared.core.trackers import DialogueStateTracker

from fuzzy_component.nlu.questions import pending_question
from rasa_bot.cli import main

PAGE = (Path(__file__).parents[2] / "docs/answers.md").read_text("utf-8")

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


def write_the_manuals_bot(folder):
    for name, text in re.findall(r"`([\w/.]+)`:\n\n```\w+\n(.*?)```", PAGE, re.DOTALL):
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)


def test_the_manuals_form_branches_on_its_answers(tmp_path):
    write_the_manuals_bot(tmp_path)
    (shown,) = re.findall(r"```text\n(.*?)```", PAGE, re.DOTALL)
    typed = re.findall(r"Your input -> (.*)", shown)
    typed += ["/restart", "hello", "absolute agony", "normal, 37", "very"]
    typed += ["/restart", "hello", "none at all", "98.2", "yes, very"]
    command, lines = ["rasa-fuzzy", "chat"], "\n".join(typed) + "\n"
    done = subprocess.run(command, cwd=tmp_path, input=lines, text=True, capture_output=True)
    said = " ".join(re.sub(r"\x1b\[\d+m", "", done.stdout).split())
    assert " ".join(shown.split()) in said, done.stderr
    assert re.findall("counsellor|nurse|sounds fine", said) == [
        "counsellor",
        "nurse",
        "sounds fine",
    ]


TICKETS = """
nlu:
- intent: ticket
  examples: |
    - this is [urgent](priority)
    - it's [urgent](priority)
    - open a ticket, it is [not urgent](pace)
- intent: hurt
  examples: |
    - my knee hurts
    - I have chest pain
- lookup: priority
  examples: |
    - urgent
stories:
- story: a pain is answered
  steps: [intent: ticket, action: utter_ticket, intent: hurt, action: utter_hurt]
"""


@pytest.fixture(scope="module")
def project(tmp_path_factory, rasa):
    def slot(entity, **mapping):
        return {"type": "any", "mappings": [{"type": "from_entity", "entity": entity, **mapping}]}

    folder = tmp_path_factory.mktemp("bot")
    pipeline = [
        {"name": "WhitespaceTokenizer"},
        {"name": "RegexEntityExtractor"},
        {"name": "fuzzy_component.FuzzyIntentClassifier", "reader": "small"},
        {"name": "fuzzy_component.FuzzyDegreeExtractor", "scales": ["pain"], "targets": ["knee"]},
    ]
    config = {"recipe": "default.v1", "assistant_id": "a", "language": "en", "pipeline": pipeline}
    quiet = {"influence_conversation": False}
    domain = {
        "intents": ["ticket", "hurt"],
        "entities": [{"priority": quiet}, {"pain": quiet}],
        "slots": {
            "priority": slot("priority"),
            "unwanted": slot("priority", role="denied"),
            "pain": slot("pain"),
            "knee": slot("pain", role="knee"),
        },
        "responses": {"utter_ticket": [{"text": "Noted."}], "utter_hurt": [{"text": "Oh dear."}]},
    }
    files = {
        "config.yml": config | {"policies": [{"name": "MemoizationPolicy"}]},
        "domain.yml": domain,
    }
    for name, content in files.items():
        (folder / name).write_text(yaml.safe_dump(content))
    (folder / "data").mkdir()
    (folder / "data/data.yml").write_text(TICKETS)
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        assert rasa("train") == 0
    return folder


@pytest.fixture(scope="module")
def loaded(project, load_bot):
    return load_bot(project / "models")


@pytest.fixture
def bot(loaded):
    loaded.restart()
    return loaded


def test_a_denied_entity_fills_only_a_slot_that_asks_for_it(bot):
    bot.say("don't worry, this one is not urgent")
    assert (bot.slot("priority"), bot.slot("unwanted")) == (None, "urgent")
    bot.say("I can't log in and it is urgent")
    assert bot.slot("priority") == "urgent"
    assert [e["denied"] for e in bot.parse("it isn't urgent")["entities"]] == [True]


def test_a_slot_takes_one_target_and_a_story_still_matches(bot):
    bot.say("this is urgent")
    assert bot.say("my knee is agony but no chest pain") == ["Oh dear."]
    assert bot.slot("knee") > 0.7 and bot.slot("pain") < -0.5


def test_a_slot_takes_what_is_there_and_not_what_is_absent_or_asked(bot):
    bot.say("my back is agony but no chest pain")
    bot.say("will the injection be painless?")
    assert bot.slot("pain") > 0.7


def test_the_explanation_and_the_entity_hold_the_same_reading(bot):
    tracker = DialogueStateTracker.from_events("a", [events.BotUttered("Does it hurt?")])
    parsed = asyncio.run(bot.agent.processor.parse_message(UserMessage("very much"), tracker))
    (entity,), (degree,) = parsed["entities"], parsed["fuzzy"]["degrees"]
    assert entity["value"] == degree["value"] > 0.5
    assert parsed["fuzzy"]["question"] == "Does it hurt?"


def test_audit_finds_a_degree_entity_that_would_break_stories(project, capsys):
    assert main(["audit", str(project), "--fail-on", "error"]) == 0
    domain = project / "domain.yml"
    before = domain.read_text()
    domain.write_text(yaml.safe_dump(yaml.safe_load(before) | {"entities": ["priority", "pain"]}))
    assert main(["audit", str(project), "--fail-on", "error"]) == 1
    domain.write_text(before)
    assert "the entity pain influences the conversation" in capsys.readouterr().out


ASKED, USER, BACK = (
    events.BotUttered("Is it cold?"),
    events.UserUttered("x"),
    events.UserUtteranceReverted(),
)


@pytest.mark.parametrize(
    ("history", "question"),
    [
        ([USER, ASKED, events.BotUttered("Take your time.")], "Is it cold?"),
        ([ASKED, USER, events.BotUttered("Done.")], None),
        ([USER, ASKED, USER, events.BotUttered("I read it as a greeting."), BACK], "Is it cold?"),
        ([USER, events.BotUttered("Please rate it from 1 to 5.")], "Please rate it from 1 to 5."),
        ([ASKED, events.SessionStarted()], None),
        ([USER, events.BotUttered(None, {"image": "a.png"})], None),
    ],
)
def test_the_question_is_the_one_that_is_still_open(history, question):
    assert pending_question(DialogueStateTracker.from_events("a", history)) == question
