"""A DIET bot, switched over by pasting and running what the guide says."""

import json
import re
import shutil
from pathlib import Path

import pytest
import yaml

from rasa_bot.cli import main

ROOT = Path(__file__).parents[2]
GUIDE = (ROOT / "docs" / "adding-to-a-bot.md").read_text("utf-8")


pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", GUIDE, re.DOTALL)


@pytest.fixture(scope="module")
def project(tmp_path_factory, rasa):
    folder = shutil.copytree(ROOT / "tests/bots/pizzeria", tmp_path_factory.mktemp("bot") / "bot")
    replacement, extractor, degrees = map(yaml.safe_load, blocks("yaml"))
    config, domain = (
        yaml.safe_load((folder / f).read_text()) for f in ("config.yml", "domain.yml")
    )
    config["pipeline"] = replacement["pipeline"] + extractor["pipeline"]
    domain["entities"] += degrees["entities"]
    domain["slots"] |= degrees["slots"]
    (folder / "config.yml").write_text(yaml.safe_dump(config))
    (folder / "domain.yml").write_text(yaml.safe_dump(domain, sort_keys=False))
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        # `init` goes first, so that one training covers the skills too.
        for line in "".join(reversed(blocks("bash"))).splitlines():
            program, *arguments = line.split()
            assert (rasa(*arguments) if program == "rasa" else main(arguments)) == 0, line
        yield folder


@pytest.fixture(scope="module")
def loaded(project, load_bot):
    return load_bot()


@pytest.fixture
def bot(loaded):
    loaded.restart()
    return loaded


def entities(parse):
    return {entity["entity"]: entity["value"] for entity in parse["entities"]}


def test_annotated_entities_are_learnt_and_the_classifier_sees_plain_text(bot):
    parse = bot.parse("I want a small pizza with olives")
    assert parse["intent"]["name"] == "order"
    assert entities(parse) == {"size": "small", "topping": "olives"}
    assert "[" not in "".join(near["text"] for near in parse["fuzzy"]["nearest"])


def test_synonyms(bot):
    parse = bot.parse("get me a big pizza with champignons")
    assert entities(parse) == {"size": "large", "topping": "mushrooms"}


def test_a_form_collects_its_slots_around_a_question(bot):
    assert bot.say("I'd like a pizza") == ["Which size?"]
    assert bot.say("when do you close?") == ["We open from noon to ten.", "Which size?"]
    assert bot.say("a large one") == ["Which topping?"]
    assert bot.say("olives") == ["One large pizza with olives."]


def test_a_payload_skips_the_classifier(bot):
    payload = '/order{"size": "small", "topping": "ham"}'
    assert "fuzzy" not in bot.parse(payload)
    assert bot.say(payload) == ["One small pizza with ham."]


def test_a_multi_intent(bot):
    assert bot.say("good morning, how are you? one pizza please") == ["Hello.", "Which size?"]


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        ("what time do you open?", "We open from noon to ten."),
        ("can I pay by card?", "Cash or card."),
        ("do you know a joke?", "Mine are too cheesy."),
        ("tell me your name", "I am the pizzeria's bot."),
    ],
)
def test_retrieval_intents(bot, text, reply):
    assert bot.say(text) == [reply]


def test_each_retrieval_intent_answers_with_a_response_of_its_own(bot):
    parse = bot.parse("can I pay by card?")
    selector = parse["response_selector"]
    assert parse["intent"]["full_retrieval_intent_name"] == "faq/payment"
    assert selector["default"] == selector["faq"]
    assert selector["faq"]["response"]["responses"] == [{"text": "Cash or card."}]
    assert selector["chitchat"]["response"]["utter_action"].startswith("utter_chitchat/")
    assert json.loads(json.dumps(selector, allow_nan=False)) == selector


def test_a_degree_fills_its_slot(bot):
    assert bot.say("my pizza is a bit cold") == ["Sorry about that."]
    slightly = bot.slot("felt_temperature")
    bot.say("my pizza is very cold")
    assert -1 <= bot.slot("felt_temperature") < slightly < 0


def test_the_leading_degree_wins_the_slot(bot):
    bot.say("my pizza is very cold, although the box is hot")
    assert bot.slot("felt_temperature") < 0


@pytest.mark.parametrize(
    "text", ["", "qzv plmk wwrt", "how far away is Jupiter", "ham " * 501], ids=len
)
def test_nonsense_falls_back(bot, text):
    assert bot.parse(text)["intent"]["name"] == "nlu_fallback"


@pytest.mark.slow
def test_rasa_test_scores_stories_intents_entities_and_responses(project, rasa):
    # Kept under another name, or `rasa test` in the checkout would take it for the demo's.
    shutil.copy("tests/stories.yml", "tests/test_stories.yml")
    assert rasa("test", "--nlu", "data/nlu.yml", "--no-plot", "--fail-on-prediction-errors") == 0
    for name in ("story", "intent", "response_selection", "CRFEntityExtractor"):
        report = json.loads(Path("results", f"{name}_report.json").read_text())
        assert report["weighted avg"]["f1-score"] > 0.9, name


def test_rasa_takes_none_of_our_cached_files_for_training_data(project):
    from rasa.shared.data import get_data_files, is_nlu_file

    assert list(project.glob(".rasa/cache/*/selector.json"))
    assert get_data_files(".rasa", is_nlu_file) == []
