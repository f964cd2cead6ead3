"""REST throughput and latency of stock `rasa run`, under concurrent senders on loopback."""

from __future__ import annotations

import asyncio
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from pathlib import Path

import aiohttp
import numpy as np

from rasa_bot.supervisor import LOOPBACK, free_port

SENDERS, MESSAGES_EACH = 50, 20
_START_SECONDS = 180


def rest_load(project: Path, texts: Sequence[str], env: Mapping[str, str]) -> tuple[float, float]:
    """Messages a second, and the 99th percentile of their latency in milliseconds."""
    port = free_port()
    (project / "credentials.yml").write_text("rest:\n")
    command = [sys.executable, "-m", "rasa", "run", "--quiet", "-i", LOOPBACK, "-p", str(port)]
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, cwd=project, env=env, stdout=quiet, stderr=quiet) as server:
        try:
            return asyncio.run(_send(f"http://{LOOPBACK}:{port}/webhooks/rest/webhook", texts))
        finally:
            server.terminate()


async def _send(url: str, texts: Sequence[str]) -> tuple[float, float]:
    async with aiohttp.ClientSession(raise_for_status=True) as session:

        async def post(sender: str, text: str) -> float:
            start = time.perf_counter()
            async with session.post(url, json={"sender": sender, "message": text}) as reply:
                await reply.read()
            return time.perf_counter() - start

        async def converse(k: int) -> list[float]:
            return [await post(f"sender{k}", text) for text in texts[k::SENDERS][:MESSAGES_EACH]]

        for _ in range(_START_SECONDS):
            try:
                await post("warm-up", "hello")
                break
            except aiohttp.ClientConnectionError:
                await asyncio.sleep(1)
        start = time.perf_counter()
        latencies = np.concatenate(await asyncio.gather(*map(converse, range(SENDERS))))
        elapsed = time.perf_counter() - start
    return len(latencies) / elapsed, 1000 * float(np.percentile(latencies, 99))
