"""Which words can be keywords and which impressions. `tools/build_counts.py` compiles the marks."""

from __future__ import annotations

from functools import cache, lru_cache
from pathlib import Path

import yaml

from fuzzy_component.associations.corpus import read_lines
from fuzzy_component.lexicon import english, wordnet

DATA = Path(__file__).parent / "data"
ADJECTIVE, WITHHELD = "a", "x"


@cache
def table(name: str) -> dict[str, str]:
    return dict(line.rstrip("\n").split("\t", 1) for line in read_lines(DATA / f"{name}.tsv.gz"))


@cache
def listed(name: str) -> frozenset[str]:
    """A list from `words.yml`."""
    return frozenset(yaml.safe_load((DATA / "words.yml").read_bytes())[name].split())


def is_adjective(word: str) -> bool:
    """Commonly used as one, unlike "home" or "animal", and neither a numeral nor a comparative."""
    return table("marks").get(word) == ADJECTIVE


def is_withheld(word: str) -> bool:
    """An obscenity, or the name of a group of people, whose impressions would be stereotypes."""
    forms = [word, *wordnet.base_forms(word, "n")]
    return any(table("marks").get(form) == WITHHELD for form in forms)


def is_content(word: str) -> bool:
    return len(word) > 1 and english.classes(word) != "f" and any(map(str.isalpha, word))


@lru_cache(maxsize=50_000)
def lemma(word: str) -> str:
    """The stem, except that "rose" and "ground" stay the nouns that they are."""
    stem = english.stem(word)
    irregular = not word.startswith(stem[:-1]) or len(word) == len(stem)
    is_noun = irregular and wordnet.base_forms(word, "n") == [word]
    return word if is_noun else stem
