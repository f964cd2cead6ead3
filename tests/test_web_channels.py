"""`rasa-fuzzy serve` in a project that is not the demo, through REST and Socket.IO."""

import json
import os
import signal
import sqlite3
import uuid
from contextlib import closing, contextmanager
from urllib.parse import urlsplit

import hosting
import jwt
import pytest
import requests
import socketio
from hosting import needs_proc

from benchmarks import serving
from benchmarks.serving import TOKEN, eventually
from rasa_bot import operator, turns
from rasa_bot.supervisor import free_port

LISTED, FOREIGN = "http://localhost:3000", "http://localhost:3001"
METRICS = free_port()
AS_OPERATOR = {"X-Operator-Token": TOKEN}


@pytest.fixture(scope="module")
def bot(tmp_path_factory):
    folder = hosting.plain_bot(tmp_path_factory.mktemp("channels"))
    metrics = "--metrics-port", str(METRICS)
    with serving.served(folder, "--allow-origin", f"{LISTED}/", *metrics) as running:
        yield running


def post(bot, message, headers=None, channel="rest", **body):
    body = {"sender": uuid.uuid4().hex, "message": message, **body}
    return requests.post(f"{bot.url}/webhooks/{channel}/webhook", json=body, headers=headers)


def replies(*arguments, **options):
    return [reply["text"] for reply in post(*arguments, **options).json()]


def stored_messages(bot, sender):
    with closing(sqlite3.connect(bot.folder / "trackers.db")) as store:
        query = "SELECT data FROM events WHERE sender_id = ? AND type_name = 'user'"
        return [json.loads(data) for (data,) in store.execute(query, [sender])]


@contextmanager
def widget(bot, transport="websocket", origin=LISTED, auth=None):
    client = socketio.SimpleClient(reconnection=False, websocket_extra_options={"origin": origin})
    headers = {"Origin": origin} if transport == "polling" else {}
    client.connect(bot.url, headers, auth, [transport], wait_timeout=30)
    try:
        yield client
    finally:
        if client.client.eio.state == "connected":
            client.client.eio.disconnect(abort=True)  # Or it waits for the last poll to time out.


def exchange(client, event, data):
    client.emit(event, data)
    return client.receive(timeout=30)


def test_rest_answers_as_rasa_does_and_keeps_the_projects_tracker_store(bot):
    answer = post(bot, "hello", sender="ann", metadata={"room": 12})
    assert answer.json() == [{"recipient_id": "ann", "text": "Heard: hello"}]
    assert stored_messages(bot, "ann")[0]["metadata"]["room"] == 12


def test_rest_streams(bot):
    url = f"{bot.url}/webhooks/rest/webhook?stream=true"
    lines = requests.post(url, json={"message": "who am i"}, headers=AS_OPERATOR).text.splitlines()
    assert [json.loads(line)["text"] for line in lines] == ["The operator."]


def test_other_channels_get_complete_text_and_no_pictures(bot):
    answer = post(bot, "draw", sender="bo").json()
    assert answer == [{"recipient_id": "bo", "text": "Look.\ncold --*-- hot"}]


@pytest.mark.parametrize("text", ["<b>x</b>", "{room} {0[a]} {", "${HOME} ${UNSET_NAME}", "%s 🥶"])
def test_markup_braces_and_variables_stay_text(bot, text):
    assert replies(bot, text) == [f"Heard: {text}"]


def test_half_an_emoji_is_harmless(bot):
    assert replies(bot, "cut \ud83e", metadata={"note": ["\ud83e"]}) == ["Heard: cut ?"]


@pytest.mark.parametrize("channel", ["rest", "kiosk"])
def test_the_length_limit_holds_on_every_channel(bot, channel):
    assert replies(bot, "é" * 2000, channel=channel) == [f"Heard: {'é' * 2000}"]
    [refusal] = replies(bot, "a" * 2001, channel=channel, sender="wordy")
    assert "2,001 characters" in refusal and "2,000" in refusal
    assert stored_messages(bot, "wordy") == []


@pytest.mark.parametrize("channel", ["rest", "kiosk"])
def test_a_failed_action_is_told_without_its_details(bot, channel):
    assert replies(bot, "break down", channel=channel) == [turns.ACTION_FAILED]


@pytest.mark.parametrize("chunked", [False, True])
def test_a_large_request_is_refused(bot, chunked):
    body = json.dumps({"message": "hi", "metadata": {"padding": "x" * 66_000}}).encode()
    answer = requests.post(f"{bot.url}/webhooks/rest/webhook", iter([body]) if chunked else body)
    assert answer.status_code == 413 and "64 KB" in answer.json()["error"]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("{", "json"),
        ("[]", "object"),
        ("", "object"),
        ("{}", "message"),
        ('{"message": 3}', "message"),
        ('{"message": "hi", "metadata": "x"}', "metadata"),
        ('{"message": "hi", "sender": ["x"]}', "sender"),
        (json.dumps({"message": "hi", "sender": "x" * 256}), "sender"),
    ],
)
def test_a_malformed_request_is_told_why(bot, body, cause):
    answer = requests.post(f"{bot.url}/webhooks/rest/webhook", body)
    assert answer.status_code == 400 and cause in answer.json()["error"]


@pytest.mark.parametrize(
    "path", ["status", "domain", "conversations/ann/tracker", "static/page.py"]
)
def test_only_the_channels_are_served(bot, path):
    assert requests.get(f"{bot.url}/{path}").status_code == 404


@needs_proc
def test_everything_listens_on_loopback(bot):
    pids = [bot.process.pid, *serving.children_of(bot.process.pid)]
    assert [set(hosting.listening_hosts(pid)) for pid in pids] == [{"0100007F"}] * 2


@pytest.mark.parametrize("channel", ["rest", "kiosk"])
@pytest.mark.parametrize("origin", [FOREIGN, "null", f"{LISTED}0"])
def test_a_foreign_origin_runs_no_turn(bot, origin, channel):
    answer = post(bot, "hello", {"Origin": origin}, channel, sender="foreigner")
    assert answer.status_code == 403 and "Access-Control-Allow-Origin" not in answer.headers
    assert stored_messages(bot, "foreigner") == []


def test_an_unlisted_name_for_loopback_is_foreign(bot):
    host = f"other.example:{urlsplit(bot.url).port}"
    assert post(bot, "hello", {"Origin": f"http://{host}", "Host": host}).status_code == 403


def test_a_bot_without_our_classifier_has_no_console(bot):
    assert requests.get(f"{bot.url}/console/").status_code == 404


def test_our_own_and_listed_origins_are_served(bot):
    assert replies(bot, "hello", {"Origin": bot.url}) == ["Heard: hello"]
    asking = {"Origin": LISTED, "Access-Control-Request-Headers": "content-type"}
    preflight = requests.options(f"{bot.url}/webhooks/rest/webhook", headers=asking)
    assert preflight.headers["Access-Control-Allow-Headers"] == "content-type"
    for answer in (preflight, post(bot, "hello", {"Origin": LISTED})):
        assert answer.ok and answer.headers["Access-Control-Allow-Origin"] == LISTED


def test_only_the_token_makes_an_operator(bot):
    assert replies(bot, "who am i", AS_OPERATOR, sender="op") == ["The operator."]
    assert post(bot, "who am i", {"X-Operator-Token": TOKEN[:-1]}).status_code == 401
    [signed] = stored_messages(bot, "op")
    for channel in ("rest", "kiosk"):
        claims = {key: signed[key] for key in ("metadata", "message_id")}
        copy = replies(
            bot, "who am i", None, channel, sender="op", input_channel="cmdline", **claims
        )
        assert copy == ["A guest."]


def test_the_token_reaches_no_tracker_or_log(bot):
    post(bot, f"break down {TOKEN}", AS_OPERATOR, sender="careless", metadata={"token": TOKEN})
    [stored] = stored_messages(bot, "careless")
    assert operator.MARK_KEY in stored["metadata"]
    assert TOKEN.encode() not in (bot.folder / "trackers.db").read_bytes()
    assert TOKEN not in bot.log


def test_a_rest_client_cannot_claim_another_of_the_bots_channels(bot):
    for claimed in ("socketio", "my_app"):
        post(bot, "hello", sender="claimant", input_channel=claimed)
    assert [m["input_channel"] for m in stored_messages(bot, "claimant")] == ["rest", "my_app"]


def test_a_project_whose_channels_all_have_a_login_gets_no_open_one(bot, tmp_path):
    folder, key = hosting.plain_bot(tmp_path), "k" * 32
    (folder / "credentials.yml").write_text(f"socketio: {{jwt_key: {key}}}")
    with serving.served(folder, "--model", str(bot.folder / "models")) as guarded:
        assert post(guarded, "hello").status_code == requests.get(guarded.url).status_code == 404
        token = jwt.encode({"user": "a"}, key)
        with widget(guarded, origin=guarded.url, auth={"token": token}) as client:
            assert exchange(client, "user_uttered", {"message": "hello"})[0] == "bot_uttered"


def test_a_client_cannot_claim_another_assistant_or_model(bot):
    post(bot, "hello", sender="claimant", metadata={"assistant_id": "other", "model_id": "other"})
    metadata = stored_messages(bot, "claimant")[0]["metadata"]
    assert metadata["assistant_id"] == "plain" and metadata["model_id"] != "other"


@pytest.mark.parametrize("transport", ["websocket", "polling"])
def test_a_socket_session_persists_across_connections(bot, transport):
    with widget(bot, transport) as client:
        event, session = exchange(client, "session_request", {"session_id": None})
        assert event == "session_confirm"
        message = {"message": "count slowly", "session_id": session}
        assert exchange(client, "user_uttered", message) == ["bot_said", {"text": "Messages: 1"}]
    with widget(bot, transport) as client:
        assert exchange(client, "session_request", {"session_id": session})[1] == session
        assert exchange(client, "user_uttered", message) == ["bot_said", {"text": "Messages: 2"}]


def test_a_socket_gets_buttons_custom_json_reminders_and_failures(bot):
    with widget(bot) as client:
        offer = exchange(client, "user_uttered", {"message": "offer"})[1]
        assert [button["payload"] for button in offer["quick_replies"]] == ["/who", "/draw"]
        assert exchange(client, "user_uttered", {"message": "custom json"})[1] == {"score": 1}
        assert client.receive(30)[1] == {"score": 2}
        assert exchange(client, "user_uttered", {"message": "remind me"})[1] == {"text": "I will."}
        assert client.receive(30)[1] == {"text": "Time is up."}
        failed = exchange(client, "user_uttered", {"message": "break down"})
        assert failed[1] == {"text": turns.ACTION_FAILED}


def test_a_socket_is_told_why_a_message_is_refused(bot):
    refused = [
        ({"message": "a" * 2001}, "2,000"),
        ({"message": "hi", "metadata": {"padding": "x" * 66_000}}, "64 KB"),
        ({"message": "hi", "metadata": "{"}, "JSON"),
        ({"message": None}, "string"),
        ("hi", "object"),
    ]
    with widget(bot) as client:
        for data, cause in refused:
            assert cause in exchange(client, "user_uttered", data)[1]["text"]


def test_a_socket_proves_the_operator_when_it_connects(bot):
    for auth, answer in [({"operator_token": TOKEN}, "The operator."), ({}, "A guest.")]:
        with widget(bot, auth=auth) as client:
            assert exchange(client, "user_uttered", {"message": "who am i"})[1] == {"text": answer}
    with pytest.raises(socketio.exceptions.ConnectionError):
        widget(bot, auth={"operator_token": "wrong"}).__enter__()


@pytest.mark.parametrize("transport", ["websocket", "polling"])
def test_a_socket_from_a_foreign_origin_is_refused(bot, transport):
    with widget(bot, transport, LISTED) as client:
        assert client.connected
    with pytest.raises(socketio.exceptions.ConnectionError):
        widget(bot, transport, FOREIGN).__enter__()


def test_a_client_behind_a_proxy_has_a_limit_that_spares_others_and_the_operator(bot):
    def status(address, **headers):
        return post(bot, None, {"X-Forwarded-For": f"10.0.0.1, {address}", **headers}).status_code

    assert next(k for k in range(1000) if status("192.0.2.1") == 429) >= 120
    assert status("192.0.2.2") == status("192.0.2.1", **AS_OPERATOR) == 400
    assert {post(bot, None).status_code for _ in range(150)} == {400}


@needs_proc
def test_a_dead_action_server_is_reported_and_restarted_and_then_all_stops_cleanly(bot):
    """Last, as it ends the server that this file shares."""
    [actions] = serving.children_of(bot.process.pid)
    os.kill(actions, signal.SIGKILL)
    eventually(lambda: not hosting.is_running(actions))
    already_logged = len(bot.log)
    eventually(lambda: requests.get(f"{bot.url}/webhooks/rest/").status_code == 503, 5)
    assert replies(bot, "hello") == [turns.ACTION_FAILED]
    assert replies(bot, "offer") == ["Pick one."]
    eventually(lambda: requests.get(f"{bot.url}/webhooks/rest/").ok)
    assert replies(bot, "hello") == ["Heard: hello"]
    counted = requests.get(f"http://127.0.0.1:{METRICS}").text
    assert "rasa_fuzzy_action_restarts_total 1.0" in counted and "hello" not in counted
    assert "rasa_fuzzy_turn_seconds_count 0.0" not in counted
    with widget(bot):
        bot.process.terminate()
        assert bot.process.wait(60) == 0
    assert "Traceback" not in bot.log[already_logged:]
