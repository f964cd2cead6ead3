"""WordNet 3.0 as plain arrays, each unpacked on first use. A synset is a number.

`tools/build_wordnet.py` compiles the file.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from fuzzy_component.lexicon.shipped import DATA

FORMAT = 1
RELATIONS = (
    "hypernym",
    "hyponym",
    "holonym",
    "meronym",
    "antonym",
    "similar",
    "also",
    "attribute",
    "derivation",
    "pertainym",
    "entailment",
    "cause",
    "verb_group",
)
# WordNet's rules of detachment: an ending, and what stands in its place in the base form.
_ENDINGS = {
    "n": "s: ses:s ves:f xes:x zes:z ches:ch shes:sh men:man ies:y",
    "v": "s: ies:y es:e es: ed:e ed: ing:e ing:",
    "a": "er: est: er:e est:e",
    "r": "",
}
_RULES = {pos: [rule.split(":") for rule in rules.split()] for pos, rules in _ENDINGS.items()}


@dataclass(frozen=True)
class Ragged:
    """Rows of different lengths, laid end to end."""

    starts: np.ndarray
    items: np.ndarray

    def __getitem__(self, row: int) -> np.ndarray:
        return self.items[self.starts[row] : self.starts[row + 1]]

    def places(self, rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """For every item of these rows: which of `rows` it belongs to, and its place in `items`."""
        return runs(self.starts[rows], self.starts[rows + 1] - self.starts[rows])


def runs(firsts: np.ndarray, sizes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Runs of consecutive numbers, end to end: which run each number is in, and the numbers."""
    owners = np.repeat(np.arange(len(firsts)), sizes)
    return owners, np.arange(len(owners)) + (firsts - np.cumsum(sizes) + sizes)[owners]


@cache
def array(name: str) -> np.ndarray:
    """A value per synset (`pos`, `min_depth`, `max_depth`, `information`), or any other array."""
    with np.load(DATA / "wordnet.npz") as file:
        return file[name]


@cache
def ragged(name: str) -> Ragged:
    """One of RELATIONS, or `above`: each synset and its ancestors, `array("steps")` away."""
    return Ragged(np.append(0, np.cumsum(array(f"{name}_sizes"), dtype=int)), array(name))


@cache
def _lines(name: str) -> list[str]:
    return array(name).tobytes().decode().split("\n")


@cache
def _irregular() -> dict[str, str]:
    return dict(line.split("\t") for line in _lines("irregular"))


def size() -> int:
    return len(array("pos"))


def vocabulary() -> Sequence[str]:
    """Every word and phrase in lower case and in order; "_" joins a phrase."""
    return _lines("lemmas")


def _listed(lemma: str, wanted: str) -> list[int]:
    lemmas = vocabulary()
    row = bisect_left(lemmas, lemma)
    if lemmas[row : row + 1] != [lemma]:
        return []
    return [s for s in ragged("senses")[row].tolist() if pos(s).replace("s", "a") == wanted]


def base_forms(word: str, pos: str) -> list[str]:
    """The words of one part of speech (n, v, a or r) that `word` is, or is a form of."""
    regular = [word.removesuffix(old) + new for old, new in _RULES[pos] if word.endswith(old)]
    forms = [word, *(_irregular().get(pos + word, "").split() or regular)]
    return [form for form in dict.fromkeys(forms) if _listed(form, pos)]


@lru_cache(maxsize=50_000)
def synsets(word: str, pos: str = "nvar") -> tuple[int, ...]:
    """The senses of a word in any inflection: by part of speech, then the commonest first."""
    word = word.lower().replace(" ", "_")
    found = (s for p in pos for form in base_forms(word, p) for s in _listed(form, p))
    return tuple(dict.fromkeys(found))


def named(name: str) -> int:
    """The synset with a name such as "dog.n.01"."""
    synset = bisect_left(_lines("names"), name)
    if _lines("names")[synset : synset + 1] != [name]:
        raise KeyError(name)
    return synset


def name(synset: int) -> str:
    return _lines("names")[synset]


def pos(synset: int) -> str:
    """n, v, r, a for a head adjective or s for its satellite."""
    return array("pos")[synset].decode()


def words(synset: int) -> list[str]:
    return [word.replace("_", " ") for word in _lines("members")[synset].split()]


def gloss(synset: int) -> str:
    return _lines("glosses")[synset]


def examples(synset: int) -> list[str]:
    return [example for example in _lines("examples")[synset].split("\t") if example]


def related(synset: int, relation: str) -> list[int]:
    """The synsets that one of RELATIONS leads to. Instances count as hyponyms."""
    return ragged(relation)[synset].tolist()
