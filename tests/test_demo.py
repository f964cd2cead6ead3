"""The demo assistant, through stock `rasa run` and a stock action server."""

import os
import subprocess
import time
import uuid

import pytest
import requests

from actions.thermostat import change_for
from rasa_bot.launch import free_port


@pytest.fixture(scope="module")
def server(trained_demo, tmp_path_factory):
    port, actions_port = free_port(), free_port()
    endpoints = tmp_path_factory.mktemp("endpoints") / "endpoints.yml"
    endpoints.write_text(f"action_endpoint:\n  url: http://127.0.0.1:{actions_port}/webhook\n")
    commands = [
        f"python -m rasa_sdk --actions actions --port {actions_port}",
        f"rasa run -i 127.0.0.1 -p {port} --endpoints {endpoints}",
    ]
    env = os.environ | {"SANIC_HOST": "127.0.0.1"}
    processes = [subprocess.Popen(c.split(), cwd=trained_demo, env=env) for c in commands]
    url = f"http://127.0.0.1:{port}/webhooks/rest/webhook"
    try:
        for _ in range(600):
            try:
                if requests.post(url, json={"message": "I'm cold"}, timeout=60).json():
                    break
            except requests.ConnectionError:
                pass
            time.sleep(0.2)
        yield url
    finally:
        for process in processes:
            process.terminate()
            process.wait()


@pytest.fixture
def say(server):
    sender = uuid.uuid4().hex

    def say(text):
        replies = requests.post(server, json={"sender": sender, "message": text}, timeout=60)
        return "\n".join(reply.get("text", "") for reply in replies.json())

    return say


def test_degree_decides_how_far_the_thermostat_moves_and_the_bot_says_why(say):
    assert "up by 1 °C, to 22 °C" in say("it's a bit chilly")
    assert "up by 4 °C, to 26 °C" in say("I'm absolutely freezing")
    why = say("why?")
    assert "absolutely" in why and "freezing" in why
    assert "down by 1 °C" in say("now it's a touch warm")


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        ("breakfast wasn't bad", "3 stars"),
        ("breakfast was not very good", "2 stars"),
        ("my neighbour is very loud", "duty manager"),
        ("my neighbour is slightly loud", "noted"),
        ("what do penguins eat", "didn't"),
    ],
)
def test_degree_decides_the_reply(say, text, reply):
    assert reply in say(text)


def test_the_controller_moves_further_the_stronger_the_feeling():
    changes = [change_for(step / 20) for step in range(-20, 21)]
    assert changes[:20] == sorted(changes[:20], reverse=True)
    assert changes == [-change for change in reversed(changes)]
    assert change_for(-0.2) < change_for(-0.55) < change_for(-0.9) == 4
