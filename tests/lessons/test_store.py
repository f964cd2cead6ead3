"""The lesson store on SQLite. tests/replicas runs the same contract on PostgreSQL."""

import pytest
from store_contract import StoreContract

from fuzzy_component.errors import InputError
from fuzzy_component.lessons.lesson import Lesson, StoreError
from fuzzy_component.lessons.origin import STORE_VARIABLE, Origin, store_named
from fuzzy_component.lessons.store import LessonStore
from rasa_bot.supervisor import free_port


@pytest.fixture
def place(tmp_path):
    return str(tmp_path / "lessons.db")


class TestSqlite(StoreContract):
    pass


def test_reading_creates_no_file(place, tmp_path):
    assert LessonStore(place, "bot").lessons() == []
    assert not list(tmp_path.iterdir())


def test_a_file_that_is_no_database_is_left_alone(tmp_path):
    (notes := tmp_path / "notes.txt").write_text("my notes " * 100)
    with pytest.raises(StoreError, match="not a database"):
        LessonStore(str(notes), "bot").add(Lesson.example("hi", "greet"), "a")
    assert notes.read_text() == "my notes " * 100


def test_a_password_is_kept_out_of_models_and_errors():
    nobody_listens = f"postgresql://bot:hunter2@127.0.0.1:{free_port()}/lessons"
    attempts = [
        lambda: LessonStore(nobody_listens, "bot").lessons(),
        lambda: LessonStore("postgresql://bot:hunter2@127.0.0.1:port/x", "bot"),
        lambda: LessonStore("mysql://bot:hunter2@127.0.0.1/x", "bot"),
        lambda: LessonStore("postgresql://bot:x@hunter2@127.0.0.1/x", "bot"),
        lambda: store_named(nobody_listens),
        lambda: store_named("postgresql://bot@127.0.0.1/x?password=hunter2"),
        lambda: store_named("postgresql://bot@127.0.0.1/x?sslmode=require&ssl%50assword=hunter2"),
        lambda: store_named("host=127.0.0.1 dbname=x password = hunter2"),
    ]
    for attempt in attempts:
        with pytest.raises((StoreError, InputError)) as caught:
            attempt()
        assert "hunter2" not in str(caught.value)


def test_the_environment_moves_the_store_but_does_not_switch_teaching_on(monkeypatch):
    monkeypatch.setenv(STORE_VARIABLE, "elsewhere.db")
    assert Origin("bot", store_named(None)).place == "elsewhere.db"
    assert Origin("bot", store_named(False)).place is None
    monkeypatch.setenv(STORE_VARIABLE, "off")
    assert Origin("bot", store_named(None)).place is None
