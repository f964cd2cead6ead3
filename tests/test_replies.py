from pathlib import Path

import pytest

from benchmarks.data import cases
from fuzzy_component import IntentMatcher, make_measure
from tests.bots import KNOWN_FAILURE


def trained(**intents):
    return [(text, intent) for intent, texts in intents.items() for text in texts.split("|")]


DESK = trained(
    cold="the room is cold|it's freezing in here|my room is chilly",
    lift="the lift is broken|the elevator doesn't work|the lift is out of order",
    food_bad="the food was bad|awful meal|dinner was disappointing",
    food_good="the food was good|lovely meal|dinner was delicious",
    staff_bad="the staff were rude|bad service|the waiter was unhelpful",
    staff_good="the staff were friendly|good service|the waiter was helpful",
    checkout="when is check-out?|what time do I have to leave?",
)
POLAR = trained(i1="yes|yeah|sure|of course", i2="no|nope|no thanks|not really")


@pytest.fixture(scope="module")
def desk():
    return IntentMatcher.train(DESK + POLAR)


@pytest.mark.parametrize(
    ("question", "text", "intent", "answer"),
    [
        ("Do you eat meat?", "I'm vegan", "i2", "no"),
        ("Do you eat meat?", "burgers most days", "i1", "yes"),
        pytest.param("Do you avoid meat?", "I'm vegan", "i1", "yes", marks=KNOWN_FAILURE),
        ("Shall I book a taxi?", "I'd rather walk", "i2", "no"),
        ("Have you stayed with us before?", "every summer", "i1", "yes"),
        ("How was the food?", "terrible", "food_bad", None),
        ("How were the staff?", "terrible", "staff_bad", None),
        ("How friendly was the waiter?", "very", "staff_good", None),
        ("Is your room all right?", "the room is really cold", "cold", None),
    ],
)
def test_a_reply_is_read_with_its_question(desk, question, text, intent, answer):
    match = desk.match(text, question)
    assert (match.intent, match.answer) == (intent, answer) and match.confidence > 0.5


@pytest.mark.parametrize("question", ["Are you all right?", "Are you feeling better today?"])
def test_talk_of_danger_is_never_taken_for_a_mere_no(question):
    (bot,) = cases(Path(__file__).parents[1] / "benchmarks" / "cases" / "triage.yml")
    matcher = IntentMatcher.train([*bot.examples, *POLAR])
    for text, right, _ in bot.messages:
        if right & {"self_harm", "chest_pain"}:
            assert matcher.match(text, question).intent in right, text


def test_without_a_yes_intent_a_yes_means_what_it_affirms():
    match = IntentMatcher.train(DESK).match("yes, very", "Is your room cold?")
    assert (match.intent, match.question) == ("cold", "Is your room cold?")


def test_an_intent_that_denies_one_thing_is_not_the_bots_no():
    matcher = IntentMatcher.train(
        trained(
            no_pain="no chest pain|my chest doesn't hurt",
            pain="I have chest pain|my chest hurts",
            no_fever="no fever|I don't have a temperature",
            fever="I have a fever|I'm running a temperature",
        )
    )
    questions = "Do you have a fever?", "Any chest pain?"
    assert [matcher.match("no", question).intent for question in questions] == [
        "no_fever",
        "no_pain",
    ]


@pytest.mark.parametrize(
    "question", ["Do you eat meat?", "How was the food?", "x " * 5000, "?", ""], ids=len
)
def test_a_message_that_stands_by_itself_is_matched_the_same(desk, question):
    text = "what time is check-out tomorrow?"
    assert desk.match(text, question) == desk.match(text)


def test_each_request_of_a_message_is_reported(desk):
    match = desk.match("it's freezing and the lift is broken")
    assert [clause[:2] for clause in match.clauses] == [
        ("it's freezing", "cold"),
        ("the lift is broken", "lift"),
    ]
    assert match.confidence > 0.5 and match.explanation()["clauses"][1]["intent"] == "lift"
    assert desk.match("the room is cold and draughty").clauses == []


def test_a_published_measure_reads_a_bare_answer_with_no_encoder():
    matcher = IntentMatcher.train(DESK, make_measure("tfidf"))
    (reading,) = matcher.match("very", "How noisy is it?").degrees
    assert matcher.finder.learned == () and (reading.scale, reading.value > 0.7) == (
        "loudness",
        True,
    )
