"""The default impressions: a language model's suggestions, WordNet and n-gram counts together.

Each source gives a keyword a distribution over adjectives. A sentence's impression is the weighted
mean over its keywords, less whatever it contradicts.
"""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache

from fuzzy_component.associations import keywords, relatives, vocabulary
from fuzzy_component.associations.count_table import CountTable, default_counts
from fuzzy_component.associations.impression import Impression, ranked
from fuzzy_component.associations.keywords import Keyword
from fuzzy_component.lexicon import Lexicon, english, wordnet
from fuzzy_component.reading.readings import Reading, ReadText

Shares = Mapping[str, float]

# The language model's table is far the best alone. The others serve words that it lacks.
_SUGGESTED, _DESCRIBED, _COUNTED = 0.85, 0.08, 0.07
# A user who brings counts wants their own texts to decide, wherever those know the word.
_OWN_COUNTED = 2.0
# What is left of a relative's suggestions at each step away from the word.
_STAND_IN = 0.6
# The model gives its first adjective most of the chance, which would hide the rest.
_FLATTENING = 0.7
# A name says little of its bearer.
_NAME_WEIGHT = 0.3
_LEAST_FREQUENCY = 50
# A verb suggests less than the thing that it is said of.
_CLASS_WEIGHTS = {"n": 1.0, "a": 1.0, "v": 0.6}
_MAX_KEYWORDS = 12
_LEAST_SCORE = 0.05
# An adjective is ruled out only if it and the text both take a side this clearly.
_CLEAR_APPROVAL = 0.3


def estimate(read: ReadText, counts: CountTable, lexicon: Lexicon) -> list[Impression]:
    denied = read.denied | {english.stem(r.head.text) for r in read.readings if r.negated}
    words = read.topic_words
    stated = [
        keyword
        for keyword in keywords.content_words(words)
        if keyword.lemma not in vocabulary.listed("light")
        and english.stem(keyword.text) not in denied
    ]
    weights = {keyword: _weight(keyword) for keyword in stated}
    weightiest = sorted(weights, key=lambda keyword: -weights[keyword])[:_MAX_KEYWORDS]
    evoked = {k: shares for k in weightiest if (shares := evoked_by(k, counts))}
    total = sum(weights[keyword] for keyword in evoked)
    support: dict[str, dict[str, float]] = defaultdict(dict)
    for keyword, shares in evoked.items():
        for adjective, share in shares.items():
            support[adjective][keyword.text] = share * weights[keyword] / total
    # The square root spreads out shares, of which one often takes nearly all.
    found = (
        Impression(adjective, math.sqrt(sum(parts.values())), _main_sources(parts))
        for adjective, parts in support.items()
    )
    return ranked(
        impression
        for impression in found
        if impression.score >= _LEAST_SCORE
        and impression.adjective not in words
        and not any(_contradicts(impression.adjective, r, lexicon) for r in read.degrees)
    )


@lru_cache(maxsize=2_000)
def evoked_by(keyword: Keyword, counts: CountTable) -> Shares:
    """The adjectives that one word brings to mind, with shares that sum to 1 at most."""
    own_counts = counts is not default_counts()
    described = relatives.descriptions(keyword.text, keyword.pos)
    sources = [
        (_SUGGESTED, _suggested(keyword)),
        (_DESCRIBED, _shares({a: n for a, n in described.items() if _is_telling(a)})),
        (_OWN_COUNTED if own_counts else _COUNTED, _counted(keyword.lemma, counts)),
    ]
    total = max(1.0, sum(weight for weight, shares in sources if shares))
    return _mixed([(weight / total, shares) for weight, shares in sources])


def suggestions(word: str) -> Shares:
    """The language model's row for exactly this word."""
    items = (item.split(":") for item in vocabulary.table("suggestions").get(word, "").split())
    chances = {a: int(n) / 1000 for a, n in items if a != word and vocabulary.is_adjective(a)}
    # The model puts nearly all its weight on one answer, where people vary.
    flatter = _shares({adjective: chance**_FLATTENING for adjective, chance in chances.items()})
    return _mixed([(math.sqrt(sum(chances.values())), flatter)])


def _suggested(keyword: Keyword) -> Shares:
    table = vocabulary.table("suggestions")
    forms = [keyword.text, keyword.lemma, *wordnet.base_forms(keyword.text, keyword.pos)]
    if own := next(filter(table.__contains__, forms), None):
        return suggestions(own)
    for rung, words in enumerate(relatives.stand_ins(keyword.text, keyword.pos), 1):
        if known := [word for word in words if word in table]:
            return _mixed([(_STAND_IN**rung / len(known), suggestions(word)) for word in known])
    return {}


def _is_telling(adjective: str) -> bool:
    """False for a definition's jargon ("vernal") and its scaffolding ("marked by")."""
    common = default_counts().adjective_frequency(adjective) >= _LEAST_FREQUENCY
    return common and english.stem(adjective) == adjective


def _counted(word: str, counts: CountTable) -> Shares:
    """Adjectives by local mutual information, which rare ones can't win by a single meeting."""
    chance = counts.frequency(word) / max(counts.total, 1)
    strengths = {
        adjective: met * math.log2(1 + met / (chance * counts.adjective_frequency(adjective)))
        for adjective, (met, _) in counts.shared(word).items()
    }
    return _shares({a: strengths[a] for a in sorted(strengths, key=lambda a: -strengths[a])[:20]})


def _shares(strengths: Mapping[str, float]) -> Shares:
    total = sum(strengths.values())
    return {word: strength / total for word, strength in strengths.items()}


def _mixed(sources: Sequence[tuple[float, Shares]]) -> Shares:
    mixed: dict[str, float] = defaultdict(float)
    for weight, shares in sources:
        for adjective, share in shares.items():
            mixed[adjective] += weight * share
    return dict(mixed)


def _weight(keyword: Keyword) -> float:
    """Rare words count for more, as in the paper, but the others still count."""
    counts = default_counts()
    rarity = math.log(counts.total / (counts.frequency(keyword.lemma) + 500))
    senses = wordnet.synsets(keyword.text)
    name = senses and keyword.text.title() in wordnet.words(senses[0])
    return _CLASS_WEIGHTS[keyword.pos] * rarity**2 * (_NAME_WEIGHT if name else 1)


def _main_sources(parts: Shares) -> tuple[str, ...]:
    least = max(parts.values()) / 4
    return tuple(word for word in sorted(parts, key=lambda w: -parts[w]) if parts[word] >= least)


def _contradicts(adjective: str, reading: Reading, lexicon: Lexicon) -> bool:
    """Whether it lies across the scale from a stated degree, or has the opposite mood."""
    if not reading.negated and english.are_antonyms(adjective, reading.word):
        return True
    return any(
        (sense.scale == reading.scale and sense.value * reading.value < 0)
        or sense.approval * reading.approval < -(_CLEAR_APPROVAL**2)
        for sense in lexicon.senses(adjective)[:1]
    )
