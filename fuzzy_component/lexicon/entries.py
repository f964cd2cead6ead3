"""The records that a lexicon holds."""

from __future__ import annotations

from dataclasses import dataclass

from fuzzy_component.sets import FuzzySet

MODEL_LABELLED = "model-labelled"
USER = "user lexicon"
GUESSED = "guessed from WordNet and the encoder"
VADER = "VADER raters"
PERCEPTIONS = "perceptions survey"
OPINION = "Opinion Lexicon pole, guessed strength"
INFERRED = "inferred from what the word suggests"
PUBLISHED = "Adel et al. 2019"

# The less direct a word's source, the wider its footprint.
ANCHOR_SPREAD = 0.1
GUESS_SPREAD = 0.25
INFERRED_SPREAD = 0.35

HEDGE_KINDS = (
    "intensifier",
    "downtoner",
    "approximator",
    "excess",
    "sufficiency",
    "shift",
    "emphasis",
    "negator",
)


@dataclass(frozen=True)
class Scale:
    """A dimension from -1 to 1. `data/scales.yml` describes the fields."""

    name: str
    ends: tuple[str, str] = ("low", "high")
    good: str = "none"
    matters: float = 1.0
    physical: bool = False
    amount: bool = False
    cues: frozenset[str] = frozenset()
    unit: str = ""
    anchors: tuple[tuple[float, float], ...] = ()

    def approval(self, value: float) -> float:
        """How pleased, from -1 to 1, a person who reports this position is likely to be."""
        by_preference = {"high": value, "low": -value, "middle": -abs(value), "none": 0.0}
        return self.matters * by_preference[self.good]


@dataclass(frozen=True)
class Entry:
    """One sense of a graded word."""

    word: str
    scale: str
    value: float
    approval: float
    source: str
    spread: float = ANCHOR_SPREAD
    pos: str = "a"
    """a, v or n: adjective (or its adverb), verb or noun."""
    marked: bool = False
    """This sense needs a cue in the text."""
    form: str = "plain"
    """plain, adverb, comparative, superlative or affixed (un-, in-, -less)."""
    shape: FuzzySet | None = None
    """A set measured in a survey, in place of the symmetric one that `spread` gives."""
    own: bool = False
    """From a user's lexicon, whatever source that names."""

    @property
    def listed(self) -> bool:
        """Whether the word was placed on its scale on purpose, and is not from the long tail."""
        return self.source not in (VADER, OPINION, GUESSED)

    @property
    def fuzzy_set(self) -> FuzzySet:
        return self.shape or FuzzySet.around(self.value, self.spread)


@dataclass(frozen=True)
class Hedge:
    """A word or phrase that changes a graded word. `kind` is one of HEDGE_KINDS."""

    text: str
    kind: str
    strength: float
    source: str = MODEL_LABELLED
    own: bool = False
