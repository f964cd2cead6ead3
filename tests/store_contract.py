"""What the lesson store promises, to be run on each kind of database. Needs a `place` fixture."""

import subprocess
import sys
import uuid
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
import sqlalchemy

from fuzzy_component.errors import InputError
from fuzzy_component.lessons import store as limits
from fuzzy_component.lessons.lesson import Lesson, StoreError
from fuzzy_component.lessons.store import LessonStore, url_of

TEACH_FOREVER = """
import itertools, sys
from fuzzy_component.lessons.lesson import Lesson
from fuzzy_component.lessons.store import LessonStore
store = LessonStore(*sys.argv[1:])
for n in itertools.count():
    print(store.add(Lesson(f"text {n}", "greet", accepted=True), "a").text, flush=True)
"""


def taught(text):
    return Lesson(text, "greet", accepted=True)


def texts(lessons):
    return [lesson.text for lesson in lessons]


class StoreContract:
    @pytest.fixture
    def assistant(self):
        return uuid.uuid4().hex

    @pytest.fixture
    def store(self, place, assistant):
        return LessonStore(place, assistant)

    def test_concurrent_teachers_lose_nothing_even_in_a_new_store(self, place, assistant, store):
        def teach(teacher):
            own = LessonStore(place, assistant)
            return [own.add(taught(f"{teacher} {n}"), str(teacher)).id for n in range(5)]

        with ThreadPoolExecutor(8) as pool:
            ids = [id_ for ids in pool.map(teach, range(8)) for id_ in ids]
        assert sorted(lesson.id for lesson in store.lessons()) == sorted(set(ids))
        assert len(ids) == 40

    def test_a_lesson_comes_back_as_it_went_in_and_only_to_its_assistant(self, place, store):
        pair = Lesson.pair("'); DROP TABLE fuzzy_lessons; -- 🙂", "nul\0 \ud800 %s :x", 0.8)
        stored = store.add(replace(pair, accepted=True, entries={"synonyms": {"é": "e"}}), "\ud800")
        assert store.lessons() == [stored]
        assert LessonStore(place, "another").lessons() == []
        assert LessonStore(place, "another").remove([stored.id]) == []

    def test_a_confirmed_lesson_survives_a_kill(self, place, assistant, store):
        command = [sys.executable, "-c", TEACH_FOREVER, place, assistant]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as teacher:
            confirmed = [teacher.stdout.readline().strip() for _ in range(10)]
            teacher.kill()
        assert texts(store.lessons())[:10] == confirmed
        assert store.add(taught("afterwards"), "a") in store.lessons()

    def test_a_waiting_lesson_changes_nothing_until_it_is_accepted(self, store):
        waiting = store.add(Lesson.example("first", "greet"), "guest")
        store.add(taught("second"), "operator")
        revision = store.revision()
        store.add(Lesson.example("third", "greet"), "guest")
        assert (store.revision(), texts(store.lessons())) == (revision, ["second"])
        assert store.accept([waiting]) == [waiting.id] and not store.accept([waiting])
        assert store.revision() != revision
        assert texts(store.lessons()) == ["second", "first"]

    def test_a_stranger_who_claims_the_operators_conversation_undoes_nothing(self, store):
        kept = store.add(taught("kept"), "operator")
        elsewhere = store.add(taught("elsewhere"), "colleague")
        assert store.undo("operator", Lesson.example(kept.text, kept.intent).digest) is None
        assert store.undo("operator", elsewhere.digest) is None
        assert store.undo("operator", kept.digest) == kept
        assert texts(store.lessons()) == ["elsewhere"]

    def test_the_queue_is_bounded_and_never_shuts_out_the_operator(self, store, monkeypatch):
        monkeypatch.setattr(limits, "MOST_WAITING", 3)
        monkeypatch.setattr(limits, "MOST_WAITING_OF_ONE", 2)
        for text, teacher in ("1a", "1a", "2a"):
            store.add(Lesson.example(text, "greet"), teacher)
        with pytest.raises(InputError, match="Too many"):
            store.add(Lesson.example("3", "greet"), "a")
        store.add(Lesson.example("4", "greet"), "b")
        with pytest.raises(InputError, match="Too many"):
            store.add(Lesson.example("5", "greet"), "c")
        assert texts(store.lessons(accepted=False)) == ["1", "2", "4"]
        assert store.add(taught("6"), "operator").accepted

    def test_one_client_cannot_fill_the_queue_and_a_full_one_lets_stale_lessons_go(
        self, store, monkeypatch, caplog
    ):
        monkeypatch.setattr(limits, "MOST_WAITING", 3)
        monkeypatch.setattr(limits, "MOST_WAITING_OF_ONE", 2)
        old = [store.add(Lesson.example(text, "greet"), text, "flooder") for text in "12"]
        with pytest.raises(InputError, match="Too many"):
            store.add(Lesson.example("3", "greet"), "a new id", "flooder")
        store.exchange([old[1].id], [replace(old[1], time=old[1].time - 8 * 86_400)])
        for text in "45":
            store.add(Lesson.example(text, "greet"), text, "another")
        assert texts(store.lessons(accepted=False)) == ["1", "4", "5"]
        assert "refused" in caplog.text and "dropped" in caplog.text

    def test_an_exchange_is_whole_or_nothing(self, store):
        first = store.add(taught("first"), "a")
        with pytest.raises(InputError, match="Someone else"):
            store.exchange([first.id, first.id + 1000], [taught("second")])
        assert store.lessons() == [first]

    def test_format_1_is_read_as_it_is_and_brought_up_by_a_lesson(self, place, assistant, store):
        store.add(taught("old"), "a")
        engine = sqlalchemy.create_engine(url_of(place), future=True)
        with engine.begin() as db:
            db.exec_driver_sql("UPDATE fuzzy_assistants SET format = 1")
            for column in ("time", "client"):
                db.exec_driver_sql(f"ALTER TABLE fuzzy_lessons DROP COLUMN {column}")
        engine.dispose()
        assert [(lesson.text, lesson.time) for lesson in store.lessons()] == [("old", None)]
        assert store.add(taught("new"), "a").time and texts(store.lessons()) == ["old", "new"]

    def test_a_newer_format_is_neither_read_nor_written(self, place, store):
        store.add(taught("old"), "a")
        engine = sqlalchemy.create_engine(url_of(place), future=True)
        with engine.begin() as db:
            db.execute(sqlalchemy.text("UPDATE fuzzy_assistants SET format = format + 1"))
        engine.dispose()
        for use in (store.lessons, lambda: store.add(taught("new"), "a")):
            with pytest.raises(StoreError, match="Upgrade"):
                use()
