"""Small bots in YAML, and what tests do with them."""

from pathlib import Path

import pytest
import yaml

from benchmarks import data

KNOWN_FAILURE = pytest.mark.xfail(reason="a known failure of the readers: see docs/readers.md")
BOTS = {
    path.stem: yaml.safe_load(path.read_text("utf-8"))
    for path in Path(__file__).parent.glob("*.yml")
}


def examples_of(bot):
    return [(text, intent) for intent, texts in bot["train"].items() for text in texts]


def verdict(matcher, text):
    return data.verdict(matcher.match(text).ranking)


ROOM = examples_of(BOTS["reported_faults"]["room"])
HOTEL = ROOM + examples_of(BOTS["everyday_wording"]["bank"])
