"""Finding the lesson in a sentence."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.actions import with_skills
from fuzzy_component.errors import InputError
from fuzzy_component.lessons.lesson import Lesson
from rasa_bot.actions.teach_phrases import meant, rated_pair


@pytest.mark.parametrize(
    ("text", "pair"),
    [
        ("'toasty' means 'quite warm'", ("toasty", "quite warm", 1)),
        ("“Toasty” means “quite warm”.", ("Toasty", "quite warm", 1)),
        ("remember that toasty means quite warm", ("toasty", "quite warm", 1)),
        ("when I say borked, I mean it's broken", ("borked", "it's broken", 1)),
        ("'it means a lot' means 'thanks'", ("it means a lot", "thanks", 1)),
        ("'cool' doesn't mean 'cold'", ("cool", "cold", 0)),
        ("so cold and so chilly are 8 out of 10 alike", ("so cold", "so chilly", 0.8)),
        ("no towels and no soap are 4/5 similar", ("no towels", "no soap", 0.8)),
        ("it is hot and it is warm are 7,5 out of ten alike", ("it is hot", "it is warm", 0.75)),
        ('"salt and pepper" and "spices" are 60% alike', ("salt and pepper", "spices", 0.6)),
        ("a and b are 0.3 alike", ("a", "b", 0.3)),
        ("a and b are not at all alike", ("a", "b", 0)),
        ("lift and elevator mean the same thing", ("lift", "elevator", 1)),
        ("let me teach you a new word", None),
    ],
)
def test_pairs(text, pair):
    assert rated_pair(text) == pair


@pytest.mark.parametrize("rating", ["11 out of 10", "-1 out of 10", "3 out of 0", "8", "140%"])
def test_a_rating_outside_its_range_or_without_one_is_refused(rating):
    with pytest.raises(InputError, match="range"):
        Lesson.pair(*rated_pair(f"hot and warm are {rating} alike"))


@pytest.fixture(scope="module")
def matcher():
    return with_skills([("hello", "greet")])


@pytest.mark.parametrize(
    ("text", "phrase"),
    [
        ("No, I meant a complaint", "a complaint"),
        ("that's wrong, I meant a complaint, not a greeting", "a complaint"),
        ("no, I meant to say goodbye", "goodbye"),
        ("no, I meant not very good", "not very good"),
        ("what I meant was room_warm", "room_warm"),
        ("that should have been rate_poor", "rate_poor"),
        ("that's not what I meant", ""),
        ("/fuzzy_teach_intent", ""),
    ],
)
def test_intents(matcher, text, phrase):
    assert meant(text, matcher.match(text).mentions) == phrase


WORDS = "' \" and are is means mean I not 8 0 / out of 10 % alike the same that it , hot".split()


@given(st.lists(st.sampled_from(WORDS), max_size=12).map(" ".join))
def test_any_sentence_gives_pieces_of_itself_or_a_clear_error(text):
    assert meant(text, [(0, len(text))]) in text
    try:
        pair = rated_pair(text)
    except InputError:
        return
    assert pair is None or all(piece and piece in text for piece in pair[:2])
