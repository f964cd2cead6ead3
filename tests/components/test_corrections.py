"""Correcting a value, in a form and out of one, with real Rasa and a real action server."""

import os
import subprocess
import sys

import pytest
import requests

from benchmarks.serving import eventually
from rasa_bot.cli import main
from rasa_bot.supervisor import free_port

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")

FILES = {
    "config.yml": """
recipe: default.v1
assistant_id: sign-up
language: en
pipeline:
- name: WhitespaceTokenizer
- name: RegexEntityExtractor
- name: fuzzy_component.FuzzyIntentClassifier
  reader: small
policies:
- name: RulePolicy
""",
    "domain.yml": """
intents:
- sign_up
- inform
entities:
- email: {influence_conversation: false}
slots:
  email: {type: any, mappings: [{type: from_entity, entity: email}]}
  town:
    type: any
    mappings: [{type: from_text, conditions: [{active_loop: details, requested_slot: town}]}]
  job:
    type: any
    mappings: [{type: from_text, conditions: [{active_loop: details, requested_slot: job}]}]
forms:
  details:
    required_slots: [email, town, job]
responses:
  utter_ask_email: [text: "What is your email?"]
  utter_ask_town: [text: "Which town?"]
  utter_ask_job: [text: "Which job?"]
  utter_done: [text: "Signed up {email}, {town}, {job}."]
  utter_noted: [text: Noted.]
""",
    "data/data.yml": r"""
nlu:
- intent: sign_up
  examples: |
    - sign me up
    - I want to register
- intent: inform
  examples: |
    - it is [a@example.com](email)
    - write to [b@example.com](email)
- regex: email
  examples: |
    - \w+@[\w.]+
rules:
- rule: start
  steps: [intent: sign_up, action: details, active_loop: details]
- rule: end
  condition: [active_loop: details]
  steps:
  - action: details
  - active_loop: null
  - slot_was_set: [requested_slot: null]
  - action: utter_done
- rule: note
  condition: [active_loop: null]
  steps: [intent: inform, action: utter_noted]
""",
}


@pytest.fixture(scope="module")
def loaded(tmp_path_factory, rasa, load_bot):
    folder, port = tmp_path_factory.mktemp("sign_up"), free_port()
    (folder / "data").mkdir()
    for name, text in FILES.items():
        (folder / name).write_text(text)

    def is_up():
        try:
            return requests.get(f"http://127.0.0.1:{port}/health", timeout=5).ok
        except requests.ConnectionError:
            return False

    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        assert main(["init", "--skills", "teaching"]) == 0 == rasa("train")
        command = [sys.executable, "-m", "rasa_sdk", "--actions", "actions", "--port", str(port)]
        with subprocess.Popen(command, env=os.environ | {"SANIC_HOST": "127.0.0.1"}) as server:
            try:
                bot = load_bot(actions=f"http://127.0.0.1:{port}/webhook")
                eventually(is_up)
                yield bot
            finally:
                server.terminate()
    assert not (folder / "lessons.db").exists()


@pytest.fixture
def bot(loaded):
    loaded.restart()
    return loaded


def test_a_correction_replaces_the_last_answer_and_the_form_goes_on(bot):
    bot.say("sign me up")
    bot.say("rob@example.com")
    assert bot.say("no, I meant bob@example.com")[-1] == "Which town?"
    bot.say("Leeds")
    assert bot.say("sorry, I meant Bath")[-1] == "Which job?"
    assert bot.say("baker") == ["Signed up bob@example.com, Bath, baker."]


def test_a_correction_can_be_the_first_answer(bot):
    bot.say("sign me up")
    assert bot.say("no, I meant bob@example.com")[-1] == "Which town?"
    assert bot.slot("email") == "bob@example.com"


def test_a_form_that_has_ended_does_not_act_twice(bot):
    for text in ("sign me up", "bob@example.com", "Bath", "banker"):
        bot.say(text)
    assert bot.say("no, I meant baker") == ['Thank you. I\'ve changed that to "baker".']
    assert [bot.slot(name) for name in ("town", "job")] == ["Bath", "baker"]


def test_an_entity_is_corrected_outside_a_form(bot):
    assert bot.say("write to rob@example.com") == ["Noted."]
    assert "Noted." not in bot.say("no, I meant bob@example.com")
    assert bot.slot("email") == "bob@example.com"
