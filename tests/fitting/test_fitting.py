"""Fitting the measure to rated pairs."""

import calendar
import itertools
import json
import random

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from fuzzy_component import IntentMatcher, Lexicon, make_measure, project
from fuzzy_component.errors import InputError
from fuzzy_component.fitting.fit import fit_measure
from fuzzy_component.pairs.table import RatedPair
from fuzzy_component.reading import Reader
from rasa_bot.cli import main

EXAMPLES = [
    ("my laptop is broken", "fault"),
    ("the printer does not work", "fault"),
    ("the screen is damaged", "fault"),
    ("I am bored", "small_talk"),
    ("tell me a joke", "small_talk"),
    ("I want a new laptop", "order"),
    ("order a printer for me", "order"),
    ("can I have a new phone", "order"),
    ("is there toast for breakfast", "canteen"),
    ("what is for lunch", "canteen"),
]
TEXTS = [text for text, _ in EXAMPLES]
FIVE = [
    ("the wifi is borked", "the wifi is broken", 1.0),
    ("my mouse is borked", "my mouse is broken", 0.9),
    ("it is a bit cold", "it is slightly chilly", 0.9),
    ("open a savings account", "open a current account", 0.2),
    ("the lunch was good", "the printer is loud", 0.0),
]


@pytest.fixture(scope="module")
def plain():
    return make_measure()


@pytest.fixture(scope="module")
def five(plain):
    return fit_measure(plain, FIVE, TEXTS)


def value(measure, text):
    return Reader(measure.lexicon).read(text).degrees[0].value


def test_jargon_carries_over_to_new_sentences_and_intents(plain, five):
    pair = ("my phone got borked today", "my phone got broken today")
    assert plain.score(*pair) < 0.85 < five.measure.score(*pair)
    assert IntentMatcher.train(EXAMPLES, plain).match("it's borked").intent != "fault"
    assert IntentMatcher.train(EXAMPLES, five.measure).match("it's borked").intent == "fault"
    assert value(five.measure, "totally borked") == value(plain, "totally broken")


def test_five_pairs_leave_other_texts_and_the_weights_as_they_were(plain, five):
    others = [*TEXTS, "it is very cold", "not bad at all", "it is a bit warm"]
    for pair in itertools.combinations(others, 2):
        assert five.measure.score(*pair) == plain.score(*pair)
    assert five.measure.options() == plain.options()


def test_each_pair_comes_close_to_its_own_rating(five):
    for first, second, rating in FIVE:
        assert five.measure.score(first, second) == pytest.approx(rating, abs=0.08)


def test_words_rated_unlike_stay_apart_in_other_sentences(plain, five):
    pair = ("please close my savings account", "please close my current account")
    assert five.measure.score(*pair) < plain.score(*pair) - 0.3
    assert five.measure.score(*pair) == five.measure.score(*reversed(pair))


@pytest.mark.parametrize(
    ("pairs", "learnt"),
    [
        ([("the wifi is broken", "the wifi is borked", 0.8)], {"borked": "broken"}),
        ([("It's totally borked!", "it's broken", 0.9)], {"borked": "broken"}),
        ([("the app is borked", "my application is broken", 0.9)], {"borked": "broken"}),
        ([("borked", "out of order", 1)], {"borked": "out of order"}),
        ([("the lift is cactus", "the lift is broken", 1)], {"cactus": "broken"}),
        ([("the tv is on the fritz", "the tv is broken", 1)], {"on the fritz": "broken"}),
        ([("it is mondo cold", "it is very cold", 1)], {"mondo": "very"}),
        ([("reset my pwd", "reset my password", 1)], {"pwd": "password"}),
        (
            [
                ("my zorb will not start", "the laptop does not turn on", 0.9),
                ("I dropped the zorb", "my laptop fell down", 0.8),
                ("where is my zorb", "I cannot find the laptop", 0.8),
            ],
            {"zorb": "laptop"},
        ),
        ([("the wifi is borked", "the wifi is fast", 0.1)], {}),
        ([("the wifi is borked", "the wifi is not borked", 0.9)], {}),
        ([("the laptop is toast", "the laptop is broken", 1)], {}),  # The bot serves toast.
        ([("Zuma visits a school", "president opens a new school", 0.8)], {}),
    ],
)
def test_what_becomes_jargon(plain, pairs, learnt):
    assert fit_measure(plain, pairs, TEXTS).measure.lexicon.synonyms == learnt


def test_a_rating_holds_however_an_accent_is_encoded(plain):
    fitted = fit_measure(plain, [("the cafe\u0301 is shut", "the bar is shut", 0.1)]).measure
    assert fitted.score("the café is shut", "the bar is shut") < 0.25


def test_a_new_word_that_is_only_partly_like_a_graded_one_joins_its_scale(plain):
    fitted = fit_measure(plain, [("it is brrish", "it is freezing", 0.6)]).measure
    assert value(plain, "freezing") < value(fitted, "brrish") < 0
    assert value(fitted, "very brrish") < value(fitted, "brrish")


def test_a_word_moves_to_the_phrase_that_it_is_rated_like(plain):
    fitted = fit_measure(plain, [("toasty", "extremely hot", 1.0)]).measure
    assert value(fitted, "it is toasty") == pytest.approx(value(plain, "extremely hot"), abs=0.1)
    assert value(fitted, "hot") == value(plain, "hot")


def test_a_hedge_moves_on_every_scale_and_the_further_the_more_pairs_say_so(plain):
    pairs = [(f"it is quite {w}", f"it is slightly {w}", 1.0) for w in ("good", "cold", "big")]
    used = ["slightly"]
    one, three = (fit_measure(plain, pairs[:n], used).measure for n in (1, 3))
    loudness = [value(measure, "quite loud") for measure in (three, one, plain)]
    assert loudness[0] < loudness[1] < value(plain, "loud") < loudness[2]


def test_the_users_own_lexicon_is_not_overruled():
    own = make_measure(
        lexicon=Lexicon({"words": {"nippy": {"scale": "temperature", "value": -0.2}}})
    )
    assert value(fit_measure(own, [("nippy", "extremely cold", 1)]).measure, "nippy") == -0.2


def graded_pairs():
    things = ["the room", "my soup", "this coffee", "our pool"]
    words = ["hot", "cold", "very warm", "freezing", "not hot", "a bit cool"]
    return list(itertools.combinations([f"{t} is {w}" for t in things for w in words], 2))[::2]


def test_weights_move_towards_those_that_the_raters_use(plain):
    start = plain.options()["weights"]
    raters = make_measure(weights=start | {"conflict": 0.0})
    fit = fit_measure(plain, [(*pair, raters.score(*pair)) for pair in graded_pairs()])
    assert fit.measure.options()["weights"]["conflict"] < start["conflict"] - 0.1
    assert fit.report.after.pearson > fit.report.before.pearson


def test_weights_stay_if_held_out_pairs_gain_nothing(plain):
    fit = fit_measure(plain, [(*pair, 0.8 * plain.score(*pair)) for pair in graded_pairs()])
    assert fit.measure.options() == plain.options()
    assert "no better" in fit.report.weights


def test_cross_validation_does_not_credit_memorised_ratings(plain):
    rng = random.Random(0)
    pairs = [(*pair, rng.random()) for pair in itertools.combinations(TEXTS, 2)]
    assert fit_measure(plain, pairs + pairs).report.after.pearson < 0.4


def test_the_order_of_the_pairs_changes_nothing(plain, five):
    assert fit_measure(plain, FIVE[::-1], TEXTS).report == five.report


def test_a_loose_pair_gives_its_text_an_intent_that_a_saved_model_keeps(plain, tmp_path):
    pairs = [("sort me out with a sandwich", "order a printer for me", 1.0)]
    assert IntentMatcher.train(EXAMPLES, plain).match(pairs[0][0]).intent != "order"
    IntentMatcher.train(EXAMPLES, fit_measure(plain, pairs, TEXTS).measure).save(tmp_path)
    manifest = tmp_path / "fuzzy_model.json"
    manifest.write_text(json.dumps(json.loads(manifest.read_text()) | {"indexed_by": "another"}))
    assert IntentMatcher.load(tmp_path).match(f"{pairs[0][0]} please").intent == "order"


def test_a_pair_that_separates_two_things_separates_their_intents(plain):
    matcher = IntentMatcher.train(EXAMPLES, plain)
    text = "my printer is broken, so order me a new one"
    (first, _), (second, _), *_ = matcher.match(text).ranking
    example = next(text for text, intent in EXAMPLES if intent == first)
    fitted = fit_measure(plain, [(text, example, 0.0)], TEXTS).measure
    assert IntentMatcher.train(EXAMPLES, fitted).match(text).intent == second


def test_pairs_from_another_domain_give_no_example(plain):
    birds = [
        f"the {bird} nests in {month}"
        for bird in ("wren", "heron", "kite", "swift")
        for month in calendar.month_name[1:]
    ]
    pairs = [RatedPair(a, b, 1.0) for a, b in itertools.pairwise(birds)]
    near = RatedPair("order a monitor for me", "get me a new monitor", 1.0)
    matcher = IntentMatcher.train(EXAMPLES, plain)
    assert matcher.infer([near]).examples and not matcher.infer([near, *pairs]).examples


def test_a_pair_against_the_training_data_is_reported_with_its_row(plain, caplog):
    fitted = fit_measure(plain, [RatedPair("I am bored", "What is for lunch?", 1.0, 7)], TEXTS)
    matcher = IntentMatcher.train(EXAMPLES, fitted.measure)
    assert 'row 7: "I am bored"' in caplog.text and not matcher.inferred


def test_a_saved_model_keeps_the_fit(five, tmp_path):
    IntentMatcher.train(EXAMPLES, five.measure).save(tmp_path)
    assert IntentMatcher.load(tmp_path).measure.lexicon.spec == five.measure.lexicon.spec


@pytest.mark.parametrize("name", ["fuse", "stasis"])
def test_other_measures_learn_the_jargon_too(name):
    measure, pair = make_measure(name), ("the door is borked", "the door is broken")
    assert fit_measure(measure, FIVE).measure.score(*pair) > measure.score(*pair)


@pytest.mark.parametrize("pairs", [[], [("a", "b", 7)], [("a", "b", float("nan"))]])
def test_bad_pairs_are_refused(plain, pairs):
    with pytest.raises(InputError):
        fit_measure(plain, pairs)


WORDS = "it is not very a bit too cold hot borked zorb good sooo isn't 12 | 🙂 ¿ toast-y".split()
texts = st.lists(st.sampled_from(WORDS), min_size=1, max_size=4).map(" ".join)


@settings(max_examples=30)
@given(st.lists(st.tuples(texts, texts, st.floats(0, 1)), min_size=1, max_size=3))
def test_any_fit_is_still_a_similarity(plain, pairs):
    fit = fit_measure(plain, pairs)
    json.dumps(fit.report.as_dict(), allow_nan=False)
    for first, second, _ in pairs:
        assert 0 <= fit.measure.score(first, second) == fit.measure.score(second, first) <= 1
        assert fit.measure.score(first, first) == 1


def test_the_projects_file_is_found_and_an_edit_to_it_defeats_rasas_cache(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "data").mkdir()
    without = project.fingerprint({})
    (tmp_path / "data/pairs.csv").write_text("sentence1,sentence2,score\nborked,broken,9\n")
    assert project.fingerprint({}) != without
    with pytest.raises(InputError, match="row 2"):
        project.fitted_measure_for({}, [])
    fitted = project.fitted_measure_for({"pairs_range": "0-10"}, [])
    assert fitted.lexicon.synonyms == {"borked": "broken"}
    assert project.pairs_for({"pairs": False}) == []
    with pytest.raises(InputError, match=r"missing\.csv"):
        project.pairs_for({"pairs": "missing.csv"})


def test_the_command_reports_agreement_and_what_moved(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    rows = [f"{a};{b};{str(5 * rating).replace('.', ',')}" for a, b, rating in FIVE]
    (tmp_path / "p.csv").write_text("\n".join(["Sentence1;Sentence2;Score (0-5)", *rows]))
    assert main(["fit", "p.csv", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert report["after"]["error"] < report["before"]["error"]
    assert ("borked", "broken") in [(c["name"], c["after"]) for c in report["changes"]]
    assert main(["fit"]) == 2


def test_in_a_bot_the_report_leads_with_its_intents(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "data").mkdir()
    nlu = [{"intent": intent, "examples": f"- {text}"} for text, intent in EXAMPLES]
    (tmp_path / "data/nlu.yml").write_text(yaml.safe_dump({"nlu": nlu}))
    (tmp_path / "data/pairs.csv").write_text(
        "sentence1,sentence2,score\n"
        "could you say something to make me laugh,tell me a joke,same\n"
        "penguins can swim under the ice for ages,emperor penguins dive for a long time,same\n"
    )
    assert main(["fit"]) == 0
    report = capsys.readouterr().out
    assert report.startswith("Of 10 held-out examples,")
    assert 'to make me laugh": small_talk' in report
    assert 'as no intent fits their texts (1):\n  row 3: "penguins' in report
