"""The shipped data files. `tools/build_lexicon.py` compiles the `.tsv.gz` ones."""

from __future__ import annotations

import gzip
from functools import cache
from pathlib import Path
from typing import Any

import yaml

DATA = Path(__file__).parent / "data"


@cache
def document(name: str) -> dict[str, Any]:
    """One of the YAML files."""
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return yaml.load((DATA / f"{name}.yml").read_bytes(), loader)


@cache
def table(name: str) -> dict[str, str]:
    """A compiled table, from each row's first column to the rest, which is parsed on demand."""
    text = gzip.decompress((DATA / f"{name}.tsv.gz").read_bytes()).decode()
    return dict(line.split("\t", 1) for line in text.splitlines())


def phrases(listed: str) -> list[str]:
    """The items of a space-separated list, in which "_" joins a phrase."""
    return [item.replace("_", " ") for item in listed.split()]


def word_class(name: str) -> frozenset[str]:
    """A closed class of words from `grammar.yml`."""
    return frozenset(phrases(document("grammar")["classes"][name]))
