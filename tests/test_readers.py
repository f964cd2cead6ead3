"""The learned readers, their options, and their part in a ranking."""

import json
import shutil

import numpy as np
import onnx
import onnxruntime
import pytest
from hypothesis import given
from hypothesis import strategies as st

from fuzzy_component import IntentMatcher, Lexicon, compare, make_measure, similarity
from fuzzy_component.classifying import tuning
from fuzzy_component.encoding.bases import BASES
from fuzzy_component.encoding.learned import Heard
from fuzzy_component.errors import EncoderError, InputError
from fuzzy_component.measures import kernel
from fuzzy_component.measures.points import FACTORS, Points, Tuning
from fuzzy_component.reading import Reader
from fuzzy_component.sets import gaussians
from tests.bots import HOTEL, ROOM, verdict
from tests.test_formats import go_offline


def random_points(seed, count=30):
    rng = np.random.default_rng(seed)
    meaning, spelling = (rng.normal(size=(count, 6)) for _ in range(2))
    return Points(
        meaning / np.linalg.norm(meaning, axis=1, keepdims=True),
        gaussians.shaped(rng.normal(size=(count, len(FACTORS) - 2, 3))),
        rng.normal(size=(count, 4)) / 2,
        spelling / np.linalg.norm(spelling, axis=1, keepdims=True),
        rng.integers(3, size=count),
    )


SHARES = st.floats(0, 1)


@given(st.integers(0, 999), st.lists(SHARES, min_size=len(FACTORS), max_size=len(FACTORS)), SHARES)
def test_the_measure_is_a_positive_definite_kernel_under_any_tuning(seed, weights, floor):
    points = random_points(seed)
    gram = points.against(points).kernel(Tuning(weights, floor))
    assert np.allclose(gram, gram.T, atol=1e-5) and np.allclose(gram.diagonal(), 1, atol=1e-4)
    assert np.linalg.eigvalsh(gram).min() > -1e-4


def test_the_tunings_slopes_are_those_of_its_loss():
    loss = tuning._LeftOut(random_points(0), np.arange(30) % 4, np.arange(30) < 26, 0.1)
    at = np.random.default_rng(0).normal(size=len(FACTORS) + 2)
    steps = 0.01 * np.eye(len(at))
    numeric = [(loss(at + step)[0] - loss(at - step)[0]) / 0.02 for step in steps]
    assert loss(at)[1] == pytest.approx(numeric, rel=0.02, abs=0.003)


@pytest.mark.parametrize("name", BASES)
def test_a_text_is_encoded_alike_in_any_batch(name):
    reader = make_measure(reader=name).readers[-1]
    texts = [Heard.of(Reader().read(text)) for text, _ in HOTEL]
    for heard, batched in zip(texts, reader.encode_all(texts), strict=True):
        assert all(map(np.array_equal, reader.encode(heard)[:3], batched))


def test_the_shape_of_the_sets_changes_a_ranking(monkeypatch):
    texts = [
        f"the room is {how} {what}"
        for how in ("not", "hardly", "pretty")
        for what in ("warm", "cold")
    ]

    def rankings():
        matcher = IntentMatcher.train(ROOM)
        return [[intent for intent, _ in matcher.match(text).ranking] for text in texts]

    before, memberships = rankings(), gaussians.memberships
    monkeypatch.setattr(gaussians, "memberships", lambda shapes: memberships(shapes * [1, 50, 1]))
    assert rankings() != before


def hedge(text, strength):
    kind = "intensifier" if strength > 0 else "downtoner"
    return {"hedges": {text: {"kind": kind, "strength": strength}}}


def word(text, value):
    return {"words": {text: {"scale": "temperature", "value": value}}}


@pytest.mark.parametrize("reader", BASES)
@pytest.mark.parametrize(
    ("text", "entries", "wanted"),
    [
        ("it is quite cold", hedge("quite", 0.45), "freezing"),
        ("it is quite cold", hedge("quite", -0.3), "chilly"),
        ("it is hecka hot", hedge("hecka", 0.4), "boiling"),
        ("the room is baltic", word("baltic", -0.9), "freezing"),
        ("the room is baltic", word("baltic", 0.3), "warm"),
        ("the room is icy", word("icy", 0.9), "boiling"),
    ],
)
def test_a_users_words_and_hedges_change_a_ranking(reader, text, entries, wanted):
    examples = [example for example in ROOM if "icy" not in example[0]]
    matcher = IntentMatcher.train(examples, make_measure(lexicon=Lexicon(entries), reader=reader))
    assert verdict(matcher, text) == wanted


@pytest.mark.parametrize("reader", BASES)
def test_a_users_own_scale_orders_words_that_no_encoder_knows(reader):
    values = {"vrell": -0.85, "moxish": -0.8, "plim": 0.8, "drazz": 0.85}
    words = {word: {"scale": "finish", "value": value} for word, value in values.items()}
    measure = make_measure(
        lexicon=Lexicon({"scales": {"finish": {}}, "words": words}), reader=reader
    )
    matcher = IntentMatcher.train(
        [("the paint is vrell", "i1"), ("the paint is plim", "i2")], measure
    )
    texts = ("the paint is moxish", "the paint is drazz", "the paint is not drazz")
    assert [matcher.match(text).intent for text in texts] == ["i1", "i2", "i1"]


def test_the_explanation_is_the_sum_that_decided():
    matcher = IntentMatcher.train(HOTEL)
    read = matcher.reader.read("the room is not very warm")
    match, answer = matcher.match(read.text), matcher._scorer.answer(read)
    scores = answer.index.model.scores(answer.verdict.kernel)
    assert matcher.intents[scores.argmax()] == match.intent
    for text, _, shown in match.nearest:
        term = answer.verdict.kernel[matcher._scorer._texts.index(text)]
        assert kernel.sharpened(shown) == pytest.approx(term, abs=1e-5)


def test_a_comparison_adds_up_from_its_parts():
    found = compare("the soup is very cold", "my soup is not cold")
    rebuilt = kernel.similarity(kernel.sharpened(found.parts["topic"]) * found.parts["degree"])
    assert found.score == pytest.approx(rebuilt, abs=1e-4)
    assert found.axes["position"].first < -0.5 < found.axes["position"].second
    assert found.axes["position"].jaccard < 0.5 < found.axes["asking"].jaccard


def test_the_small_reader_answers_where_it_is_sure_and_the_large_elsewhere():
    both, small = (IntentMatcher.train(HOTEL, make_measure(reader=r)) for r in (None, "small"))
    plain, odd = "what is my account balance", "my teeth are chattering"
    assert both.match(plain) == small.match(plain)
    assert [m.match(odd).reader for m in (both, small)] == ["large", "small"]


def test_emoji_are_told_apart_and_a_lesson_takes_only_its_own():
    assert similarity("👍", "👎") < 0.7 < similarity("👍", "👍🏽")
    taught = IntentMatcher.train(HOTEL).with_lessons([("💳💥", "card_broken")])
    assert verdict(taught, "💳💥💥") == "card_broken"
    assert all(dict(taught.match(other).ranking)["card_broken"] < 0.4 for other in "🥶🎉👍🐈")


def test_training_needs_no_network_with_a_folder_of_bases(tmp_path, monkeypatch):
    for base in BASES.values():
        (tmp_path / base.name).symlink_to(base.fetch())
    wanted = IntentMatcher.train(HOTEL).match("a tad cold")
    go_offline(monkeypatch)
    assert IntentMatcher.train(HOTEL, make_measure(bases=tmp_path)).match("a tad cold") == wanted
    with pytest.raises(EncoderError, match="all-MiniLM-L6-v2 must hold onnx/model_quantized"):
        make_measure(bases=tmp_path / "elsewhere")


def test_an_encoder_folder_that_holds_the_small_base_is_the_small_reader(monkeypatch):
    folder, pair = BASES["small"].fetch(), ("cold room", "chilly suite")
    wanted = similarity(*pair, reader="small")
    go_offline(monkeypatch)
    assert make_measure(encoder=folder).score(*pair) == wanted


@pytest.fixture
def own_encoder(tmp_path):
    """The small base, made another file."""
    source, folder = BASES["small"].fetch(), tmp_path / "mine"
    model = onnx.load(source / BASES["small"].file)
    model.doc_string = "mine"
    folder.mkdir()
    onnx.save(model, folder / "model.onnx")
    shutil.copy(source / "tokenizer.json", folder)
    return folder


def test_an_own_encoder_gives_the_topic_and_the_small_reader_the_sets(own_encoder, tmp_path):
    pair = "it is very cold", "it is not cold"
    own, small = compare(*pair, encoder=own_encoder), compare(*pair, reader="small")
    assert own.axes == small.axes and own.parts["meaning"] != small.parts["meaning"]
    matcher = IntentMatcher.train(HOTEL, make_measure(encoder=own_encoder))
    matcher.save(tmp_path / "model")
    shutil.rmtree(own_encoder)
    assert IntentMatcher.load(tmp_path / "model").match("so very hot") == matcher.match(
        "so very hot"
    )
    assert [verdict(matcher, t) for t in ("so very hot", "who won?")] == ["boiling", "fallback"]


def test_an_encoders_pooling_and_outside_weights_are_honoured(own_encoder):
    def score(**pooling):
        (own_encoder / "1_Pooling/config.json").write_text(json.dumps(pooling))
        return make_measure(encoder=own_encoder).score("book a flight", "reserve a plane ticket")

    (own_encoder / "1_Pooling").mkdir()
    mean, graph = score(), str(own_encoder / "model.onnx")
    onnx.save(onnx.load(graph), graph, save_as_external_data=True, location="weights.bin")
    assert score(pooling_mode="mean") == mean != score(pooling_mode="cls")
    assert score(pooling_mode="cls") == score(pooling_mode_cls_token=True)
    assert score(pooling_mode="cls") != score(pooling_mode_lasttoken=True) != mean
    with pytest.raises(EncoderError, match="max pooling"):
        score(pooling_mode_max_tokens=True)


def test_an_encoder_that_finds_all_texts_alike_is_centred(own_encoder, monkeypatch):
    run = onnxruntime.InferenceSession.run

    def crowded(session, outputs, feed):
        return [run(session, outputs, feed)[0] + 0.5 * ("input_ids" in feed)]

    monkeypatch.setattr(onnxruntime.InferenceSession, "run", crowded)
    measure = make_measure(encoder=own_encoder)
    assert measure.score("book a flight", "how do volcanoes form") < 0.2
    assert measure.score("book a flight", "reserve a plane ticket") > 0.45


def test_a_wrong_reader_or_encoder_is_named(tmp_path):
    with pytest.raises(InputError, match=r"no reader 'tiny'\. Choose large or small"):
        make_measure(reader="tiny")
    with pytest.raises(InputError, match="Leave out `reader`"):
        make_measure(reader="large", encoder=tmp_path)
    with pytest.raises(EncoderError, match=r"must hold tokenizer\.json"):
        make_measure(encoder=tmp_path)
