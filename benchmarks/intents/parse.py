"""Run in a trained project: parse texts.json through Rasa's Agent, and write parsed.json."""

from __future__ import annotations

import asyncio
import json
import logging
import mmap
from pathlib import Path
from typing import Any

from rasa.core.agent import Agent
from rasa.utils.log_utils import configure_structlog


async def parse_all(texts: list[str]) -> list[dict[str, Any]]:
    agent = Agent.load("models")
    results = []
    for text in texts:
        parsed = await agent.parse_message(text)
        # As `rasa test nlu` does, judge the classifier's own answer and not the fallback.
        best = next(i for i in parsed["intent_ranking"] if i["name"] != "nlu_fallback")
        results.append({**best, "verdict": parsed["intent"]["name"]})
    resident_pages = int(Path("/proc/self/statm").read_text().split()[1])
    results[-1]["memory"] = resident_pages * mmap.PAGESIZE / 2**20
    return results


if __name__ == "__main__":
    configure_structlog(logging.WARNING)
    parsed = asyncio.run(parse_all(json.loads(Path("texts.json").read_bytes())))
    Path("parsed.json").write_text(json.dumps(parsed))
