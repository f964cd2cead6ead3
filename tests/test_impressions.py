import gzip
import json
import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from fuzzy_component.associations import (
    CountTable,
    association,
    corpus,
    impressions,
    keywords,
    vocabulary,
)
from fuzzy_component.associations.count_table import default_counts
from fuzzy_component.errors import InputError
from fuzzy_component.lexicon import default_lexicon, shipped, wordnet
from rasa_bot.cli import main

METHODS = ("blend", "paper")
ZORBS = ["The zorb is sticky.", "A zorb is sticky and green!", "The grass is green."]


def adjectives(text, **options):
    return [each.adjective for each in impressions(text, **options)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It is snowy", {"white", "cold"}),
        ("winter is coming", {"cold"}),
        ("it's raining outside", {"wet"}),
        ("LEMONS!", {"sour"}),
        ("a snail in the dark cave", {"slow"}),
        ("ice cream", {"cold", "sweet"}),
        ("an Italian desert", {"dry"}),
        ("a pigsty", {"dirty"}),
    ],
)
def test_a_sentence_suggests_what_people_would_say(text, expected):
    assert expected <= set(adjectives(text))


@pytest.mark.parametrize(
    "text",
    ["", " ", "it is what it is", "asdf qwer", "12345", "ok thanks", "the thing is there", "?!"],
)
def test_a_sentence_that_suggests_nothing_gets_nothing(text):
    assert impressions(text) == []


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize(
    "text", ["Muslims", "Mormons", "the French are loud", "a black man", "gay teachers"]
)
def test_groups_of_people_get_no_stereotypes(text, method):
    assert impressions(text, method=method) == []


def test_what_a_sentence_denies_or_contradicts_is_not_suggested():
    assert impressions("it is not snowy") == impressions("there is no snow") == []
    assert "hot" in adjectives("soup")
    assert not {"hot", "warm", "cold"} & set(adjectives("the soup is cold", limit=50))
    assert "happy" in adjectives("a wedding")
    assert "happy" not in adjectives("a terrible wedding", limit=50)


def test_a_lone_word_is_read_as_a_noun_where_it_can_be():
    assert impressions("desert") == impressions("the desert")


def test_each_adjective_names_the_words_that_suggested_it():
    found = {each.adjective: each.keywords for each in impressions("a snail ate the sugar", 10)}
    assert (found["slow"], found["sweet"]) == (("snail",), ("sugar",))


sentences = st.lists(
    st.sampled_from("the is not very storm blew man said ice cream cold rose and , a".split())
    | st.text(max_size=8)
    | st.sampled_from(sorted(vocabulary.table("suggestions"))),
    max_size=8,
).map(" ".join)


@given(sentences, st.sampled_from(METHODS))
def test_results_are_distinct_adjectives_in_order_of_score(text, method):
    found = impressions(text, method=method)
    scores = [each.score for each in found]
    assert len({each.adjective for each in found}) == len(found) <= 5
    assert scores == sorted(scores, reverse=True)
    assert all(0 <= score <= 1 for score in scores)
    assert all(each.adjective in wordnet.base_forms(each.adjective, "a") for each in found)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(("x", 0), "at least 1"), (("x", 5, "best"), "blend or paper"), (("x" * 3000,), "limit")],
)
def test_bad_arguments_are_refused(arguments, message):
    with pytest.raises(InputError, match=message):
        impressions(*arguments)


def test_the_papers_example_has_the_papers_keywords():
    words = keywords.content_words(
        corpus.split_words("A lot of trees were blown down in the storms")
    )
    chosen = keywords.rarest(words, default_counts())
    assert [(word.text, word.pos) for word in chosen] == [("storms", "n"), ("blown", "v")]


def test_the_equations_on_figures_worked_by_hand():
    two = association.two_way(np.array([10.0]), 20, np.array([50.0]), 1000)
    assert two.ravel() == pytest.approx([10 / 60, 20 / 70, 10 / 20, math.log2(10)])
    singles, pairs = (10, 20, np.array([50.0])), (5, np.array([4.0]), np.array([10.0]))
    three = association.three_way(singles, pairs, np.array([2.0]), 100)
    assert three.ravel() == pytest.approx([0, 1, 2 / 80])
    measures = np.array([[1.0, 2, 5], [7, 7, 7]])
    assert association.normalised_mean(measures) == pytest.approx([0.25, 0.375, 0.75])
    assert association.merged_rank(2, 4) == (1 / 2 + 1 / 4) / 3


def table_of(rows):
    return CountTable.from_ngrams((text.split(), count) for text, count in rows.items())


def test_a_noun_collects_adjectives_only_through_its_templates():
    counts = table_of({"zorb is sticky": 6, "green as zorb": 2, "round zorb": 9})
    assert adjectives("zorb", method="paper", counts=counts) == ["sticky", "green"]


def test_an_adjective_is_also_looked_up_as_its_noun():
    counts = table_of({"snowy and cold": 2, "snow is white": 2, "snow and warm": 2})
    assert set(adjectives("it is snowy", method="paper", counts=counts)) == {"cold", "white"}


def test_the_papers_polarity_filter_keeps_the_sentences_side():
    counts = table_of({"zorb is wonderful": 3, "zorb is nasty": 3, "zorb is green": 3})
    options = {"method": "paper", "counts": counts}
    assert set(adjectives("an awful zorb", **options)) == {"nasty", "green"}
    assert set(adjectives("an excellent zorb", **options)) == {"wonderful", "green"}


def test_a_pair_with_few_adjectives_merges_two_rankings():
    rows = {"storm is dark": 9, "storm is wild": 3, "storm is wet": 1, "wet": 99, "dry": 99}
    counts = table_of(rows | {"blew dark": 9, "blew wild": 3, "blew dry": 1})
    found = impressions("the storm blew", method="paper", counts=counts)
    assert [(each.adjective, each.score) for each in found] == [("dark", 1), ("wild", 0.5)]


def test_a_pair_with_twenty_adjectives_is_measured_three_ways():
    colours = "red green blue yellow pink purple brown grey white dark".split()
    others = "big tall wide narrow deep flat thick thin wet dry".split()
    rows = {f"storm blew {adjective}": 1 for adjective in colours + others}
    counts = table_of(rows | {"storm blew wild": 9, "storm is loud": 99, "blew loud": 99})
    found = adjectives("the storm blew", method="paper", counts=counts, limit=30)
    assert found[0] == "wild"
    assert set(found[1:]) == {*colours, *others}


def test_a_users_counts_give_jargon_a_meaning_and_outweigh_the_shipped_tables():
    counts = CountTable.from_texts([*ZORBS, "Our snow is purple."])
    assert impressions("zorbs") == []
    assert adjectives("a zorb", counts=counts) == ["sticky", "green"]
    assert adjectives("snow", counts=counts)[0] == "purple"


def test_every_word_of_a_text_is_in_five_ngrams():
    counts = CountTable.from_texts(ZORBS)
    assert counts.frequency("zorb") == counts.adjective_frequency("green") == 10
    assert counts.shared("zorb") == {"sticky": (6, "na"), "green": (1, "na")}


def test_the_shipped_counts_are_consistent():
    counts = default_counts()
    for keyword in counts.rows:
        for adjective, shared in counts.shared(keyword).items():
            assert vocabulary.is_adjective(adjective)
            assert shared.frequency <= counts.frequency(keyword)
            assert shared.frequency <= counts.adjective_frequency(adjective)


def run_count(folder, content, *options):
    (folder / "in.txt").write_text(content)
    return main(["count", str(folder / "in.txt"), "--out", str(folder / "t.gz"), *options])


def test_the_commands_count_a_corpus_and_then_use_it(tmp_path, capsys):
    assert run_count(tmp_path, "\n".join(ZORBS)) == 0
    assert CountTable.load(tmp_path / "t.gz").rows == CountTable.from_texts(ZORBS).rows
    capsys.readouterr()
    assert main(["impression", "zorb", "--counts", str(tmp_path / "t.gz"), "--json"]) == 0
    first = json.loads(capsys.readouterr().out)["impressions"][0]
    assert (first["adjective"], first["keywords"]) == ("sticky", ["zorb"])


@pytest.mark.parametrize(
    "content",
    [
        "zorb is sticky\t7\n",
        "Zorb is sticky 4\r\n\r\nzorb is sticky .\t3",
        "<S> zorb is sticky </S>\t7\n",
        "zorb is sticky\t1999\t3\t1\nzorb is sticky\t2000\t4\t2\nzorb_NOUN is sticky\t2000\t4\t2\n",
        "_START_ zorb is sticky\t1999,3,1\t2000,4,2\n",
    ],
)
def test_each_layout_of_ngram_file_gives_the_same_table(tmp_path, content):
    assert run_count(tmp_path, content, "--ngrams") == 0
    assert CountTable.load(tmp_path / "t.gz").rows == table_of({"zorb is sticky": 7}).rows


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        ("zorb is sticky\t7\nzorb is green\tmany\n", ["--ngrams"], "line 2"),
        ("zorb is sticky\t1 000\n", ["--ngrams"], "line 1"),
        ("this and that", [], "no table"),
        ("zorb is sticky", ["--min-count", "9"], "no table"),
        ("zorb is sticky\t7\n", [], "--ngrams"),
    ],
)
def test_unusable_input_writes_no_table(tmp_path, capsys, content, options, message):
    assert run_count(tmp_path, content, *options) == 2
    assert message in capsys.readouterr().err
    assert not (tmp_path / "t.gz").exists()


def test_an_existing_table_is_replaced_only_by_force(tmp_path):
    (tmp_path / "t.gz").write_text("mine")
    assert run_count(tmp_path, ZORBS[0]) == 2
    assert (tmp_path / "t.gz").read_text() == "mine"
    assert run_count(tmp_path, ZORBS[0], "--force") == 0


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (gzip.compress(b"hello\n"), "not a count table"),
        (gzip.compress(b"rasa-fuzzy counts\t9\t5\n"), "format 9"),
        (gzip.compress(b"rasa-fuzzy counts\t1\t5\n")[:-6], "Can't read"),
        (gzip.compress(b"rasa-fuzzy counts\t1\t5\nzorb\tmany\n"), "line 2"),
    ],
    ids=["foreign", "newer", "cut short", "bad row"],
)
def test_a_foreign_or_damaged_table_is_refused(tmp_path, content, message):
    (tmp_path / "t.gz").write_bytes(content)
    with pytest.raises(InputError, match=message):
        CountTable.load(tmp_path / "t.gz")


def test_nouns_imply_degrees_on_the_lexicons_scales():
    rows = {noun: row.split("\t") for noun, row in shipped.table("implied").items()}
    for noun, scale, sign in [
        ("sauna", "temperature", 1),
        ("fridge", "temperature", -1),
        ("snail", "speed", -1),
        ("feather", "weight", -1),
    ]:
        assert rows[noun][0] == scale
        assert float(rows[noun][1]) * sign > 0
    assert {scale for scale, _, _ in rows.values()} <= set(default_lexicon().scales)
    assert not {"room", "card", "hotel", "problem"} & set(rows)
