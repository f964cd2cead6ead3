import gzip
import json
import math
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fuzzy_component.errors import InputError
from fuzzy_component.lexicon import frequencies, wordnet
from fuzzy_component.measures.words import WORD_MEASURES, word_similarity

NLTK = Path(__file__).parent / "data" / "nltk_similarities.json.gz"
words = st.one_of(
    st.sampled_from("be run take good cold dog entity thing quickly card set borked".split()),
    st.integers(0, 140_000).map(lambda i: wordnet.vocabulary()[i]),
)


@pytest.mark.parametrize("name", ["path", "wup", "lch", "res", "jcn", "lin"])
def test_agrees_with_nltk(name):
    rows = [row for row in json.loads(gzip.decompress(NLTK.read_bytes())) if name in row[2]]
    ours = [WORD_MEASURES[name].between_senses(first, second) for first, second, _ in rows]
    assert len(rows) > 2000
    np.testing.assert_allclose(ours, [scores[name] for _, _, scores in rows], 1e-6, 1e-6)


def test_li_is_the_formula_on_path_and_depth():
    # A dog and a cat are four links apart, and meet in "carnivore", twelve levels down.
    expected = math.exp(-0.2 * 4) * math.tanh(0.45 * 12)
    assert WORD_MEASURES["li"].between_senses("dog.n.01", "cat.n.01") == pytest.approx(expected)


@pytest.mark.parametrize(
    ("first", "second", "weight"),
    [
        ("car.n.01", "car.n.01", 16),
        ("hot.a.01", "cold.a.01", 16),
        ("school.n.01", "private_school.n.01", 16),
        ("dog.n.01", "canine.n.02", 7),
        ("dog.n.01", "carnivore.n.01", 6),
        ("dog.n.01", "wolf.n.01", 5),
        ("dog.n.01", "cat.n.01", 3),
        ("dog.n.01", "democracy.n.01", 0),
    ],
)
def test_hirst_st_onge_counts_links_and_turns(first, second, weight):
    assert WORD_MEASURES["hso"].between_senses(first, second) == weight
    assert WORD_MEASURES["hso"].between_senses(second, first) == weight


def test_lesk_squares_the_length_of_an_overlap(monkeypatch):
    glosses = {-1: "red fox jumps near a barn", -2: "barn where a red fox jumps"}
    monkeypatch.setattr(wordnet, "gloss", glosses.get)
    monkeypatch.setattr(wordnet, "examples", lambda synset: [])
    monkeypatch.setattr(wordnet, "related", lambda synset, relation: [])
    score = WORD_MEASURES["lesk"].against_senses(np.array([-1]), scaled=False)
    assert score(np.array([-2])).tolist() == [[3**2 + 1]]


@pytest.mark.parametrize("name", WORD_MEASURES)
def test_ranks_synonyms_over_kin_over_strangers(name):
    same, kin, far = (word_similarity("car", w, name) for w in ("automobile", "truck", "mercy"))
    assert same > kin > far
    assert word_similarity("car", "zxqv", name) == 0
    assert word_similarity("Zxqv", "zxqv", name) == 1


@pytest.mark.parametrize("name", WORD_MEASURES)
@settings(max_examples=15)
@given(listed=st.lists(words, min_size=2, max_size=6))
def test_scaled_scores_are_symmetric_and_bounded(name, listed):
    scores = WORD_MEASURES[name].against(listed)(listed)
    np.testing.assert_allclose(scores, scores.T, atol=1e-9)
    assert ((scores >= 0) & (scores <= 1)).all()


def test_only_unscaled_scores_use_the_imagined_root():
    assert word_similarity("happy", "wooden", "wup", scaled=False) == 0.5
    assert word_similarity("happy", "wooden", "wup") == 0


def test_an_unknown_measure_is_named():
    with pytest.raises(InputError, match=r"no word measure 'resnik'.* res,"):
        word_similarity("a", "b", "resnik")


def test_wordnet_knows_inflections_glosses_and_relations():
    goose = wordnet.synsets("Geese")[0]
    assert wordnet.name(goose) == "goose.n.01"
    assert "aquatic birds" in wordnet.gloss(goose)
    assert wordnet.named("cold.a.01") in wordnet.related(wordnet.named("hot.a.01"), "antonym")
    assert wordnet.base_forms("running", "v") == ["run"]


def test_rare_words_carry_more_information():
    assert 50_000 < frequencies.count("the") < 70_000
    assert (
        frequencies.information("the")
        < frequencies.information("soup")
        < frequencies.information("zxqv")
        == 1
    )
