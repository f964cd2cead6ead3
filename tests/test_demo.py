"""The demo assistant, through stock `rasa run` and a stock action server."""

import json
import os
import re
import shutil
import subprocess
import time
import uuid

import pytest
import requests

from actions.thermostat import change_for
from benchmarks.conversations import outcomes
from rasa_bot.supervisor import free_port
from tests.processes import run


@pytest.fixture(scope="module")
def folder(trained_demo, tmp_path_factory):
    return shutil.copytree(trained_demo, tmp_path_factory.mktemp("desk") / "demo")


@pytest.fixture(scope="module")
def server(folder, tmp_path_factory):
    port, actions_port = free_port(), free_port()
    endpoints = tmp_path_factory.mktemp("endpoints") / "endpoints.yml"
    endpoints.write_text(f"action_endpoint:\n  url: http://127.0.0.1:{actions_port}/webhook\n")
    commands = [
        f"python -m rasa_sdk --actions actions --port {actions_port}",
        f"rasa run --enable-api -i 127.0.0.1 -p {port} --endpoints {endpoints}",
    ]
    env = os.environ | {"SANIC_HOST": "127.0.0.1"}
    processes = [subprocess.Popen(c.split(), cwd=folder, env=env) for c in commands]
    url = f"http://127.0.0.1:{port}/webhooks/rest/webhook"
    try:
        for _ in range(600):
            try:
                if requests.post(url, json={"message": "I'm cold"}, timeout=60).json():
                    break
            except requests.ConnectionError:
                pass
            time.sleep(0.2)
        yield url
    finally:
        for process in processes:
            process.terminate()
            process.wait()


@pytest.fixture
def sender():
    return uuid.uuid4().hex


@pytest.fixture
def tracker(server, sender):
    url = server.replace("webhooks/rest/webhook", f"conversations/{sender}/tracker")
    return lambda: requests.get(url, params={"include_events": "ALL"}, timeout=60).json()


@pytest.fixture
def say(server, sender):
    def say(text):
        replies = requests.post(server, json={"sender": sender, "message": text}, timeout=60)
        return "\n".join(reply.get("text", "") for reply in replies.json())

    return say


def test_degree_decides_how_far_the_thermostat_moves_and_the_bot_says_why(say):
    assert "up by 1 °C, to 22 °C" in say("it's a bit chilly")
    assert "up by 4 °C, to 26 °C" in say("I'm absolutely freezing")
    why = say("why?")
    assert "called for 4 °C" in why and "as a very cold room" in why and "absolutely" in why
    assert say("why did you turn the thermostat up?") == why
    assert "down by 1 °C" in say("now it's a touch warm")


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        ("breakfast wasn't bad", "3 stars"),
        ("breakfast was average", "3 stars"),
        ("breakfast was not very good", "2 stars"),
        ("the soup was cold", "2 stars"),
        ("dinner was revolting", "1 star"),
        ("lunch was quite good", "4 stars"),
        ("never had a better breakfast", "5 stars"),
        ("I'd give dinner 4 stars", "4 stars"),
        ("breakfast was lovely, 8/10", "4 stars"),
        ("turn the thermostat down", "down by"),
        ("could I have it at 23 degrees", "to 23 °C"),
        ("it is 14 degrees in my room", "up by"),
        ("make it two degrees warmer", "up by 2 °C"),
        ("my neighbour is very loud", "duty manager"),
        ("my neighbour is slightly loud", "noted"),
        ("what do penguins eat", "didn't"),
    ],
)
def test_degree_decides_the_reply(say, text, reply):
    assert reply in say(text)


def test_a_bare_answer_is_read_with_the_question_and_why_names_that(say):
    assert say("hello").endswith("How is your room?")
    say("far too cold")
    assert re.search(r'After my question ".*How is your room\?", .* towards cold', say("why?"))


def test_a_skill_works_as_the_first_message_and_quoted_text_fills_no_slot(say, tracker):
    assert "of 1" in say("how similar are 'the room is freezing' and 'it is very loud'?")
    assert tracker()["slots"]["noise"] is None and tracker()["slots"]["thermostat"] == 21
    assert "7 to 10" in say("when is breakfast?")


def test_braces_and_variables_stay_text(say):
    assert '"{thermostat} ${HOME} {"' in say('compare "{thermostat} ${HOME} {" and "<b>"')


def test_after_a_fallback_a_button_goes_on(say, server, sender):
    say("what do penguins eat")
    (reply,) = requests.post(server, json={"sender": sender, "message": "why?"}, timeout=60).json()
    assert "penguins" in reply["text"] and len(reply["buttons"]) == 3
    assert "didn't follow" not in say(reply["buttons"][0]["payload"])


def test_the_answer_to_a_skills_question_does_not_move_the_thermostat(say, tracker):
    assert "first text" in say("how similar are they?")
    assert "What should I compare" in say("the room is very cold")
    assert "of 1" in say("it is far too loud")
    state = tracker()
    assert state["slots"]["thermostat"] == 21 and state["slots"]["noise"] is None
    assert not state["active_loop"] and "up by 4" in say("I am freezing")


def test_a_message_that_answers_nothing_goes_to_the_bot(say):
    say("what does slightly do?")
    assert say("when is breakfast?") == "Breakfast is served from 7 to 10, on the ground floor."
    assert 'I read "when is breakfast?"' in say("why?")


def test_skills_work_in_a_form_which_then_resumes(say):
    question = say("I want to leave a note for the manager")
    assert question == "What should the note say?"
    why = say("why?")
    assert "as a wish to leave a note" in why and why.endswith(question)
    assert say("what does very do to cold?").endswith(question)
    assert question not in say("what does slightly do?")
    answer = say("loud")
    assert '"slightly" softens "loud"' in answer and answer.endswith(question)
    assert 'this note: "the lift is very slow"' in say("the lift is very slow")
    assert "as your answer to my question" in say("why?")
    assert "7 to 10" in say("when is breakfast?")


def test_a_form_takes_a_message_that_a_skill_hands_back(say):
    say("can I leave a message?")
    say("what does slightly do?")
    assert 'this note: "please call me at six"' in say("please call me at six")


@pytest.fixture
def book(folder, sender):
    def entries():
        lines = (folder / "guest_book.jsonl").read_text().splitlines()
        return [entry for entry in map(json.loads, lines) if entry["conversation"] == sender]

    return entries


def test_a_note_can_be_questioned_cancelled_and_written_like_a_request(say, book):
    question = say("can I leave a message?")
    assert say("why do you ask?") == (
        f"I ask so that I can pass your words on to the manager.\n{question}"
    )
    assert "won't leave a note" in say("never mind")
    note = "why is the gym shut on Sundays? Please explain that to us"
    say("can I leave a message?")
    assert note in say(note)
    say("two stars for the bar")
    assert [entry.get("note") or entry["stars"] for entry in book()] == [note, 2]


def test_a_noise_that_gets_worse_goes_to_the_manager(say):
    assert "noted" in say("there's a slight hum from next door")
    assert "duty manager" in say("it's getting worse")
    assert say("why the manager?").startswith("I send the manager when")


def test_both_of_two_complaints_are_served(say):
    replies = say("my room is freezing and the neighbours are extremely loud")
    assert "thermostat up" in replies and "duty manager" in replies


def test_why_finds_the_message_that_it_is_about(say):
    say("dinner was not very good")
    say("when is check-out?")
    say("I need more towels")
    why = say("why only two stars?")
    assert why.startswith("I gave 2 out of 5") and '"dinner was not very good"' in why
    assert "rate" not in why and "towels" in say("why?")


def test_a_correction_undoes_the_misread_turn_and_serves_the_request(say, tracker):
    assert "up by" in say("it's a bit chilly")
    replies = say("no, I meant the wifi")
    assert "a question about the wifi" in replies and "The network is called" in replies
    assert tracker()["slots"]["thermostat"] == 21
    assert "Undone" in say("undo that")
    say("what do penguins eat")
    assert "Perhaps" in say("that's wrong")
    assert "Housekeeping" in say("towels")
    assert "7 to 10" in say("when is breakfast?")


@pytest.mark.slow
def test_fresh_conversations_end_as_a_person_would_expect(server):
    right, opposite = zip(*outcomes(server), strict=True)
    assert sum(right) >= 90 and not any(opposite)


def test_an_explanation_adds_at_most_two_kilobytes_to_the_tracker(say, tracker):
    say("the room is really not very warm and the neighbours are far too loud")
    start = len(tracker()["events"])
    say("why?")
    added = tracker()["events"][start:]
    # Every turn has the user's message and ends by listening, explained or not.
    explained = [added[0]["parse_data"]["fuzzy"], *added[1:-1]]
    assert len(json.dumps(explained)) <= 2048


@pytest.mark.slow
def test_rasa_test_passes_the_demos_stories_though_they_state_degrees(demo_copy):
    run(
        "rasa",
        "test",
        "core",
        "-s",
        "tests",
        "--no-plot",
        "--fail-on-prediction-errors",
        cwd=demo_copy,
    )
    report = json.loads((demo_copy / "results/story_report.json").read_text())
    assert report["conversation_accuracy"]["correct"] == 5


def test_the_controller_moves_further_the_stronger_the_feeling():
    changes = [change_for(step / 20) for step in range(-20, 21)]
    assert changes[:20] == sorted(changes[:20], reverse=True)
    assert changes == [-change for change in reversed(changes)]
    assert change_for(-0.2) < change_for(-0.55) < change_for(-0.9) == 4


def test_an_implied_degree_is_acted_on_and_owned_up_to(say):
    assert "thermostat down" in say("the room is a sauna")
    assert 'inferred one: "sauna" suggests hot' in say("why?")
