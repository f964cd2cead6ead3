"""NLTK's corpora whose terms allow commercial use, as plain text."""

from __future__ import annotations

import html
import re
from collections.abc import Iterator
from pathlib import Path

import nltk


def plain(name: str, pattern: str = "**/*.txt") -> Iterator[str]:
    for file in sorted(Path(nltk.data.find(f"corpora/{name}")).glob(pattern)):
        yield file.read_text("utf-8", errors="replace")


def modern() -> Iterator[str]:
    """Film reviews, MASC and FrameNet's sentences."""
    yield from plain("movie_reviews")
    for tagged in plain("masc_tagged", "*/**/*.txt"):
        yield re.sub(r"_\S+", "", tagged)
    # FrameNet repeats a sentence under each word that is annotated in it.
    units = plain("framenet_v17", "lu/*.xml")
    sentences = {found for unit in units for found in re.findall(r"<text>(.*?)</text>", unit)}
    yield from map(html.unescape, sorted(sentences))
