"""Lessons in SQLite or PostgreSQL, through the same SQLAlchemy statements."""

from __future__ import annotations

import logging
import time
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

import sqlalchemy as sql
from sqlalchemy.engine import URL, Connection, make_url
from sqlalchemy.exc import ArgumentError, SQLAlchemyError
from sqlalchemy.pool import NullPool, QueuePool

from fuzzy_component.errors import InputError
from fuzzy_component.lessons import schema
from fuzzy_component.lessons.lesson import Lesson, StoreError, pseudonym
from fuzzy_component.lessons.schema import ASSISTANTS, FORMAT, LESSONS

logger = logging.getLogger(__name__)

MOST_ACCEPTED = 1_000
"""Every change lays all the lessons over the model again, which must take under a second."""
MOST_WAITING, MOST_WAITING_OF_ONE = 1_000, 20
_STALE_DAYS = 7
"""In a full queue, a lesson that has waited this long gives way to a new one."""

_PATIENCE: dict[str, dict[str, Any]] = {
    "sqlite": {"timeout": 5},
    "postgresql": {
        "connect_timeout": 3,
        "tcp_user_timeout": 5_000,
        "options": "-c statement_timeout=5000",
    },
}
_SHOWN = [LESSONS.c[field.name] for field in fields(Lesson)]
_TOO_MANY = "Too many lessons are waiting for review. Try again later."
_WAITING = sql.not_(LESSONS.c.accepted)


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
            return self._select(db, LESSONS.c.accepted == accepted) if found else []

    def add(self, lesson: Lesson, teacher: str, client: str | None = None) -> Lesson:
        """Store a lesson durably. `teacher` names the conversation, which may undo it, and
        `client` whoever is behind that, as a conversation's id is free to choose.
        """
        lesson = replace(lesson, teacher=pseudonym(teacher), time=time.time())
        with self._writing() as db:
            taught = LESSONS.c.teacher == lesson.teacher
            own = self._select(db, taught, LESSONS.c.accepted == lesson.accepted)
            again = [old for old in own if old.digest == lesson.digest]
            if lesson.accepted:
                self._delete(db, again)  # Taught again, it moves to the end.
            elif again:
                return again[0]
            else:
                self._make_room(db, sql.or_(taught, LESSONS.c.client == (client or "")))
            return self._insert(db, [lesson], client)[0]

    def exchange(self, ids: Collection[int], new: Sequence[Lesson]) -> list[Lesson]:
        """Remove lessons and store others as they are, all or nothing."""
        with self._writing() as db:
            if len(self._delete(db, self._select(db, LESSONS.c.id.in_(ids)))) < len(set(ids)):
                raise InputError("Someone else has changed those lessons. Look at them again.")
            return self._insert(db, new)

    def accept(self, lessons: Sequence[Lesson]) -> list[int]:
        """Put waiting lessons into effect with their `entries`. Gives those that still waited."""
        with self._writing() as db:
            values, done = {"accepted": True, "revision": self._advance(db)}, []
            for lesson in lessons:
                change = LESSONS.update().where(self._where(_WAITING, LESSONS.c.id == lesson.id))
                if db.execute(change.values(values | {"entries": lesson.entries})).rowcount:
                    done.append(lesson.id)
            self._check_room(db)
            return done

    def remove(self, ids: Collection[int]) -> list[Lesson]:
        with self._writing() as db:
            return self._delete(db, self._select(db, LESSONS.c.id.in_(ids)))

    def undo(self, teacher: str, digest: str) -> Lesson | None:
        """Remove a conversation's lesson, unless it is gone, or has been accepted since."""
        with self._writing() as db:
            own = self._select(db, LESSONS.c.teacher == pseudonym(teacher))
            return next(iter(self._delete(db, [old for old in own if old.digest == digest])), None)

    def _where(self, *conditions: Any) -> Any:
        return sql.and_(LESSONS.c.assistant == self._assistant, *conditions)

    def _select(self, db: Connection, *conditions: Any) -> list[Lesson]:
        timed = self._row(db).format > 1
        query = sql.select(*_SHOWN[: None if timed else -1]).where(self._where(*conditions))
        rows = db.execute(query.order_by(LESSONS.c.revision, LESSONS.c.id))
        return [Lesson(*row) for row in rows]

    def _count(self, db: Connection, condition: Any) -> int:
        query = sql.select(sql.func.count(LESSONS.c.id)).where(self._where(condition))
        return db.execute(query).scalar_one()

    def _insert(
        self, db: Connection, lessons: Sequence[Lesson], client: str | None = None
    ) -> list[Lesson]:
        revision = self._advance(db, by=int(any(lesson.accepted for lesson in lessons)))
        stored = []
        for lesson in lessons:
            row = vars(lesson) | {"assistant": self._assistant, "revision": revision}
            del row["id"]
            (key,) = db.execute(LESSONS.insert(), row | {"client": client}).inserted_primary_key
            stored.append(replace(lesson, id=key))
        if any(lesson.accepted for lesson in lessons):
            self._check_room(db)
        return stored

    def _make_room(self, db: Connection, own: Any) -> None:
        """For one more waiting lesson, of the teacher whose lessons are `own`."""
        if self._count(db, sql.and_(_WAITING, own)) >= MOST_WAITING_OF_ONE:
            logger.warning("A lesson was refused: its teacher has %d waiting.", MOST_WAITING_OF_ONE)
            raise InputError(_TOO_MANY)
        if self._count(db, _WAITING) >= MOST_WAITING:
            stale = sql.func.coalesce(LESSONS.c.time, 0) < time.time() - _STALE_DAYS * 86_400
            dropped = self._delete(db, self._select(db, _WAITING, stale)[:1])
            lost = f"waiting lesson {dropped[0].id} was dropped" if dropped else "one was refused"
            logger.warning("The review queue is full, so %s. Run `rasa-fuzzy review`.", lost)
            if not dropped:
                raise InputError(_TOO_MANY)

    def _check_room(self, db: Connection) -> None:
        if self._count(db, LESSONS.c.accepted) > MOST_ACCEPTED:
            raise InputError(
                f"The store holds at most {MOST_ACCEPTED:,} lessons. Export them, train, and "
                "run `rasa-fuzzy review --prune`."
            )

    def _delete(self, db: Connection, lessons: list[Lesson]) -> list[Lesson]:
        db.execute(LESSONS.delete().where(LESSONS.c.id.in_([lesson.id for lesson in lessons])))
        if any(lesson.accepted for lesson in lessons):
            self._advance(db)
        return lessons

    def _row(self, db: Connection) -> Any:
        query = ASSISTANTS.select().where(ASSISTANTS.c.assistant == self._assistant)
        row = db.execute(query).first()
        if row and row.format > FORMAT:
            raise StoreError(f"The lessons have format {row.format}. Upgrade rasa-fuzzy.")
        return row

    def _revision(self, db: Connection) -> int:
        row = self._row(db)
        return row.revision if row else 0

    def _advance(self, db: Connection, by: int = 1) -> int:
        change = ASSISTANTS.update().where(ASSISTANTS.c.assistant == self._assistant)
        db.execute(change.values(revision=ASSISTANTS.c.revision + by))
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
                found = found or sql.inspect(db).has_table(ASSISTANTS.name)
                yield db if found else None
            self._has_tables = found

    @contextmanager
    def _writing(self) -> Iterator[Connection]:
        """A transaction that holds the assistant's row, so that writers take turns."""
        with self._reading() as db:
            row = db and self._row(db)
        if not row or row.format < FORMAT:
            with _plain_errors():
                schema.prepare(self._engine, self._assistant)
        with _plain_errors(), self._engine.begin() as db:
            self._advance(db, by=0)
            yield db


@contextmanager
def _plain_errors() -> Iterator[None]:
    try:
        yield
    except (SQLAlchemyError, OSError) as error:
        cause = str(getattr(error, "orig", error)).strip().partition("\n")[0]
        raise StoreError(f"Can't use the lesson store: {cause}.") from error
