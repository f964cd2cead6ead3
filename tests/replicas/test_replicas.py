"""Two replicas that share Redis for locks, and PostgreSQL for trackers and lessons."""

import os
import signal
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
import sqlalchemy
from console_contract import ConsoleContract
from store_contract import StoreContract

from benchmarks import databases
from benchmarks.serving import TOKEN, children_of, eventually, served
from fuzzy_component.lessons.lesson import Lesson, StoreError
from fuzzy_component.lessons.origin import STORE_VARIABLE
from fuzzy_component.lessons.store import LessonStore
from rasa_bot.turns import TURN_FAILED

WIFI = "network is called"


@pytest.fixture(scope="module")
def postgres():
    with databases.postgres() as server:
        yield server


@pytest.fixture
def place(postgres):
    return postgres.url


class TestPostgres(StoreContract):
    pass


def test_the_urls_options_count_and_a_missing_right_is_named(postgres):
    with sqlalchemy.create_engine(postgres.url).begin() as db:
        db.execute(
            sqlalchemy.text("CREATE SCHEMA own; CREATE SCHEMA shut; CREATE ROLE guest LOGIN")
        )
        db.execute(sqlalchemy.text("GRANT USAGE ON SCHEMA shut TO guest"))
    lesson, options = Lesson.example("hello", "greet"), "?options=-csearch_path%3D"
    LessonStore(f"{postgres.url}{options}own", "a").add(lesson, "teacher")
    assert sqlalchemy.inspect(sqlalchemy.create_engine(postgres.url)).has_table(
        "fuzzy_lessons", "own"
    )
    with pytest.raises(StoreError, match="permission denied for schema shut"):
        LessonStore(f"{postgres.url.replace('bot@', 'guest@')}{options}shut", "a").add(lesson, "t")


@pytest.fixture(scope="module")
def lesson_server():
    """Apart from the trackers' server, so that it can fail alone."""
    with databases.postgres() as server:
        yield server


@pytest.fixture(scope="module")
def replicas(trained_demo, postgres, lesson_server, tmp_path_factory):
    with ExitStack() as stack:
        stack.enter_context(pytest.MonkeyPatch.context()).setenv(STORE_VARIABLE, lesson_server.url)
        locks, started = stack.enter_context(databases.redis()), []
        for _ in range(2):
            folder = tmp_path_factory.mktemp("replica") / "bot"
            databases.replica_of(trained_demo, folder, postgres, locks)
            started.append(stack.enter_context(served(folder, "--model", "models")))
            assert "undo" in say(started[-1], "undo that")
        yield started


def say(replica, text, sender=None, operator=False):
    return replica.say(text, sender or uuid.uuid4().hex, operator)


def teach(replica, text, operator=True):
    sender = uuid.uuid4().hex
    assert WIFI not in say(replica, text, sender, operator)
    return say(replica, "No, I meant wifi", sender, operator)


class TestConsoleOnPostgres(ConsoleContract):
    @pytest.fixture
    def desk(self, replicas):
        return replicas[0]


def test_a_conversation_and_its_lesson_move_between_replicas(replicas, postgres):
    one, other = replicas
    text = "the quokka has gone walkabout"
    assert WIFI not in say(one, text, "mover", operator=True)
    say(one, "why?", "mover", operator=True)
    assert f'Got it: "{text}"' in say(other, "No, I meant wifi", "mover", operator=True)
    time.sleep(1)
    assert WIFI in say(one, text) and WIFI in say(other, text)
    assert "forgotten" in say(one, "undo that", "mover", operator=True)
    time.sleep(1)
    assert WIFI not in say(other, text)
    engine = sqlalchemy.create_engine(postgres.url, future=True)
    with engine.connect() as db:
        events = "".join(db.execute(sqlalchemy.text("SELECT data FROM events")).scalars())
    assert text in events and TOKEN not in events + one.log + other.log


def test_a_word_taught_to_one_is_understood_by_the_other(replicas):
    assert "Got it" in say(replicas[0], "'zorbish' means 'extremely hot'", operator=True)
    time.sleep(1)
    assert "thermostat down" in say(replicas[1], "my room is zorbish")


def test_a_button_answers_the_question_on_either_replica(replicas):
    say(replicas[0], "there is a wombat upstairs", "chooser", operator=True)
    assert "Perhaps" in say(replicas[0], "that's not what I meant", "chooser", operator=True)
    assert "Got it" in say(replicas[1], "no, I meant noise_slight", "chooser", operator=True)
    assert WIFI in say(replicas[0], "what is the wifi password?", "chooser")


def test_a_stranger_teaches_neither(replicas):
    assert "review" in teach(replicas[0], "purple giraffes", operator=False)
    time.sleep(1)
    assert not any(WIFI in say(replica, "purple giraffes") for replica in replicas)


def test_without_the_lesson_store_they_classify_and_then_recover(replicas, lesson_server):
    one, other = replicas
    assert "Got it" in teach(one, "saxophone lessons")
    eventually(lambda: WIFI in say(other, "saxophone lessons"))
    lesson_server.crash()
    assert "could not save" in teach(one, "volcano insurance")
    assert WIFI in say(other, "saxophone lessons")
    lesson_server.start()
    assert "Got it" in teach(one, "volcano insurance")
    eventually(lambda: WIFI in say(other, "volcano insurance"), 20)


def test_a_turn_that_cannot_be_stored_is_refused_and_its_conversation_goes_on(replicas, postgres):
    one, other = replicas
    assert "to 22 °C" in say(one, "my room is a bit cold", "patient")
    postgres.crash()
    assert say(one, "my room is a bit cold", "patient") == TURN_FAILED
    postgres.start()
    for replica in replicas:
        eventually(lambda replica=replica: say(replica, "hello") != TURN_FAILED)
    assert "to 23 °C" in say(other, "my room is a bit cold", "patient")


def test_a_long_conversation_keeps_its_slots_as_it_moves_between_replicas(replicas):
    assert "to 22 °C" in say(replicas[0], "my room is a bit cold", "talker")
    for replica in replicas * 16:
        say(replica, "hello", "talker")
    assert "to 23 °C" in say(replicas[1], "my room is a bit cold", "talker")


def test_killing_a_replica_loses_no_confirmed_lesson(replicas):
    texts = ["marble chess set", "kangaroo tax", "origami tutorial", "submarine parking"]
    senders = [uuid.uuid4().hex for _ in texts]
    for text, sender in zip(texts, senders, strict=True):
        assert WIFI not in say(replicas[0], text, sender, operator=True)
    with ThreadPoolExecutor(4) as pool:
        replies = pool.map(lambda r, s: say(r, "no, I meant wifi", s, True), replicas * 2, senders)
        assert all("Got it" in reply for reply in replies)
    victim = replicas[0].process.pid
    for pid in [*children_of(victim), victim]:
        os.kill(pid, signal.SIGKILL)
    time.sleep(1)
    assert all(WIFI in say(replicas[1], text) for text in texts)
