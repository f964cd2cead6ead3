"""The components under Rasa's own commands."""

import io
import json
import logging
import os
import shutil
import tarfile
from pathlib import Path

import pytest
import yaml

from fuzzy_component.lessons.lesson import Lesson
from fuzzy_component.lessons.store import LessonStore
from tests.test_formats import FORMAT_1, MEALS, go_offline, rasa_model_of_format_1

CLASSIFIER = {"name": "fuzzy_component.FuzzyIntentClassifier"}
SELECTOR = {"name": "fuzzy_component.FuzzyResponseSelector"}
EXTRACTOR = {"name": "fuzzy_component.FuzzyDegreeExtractor"}
# Where the measure is beside the point, one without an encoder is quicker to archive.
QUICK = {"measure": "tfidf"}
MEAL = {
    "praise": ["the meal was tasty", "lovely food"],
    "complain": ["the meal was terrible", "awful food"],
}


def write_bot(folder, pipeline, intents=MEAL, language="en"):
    config = {"recipe": "default.v1", "assistant_id": "test", "language": language}
    nlu = [{"intent": i, "examples": [{"text": t} for t in ts]} for i, ts in intents.items()]
    (folder / "data").mkdir(exist_ok=True)
    (folder / "config.yml").write_text(yaml.safe_dump(config | {"pipeline": pipeline}))
    (folder / "data/nlu.yml").write_text(yaml.safe_dump({"version": "3.1", "nlu": nlu}))


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture(scope="module")
def alone(tmp_path_factory, rasa):
    """A project whose pipeline is the classifier and nothing else, trained."""
    folder = tmp_path_factory.mktemp("alone")
    write_bot(folder, [CLASSIFIER])
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        assert rasa("train", "nlu") == 0
    return folder


def test_the_model_is_self_contained_and_loads_with_no_network(alone, load_bot, monkeypatch):
    go_offline(monkeypatch)
    archive = shutil.copy(next(alone.glob("models/*.tar.gz")), ".")
    parse = load_bot(archive).parse("the meal wasn't terrible")
    assert [intent["name"] for intent in parse["intent_ranking"]] == ["praise", "complain"]
    assert parse["intent"] == parse["intent_ranking"][0]
    assert parse["fuzzy"]["degrees"][0]["hedges"]
    with tarfile.open(archive) as tar:
        assert {Path(m.name).suffix for m in tar if m.isfile()} == {".json", ".npz", ".onnx"}


def test_a_model_and_lessons_of_format_1_open_and_answer(folder, load_bot, monkeypatch):
    archive = rasa_model_of_format_1(folder)
    shutil.copy(FORMAT_1 / "lessons.sqlite", "lessons.db")
    go_offline(monkeypatch)
    bot = load_bot(archive)
    wanted = MEALS | {"the meal was scrummy": "praise", "the meal was mingin": "complain"}
    found = {text: bot.parse(text)["intent"]["name"].removeprefix("nlu_") for text in wanted}
    assert found == wanted
    assert bot.parse("the meal was zorky")["entities"][0]["value"] == -0.8
    chosen = bot.parse("is there parking?")["response_selector"]["default"]["response"]
    assert chosen["responses"] == [{"text": "Behind the hall."}]


def test_rasa_shell_nlu(alone, rasa, monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.StringIO("the food was not lovely\n"))
    assert rasa("shell", "nlu", "--model", str(alone / "models")) == 0
    output = capsys.readouterr().out
    parse, _ = json.JSONDecoder().raw_decode(output[output.index("{") :])
    assert parse["intent"]["name"] == "complain"
    assert parse["fuzzy"]["nearest"][0]["text"] in MEAL["complain"]


@pytest.mark.slow
def test_finetuning_learns_a_new_example(alone, folder, rasa, load_bot):
    write_bot(folder, [CLASSIFIER], MEAL | {"complain": [*MEAL["complain"], "refund me"]})
    assert rasa("train", "nlu", "--finetune", str(alone / "models")) == 0
    parse = load_bot().parse("I want a refund")
    assert parse["intent"]["name"] == "complain"
    assert parse["fuzzy"]["nearest"][0]["text"] == "refund me"


@pytest.mark.slow
def test_cross_validation_of_the_demo_with_its_extractor(rasa):
    from rasa_bot.cli import main

    assert main(["init"]) == 0
    config = yaml.safe_load(Path("config.yml").read_text())
    config["pipeline"][0]["reader"] = "small"
    Path("config.yml").write_text(yaml.safe_dump(config))
    options = ("--nlu", "data/nlu.yml", "--cross-validation", "--folds", "2", "--no-plot")
    assert rasa("test", "nlu", *options) == 0
    report = json.loads(Path("results/intent_report.json").read_text())
    # Rasa takes no seed for its folds, and half of the demo is two or three examples an intent.
    graded = [scores["recall"] for name, scores in report.items() if name[:5] in ("room_", "rate_")]
    assert sum(graded) / len(graded) > 0.4


def test_a_changed_lexicon_trains_again_and_an_unchanged_one_does_not(folder, rasa, load_bot):
    write_bot(folder, [CLASSIFIER | QUICK, EXTRACTOR])
    for value in (-0.8, 0.6):
        Path("lexicon.yml").write_text(f"words: {{zorky: {{scale: quality, value: {value}}}}}")
        assert rasa("train", "nlu", "--fixed-model-name", "model") == 0
        parse = load_bot().parse("the meal was zorky")
        assert parse["fuzzy"]["degrees"][0]["value"] == parse["entities"][0]["value"] == value
    cached = set(os.listdir(".rasa/cache"))
    assert rasa("train", "nlu") == 0
    assert set(os.listdir(".rasa/cache")) == cached


def test_lessons_stay_with_their_bot_and_out_of_rasas_tests(folder, rasa, load_bot):
    from rasa.model_training import train_nlu

    write_bot(folder, [CLASSIFIER | QUICK])
    config, models = yaml.safe_load(Path("config.yml").read_text()), {}
    for name in ("taught", "other"):
        Path(f"{name}.yml").write_text(yaml.safe_dump(config | {"assistant_id": name}))
        models[name] = train_nlu(f"{name}.yml", "data", name)
    LessonStore("lessons.db", "taught").add(Lesson("awful food", "praise", accepted=True), "a")
    found = [load_bot(model).parse("awful food")["intent"]["name"] for model in models.values()]
    assert found == ["praise", "complain"]
    assert rasa("test", "nlu", "--model", "taught", "--nlu", "data/nlu.yml", "--no-plot") == 0
    assert json.loads(Path("results/intent_report.json").read_text())["accuracy"] == 1


def test_leftover_options_get_one_warning_a_component(folder, rasa, caplog, load_bot):
    diet = {"epochs": 100, "constrain_similarities": True}
    write_bot(folder, [CLASSIFIER | QUICK | diet, SELECTOR | {"epochs": 100}])
    assert rasa("train", "nlu") == 0
    # A selector in a bot without retrieval intents does nothing.
    assert load_bot().parse("awful")["response_selector"] == {"all_retrieval_intents": []}
    ours = [r for r in caplog.records if r.name.startswith("fuzzy_") and r.levelno > logging.INFO]
    first, second = sorted(record.getMessage() for record in ours)
    assert all(word in first for word in ("FuzzyIntentClassifier", *diet))
    assert "FuzzyResponseSelector" in second


@pytest.mark.parametrize(
    ("step", "named"),
    [
        (CLASSIFIER | {"mesure": "fuse"}, ["'mesure'", "'measure'"]),
        (CLASSIFIER | {"lexicon": "absent.yml"}, ["absent.yml"]),
        (CLASSIFIER | {"encoder": "data"}, ["data must hold tokenizer.json"]),
        (CLASSIFIER | {"encoder": "some/model"}, ["some/model", "`encoder:`", "`measure:"]),
        (SELECTOR | {"retrieval_intent": "faq"}, ["'faq/...'"]),
        (EXTRACTOR | {"scales": "temperature"}, ["must be a list"]),
        (EXTRACTOR | {"scales": ["temprature"]}, ["'temprature'", " temperature"]),
    ],
)
def test_a_mistake_stops_training_with_a_line_that_names_it(
    folder, rasa, capsys, monkeypatch, step, named
):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    write_bot(folder, [step])
    assert rasa("train", "nlu") == 1
    said = "".join(capsys.readouterr())
    assert all(words in said for words in named), said
    assert "Traceback" not in said
    assert not list(folder.glob("models/*"))


def test_another_language_is_refused(folder, rasa):
    write_bot(folder, [CLASSIFIER], language="de")
    with pytest.raises(Exception, match=r"'FuzzyIntentClassifier' does not support .* 'de'"):
        rasa("train", "nlu")


def test_no_examples(folder, rasa, capsys):
    write_bot(folder, [CLASSIFIER], {})
    # With no data at all Rasa trains nothing; a synonym makes it call the classifier.
    Path("data/nlu.yml").write_text("nlu:\n- synonym: large\n  examples: |\n    - big\n")
    assert rasa("train", "nlu") == 1
    assert "no examples" in "".join(capsys.readouterr())


def test_one_intent_still_leaves_room_for_none(folder, rasa, load_bot):
    pipeline = [CLASSIFIER | {"reader": "small"}, {"name": "FallbackClassifier"}]
    write_bot(folder, pipeline, {"greet": ["hello", "hi"]})
    assert rasa("train", "nlu") == 0
    bot = load_bot()
    assert bot.parse("hello there")["intent"]["name"] == "greet"
    assert bot.parse("what do penguins eat")["intent"]["name"] == "nlu_fallback"


@pytest.mark.parametrize("step", [1, -1])
def test_a_selector_for_one_intent_overrules_the_general_one(folder, rasa, load_bot, step):
    intents = {"faq/hours": ["when do you open"], "faq/pay": ["can I pay"], "chat/joke": ["a joke"]}
    Path("own.yml").write_text("synonyms: {zork: pay}")
    special = SELECTOR | QUICK | {"retrieval_intent": "faq", "lexicon": "own.yml"}
    write_bot(folder, [CLASSIFIER | QUICK, *[SELECTOR | QUICK, special][::step]], intents)
    assert rasa("train", "nlu") == 0
    selector = load_bot().parse("zork")["response_selector"]
    assert selector["all_retrieval_intents"] == ["chat", "faq"]
    assert selector["faq"]["response"]["utter_action"] == "utter_faq/pay"
    assert selector["chat"]["response"]["utter_action"] == "utter_chat/joke"


@pytest.mark.slow
def test_end_to_end_stories_beside_intents(folder, rasa, load_bot):
    featurizers = [{"name": "WhitespaceTokenizer"}, {"name": "CountVectorsFeaturizer"}]
    write_bot(folder, [*featurizers, CLASSIFIER | QUICK])
    layers = dict.fromkeys(["text", "action_text", "label_action_text", "dialogue"], 0)
    ted = {"name": "TEDPolicy", "epochs": 40, "learning_rate": 0.003, "random_seed": 1}
    ted |= {"max_history": 1, "number_of_transformer_layers": layers}
    turns = [
        ({"user": "pineapple forever"}, "Not here."),
        ({"user": "anchovies rule"}, "They do."),
        ({"intent": "praise"}, "Thank you."),
    ]
    stories = [{"story": reply, "steps": [turn, {"bot": reply}]} for turn, reply in turns]
    with open("config.yml", "a") as file:
        yaml.safe_dump({"policies": [ted]}, file)
    Path("data/stories.yml").write_text(yaml.safe_dump({"version": "3.1", "stories": stories}))
    Path("domain.yml").write_text(yaml.safe_dump({"version": "3.1", "intents": list(MEAL)}))
    assert rasa("train", "--augmentation", "0") == 0
    bot = load_bot()
    assert bot.say("pineapple forever") == ["Not here."]
    assert bot.say("so tasty") == ["Thank you."]
