"""What the bot's question adds to a parse through Rasa, on short and long trackers.

python -m benchmarks.questions DATA_FOLDER
"""

from __future__ import annotations

import asyncio
import logging
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from rasa.core.agent import Agent
from rasa.core.channels import UserMessage
from rasa.shared.core.events import BotUttered, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.utils.log_utils import configure_structlog

from benchmarks.data import examples, markdown
from benchmarks.intents.run import python, write_project

_SAID, _ASKED = UserUttered("hello"), BotUttered("Was the soup cold?")
HISTORIES = {
    "no question": [_ASKED, _SAID] * 5,
    "a question, 10 events": [_SAID, _ASKED] * 5,
    "a question, 1,000 events": [_SAID, _ASKED] * 500,
}


async def timed(agent: Agent, history: list, texts: list[str]) -> list[float]:
    tracker, times = DialogueStateTracker.from_events("sender", history), []
    for text in texts:
        start = time.perf_counter()
        await agent.processor.parse_message(UserMessage(text), tracker)
        times.append(1000 * (time.perf_counter() - start))
    return times


if __name__ == "__main__":
    data = Path(sys.argv[1])
    configure_structlog(logging.WARNING)
    with tempfile.TemporaryDirectory() as project:
        write_project(Path(project), "fuzzy", examples(data, "banking77/train_10"))
        python(Path(project), "-m", "rasa", "train", "nlu")
        agent = Agent.load(f"{project}/models")
    texts = [text for text, _ in examples(data, "banking77/test")[::10]]
    found = {name: asyncio.run(timed(agent, own, texts)) for name, own in HISTORIES.items()}
    rows = [[name, f"{np.median(own):.1f}", f"{np.mean(own):.1f}"] for name, own in found.items()]
    print(markdown(["Tracker", "Median (ms)", "Mean (ms)"], rows))
