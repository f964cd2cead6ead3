"""Users' latest messages, read from Rasa's SQL tracker store."""

from __future__ import annotations

import json
from collections import defaultdict
from typing import Any, NamedTuple

import sqlalchemy as sql
from rasa.core.tracker_store import SQLTrackerStore

from fuzzy_component.classifying.results import OFF_TOPIC
from fuzzy_component.errors import InputError
from fuzzy_component.skill_names import CORRECTION
from rasa_bot.actions.conversation import Message, messages_in
from rasa_bot.console.inbox import CORRECTED, FELL_BACK, SURE, UNSURE, Said

MOST_EVENTS = 20_000
_KINDS = ("user", "action", "action_execution_rejected", "active_loop", "rewind")


class Row(NamedTuple):
    sender: str
    kind: str
    name: str | None
    data: str | None
    """Only a message's is read, as parsing every event would take most of the time."""


def latest_rows(store: Any) -> list[Row]:
    while hasattr(store, "_tracker_store"):  # Rasa wraps the store that it is given.
        store = store._tracker_store
    if not isinstance(store, SQLTrackerStore):
        raise InputError("The inbox reads an SQL tracker store, and this bot has another kind.")
    event = store.SQLEvent
    said = sql.case((event.type_name == "user", event.data))
    columns = event.sender_id, event.type_name, event.action_name, said
    query = sql.select(*columns).where(event.type_name.in_(_KINDS))
    with store.session_scope() as session:
        rows = session.execute(query.order_by(event.id.desc()).limit(MOST_EVENTS))
        return [Row(*row) for row in rows][::-1]


def said_in(rows: list[Row]) -> list[Said]:
    """The messages that the classifier had to place, the latest first."""
    conversations = defaultdict(list)
    for sender, kind, name, data in rows:
        conversations[sender].append(json.loads(data) if data else {"event": kind, "name": name})
    found = []
    for sender, events in conversations.items():
        troubles: dict[Message, str | None] = {}
        for message in messages_in(events):
            if message.intent == CORRECTION and troubles:
                troubles[next(reversed(troubles))] = CORRECTED
            elif message.is_ordinary and not (message.filled_a_form or message.is_repeated):
                troubles[message] = _trouble(message)
        found += [
            Said(message.text.strip(), trouble, _doubt(message), message.event["timestamp"], sender)
            for message, trouble in troubles.items()
        ]
    return sorted(found, key=lambda said: -said.time)


def _trouble(message: Message) -> str | None:
    if message.intent == OFF_TOPIC:
        return FELL_BACK
    return UNSURE if message.confidence < SURE else None


def _doubt(message: Message) -> float:
    ranking = message.parsed.get("intent_ranking") or ()
    return 1 - next((own["confidence"] for own in ranking if own["name"] != OFF_TOPIC), 0.0)
