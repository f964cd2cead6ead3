import json
import math
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fuzzy_component import IntentMatcher, Lexicon, make_measure, similarity
from fuzzy_component.classifying import voting_scorer
from fuzzy_component.errors import InputError
from fuzzy_component.lexicon import frequencies
from fuzzy_component.measures.published.fuzzy_words import node
from fuzzy_component.measures.words import WORD_MEASURES, word_similarity
from rasa_bot.cli import main
from tests.processes import run

NAMES = ("stasis", "fuse", "tfidf")
MEASURES = {name: make_measure(name) for name in NAMES}
WORDS = "the a is was very quite below not cold hot fair almost dog dogs cat car automobile zxqv ?"
sentences = st.lists(st.sampled_from(WORDS.split()), max_size=7).map(" ".join)
BOT = [
    ("book a flight to Rome", "fly"),
    ("I need a plane ticket", "fly"),
    ("find me a cheap flight", "fly"),
    ("order a pizza for dinner", "eat"),
    ("I want some food", "eat"),
    ("get me a sandwich", "eat"),
    ("my card was stolen", "card"),
    ("block my credit card", "card"),
    ("I lost my bank card", "card"),
]
JARGON = [
    *(
        f"the {thing} is {state} again"
        for thing in ("router", "modem")
        for state in ("zorked", "broken")
    ),
    "a lovely sunny holiday",
    "lovely fresh bread",
]


def written_out(first, second):
    """Li et al.'s equations, one joint word at a time."""
    joint = sorted({*first, *second})
    semantic, order = np.zeros((2, 2, len(joint)))
    for side, text in enumerate((first, second)):
        for i, word in enumerate(joint):
            scores = [round(word_similarity(word, other), 7) for other in text]
            place = text.index(word) if word in text else int(np.argmax(scores))
            weight = frequencies.information(word) * frequencies.information(text[place])
            semantic[side, i] = scores[place] * weight * (scores[place] >= 0.2)
            order[side, i] = (place + 1) * (scores[place] >= 0.4)
    norm = np.linalg.norm
    cosine = semantic[0] @ semantic[1] / norm(semantic[0]) / norm(semantic[1])
    return 0.85 * cosine + 0.15 * (1 - norm(order[0] - order[1]) / norm(order[0] + order[1]))


@settings(max_examples=25)
@given(*[st.lists(st.sampled_from(WORDS.split()[:-1]), min_size=1, max_size=6)] * 2)
def test_stasis_is_the_papers_equations(first, second):
    score = similarity(" ".join(first), " ".join(second), "stasis")
    assert score == pytest.approx(written_out(first, second))


@pytest.mark.parametrize("name", NAMES)
@given(first=sentences | st.text(max_size=30), second=sentences | st.text(max_size=30))
def test_symmetric_bounded_and_one_for_the_same_text(name, first, second):
    measure = MEASURES[name]
    comparison = measure.compare(first, second)
    assert 0 <= comparison.score == measure.score(second, first) <= 1
    assert measure.score(first, first) == 1
    json.dumps(comparison.as_dict(), allow_nan=False)


@pytest.mark.parametrize("name", NAMES)
@settings(max_examples=30)
@given(text=sentences, stored=st.lists(sentences, max_size=5))
def test_the_index_gives_each_pairs_score(name, text, stored):
    measure = MEASURES[name]
    expected = [measure.score(text, other) for other in stored]
    np.testing.assert_allclose(measure.index(stored)(text), expected, atol=1e-9)


@pytest.mark.parametrize("name", NAMES)
def test_a_text_over_the_limit_is_refused(name):
    with pytest.raises(InputError, match="2,000"):
        MEASURES[name].score("a " * 1001, "b")


def test_word_order_counts():
    parts = MEASURES["stasis"].compare("the dog bit the man", "the man bit the dog").parts
    assert parts["semantic"] == pytest.approx(1)
    assert parts["order"] == pytest.approx(1 - math.sqrt(18 / 138))


@pytest.mark.parametrize("word_measure", WORD_MEASURES)
def test_every_word_measure_works_inside(word_measure):
    measure = make_measure("fuse", word_measure=word_measure)
    assert measure.score("a red car", "a red automobile") > measure.score("a red car", "a red idea")


def test_fuse_shifts_as_the_paper_does():
    def value(text, other):
        links = MEASURES["fuse"].compare(text, other).alignment
        return next(link.values[0] for link in links if link.first == text)

    assert value("below fair", "often") == -0.2173
    assert value("below mild", "cold") == pytest.approx(-0.5411, abs=2e-4)
    assert value("very fair", "often") == 0.37
    assert value("very very hot", "cold") == 1


def test_nodes_are_a_fifth_apart():
    assert [node(v) for v in (-1, -0.31, -0.09, 0, 0.1, 0.29, 1)] == [-5, -2, 0, 0, 1, 1, 5]


def test_fuse_grades_words_that_stasis_cannot():
    near, far = (similarity("huge", word, "fuse") for word in ("colossal", "tiny"))
    assert near > 0.8 > far
    assert near > similarity("huge", "colossal", "stasis")


def test_the_switch_turns_hedges_off():
    pair = ("very warm", "hot")
    without = make_measure("fuse", hedges=False)
    assert MEASURES["fuse"].score(*pair) > without.score(*pair)
    assert [link.first for link in without.compare(*pair).alignment] == ["warm"]
    with pytest.raises(InputError, match="true or false"):
        make_measure("fuse", hedges="off")


def test_a_users_scale_phrase_and_hedge_join_fuse():
    words = {"al dente": 0.4, "mushy": -0.8, "toothsome": 0.45}
    lexicon = Lexicon(
        {
            "scales": {"bite": {}},
            "words": {word: {"scale": "bite", "value": value} for word, value in words.items()},
            "hedges": {"hella": {"strength": 0.3}},
        }
    )
    measure = make_measure("fuse", lexicon)
    assert measure.score("al dente", "toothsome") > 0.9 > measure.score("al dente", "mushy")
    assert measure.compare("hella toothsome", "mushy").alignment[-1].values == (0.75, -0.8)


def test_tfidf_is_the_cosine_of_weighted_counts():
    measure = MEASURES["tfidf"].for_examples(["red car", "red bus", "blue cars"])
    common, rare = 1 + math.log(4 / 3), 1 + math.log(4 / 2)
    comparison = measure.compare("red red bus", "red cars")
    assert comparison.score == pytest.approx(2 * common / math.hypot(2 * common, rare) / 2**0.5)
    assert sum(link.similarity for link in comparison.alignment) == pytest.approx(comparison.score)


def test_the_space_gives_jargon_a_meaning():
    measure = make_measure("stasis", word_measure="space")
    with pytest.raises(InputError, match="--corpus"):
        measure.score("a", "b")
    learnt = measure.for_examples(JARGON)
    assert learnt.score("zorked", "broken") > learnt.score("zorked", "lovely") == 0
    assert learnt.score("dog", "cat") == similarity("dog", "cat", "stasis")


def test_flags_reach_the_measure(tmp_path, capsys):
    def compare(*arguments):
        assert main(["compare", *arguments, "--json"]) == 0
        return json.loads(capsys.readouterr().out)["score"]

    pair = ("a very warm dog", "a hot cat")
    expected = make_measure("fuse", word_measure="lin", hedges=False).score(*pair)
    assert compare(*pair, "--measure", "fuse", "--word-measure", "lin", "--no-hedges") == expected
    (corpus := tmp_path / "corpus.txt").write_text("\n".join(JARGON))
    space = ("--measure", "stasis", "--word-measure", "space", "--corpus", str(corpus))
    assert compare("zorked", "broken", *space) > 0
    assert main(["compare", *pair, "--measure", "stasis", "--corpus", str(corpus)]) == 2
    assert "takes no corpus" in capsys.readouterr().err


def test_compare_imports_no_encoder_network_or_nltk(tmp_path):
    script = (
        "import sys; from rasa_bot.cli import main\n"
        f"for name in {NAMES}: assert main(['compare', 'hot', 'warm', '--measure', name]) == 0\n"
        "assert not {'onnxruntime', 'huggingface_hub', 'nltk', 'rasa'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True, cwd=tmp_path, capture_output=True)


@pytest.mark.parametrize("name", NAMES)
def test_classifies_abstains_and_reloads(name, tmp_path):
    matcher = IntentMatcher.train(BOT, MEASURES[name])
    match = matcher.match("I need a ticket for a plane")
    assert (match.intent, match.nearest[0].text) == ("fly", "I need a plane ticket")
    assert match.confidence > 0.7
    assert "ticket" in match.words
    assert matcher.match("zxqv wibble").confidence < 0.3
    assert matcher.nearest("a tasty sandwich", "eat").text == "get me a sandwich"
    matcher.save(tmp_path)
    assert IntentMatcher.load(tmp_path).match("I need a ticket for a plane") == match


@pytest.mark.parametrize("name", NAMES)
def test_a_lesson_reaches_similar_messages_and_no_others(name):
    matcher = IntentMatcher.train(BOT, MEASURES[name])
    taught = matcher.with_lessons([("book a table at the bistro", "eat")])
    assert matcher.match("book a table at a bistro").intent != "eat"
    assert taught.match("book a table at a bistro").intent == "eat"
    assert taught.match("book a cheap flight").intent == "fly"


def test_a_large_bot_keeps_examples_of_every_intent(monkeypatch):
    monkeypatch.setattr(voting_scorer, "VOTERS", 2)
    matcher = IntentMatcher.train(BOT, MEASURES["tfidf"])
    assert [matcher.match(text).intent for text, _ in BOT] == [intent for _, intent in BOT]
    assert matcher.match("my card").intent == "card"


@pytest.mark.slow
def test_rasa_trains_with_a_measures_options(tmp_path, capsys):
    pipeline = {"name": "fuzzy_component.FuzzyIntentClassifier", "measure": "fuse"}
    pipeline |= {"word_measure": "jcn", "hedges": False}
    config = {"recipe": "default.v1", "assistant_id": "t", "language": "en", "pipeline": [pipeline]}
    (tmp_path / "config.yml").write_text(json.dumps(config))
    listed = "".join(f"- intent: {intent}\n  examples: |\n    - {text}\n" for text, intent in BOT)
    (tmp_path / "nlu.yml").write_text(f'version: "3.1"\nnlu:\n{listed}')
    run("rasa", "train", "nlu", "--nlu", "nlu.yml", cwd=tmp_path)
    pair = ("a very warm dog", "a hot cat")
    assert main(["compare", *pair, "--model", str(tmp_path / "models"), "--json"]) == 0
    expected = make_measure("fuse", word_measure="jcn", hedges=False).score(*pair)
    assert json.loads(capsys.readouterr().out)["score"] == expected
