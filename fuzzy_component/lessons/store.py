"""Lessons in SQLite or PostgreSQL, through the same SQLAlchemy statements."""

from __future__ import annotations

import hashlib
import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

import sqlalchemy as sql
from sqlalchemy.engine import URL, Connection, make_url
from sqlalchemy.exc import ArgumentError, IntegrityError, SQLAlchemyError
from sqlalchemy.pool import NullPool, QueuePool

from fuzzy_component.errors import InputError
from fuzzy_component.lessons.records import Lesson, StoreError

FORMAT = 1
MOST_ACCEPTED = 1_000
"""Every change lays all the lessons over the model again, which must take under a second."""
MOST_WAITING, MOST_WAITING_OF_ONE = 1_000, 20

_PATIENCE: dict[str, dict[str, Any]] = {
    "sqlite": {"timeout": 5},
    "postgresql": {
        "connect_timeout": 3,
        "tcp_user_timeout": 5_000,
        "options": "-c statement_timeout=5000",
    },
}
_schema = sql.MetaData()
_assistants = sql.Table(
    "fuzzy_assistants",
    _schema,
    sql.Column("assistant", sql.Text, primary_key=True),
    sql.Column("format", sql.Integer, nullable=False),
    sql.Column("revision", sql.BigInteger, nullable=False),
)
_lessons = sql.Table(
    "fuzzy_lessons",
    _schema,
    sql.Column("id", sql.Integer, primary_key=True),
    sql.Column("assistant", sql.Text, nullable=False),
    sql.Column("teacher", sql.Text, nullable=False),
    sql.Column("accepted", sql.Boolean, nullable=False),
    # When it was stored or accepted, which orders the lessons.
    sql.Column("revision", sql.BigInteger, nullable=False),
    sql.Column("text", sql.Text, nullable=False),
    sql.Column("intent", sql.Text),
    sql.Column("other", sql.Text),
    sql.Column("rating", sql.Float),
    sql.Column("entries", sql.JSON, nullable=False),
    # An id that `review` has shown must never come to mean another lesson.
    sqlite_autoincrement=True,
)
_SHOWN = [_lessons.c[field.name] for field in fields(Lesson)]
_WAITING = sql.not_(_lessons.c.accepted)


def url_of(place: str) -> URL:
    """The database that a file name or a URL stands for."""
    if "://" not in place:
        return URL.create("sqlite", database=str(Path(place).expanduser().absolute()))
    # Neither message quotes the URL, which may hold a password.
    try:
        url = make_url(place.replace("postgres://", "postgresql://"))
    except (ArgumentError, ValueError):
        raise InputError("The lesson store's URL must be postgresql://USER@HOST/NAME.") from None
    if "@" in f"{url.host}{url.database}":  # Part of a password, which errors would then quote.
        raise InputError('In the lesson store\'s URL, write "@" in a password as %40.')
    if url.get_backend_name() not in _PATIENCE or not url.database:
        raise InputError("The lesson store must be a file, or postgresql://USER@HOST/NAME.")
    # SQLAlchemy 2.1 would choose psycopg 3, which Rasa and our `postgres` extra do not install.
    return url.set(drivername="postgresql+psycopg2") if url.drivername == "postgresql" else url


def _options(url: URL) -> dict[str, Any]:
    """Our time limits, wherever the URL sets none of its own."""
    ours = _PATIENCE[url.get_backend_name()]
    found = {name: value for name, value in ours.items() if name not in url.query}
    if "options" in ours and "options" in url.query:
        found["options"] = " ".join([ours["options"], *url.normalized_query["options"]])
    return found


class LessonStore:
    """One assistant's lessons. Reading creates nothing; the first lesson creates the tables."""

    def __init__(self, place: str, assistant: str, stay_connected: bool = False) -> None:
        url, self._assistant = url_of(place), assistant
        self._file = Path(url.database) if url.get_backend_name() == "sqlite" else None
        self._has_tables = False
        try:
            self._engine = sql.create_engine(
                url,
                future=True,
                hide_parameters=True,
                # An open SQLite connection would not notice that its file has been replaced.
                poolclass=QueuePool if stay_connected and not self._file else NullPool,
                connect_args=_options(url),
            )
        except (ImportError, SQLAlchemyError) as error:
            remedy = "install rasa-fuzzy with its [postgres] extra"
            raise StoreError(f"The store's driver is missing ({error}): {remedy}.") from error

    def revision(self) -> int:
        """A number that changes whenever the accepted lessons do."""
        with self._reading() as db:
            return self._revision(db) if db else 0

    def lessons(self, accepted: bool = True) -> list[Lesson]:
        """The accepted lessons, or those that wait for review, the oldest first."""
        with self._reading() as db:
            found = db and self._revision(db)
            return self._select(db, _lessons.c.accepted == accepted) if found else []

    def add(self, lesson: Lesson, teacher: str) -> Lesson:
        """Store a lesson durably. `teacher` names the conversation, which may undo it."""
        with self._writing() as db:
            taught = _lessons.c.teacher == _hashed(teacher)
            own = self._select(db, taught, _lessons.c.accepted == lesson.accepted)
            if lesson.accepted:
                # Taught again, it moves to the end, so that one "undo" takes it back.
                self._delete(db, [old for old in own if old.digest == lesson.digest])
                self._check_room(db)
            elif again := [waiting for waiting in own if waiting.digest == lesson.digest]:
                return again[0]
            elif len(own) >= MOST_WAITING_OF_ONE or self._count(db, _WAITING) >= MOST_WAITING:
                raise InputError("Too many lessons are waiting for review. Try again later.")
            row = vars(lesson) | {"assistant": self._assistant, "teacher": _hashed(teacher)}
            row["revision"] = self._advance(db) if lesson.accepted else self._revision(db)
            del row["id"]
            return replace(lesson, id=db.execute(_lessons.insert(), row).inserted_primary_key[0])

    def accept(self, lesson: Lesson) -> bool:
        """Put a waiting lesson into effect with its `entries`. False if it waits no longer."""
        with self._writing() as db:
            self._check_room(db)
            change = _lessons.update().where(self._where(_WAITING, _lessons.c.id == lesson.id))
            values = {"accepted": True, "entries": lesson.entries, "revision": self._advance(db)}
            return bool(db.execute(change.values(values)).rowcount)

    def remove(self, ids: Collection[int]) -> list[Lesson]:
        with self._writing() as db:
            return self._delete(db, self._select(db, _lessons.c.id.in_(ids)))

    def undo(self, teacher: str, digest: str) -> Lesson | None:
        """Remove a conversation's lesson, unless it is gone, or has been accepted since."""
        with self._writing() as db:
            own = self._select(db, _lessons.c.teacher == _hashed(teacher))
            return next(iter(self._delete(db, [old for old in own if old.digest == digest])), None)

    def _where(self, *conditions: Any) -> Any:
        return sql.and_(_lessons.c.assistant == self._assistant, *conditions)

    def _select(self, db: Connection, *conditions: Any) -> list[Lesson]:
        query = sql.select(*_SHOWN).where(self._where(*conditions))
        rows = db.execute(query.order_by(_lessons.c.revision, _lessons.c.id))
        return [Lesson(*row) for row in rows]

    def _count(self, db: Connection, condition: Any) -> int:
        query = sql.select(sql.func.count(_lessons.c.id)).where(self._where(condition))
        return db.execute(query).scalar_one()

    def _check_room(self, db: Connection) -> None:
        if self._count(db, _lessons.c.accepted) >= MOST_ACCEPTED:
            raise InputError(
                f"The store holds {MOST_ACCEPTED:,} lessons, its limit. Export them, train, and "
                "run `rasa-fuzzy review --prune`."
            )

    def _delete(self, db: Connection, lessons: list[Lesson]) -> list[Lesson]:
        db.execute(_lessons.delete().where(_lessons.c.id.in_([lesson.id for lesson in lessons])))
        if any(lesson.accepted for lesson in lessons):
            self._advance(db)
        return lessons

    def _revision(self, db: Connection) -> int:
        query = _assistants.select().where(_assistants.c.assistant == self._assistant)
        row = db.execute(query).first()
        if row and row.format > FORMAT:
            raise StoreError(f"The lessons have format {row.format}. Upgrade rasa-fuzzy.")
        return row.revision if row else 0

    def _advance(self, db: Connection, by: int = 1) -> int:
        change = _assistants.update().where(_assistants.c.assistant == self._assistant)
        db.execute(change.values(revision=_assistants.c.revision + by))
        return self._revision(db)

    @contextmanager
    def _reading(self) -> Iterator[Connection | None]:
        """A connection, or None if nothing was ever stored."""
        with _plain_errors():
            if self._file and not self._file.exists():
                self._has_tables = False
                yield None
                return
            # A failure may mean that the tables are gone, so they are looked for again after one.
            found, self._has_tables = self._has_tables, False
            with self._engine.connect() as db:
                found = found or sql.inspect(db).has_table(_assistants.name)
                yield db if found else None
            self._has_tables = found

    @contextmanager
    def _writing(self) -> Iterator[Connection]:
        """A transaction that holds the assistant's row, so that writers take turns."""
        if not self.revision():
            self._create()
        with _plain_errors(), self._engine.begin() as db:
            self._advance(db, by=0)
            yield db

    def _create(self) -> None:
        # Counting from the clock tells a store that was made anew from the one that it replaces.
        row = {"assistant": self._assistant, "format": FORMAT, "revision": time.time_ns() // 1000}
        with _plain_errors():
            for table in (_lessons, _assistants):
                try:
                    table.create(self._engine, checkfirst=True)
                except SQLAlchemyError:
                    # Another teacher may have got there first.
                    if not sql.inspect(self._engine).has_table(table.name):
                        raise
            with suppress(IntegrityError), self._engine.begin() as db:
                db.execute(_assistants.insert().values(row))


@contextmanager
def _plain_errors() -> Iterator[None]:
    try:
        yield
    except (SQLAlchemyError, OSError) as error:
        cause = str(getattr(error, "orig", error)).strip().partition("\n")[0]
        raise StoreError(f"Can't use the lesson store: {cause}.") from error


def _hashed(teacher: str) -> str:
    """A sender id opens its conversation, so the store keeps only a hash."""
    return hashlib.sha256(teacher.encode(errors="surrogatepass")).hexdigest()
