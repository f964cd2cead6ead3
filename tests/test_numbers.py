import pytest
from hypothesis import given
from hypothesis import strategies as st

from fuzzy_component import IntentMatcher, similarity
from fuzzy_component.reading import Reader
from tests.bots import verdict


def parsed(text):
    return [(q.scale, round(q.value, 2)) for q in Reader().read(text).quantities]


@pytest.mark.parametrize(
    ("text", "scale", "value"),
    [
        ("7/10", "rating", 0.7),
        ("three out of five", "rating", 0.6),
        ("I'd say 6.5 out of 10", "rating", 0.65),
        ("four stars", "rating", 0.8),
        ("two and a half stars", "rating", 0.5),
        ("11/10 would go again", "rating", 1.0),
        ("eighty-five per cent", "percent", 0.85),
        ("39.8", "", 39.8),
        ("my temperature is 39,8", "temperature", 39.8),
        ("temp 98.6", "temperature", 37.0),
        ("9 degrees", "temperature", 9),
        ("it is -4°C", "temperature", -4),
        ("minus ten degrees", "temperature", -10),
        ("104F", "temperature", 40),
        ("waited 2 hrs", "duration", 7200),
        ("£1,200.50", "money", 1200.5),
        ("two hundred and fifty dollars", "money", 250),
        ("I took 3 tablets", "tablet", 3),
    ],
)
def test_a_quantity_is_parsed(text, scale, value):
    assert parsed(text) == [(scale, value)]


@pytest.mark.parametrize(
    "text", ["room 12 is cold", "this one is cold", "on 3/10/2024", "open 24/7"]
)
def test_a_name_a_date_or_a_pronoun_is_no_quantity(text):
    assert parsed(text) == []


PIECES = (
    "0 1 7 10 0.5 1,000 ² ٣ 9999999999999 one twenty hundred and a half point out of / - ° c % $"
)


@given(st.lists(st.sampled_from(PIECES.split()), max_size=8).map(" ".join))
def test_any_run_of_numerals_parses_to_finite_values(text):
    for scale, value in parsed(text):
        assert abs(value) < 1e19 and (scale != "rating" or 0 <= value <= 1)


def ladder(frame, **numbers):
    return [(frame.format(n), intent) for intent, own in numbers.items() for n in own]


OTHERS = [("cancel my order", "cancel"), ("I want to cancel", "cancel"), ("hello", "greet")]


@pytest.mark.parametrize(
    ("examples", "wanted"),
    [
        (
            ladder("the pain is {} out of 10", mild=[1, 2], moderate=[5], severe=[9]),
            {
                "pain is 3/10": "mild",
                "the pain is a 4": "moderate",
                "pain eight out of ten": "severe",
            },
        ),
        (
            ladder("my temperature is {}", well=[36.6, 37], feverish=[38.5, 39]),
            {
                "my temperature is 37.4": "well",
                "temp 38.1": "feverish",
                "it reads 102 F": "feverish",
            },
        ),
        (
            ladder("I waited {}", brief=["5 minutes", "10 minutes"], long=["2 hours", "3 hours"]),
            {
                "I waited 20 minutes": "brief",
                "waited 100 minutes": "long",
                "I waited a day": "long",
            },
        ),
        (
            ladder("we are {} people", few=[2, 4], many=[12, 20]),
            {"we are 7 people": "few", "we are nine people": "many"},
        ),
    ],
)
def test_a_number_goes_to_the_intent_whose_numbers_are_nearest(examples, wanted):
    matcher = IntentMatcher.train(examples + OTHERS)
    assert {text: verdict(matcher, text) for text in wanted} == wanted
    assert verdict(matcher, "cancel my order from 10 minutes ago") == "cancel"


def test_numbers_that_tell_no_intents_apart_are_left_alone():
    matcher = IntentMatcher.train(
        [
            ("set a timer for 5 minutes", "timer"),
            ("start a 10 minute timer", "timer"),
            ("wake me in 7 hours", "alarm"),
            ("set an alarm for 8 hours from now", "alarm"),
        ]
    )
    assert verdict(matcher, "set a timer for 6 hours") == "timer"


def test_a_numbered_lesson_moves_the_boundary():
    matcher = IntentMatcher.train(ladder("we are {} people", few=[2, 4], many=[12, 20]))
    taught = matcher.with_lessons([("we are 6 people", "many")])
    assert [verdict(m, "we are seven people") for m in (matcher, taught)] == ["few", "many"]


def test_ratings_are_alike_by_value_and_not_by_digits():
    assert similarity("9/10", "five out of five") > similarity("9/10", "1/10")


def test_a_number_that_two_intents_hold_decides_nothing():
    examples = [("raise it by 3 degrees", "up"), ("lower it by 3 degrees", "down")]
    examples += [("raise it", "up"), ("lower it", "down"), ("set it to 20 degrees", "set")]
    matcher = IntentMatcher.train([*examples, ("raise it by 30 degrees", "far_up")])
    found = [matcher.match(f"please {verb} it by 2 degrees").intent for verb in ("raise", "lower")]
    assert found == ["up", "down"]
