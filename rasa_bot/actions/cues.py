"""The wording that the skills look for inside a request, from `cues.yml`."""

from __future__ import annotations

import re
from pathlib import Path

import yaml

from fuzzy_component.lexicon.shipped import phrases

_CUES = yaml.safe_load(Path(__file__).with_suffix(".yml").read_bytes())


def pattern(name: str) -> re.Pattern[str]:
    return re.compile(_CUES["patterns"][name], re.IGNORECASE | re.VERBOSE | re.DOTALL)


def words(name: str) -> frozenset[str]:
    return frozenset(phrases(_CUES["words"][name]))
