import json
import logging
import random
import shutil
from pathlib import Path

import pytest
import yaml

from fuzzy_component import IntentMatcher, Lexicon, make_measure
from fuzzy_component.errors import InputError, ModelError
from fuzzy_component.lexicon import english
from fuzzy_component.matching import ridge
from fuzzy_component.measures import topic
from fuzzy_component.measures.encoder import load_encoder

BOTS = {
    path.stem: yaml.safe_load(path.read_text("utf-8"))
    for path in Path(__file__).parent.glob("bots/*.yml")
}


def examples_of(bot):
    return [(text, intent) for intent, texts in bot["train"].items() for text in texts]


def verdict(matcher, text):
    """What FallbackClassifier at its defaults makes of the ranking."""
    first, second, *_ = [chance for _, chance in matcher.match(text).ranking] + [0, 0]
    return "fallback" if first < 0.3 or first - second < 0.1 else matcher.match(text).intent


def misses(bots):
    return [
        (text, verdict(matcher, text))
        for bot in bots.values()
        for matcher in [IntentMatcher.train(examples_of(bot))]
        for text, wanted in bot["test"].items()
        if verdict(matcher, text) not in wanted.split("|")
    ]


HOTEL = examples_of(BOTS["reported_faults"]["room"]) + examples_of(BOTS["everyday_wording"]["bank"])
MESSAGES = ["it is not very warm", "my card is damaged", "what's my balance", "hello", "so hot"]


@pytest.fixture(scope="module")
def matcher():
    return IntentMatcher.train(HOTEL)


def test_every_reported_fault_is_mended():
    assert misses(BOTS["reported_faults"]) == []


@pytest.mark.parametrize("name", ["degree_domains", "everyday_wording"])
def test_nineteen_messages_in_twenty_go_where_a_person_would_send_them(name):
    wrong = misses(BOTS[name])
    assert len(wrong) <= sum(len(bot["test"]) for bot in BOTS[name].values()) / 20, wrong


def test_the_order_of_examples_changes_no_score(matcher):
    shuffled = IntentMatcher.train(random.Random(0).sample(HOTEL, len(HOTEL)) + HOTEL[:3])
    assert [shuffled.match(m) for m in MESSAGES] == [matcher.match(m) for m in MESSAGES]


def test_saving_and_loading_changes_no_score_and_pickles_nothing(matcher, tmp_path):
    matcher.save(tmp_path)
    loaded = IntentMatcher.load(tmp_path)
    assert [loaded.match(m) for m in MESSAGES] == [matcher.match(m) for m in MESSAGES]
    assert {f.suffix for f in tmp_path.rglob("*") if f.is_file()} == {".json", ".npz", ".onnx"}


def test_a_model_carries_its_lexicon(tmp_path):
    lexicon = Lexicon({"words": {"baltic": {"scale": "temperature", "value": -0.9}}})
    IntentMatcher.train(HOTEL, make_measure(lexicon=lexicon)).save(tmp_path)
    assert verdict(IntentMatcher.load(tmp_path), "the room is baltic") == "freezing"


@pytest.mark.parametrize("name", ["fuzzy_model.json", "arrays.npz", "encoder/model.onnx"])
def test_a_damaged_model_is_named_as_such(matcher, tmp_path, name):
    matcher.save(tmp_path)
    (tmp_path / name).write_bytes((tmp_path / name).read_bytes()[:200])
    with pytest.raises(ModelError, match="damaged"):
        IntentMatcher.load(tmp_path)


def test_a_newer_format_asks_for_an_upgrade(tmp_path):
    (tmp_path / "fuzzy_model.json").write_text(json.dumps({"format": 99}))
    with pytest.raises(ModelError, match=r"format 99.*Upgrade"):
        IntentMatcher.load(tmp_path)


def test_an_example_gets_its_own_intent_even_among_its_opposites():
    odd = [*HOTEL, ("it is extremely cold in this room", "boiling")]
    matcher = IntentMatcher.train(odd)
    assert [verdict(matcher, text) for text, _ in odd] == [intent for _, intent in odd]


def test_a_text_under_two_intents_gets_a_warning(caplog):
    with caplog.at_level(logging.WARNING):
        IntentMatcher.train([("Stop it!", "cancel"), ("stop it", "pause"), ("hi", "greet")])
    assert "cancel, pause" in caplog.text and "greet" not in caplog.text


def test_a_typo_letter_case_or_a_greeting_changes_no_intent(matcher):
    rng = random.Random(0)
    for text in ["please raise my card limit", "the room feels really cold", "speak with a human"]:
        wanted = verdict(matcher, text)
        variants = [text.upper(), text.title(), f"hey, {text}", f"Hello there! {text}"]
        for word in text.split():
            if len(word) > 4:
                k = rng.randrange(1, len(word) - 2)
                swapped = word[:k] + word[k + 1] + word[k] + word[k + 2 :]
                typos = (swapped, word[:k] + word[k + 1 :], word[:k] + "q" + word[k + 1 :])
                variants += [text.replace(word, t) for t in typos if not english.is_word(t)]
        assert wanted != "fallback"
        assert {variant: verdict(matcher, variant) for variant in variants} == dict.fromkeys(
            variants, wanted
        )


def test_an_unseen_degree_goes_to_the_nearest_grade_and_never_across(matcher):
    hedges = ["extremely", "really", "somewhat", "a tad"]
    texts = [f"it is {h} cold" for h in hedges] + [f"it is {h} hot" for h in reversed(hedges)]
    grades = ["freezing"] * 2 + ["chilly"] * 2 + ["warm"] * 2 + ["boiling"] * 2
    assert [verdict(matcher, text) for text in texts] == grades
    assert verdict(matcher, "it is pretty cold") in ("chilly", "freezing")
    cold_only = IntentMatcher.train([e for e in HOTEL if e[1] in ("freezing", "human")])
    assert verdict(cold_only, "the room is very hot") == "fallback"


def test_a_large_intent_does_not_swallow_a_small_one():
    things = [
        "pizza",
        "salad",
        "burger",
        "soup",
        "curry",
        "sandwich",
        "pasta",
        "taco",
        "pie",
        "wrap",
    ]
    asks = ["I want a", "order a", "get me a", "can I have a", "I'd like to order a"]
    kinds = [
        "large",
        "small",
        "vegan",
        "cheese",
        "chicken",
        "spicy",
        "plain",
        "ham",
        "tuna",
        "veggie",
    ]
    many = [(f"{a} {k} {t}", "order") for a in asks for k in kinds for t in things]
    few = [(t, "status") for t in ("where is my order", "has my pizza left yet", "track my food")]
    matcher = IntentMatcher.train(many + few)
    for text in ("where is my burger", "track my pizza order", "has my order left"):
        assert verdict(matcher, text) == "status"
    assert verdict(matcher, "I want a mushroom pizza") == "order"


def test_five_hundred_intents_of_one_example_each():
    matcher = IntentMatcher.train((f"where is locker {n}", f"i{n}") for n in range(500))
    for n in range(0, 500, 7):
        assert verdict(matcher, f"I am looking for locker {n}") == f"i{n}"


def test_a_bot_past_the_kept_examples_still_learns_from_all(monkeypatch):
    monkeypatch.setattr(ridge, "MOST_KEPT", 24)
    matcher = IntentMatcher.train(HOTEL)
    assert verdict(matcher, "let me speak with an agent") == "human"
    assert verdict(matcher, "it is terribly hot in here") == "boiling"


def test_retraining_encodes_only_new_examples(tmp_path, monkeypatch):
    first = IntentMatcher.train(HOTEL, cache=tmp_path)
    encoded, encode = [], topic.word_vectors
    monkeypatch.setattr(topic, "word_vectors", lambda e, w: encoded.append(w) or encode(e, w))
    again = IntentMatcher.train(HOTEL, cache=tmp_path)
    IntentMatcher.train([*HOTEL, ("show my funds", "balance")], cache=tmp_path)
    assert encoded == [["show", "my", "funds"]]
    assert again.match("so cold") == first.match("so cold")


def test_a_lesson_reaches_its_paraphrases_and_leaves_the_rest(matcher):
    taught = matcher.with_lessons([("the machine ate my plastic", "card_broken")])
    assert verdict(matcher, "a machine has eaten my plastic") != "card_broken"
    assert verdict(taught, "a machine has eaten my plastic") == "card_broken"
    assert [verdict(taught, m) for m in MESSAGES] == [verdict(matcher, m) for m in MESSAGES]


def test_the_explanation_is_the_measure_itself_and_small(matcher):
    match = matcher.match("the room is not very warm")
    for text, _, similarity in match.nearest:
        assert similarity == pytest.approx(
            matcher.measure.score("the room is not very warm", text), abs=1e-4
        )
    assert [h["text"] for h in match.explanation()["degrees"][0]["hedges"]] == ["very", "not"]
    assert "warm" in match.words
    worst = matcher.match("really not very 冷たい cold, " * 70)
    assert len(json.dumps(worst.explanation())) < 2000


@pytest.mark.parametrize(
    "text",
    ["", " ", "👍👍", "привет мир", "你好", "x" * 2000, "very " * 400, "\ud800", "\x00", "?!"],
)
def test_odd_messages_fall_back(matcher, text):
    assert verdict(matcher, text) == "fallback"


def test_a_bot_of_one_intent_still_falls_back():
    matcher = IntentMatcher.train([("book a table", "book"), ("reserve a table", "book")])
    assert verdict(matcher, "can I book a table for two") == "book"
    assert verdict(matcher, "how do volcanoes form") == "fallback"


@pytest.mark.parametrize(
    ("examples", "cause"), [([], "no examples"), ([("x" * 2001, "long")], "'long' has 2,001")]
)
def test_unusable_examples_name_the_cause(examples, cause):
    with pytest.raises(InputError, match=cause):
        IntentMatcher.train(examples)


def test_a_model_saved_in_format_1_still_opens_and_scores_alike(tmp_path):
    """If this fails, stored vectors have changed their meaning: add a format and a migration."""
    shutil.copytree(Path(__file__).parent / "data" / "model_format_1", tmp_path, dirs_exist_ok=True)
    load_encoder().save(tmp_path / "encoder")
    stored = IntentMatcher.load(tmp_path)
    fresh = IntentMatcher.train(stored.examples)
    for text in ("the meal wasn't terrible", "really awful dinner", "what do penguins eat"):
        assert dict(stored.match(text).ranking) == pytest.approx(
            dict(fresh.match(text).ranking), abs=0.05
        )
