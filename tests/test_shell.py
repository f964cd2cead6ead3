"""`rasa-fuzzy chat` in a terminal, and how it starts and stops."""

import asyncio
import os
import signal
import socket
import subprocess
import time
from contextlib import closing

import hosting
import pexpect
import pytest
from hosting import needs_proc

from benchmarks import serving
from rasa_bot import turns
from rasa_bot.cli import main

PROMPT = "Your input"


def chat_in(folder):
    environment = os.environ | {"TRACKER_FILE": "trackers.db"}
    # Without the terminal's hang-up signal, the action server has to notice the end by itself.
    options = {"encoding": "utf-8", "timeout": 240, "ignore_sighup": True}
    return closing(pexpect.spawn("rasa-fuzzy chat", cwd=folder, env=environment, **options))


def answer(shell, line, reply):
    shell.sendline(line)
    shell.expect_exact(reply)
    assert "Traceback" not in shell.before
    shell.expect(PROMPT)


@pytest.fixture(scope="module")
def plain(tmp_path_factory):
    return hosting.plain_bot(tmp_path_factory.mktemp("shell"))


@needs_proc
@pytest.mark.slow
def test_the_demo_trains_quietly_talks_and_stops_on_ctrl_c(demo_copy):
    with chat_in(demo_copy) as shell:
        shell.expect(PROMPT)
        assert "warning" not in shell.before.lower(), shell.before
        answer(shell, "it's absolutely freezing in here", "thermostat up")
        answer(shell, "why?", "absolutely")

        [actions] = serving.children_of(shell.pid)
        assert hosting.listening_hosts(shell.pid) == []
        assert hosting.listening_hosts(actions) == ["0100007F"]
        shell.sendintr()
        shell.expect(pexpect.EOF)
        assert "Traceback" not in shell.before
        assert not hosting.is_running(actions)


@needs_proc
@pytest.mark.slow
def test_the_shell_is_the_operators_and_even_a_kill_leaves_nothing_running(plain):
    with chat_in(plain) as shell:
        shell.expect(PROMPT)
        answer(shell, "offer", "1: Who (really)?")
        answer(shell, "1", "The operator.")
        answer(shell, "1", "Heard: 1")
        answer(shell, "draw", "cold --*-- hot")
        answer(shell, "break down", turns.ACTION_FAILED)
        [actions] = serving.children_of(shell.pid)
        os.kill(shell.pid, signal.SIGKILL)
        assert serving.eventually(lambda: not hosting.is_running(actions))


@pytest.mark.slow
def test_piped_lines_are_answered_until_stop_and_nothing_is_retrained(plain):
    trained_before = (plain / "models").is_dir()
    done = subprocess.run(
        ["rasa-fuzzy", "chat"],
        input="one\n\n/stop\ntwo\n",
        cwd=plain,
        env=os.environ | serving.ENVIRONMENT,
        capture_output=True,
        text=True,
        timeout=240,
    )
    assert done.returncode == 0, done.stderr
    assert done.stdout.count("Heard:") == 1 and "Heard: one" in done.stdout
    assert ("Training" in done.stdout) != trained_before


def test_ctrl_c_stops_the_start(plain):
    with chat_in(plain) as shell:
        shell.expect("Starting")
        time.sleep(1)
        shell.sendintr()
        assert shell.expect([pexpect.EOF, PROMPT]) == 0 and "Traceback" not in shell.before


def test_a_button_whose_title_is_a_number_is_pressed_by_that_number():
    from rasa_bot.shell import Terminal

    def pressed(typed, *titles):
        terminal, buttons = Terminal(), [{"title": t, "payload": f"/{t}"} for t in titles]
        asyncio.run(terminal.send_text_with_buttons("a", "Which?", buttons))
        return terminal.meant_by(typed)

    assert [pressed(typed, "5", "3", "1") for typed in "152"] == ["/1", "/5", "2"]
    assert [pressed(typed, "2 nights", "1 night") for typed in ("1", "#1")] == ["1", "/2 nights"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["chat"], "rasa-fuzzy init"),
        (["chat", "--model", "missing"], "no trained model"),
        (["serve", "--port", "70000"], "--port"),
        (["serve", "--host", ""], "--host"),
        (["serve", "--allow-origin", "example.com"], "https://"),
    ],
)
def test_a_start_that_cannot_work_says_why(tmp_path, arguments, cause):
    command = ["rasa-fuzzy", *arguments]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=60)
    assert done.returncode == 2 and cause in done.stderr and "Traceback" not in done.stderr


def test_a_port_in_use_is_reported(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["serve", "--port", str(taken.getsockname()[1])]) == 2
    assert "--port" in capsys.readouterr().err
