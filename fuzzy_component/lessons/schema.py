"""The lesson store's tables, and bringing a database up to their format."""

from __future__ import annotations

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import sqlalchemy as sql
from sqlalchemy.engine import Engine
from sqlalchemy.exc import IntegrityError, SQLAlchemyError
from sqlalchemy.schema import CreateColumn

FORMAT = 2

_schema = sql.MetaData()
ASSISTANTS = sql.Table(
    "fuzzy_assistants",
    _schema,
    sql.Column("assistant", sql.Text, primary_key=True),
    sql.Column("format", sql.Integer, nullable=False),
    sql.Column("revision", sql.BigInteger, nullable=False),
)
LESSONS = sql.Table(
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
    # These two came with format 2.
    sql.Column("time", sql.Float),
    sql.Column("client", sql.Text),
    # An id that `review` has shown must never come to mean another lesson.
    sqlite_autoincrement=True,
)


def prepare(engine: Engine, assistant: str) -> None:
    """Make whatever the database lacks for this assistant's lessons."""
    for table in (LESSONS, ASSISTANTS):
        _ensure(partial(_has_table, engine, table), partial(table.create, engine))
    for column in (LESSONS.c.time, LESSONS.c.client):
        _ensure(partial(_has_column, engine, column), partial(_add_column, engine, column))
    # Counting from the clock tells a store that was made anew from the one that it replaces.
    row = {"assistant": assistant, "format": FORMAT, "revision": time.time_ns() // 1000}
    with suppress(IntegrityError), engine.begin() as db:
        db.execute(ASSISTANTS.insert().values(row))
    with engine.begin() as db:
        ours = ASSISTANTS.c.assistant == assistant
        db.execute(ASSISTANTS.update().where(ours).values(format=FORMAT))


def _ensure(is_there: Callable[[], bool], make: Callable[[], None]) -> None:
    try:
        if not is_there():
            make()
    except SQLAlchemyError:
        if not is_there():  # Another teacher may have got there first.
            raise


def _has_table(engine: Engine, table: Any) -> bool:
    return sql.inspect(engine).has_table(table.name)


def _has_column(engine: Engine, column: Any) -> bool:
    return any(c["name"] == column.name for c in sql.inspect(engine).get_columns(LESSONS.name))


def _add_column(engine: Engine, column: Any) -> None:
    with engine.begin() as db:
        added = CreateColumn(column).compile(engine)
        db.exec_driver_sql(f"ALTER TABLE {LESSONS.name} ADD COLUMN {added}")
