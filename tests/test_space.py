import gzip
import json
import math
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from fuzzy_component.associations import SemanticSpace
from fuzzy_component.associations.space import MAX_WORDS, UnknownWordError
from fuzzy_component.associations.trees import DependencyTree, infer
from fuzzy_component.errors import InputError
from rasa_bot.cli import main

TEXTS = [
    "the zorb needs a new battery and a charger",
    "my phone needs a battery",
    "plug the charger into the phone",
    "the zorb charger is lost",
    "eggs and toast for breakfast",
    "breakfast is coffee and toast",
    "coffee with eggs",
    "my phone fell into the coffee",
]
WORDS = ["cat", "dog", "fish", "bird", "tree", "zorb", "the"]
corpora = st.lists(st.lists(st.sampled_from(WORDS), min_size=1, max_size=8), min_size=2, max_size=8)


@pytest.fixture(scope="module")
def space():
    return SemanticSpace.build(TEXTS)


def direct_alpha(texts, words):
    """Equation 1 as printed."""
    length = sum(map(len, texts))

    def deviations(word):
        total = sum(text.count(word) for text in texts)
        return [text.count(word) - total / length * len(text) for text in texts]

    def alpha(first, second):
        a, b = deviations(first), deviations(second)
        below = math.sqrt(sum(x * x for x in a) * sum(y * y for y in b))
        above = sum(x * y for x, y in zip(a, b, strict=True))
        return 1 if first == second else above / below if below > 1e-9 else 0

    return [[alpha(first, second) for second in words] for first in words]


def direct_distances(points):
    return [[math.dist(first, second) for second in points] for first in points]


@given(corpora)
def test_the_matrices_equal_the_equations_written_directly(texts):
    space = SemanticSpace.build(map(" ".join, texts))
    assert set(space.words) == {word for text in texts for word in text} - {"the"}
    alpha = direct_alpha(texts, space.words)
    delta = direct_distances(alpha)
    pairs = (space.alpha, alpha), (space.delta, delta), (space.zeta, direct_distances(delta))
    for ours, direct in pairs:
        assert np.allclose(ours.ravel(), np.ravel(direct), atol=2e-4)


@given(corpora, st.sampled_from(WORDS), st.sampled_from(WORDS))
def test_similarity_and_inference_are_symmetric(texts, first, second):
    space = SemanticSpace.build(map(" ".join, texts))
    assert 0 <= space.similarity(first, second) == space.similarity(second, first) <= 1
    assert space.similarity(first, first) == 1
    if first in space and second in space:
        found, back = space.connect(first, second), space.connect(second, first)
        assert found.premises == (first, second)
        assert found.paths[0][-1] == found.paths[1][-1] == found.conclusion
        assert back.paths == found.paths[::-1]


def test_trees_granules_and_inference_on_points_along_a_line():
    places = np.array([0, 1, 3, 6.5, 10])
    distances = abs(places[:, None] - places)
    left, middle, right = (DependencyTree.grow(root, "abcde", distances) for root in (0, 2, 4))
    assert middle.parents == {"c": None, "b": "c", "a": "b", "d": "c", "e": "d"}
    assert middle.granule("d").parents == {"d": None, "e": "d"}
    found = infer(left, right)
    assert (found.conclusion, found.steps) == ("c", 2)
    assert found.paths == (("a", "b", "c"), ("e", "d", "c"))
    assert found.granules == (("d", "e"), ("b", "a"))


def test_jargon_means_what_it_is_used_with(space):
    assert space.similarity("zorb", "battery") > 0.4 > space.similarity("zorb", "toast")
    assert space.similarity("zorb", "unseen") == 0


def test_case_and_inflection_do_not_matter(space):
    assert space.connect("Batteries", "EGG").premises == ("battery", "eggs")


def test_the_order_of_the_texts_does_not_matter(space):
    reversed_space = SemanticSpace.build(TEXTS[::-1])
    assert reversed_space.connect("zorb", "toast") == space.connect("zorb", "toast")


@pytest.mark.parametrize(
    ("word", "message"),
    [
        ("brekfast", "not in the texts. Did you mean 'breakfast'"),
        ("the", "function word"),
        ("my phone", "not one word. Did you mean 'phone'"),
        ("", "not one word"),
    ],
)
def test_an_unknown_word_is_explained(space, word, message):
    with pytest.raises(UnknownWordError, match=message):
        space.connect("zorb", word)


def test_the_vocabulary_is_cut_to_the_commonest_words(space):
    small = SemanticSpace.build(TEXTS, max_words=3)
    assert small.words == ("charger", "coffee", "phone")
    assert small.left_out == len(space.words) - 3
    with pytest.raises(UnknownWordError, match="3 commonest"):
        small.tree("zorb")
    with pytest.raises(InputError, match="10,000"):
        SemanticSpace.build(TEXTS, max_words=MAX_WORDS + 1)


def test_the_package_needs_no_encoder():
    code = (
        "import sys; from fuzzy_component.associations import impressions; impressions('snow');"
        "assert not {'onnxruntime', 'fuzzy_component.measures'} & set(sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def connect(capsys, *arguments):
    assert main(["connect", *map(str, arguments), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_a_folder_and_a_file_of_lines_give_the_same_space(space, tmp_path, capsys):
    (tmp_path / "texts" / ".git").mkdir(parents=True)
    (tmp_path / "texts" / ".git" / "index").write_bytes(b"\xff\xfe")
    (tmp_path / "texts" / "photo.png").write_bytes(b"\xff\xfe")
    for number, text in enumerate(TEXTS):
        (tmp_path / "texts" / f"{number}.txt").write_text(text.replace(" ", "\n", 1))
    (tmp_path / "lines.txt").write_bytes("\r\n\r\n".join(TEXTS).encode("utf-8-sig"))
    (tmp_path / "lines.gz").write_bytes(gzip.compress("\n".join(TEXTS).encode()))
    expected = space.connect("zorb", "toast").as_dict()
    for name in ("texts", "lines.txt", "lines.gz"):
        found = connect(capsys, "zorb", "toast", "--corpus", tmp_path / name)
        assert found.items() >= expected.items()


def test_a_bots_data_and_its_model_give_the_same_connection(trained_demo, monkeypatch, capsys):
    monkeypatch.chdir(trained_demo)
    found = connect(capsys, "room", "breakfast")
    assert found == connect(capsys, "room", "breakfast", "--model", "models")
    assert [(path[0], path[-1]) for path in found["paths"]] == [
        ("room", found["conclusion"]),
        ("breakfast", found["conclusion"]),
    ]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "Can't read"),
        (b"", "no words"),
        (b"cat and dog", "only one text"),
        ("cat dog\ncafé".encode("cp1252"), "not UTF-8"),
    ],
)
def test_an_unusable_corpus_is_refused(tmp_path, capsys, content, message):
    if content is not None:
        (tmp_path / "texts.txt").write_bytes(content)
    assert main(["connect", "cat", "dog", "--corpus", str(tmp_path / "texts.txt")]) == 2
    assert message in capsys.readouterr().err


def test_without_a_bot_the_command_names_the_other_sources(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["connect", "cat", "dog"]) == 2
    assert "--corpus" in capsys.readouterr().err
