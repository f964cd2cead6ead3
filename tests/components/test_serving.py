"""What `serve` keeps, which model it runs, and Rasa's own channels under it."""

import asyncio
import json
import socket
import sqlite3
import threading
import time
from contextlib import closing
from functools import partial
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import hosting
import pytest
import requests
from rasa.shared.core import events
from rasa.shared.core.domain import Domain

from benchmarks import serving
from rasa_bot import conversations, freshness
from rasa_bot.cli import main

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")

DOMAIN = Domain.from_dict({"slots": {"name": {"type": "any", "mappings": [{"type": "custom"}]}}})


@pytest.fixture
def store(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    store = conversations.LocalStore()
    store.domain = DOMAIN
    return store


def turn(store, sender, *more, timestamp=None):
    async def take():
        tracker = await store.get_or_create_tracker(sender)
        said = events.UserUttered(f"{sender} says", timestamp=timestamp)
        for event in (said, *more, events.ActionExecuted("action_listen", timestamp=timestamp)):
            tracker.update(event)
        await store.save(tracker)
        await store.save(tracker)
        return tracker

    return asyncio.run(take())


def stored(sender):
    with closing(sqlite3.connect(conversations.FILE)) as db:
        query = "SELECT count(*) FROM events WHERE sender_id = ? AND type_name = 'user'"
        return db.execute(query, [sender]).fetchone()[0]


def test_a_long_conversation_keeps_its_state_and_every_event_in_a_short_tracker(store):
    turn(store, "a", events.SlotSet("name", "kept"), events.ActiveLoop("form"))
    turn(store, "a", events.SlotSet("name", "undone"), events.UserUtteranceReverted())
    trackers = [turn(store, "a") for _ in range(100)]
    assert {(t.get_slot("name"), t.active_loop_name) for t in trackers} == {("kept", "form")}
    assert max(len(tracker.events) for tracker in trackers) < 70 and stored("a") == 102
    turn(store, "a", events.SessionStarted())
    fresh = turn(store, "a")
    assert (fresh.get_slot("name"), len(fresh.events), stored("a")) == (None, 4, 104)


def test_a_conversation_is_deleted_on_request_or_when_it_has_been_idle(store, monkeypatch):
    for sender in ("leaver", "stayer"):
        turn(store, sender)
    assert main(["forget", "leaver"]) == 0 and main(["forget", "leaver"]) == 2
    assert not any(b"leaver" in file.read_bytes() for file in Path().glob("conversations.db*"))
    for days, left in ((29, 1), (31, 0)):
        with monkeypatch.context() as later:
            later.setattr(time, "time", partial(float, time.time() + days * 86_400))
            conversations.LocalStore()
        assert stored("stayer") == left


@pytest.mark.slow
def test_a_restart_forgets_nothing_and_a_model_server_overrides_nothing(tmp_path):
    folder = hosting.plain_bot(tmp_path)
    with HTTPServer(("127.0.0.1", 0), BaseHTTPRequestHandler) as unused:
        (folder / "endpoints.yml").write_text(
            f"models: {{url: 'http://127.0.0.1:{unused.server_port}'}}"
        )
        for count, options in ((1, ()), (2, ("--model", "models"))):
            with serving.served(folder, *options) as bot:
                body = {"sender": "a", "message": "count slowly"}
                (reply,) = requests.post(f"{bot.url}/webhooks/rest/webhook", json=body).json()
                assert reply["text"] == f"Messages: {count}" and "is not used" in bot.log
                bot.process.kill()
    assert {file.stat().st_mode & 0o777 for file in folder.glob("conversations.db*")} == {0o600}


def test_a_change_to_linked_data_or_an_imported_project_trains_again(tmp_path, monkeypatch):
    folder, linked, other = (
        hosting.plain_bot(tmp_path),
        tmp_path / "linked",
        tmp_path / "plain/other",
    )
    monkeypatch.chdir(folder)
    nlu = "nlu:\n- intent: who\n  examples: |\n    - {}\n"
    for place in (linked, other):
        place.mkdir()
        (place / "nlu.yml").write_text(nlu.format(place.name))
    (folder / "data/linked").symlink_to(linked)
    with (folder / "config.yml").open("a") as config:
        config.write("importers:\n- name: MultiProjectImporter\nimports: [other]\n")
    models = [freshness.current_model(), freshness.current_model()]
    for place in (linked, other):
        (place / "nlu.yml").write_text(nlu.format(f"another {place.name}"))
        models.append(freshness.current_model())
    assert models[0] == models[1] and len(set(models)) == 3


CHANNELS = {
    "botframework": "app_id app_password",
    "callback": "url",
    "facebook": "verify secret page-access-token",
    "hangouts": "project_id",
    "mattermost": "url token webhook_url",
    "rasa": "url",
    "rest": "",
    "rocketchat": "user password server_url",
    "slack": "slack_token slack_signing_secret",
    "socketio": "",
    "telegram": "access_token verify webhook_url",
    "twilio": "account_sid auth_token twilio_number",
    "twilio_voice": "initial_prompt",
    "webexteams": "access_token room",
}


def test_every_channel_of_rasas_starts(monkeypatch):
    from aiogram.bot.api import TELEGRAM_PRODUCTION
    from rasa.core.channels import BUILTIN_CHANNELS, botframework

    from rasa_bot.web import server

    asked, look_up = [], socket.getaddrinfo

    class Service(BaseHTTPRequestHandler):
        def do_POST(self):
            asked.append(self.path)
            self.send_response(200)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            answer = {"ok": True, "result": True, "jwks_uri": f"{url}/keys", "keys": []}
            self.wfile.write(json.dumps(answer).encode())

        do_GET = do_POST

    def only_loopback(host, *arguments, **options):
        assert host == "127.0.0.1"
        return look_up(host, *arguments, **options)

    assert {*CHANNELS, "cmdline"} == set(BUILTIN_CHANNELS)
    monkeypatch.setattr(socket, "getaddrinfo", only_loopback)
    with HTTPServer(("127.0.0.1", 0), Service) as mock:
        threading.Thread(target=mock.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{mock.server_port}"
        monkeypatch.setitem(vars(TELEGRAM_PRODUCTION), "base", f"{url}/bot{{token}}/{{method}}")
        monkeypatch.setattr(botframework, "MICROSOFT_OPEN_ID_URI", url)
        credentials = {
            name: {key: url if key.endswith("url") else "1:a" for key in keys.split()}
            for name, keys in CHANNELS.items()
        }
        channels = server.channels_for(credentials)
        app = asyncio.run(server.create_app(None, channels, frozenset(), True))
        mock.shutdown()
    assert {"/bot1:a/setWebhook", "/keys"} <= set(asked)
    paths = [route.path for route in app.router.routes]
    assert [n for n in CHANNELS if n != "socketio" and f"webhooks/{n}/webhook" not in paths] == []
