"""Tracker stores on SQLite or PostgreSQL, in which a long conversation is no slower."""

from __future__ import annotations

import json
import os
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any

import sqlalchemy as sql
from rasa.core.brokers.broker import EventBroker
from rasa.core.tracker_store import SQLTrackerStore
from rasa.shared.core.constants import ACTION_LISTEN_NAME
from rasa.shared.core.events import (
    ActionExecuted,
    ActiveLoop,
    ConversationPaused,
    Event,
    SessionStarted,
    SlotSet,
    UserUttered,
)
from rasa.shared.core.trackers import DialogueStateTracker
from sqlalchemy.dialects import postgresql, sqlite

from fuzzy_component.errors import InputError

FILE = Path("conversations.db")
FORMAT = 1
DAYS_VARIABLE = "RASA_FUZZY_KEEP_DAYS"
_DAYS, _DAY, _HOUR = 30, 86_400, 3_600
_TURNS, _SPARE_TURNS = 20, 8
_STORED = "fuzzy_stored"
"""An attribute that tells how many of a tracker's events need no saving."""

_INSERTS = {"postgresql": postgresql.insert, "sqlite": sqlite.insert}
_Event = SQLTrackerStore.SQLEvent
_summaries = sql.Table(
    "fuzzy_summaries",
    sql.MetaData(),
    sql.Column("sender_id", sql.Text, primary_key=True),
    sql.Column("first_id", sql.BigInteger, nullable=False),
    sql.Column("events", sql.Text, nullable=False),
)


class SqlStore(SQLTrackerStore):
    """Rasa's own table holds every event. A turn is given the latest, after a summary of the rest.

    Rasa replays, copies and sends a whole tracker several times in each turn, so without the
    summary a turn's cost would grow with its conversation.
    """

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        if self.engine.name not in _INSERTS:
            raise InputError(f"SqlStore runs on SQLite or PostgreSQL, not on {self.engine.name}.")
        if not sql.inspect(self.engine).has_table(_summaries.name):
            with suppress(sql.exc.IntegrityError):  # Another replica was making it too.
                self.engine.execute(sql.schema.CreateTable(_summaries, if_not_exists=True))

    async def retrieve(self, sender_id: str) -> DialogueStateTracker | None:
        with self.session_scope() as session:
            summary, rows = _latest(session, sender_id)
            if self._summarised(session, sender_id, summary, rows):
                summary, rows = _latest(session, sender_id)
        if not rows:
            return None
        events = [*summary, *(json.loads(row.data) for row in rows)]
        tracker = DialogueStateTracker.from_dict(sender_id, events, self.domain.slots)
        vars(tracker)[_STORED] = len(events)
        return tracker

    def _additional_events(self, session: Any, tracker: DialogueStateTracker) -> Iterator[Event]:
        return islice(tracker.events, vars(tracker).get(_STORED, 0), None)

    def _summarised(self, session: Any, sender_id: str, summary: list[Any], rows: Any) -> bool:
        """Move the window's start to a new session, or to the latest turns of a long one."""
        turns = [k for k, row in enumerate(rows) if row.type_name == UserUttered.type_name]
        starts = [k for k, row in enumerate(rows) if row.type_name == SessionStarted.type_name]
        if len(starts) > (0 if summary else 1):
            first, events = starts[-1], []
        elif len(turns) > _TURNS + _SPARE_TURNS:
            first = turns[-_TURNS]
            earlier = [*summary, *(json.loads(row.data) for row in rows[:first])]
            events = _summary(DialogueStateTracker.from_dict(sender_id, earlier, self.domain.slots))
        else:
            return False
        row = {"first_id": rows[first].id, "events": json.dumps([e.as_dict() for e in events])}
        insert = _INSERTS[self.engine.name](_summaries).values(sender_id=sender_id, **row)
        session.execute(insert.on_conflict_do_update(index_elements=["sender_id"], set_=row))
        session.commit()
        return True

    async def save(self, tracker: DialogueStateTracker) -> None:
        await super().save(tracker)
        vars(tracker)[_STORED] = len(tracker.events)


class LocalStore(SqlStore):
    """For a bot that has no tracker store of its own: a local file, which is kept in bounds."""

    def __init__(self, event_broker: EventBroker | None = None, **unused: Any) -> None:
        self._days, self._swept = _days(), 0.0
        FILE.touch(0o600)
        super().__init__(db=str(FILE), event_broker=event_broker)
        # One connection, as opening the file takes longer than a turn's queries.
        self.engine = sql.create_engine(f"sqlite:///{FILE}", poolclass=sql.pool.StaticPool)
        self.sessionmaker.configure(bind=self.engine)
        with self.engine.connect() as db:
            if db.exec_driver_sql("PRAGMA user_version").scalar() > FORMAT:
                raise InputError(f"{FILE} is from a newer rasa-fuzzy. Upgrade, or remove it.")
            for setting in (f"user_version = {FORMAT}", "journal_mode = WAL", "secure_delete = ON"):
                db.exec_driver_sql(f"PRAGMA {setting}")
        self._sweep()

    async def save(self, tracker: DialogueStateTracker) -> None:
        await super().save(tracker)
        if time.time() - self._swept > _HOUR:
            self._sweep()

    def _sweep(self) -> None:
        """Delete the conversations that have been idle for longer than they are kept."""
        self._swept = time.time()
        idle = sql.func.max(_Event.timestamp) < self._swept - self._days * _DAY
        forget(self, sql.select(_Event.sender_id).group_by(_Event.sender_id).having(idle))


def _summary(state: DialogueStateTracker) -> list[Event]:
    """Events that bring a tracker to this state."""
    return [
        SessionStarted(),
        *(SlotSet(slot.name, slot.value) for slot in state.slots.values() if slot.has_been_set),
        *([ActiveLoop(state.active_loop_name)] if state.active_loop_name else []),
        *([ConversationPaused()] if state.is_paused() else []),
        ActionExecuted(ACTION_LISTEN_NAME),
    ]


def _latest(session: Any, sender_id: str) -> tuple[list[dict[str, Any]], list[Any]]:
    found = session.execute(_summaries.select().where(_summaries.c.sender_id == sender_id)).first()
    query = sql.select(_Event.id, _Event.type_name, _Event.data).order_by(_Event.id)
    own = _Event.sender_id == sender_id, _Event.id >= (found.first_id if found else 0)
    return json.loads(found.events) if found else [], session.execute(query.where(*own)).all()


def forget(store: SQLTrackerStore, senders: Any) -> int:
    """Delete these senders' events from any SQL tracker store, and return how many there were."""
    with store.session_scope() as session:
        if isinstance(store, SqlStore):
            session.execute(_summaries.delete().where(_summaries.c.sender_id.in_(senders)))
        gone = session.execute(_Event.__table__.delete().where(_Event.sender_id.in_(senders)))
        session.commit()
        if isinstance(store, LocalStore):
            session.execute(sql.text("PRAGMA wal_checkpoint(TRUNCATE)"))
        return gone.rowcount


def _days() -> float:
    given = os.environ.get(DAYS_VARIABLE, "").strip() or str(_DAYS)
    if not given.isdecimal() or not int(given):
        raise InputError(f"{DAYS_VARIABLE} must be a whole number of days, not '{given}'.")
    return int(given)
