"""Delete one sender's conversation from the tracker store."""

from __future__ import annotations

import argparse

from fuzzy_component.errors import InputError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("sender", help="the conversation's id")


def run(args: argparse.Namespace) -> None:
    from rasa_bot import launch, quiet_rasa

    launch.need_rasa()
    quiet_rasa.hide_deprecations()
    from rasa.core.tracker_store import SQLTrackerStore, TrackerStore

    from rasa_bot import conversations

    configured = launch.endpoints().tracker_store
    if not configured and not conversations.FILE.is_file():
        raise InputError(f"There is no {conversations.FILE} here, and no store in endpoints.yml.")
    store = TrackerStore.create(configured) if configured else conversations.LocalStore()
    if not isinstance(store, SQLTrackerStore):
        raise InputError("Only an SQL tracker store can be cleared from here.")
    if not (count := conversations.forget(store, [args.sender])):
        raise InputError("No conversation has that id.")
    print(f"Deleted {count:,} events.")
