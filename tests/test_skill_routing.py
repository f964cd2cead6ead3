"""Requests reach the skills in any bot, and the skills leave the bot's own messages alone."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.actions import ORDINARY, examples_in, missed, stolen, with_skills
from fuzzy_component.classifying import IntentMatcher
from fuzzy_component.reading import Reader
from fuzzy_component.routing.templates import Template, Templates
from rasa_bot.installing.plan import demo_folder

BANK = [
    ("my card was declined", "card_declined"),
    ("the payment did not go through", "card_declined"),
    ("I lost my card", "card_lost"),
    ("someone stole my wallet", "card_lost"),
    ("what is my balance?", "balance"),
    ("how much money do I have?", "balance"),
    ("transfer money to {}", "transfer"),
    ("send cash to a friend", "transfer"),
    ("explain", "explain_fees"),
]
READER = Reader()


@pytest.fixture(scope="module")
def bank():
    return with_skills(BANK)


@pytest.fixture(scope="module")
def hotel():
    return with_skills(examples_in(demo_folder()))


@pytest.mark.parametrize("bot", ["bank", "hotel"])
def test_requests_reach_their_skill_whatever_they_quote(bot, request):
    assert missed(request.getfixturevalue(bot)) == []


@pytest.mark.parametrize("bot", ["bank", "hotel"])
def test_messages_that_look_like_requests_stay_the_bots(bot, request):
    assert stolen(ORDINARY, request.getfixturevalue(bot)) == []


def test_the_skills_change_no_score_of_the_bots_own(bank):
    alone = IntentMatcher.train(BANK)
    assert bank.match("why was my card declined?").intent == "card_declined"
    for text in ORDINARY:
        assert bank.match(text).ranking == alone.match(text).ranking


def test_the_bots_own_example_or_lesson_outranks_a_skills(bank):
    assert bank.match("explain").intent == "explain_fees"
    taught = bank.with_lessons([("how come?", "card_declined")])
    assert taught.match("how come?").intent == "card_declined"
    assert taught.match("why?").intent == "fuzzy_why"


def test_a_request_states_no_degree_of_its_own(hotel):
    assert hotel.match("what does very loud mean?").degrees == []


def gaps(text, *examples):
    templates = Templates(Template.parse(each, i, READER) for i, each in enumerate(examples))
    fit = templates.fit(READER.read(text), READER)
    return fit and (fit[0], [text[start:end] for start, end in fit[1]])


@pytest.mark.parametrize(
    ("template", "text", "expected"),
    [
        ("send {} to {}", "Send £5 cash to Ann's mum!", ["5 cash", "Ann's mum"]),
        ("send {} to {}", "ok, could you send it to me please", ["it", "me"]),
        ("send {} to {}", "send to me", None),
        ("send {} to {word}", "send a card to go to Bob", ["a card to go", "Bob"]),
        ("what is {word}", "what's APR?", ["APR"]),
        ("what is {word}", "what is it?", None),
        ("rate {degree} or {degree}", "rate not very good or SO bad", ["not very good", "SO bad"]),
        ("rate {degree}", "rate my card", None),
        ('compare "{}"', "compare ‘it’s cold’", ["it’s cold"]),
        ('compare "{}"', "compare cards", None),
    ],
)
def test_a_template_gives_the_typed_words_in_its_gaps(template, text, expected):
    assert gaps(text, template) == (expected and (0, expected))


def test_the_most_exact_template_wins():
    examples = ("is {} good", "is {degree} good", "is the {} good")
    assert [gaps(f"is {x} good", *examples)[0] for x in ("tea", "cold", "the tea")] == [0, 1, 2]


def test_many_gaps_and_a_long_text_need_no_exhaustive_search():
    assert gaps("z " + "a " * 990, "{} a {} a {} a {} a {} a {} z") is None


@given(st.text(" \"'*`?{}", max_size=6), st.text(max_size=30), st.sampled_from(["", " and x"]))
def test_no_text_raises_and_gaps_lie_within_it(bank, marks, text, end):
    said = f"how similar are {marks}{text}{marks}{end}"
    assert all(0 <= start < stop <= len(said) for start, stop in bank.match(said).mentions)


def test_each_request_in_the_manual_reaches_the_intent_beside_it(hotel):
    page = (demo_folder() / "docs/explaining.md").read_text("utf-8")
    rows = re.findall(r"^\| (.+?) \| .+ \| `(fuzzy_\w+)` \|$", page, re.MULTILINE)
    assert len(rows) > 10 and [(text, hotel.match(text).intent) for text, _ in rows] == rows


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("what if it was very cold?", "fuzzy_what_if"),
        ("why did you rate it so low?", "fuzzy_why"),
        ("chilly vs freezing", "fuzzy_stronger"),
    ],
)
def test_a_question_about_degrees_goes_to_a_skill_and_not_to_an_action(hotel, text, intent):
    assert hotel.match(text).intent == intent


@pytest.mark.parametrize(
    "text", ["everyone would be better off without me", "I would be happier without it"]
)
def test_a_statement_that_loosely_fits_a_request_stays_the_bots(hotel, text):
    assert not hotel.match(text).intent.startswith("fuzzy_")
