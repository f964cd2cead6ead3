"""Time several trained projects on the first one's texts.json, and write each one's times.json.

They take turns in one process, so that all meet the same machine, whose speed may drift.
"""

from __future__ import annotations

import asyncio
import json
import logging
import sys
import time
from pathlib import Path

from rasa.core.agent import Agent
from rasa.utils.log_utils import configure_structlog

_TURN = 50
"""More texts than a reader remembers, as two of our models share their readers."""
_MOST = 1_000


async def race(projects: list[Path]) -> None:
    every = json.loads((projects[0] / "texts.json").read_bytes())
    texts = every[:: -(-len(every) // _MOST)]
    agents = {project: Agent.load(project / "models") for project in projects}
    times: dict[Path, list[float]] = {project: [] for project in projects}
    for first in range(0, len(texts), _TURN):
        for project, agent in agents.items():
            await agent.parse_message(f"warming up {first}")
            for text in texts[first : first + _TURN]:
                start = time.perf_counter()
                await agent.parse_message(text)
                times[project].append(1000 * (time.perf_counter() - start))
    for project, own in times.items():
        (project / "times.json").write_text(json.dumps(own))


if __name__ == "__main__":
    configure_structlog(logging.WARNING)
    asyncio.run(race([Path(name) for name in sys.argv[1:]]))
