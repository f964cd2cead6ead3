import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fuzzy_component import FuzzyError, Lexicon, degrees
from rasa_bot.cli import main
from tests.bots import KNOWN_FAILURE

BOTH = pytest.mark.parametrize("reader", ["large", "rules"])


def only(text, question=None, **options):
    (reading,) = degrees(text, question, **options)
    return reading


@BOTH
def test_a_bare_answer_takes_its_scale_and_pole_from_the_question(reader):
    def values(question, scale):
        found = [only(text, question, reader=reader) for text in ("not at all", "a little", "very")]
        assert {reading.scale for reading in found} == {scale}
        return [reading.value for reading in found]

    none, some, much = values("How noisy is it?", "loudness")
    assert none < 0 < some < much
    none, some, much = values("Was the soup cold?", "temperature")
    assert much < some < 0 < none


def test_a_bare_answer_is_said_of_the_questions_thing():
    assert only("very", "Was the soup cold?").target == "soup"


@BOTH
@pytest.mark.parametrize(
    ("text", "question", "scale", "low", "high"),
    [
        ("9 out of 10", "How bad is the pain?", "pain", 0.75, 0.95),
        ("the pain is 2/10", None, "pain", 0.1, 0.3),
        ("0", "How is the pain, from 0 to 10?", "pain", -0.9, -0.7),
        ("six", "How clean was it, from 1 to 7?", "cleanliness", 0.55, 0.7),
        ("4 on a scale of 1 to 7", "How clean was it?", "cleanliness", -0.05, 0.05),
        ("5", "How easy was it, from 1 to 5?", "difficulty", -1, -0.8),
        ("2", "From 1 (very hard) to 7 (very easy), how was it?", "difficulty", 0.55, 0.7),
        ("not at all", "How painful is it?", "pain", -0.9, -0.7),
        ("not very", "How painful is it?", "pain", 0.1, 0.3),
        ("not at all", "How dangerous is the road?", "safety", 0.3, 0.9),
        ("one star", None, "quality", -1, -0.8),
        ("a 70% chance", None, "likelihood", 0.39, 0.41),
        ("one in ten", "How likely is it?", "likelihood", -0.81, -0.79),
        ("the room is 12 degrees", None, "temperature", -0.85, -0.6),
        ("it is 85°F in here", None, "temperature", 0.6, 0.85),
        ("39.5", "What is your temperature?", "temperature", 0.7, 0.9),
        ("my temperature is 98.4", None, "temperature", -0.1, 0.1),
    ],
)
def test_a_number_or_a_bare_answer_is_a_degree(text, question, scale, low, high, reader):
    reading = only(text, question, reader=reader)
    assert reading.scale == scale and low <= reading.value <= high


def test_a_reading_keeps_its_number_and_unit():
    found = [only(text) for text in ("it is 85°F in here", "the food was 7/10")]
    assert [(r.number, r.unit) for r in found] == [(85, "°F"), (7, "of 10")]


@BOTH
def test_a_lexicon_gives_a_scale_its_measurements(reader):
    scales = {
        "loudness": {"unit": "dB", "anchors": {30: -0.8, 50: 0, 90: 0.8}},
        "wait": {"unit": "minutes", "anchors": {"0": -1, "60": 0, "180,0": 1}},
    }
    options = {"lexicon": Lexicon({"scales": scales}), "reader": reader}
    assert only("it measures 70 db", **options).value == 0.4
    assert only("70", "How loud is it?", **options).value == 0.4
    assert [(r.scale, r.value) for r in degrees("2 hours", **options)] == [("wait", 0.5)]


@pytest.mark.parametrize(
    "scale", [{"unit": "kg"}, {"anchors": {1: 0, 2: 1}}, {"unit": "kg", "anchors": {1: 0}}]
)
def test_half_of_a_scales_measurements_is_refused(scale):
    with pytest.raises(FuzzyError, match="scales: weight"):
        Lexicon({"scales": {"weight": scale}})


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("My knee is agony but no chest pain", "knee pain present +, chest pain absent -"),
        ("I'm pain free", " pain absent -"),
        ("the battery is flat", "battery condition present -"),
        (
            "no fever, cough or rash",
            "fever severity absent -, cough severity absent -, rash severity absent -",
        ),
        (
            "the bed was comfy, but is the pool warm?",
            "bed comfort present +, pool temperature asked +",
        ),
        ("the room was clean but tiny", "room cleanliness present +, room size present -"),
        ("the bedroom is like an ice box", "bedroom temperature present -"),
        pytest.param(
            "I can see my breath in the bedroom",
            "bedroom temperature present -",
            marks=KNOWN_FAILURE,
        ),
    ],
)
def test_each_finding_has_its_target_presence_and_side(text, wanted):
    found = (f"{r.target} {r.scale} {r.presence} {'-+'[r.value > 0]}" for r in degrees(text))
    assert ", ".join(found) == wanted


@pytest.mark.parametrize("text", ["very cold", "It's not bad.", "the soup was a bit too hot"])
def test_a_plain_phrase_is_read_by_the_rules_alone(text):
    assert degrees(text) == degrees(text, reader="rules")


@KNOWN_FAILURE
def test_doubt_reaches_the_other_side():
    assert only("I'm not convinced the fish was fresh").approval < 0


def test_change_is_a_direction_apart_from_the_level():
    worse, easing = (only(t, "How is the pain?") for t in ("worse than yesterday", "easing off"))
    assert (worse.direction, easing.direction) == ("up", "down")
    assert worse.value > easing.value > 0
    assert only("it hurts a lot").direction is None


@pytest.mark.parametrize(
    ("text", "percent"),
    [
        pytest.param("it's a long shot", 15, marks=KNOWN_FAILURE),
        ("I can't see it happening", 12),
        ("a safe bet", 87),
    ],
)
def test_a_probability_phrase_is_a_likelihood(text, percent):
    reading = only(text, "Will it be ready by Friday?")
    assert reading.scale == "likelihood" and abs(50 + 50 * reading.value - percent) <= 12


@pytest.mark.parametrize(
    "question", ["How noisy is it?", "Do you have a pet?", "Rate it from 1 to 5."]
)
def test_a_statement_is_read_the_same_after_any_question(question):
    text = "the shower in my room is a bit cold"
    assert degrees(text, question) == degrees(text)


def test_a_users_word_and_hedge_overrule_the_reader():
    spec = {
        "words": {"sick": {"scale": "quality", "value": 0.7}},
        "hedges": {"very": {"strength": 0.1}},
    }
    assert (only("I feel sick", lexicon=Lexicon(spec)).scale) == "quality"
    assert only("very cold", lexicon=Lexicon(spec)).value == pytest.approx(-0.64)


PIECES = (
    "very not no 7 / 10 % ° a little cold pain ? , and but out of knee 👍 from 1 to yes in".split()
)
TEXTS = st.lists(st.sampled_from(PIECES), max_size=7).map(" ".join)


@settings(max_examples=60)
@given(TEXTS, TEXTS, st.sampled_from(["small", "rules"]))
def test_every_reading_lies_in_its_text_and_on_its_scale(text, question, reader):
    for reading in degrees(text, question, reader=reader):
        assert reading.text == text[reading.start : reading.end] and -1 <= reading.value <= 1


def test_the_command_takes_a_question(capsys):
    assert main(["degree", "very", "--question", "How noisy is the street?"]) == 0
    assert capsys.readouterr().out.startswith('"very": loudness +0.')
