"""The chat skills: whether requests reach them, what they take from a bot, their size and speed."""

from __future__ import annotations

import contextlib
import io
import os
import statistics
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from pathlib import Path

import yaml

from benchmarks import data
from benchmarks.dialogue import Dialogue, executor, parse
from fuzzy_component.classifying import IntentMatcher
from rasa_bot import archives, cli, pictures
from rasa_bot.actions.conversation import is_the_bots_own
from rasa_bot.installing.plan import demo_folder
from rasa_bot.training_data import read_examples

Examples = list[tuple[str, str]]

REQUESTS: dict[str, list[str]] = yaml.safe_load(
    Path(__file__).with_name("skill_requests.yml").read_bytes()
)
ORDINARY = REQUESTS.pop("none")
_SAMPLE = 1000


def examples_in(path: Path) -> Examples:
    return [(example.text, example.intent) for example in read_examples(path)]


def with_skills(own: Examples) -> IntentMatcher:
    files = (demo_folder() / "data").glob("fuzzy_*.yml")
    skills = [example for file in files for example in examples_in(file)]
    return IntentMatcher.train({*own, *skills})


def intent_of(text: str, matcher: IntentMatcher) -> str:
    return parse(text, matcher)["intent"]["name"]


def missed(matcher: IntentMatcher) -> list[str]:
    """The requests that do not reach their skill."""
    wanted = ((text, intent) for intent, texts in REQUESTS.items() for text in texts)
    return [text for text, intent in wanted if intent_of(text, matcher) != intent]


def stolen(texts: list[str], matcher: IntentMatcher) -> list[str]:
    """The bot's own messages that a skill takes."""
    return [text for text in texts if not is_the_bots_own(intent_of(text, matcher))]


def bots(folder: Path) -> Iterator[tuple[str, Examples, Examples]]:
    """Each bot's name, training examples and test messages."""
    yield "hotel demo", examples_in(demo_folder()), []
    yield "financial demo", examples_in(folder / "financial_demo"), []
    for name, train in [
        ("banking77", "train_10"),
        ("clinc150", "train_10"),
        ("sofmattress", "train"),
    ]:
        own = data.examples(folder, f"{name}/{train}")
        intents = {intent for _, intent in own}
        test = [pair for pair in data.examples(folder, f"{name}/test") if pair[1] in intents]
        yield name, own, test[:: max(1, len(test) // _SAMPLE)]


def _routing(name: str, own: Examples, test: Examples) -> list[object]:
    matcher, asked = with_skills(own), sum(map(len, REQUESTS.values()))
    taken = len(stolen([text for text, _ in test], matcher))
    return [
        name,
        f"{asked - len(missed(matcher))} of {asked}",
        f"{len(stolen(ORDINARY, matcher))} of {len(ORDINARY)}",
        f"{taken} of {len(test)}" if test else None,
    ]


def _fresh() -> Iterator[list[object]]:
    for name, bot in yaml.safe_load((data.CASES / "skills.yml").read_bytes()).items():
        matcher = with_skills([(t, i) for i, texts in bot["examples"].items() for t in texts])
        own = bot["messages"].pop("own")
        reached = [intent_of(t, matcher) == i for i, ts in bot["messages"].items() for t in ts]
        taken = stolen(own, matcher)
        yield [name, f"{sum(reached)} of {len(reached)}", f"{len(taken)} of {len(own)}"]


def _costs(project: Path) -> Iterator[list[object]]:
    with contextlib.redirect_stdout(io.StringIO()):
        cli.main(["init", str(project)])
    environment = os.environ | {"RASA_TELEMETRY_ENABLED": "false"}
    command = [sys.executable, "-m", "rasa", "train", "nlu"]
    subprocess.run(command, cwd=project, env=environment, check=True, capture_output=True)
    os.environ[archives.MODELS_VARIABLE] = str(project / "models")
    executor()
    for thread in threading.enumerate():
        if thread.name == archives.PRELOAD:
            thread.join()
    for intent, texts in REQUESTS.items():
        times, sizes = [], []
        for text in texts:
            chat = Dialogue(archives.newest_id(), pictures.PAGE_CHANNEL)
            chat.say("the room is really not very warm")
            if "went wrong" in chat.say(text):
                raise RuntimeError(f"{intent} failed on {text!r}, so its time would mean nothing.")
            times.append(1000 * chat.seconds)
            sizes.append(chat.size)
        yield [
            intent,
            *(f"{t:.0f}" for t in (times[0], statistics.median(times), max(times))),
            max(sizes),
        ]


def main(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as project:
        header = ["Skill", "First (ms)", "Median (ms)", "Slowest (ms)", "Largest reply (bytes)"]
        print(data.markdown(header, _costs(Path(project))), end="\n\n")
    header = ["Bot", "Requests that reach their skill", "Look-alikes taken", "Test messages taken"]
    print(data.markdown(header[:3], _fresh()), end="\n\n")
    print(data.markdown(header, (_routing(*bot) for bot in bots(folder))))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
