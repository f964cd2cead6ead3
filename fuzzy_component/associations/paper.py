"""Impressions as Nguyen and Hagiwara estimate them, from n-gram counts alone."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping

import numpy as np

from fuzzy_component.associations import association, keywords, relatives
from fuzzy_component.associations.count_table import PAIR_ADJECTIVES, CountTable
from fuzzy_component.associations.impression import Impression, ranked
from fuzzy_component.associations.keywords import Keyword
from fuzzy_component.lexicon import Lexicon
from fuzzy_component.reading.readings import ReadText

# An approval this near 0 agrees with both sides.
_NEUTRAL = 0.1


def estimate(read: ReadText, counts: CountTable, lexicon: Lexicon) -> list[Impression]:
    chosen = keywords.rarest(keywords.content_words(read.topic_words), counts)
    if not chosen:
        return []
    first, *second = chosen
    scores = two_keywords(first, second[0], counts) if second else one_keyword(first, counts)
    agrees = _polarity_filter(read, lexicon)
    texts = tuple(keyword.text for keyword in chosen)
    return ranked(Impression(word, score, texts) for word, score in scores.items() if agrees(word))


def one_keyword(keyword: Keyword, counts: CountTable) -> dict[str, float]:
    """Case 1: the adjectives that the keyword's templates collect, by equations 1 to 4 and 8."""
    # Table 4: an adjective is also looked up as the noun or verb that it comes from.
    roots = relatives.roots(keyword.text) if keyword.pos == "a" else []
    forms = {**dict.fromkeys(roots, "n"), keyword.lemma: keyword.pos}
    both: Counter[str] = Counter()
    collected = set()
    for form, pos in forms.items():
        for adjective, shared in counts.shared(form).items():
            both[adjective] += shared.frequency
            if pos == "v" or pos in shared.templates:
                collected.add(adjective)
    adjectives = sorted(collected - {keyword.text, *forms})
    if not adjectives:
        return {}
    alone = _column(adjectives, counts.adjective_frequency)
    measures = association.two_way(
        np.minimum(_column(adjectives, both.__getitem__), alone),
        sum(map(counts.frequency, forms)),
        alone,
        counts.total,
    )
    return dict(zip(adjectives, association.normalised_mean(measures).tolist(), strict=True))


def two_keywords(noun: Keyword, verb: Keyword, counts: CountTable) -> dict[str, float]:
    """Case 2: by equations 5 to 8, or by 9 if the pair collects too few adjectives."""
    pair = f"{noun.lemma} {verb.lemma}"
    adjectives = list(counts.shared(pair))
    if len(adjectives) < PAIR_ADJECTIVES:
        first, second = _ranks(one_keyword(noun, counts)), _ranks(one_keyword(verb, counts))
        return {a: association.merged_rank(first[a], second[a]) / 2 for a in first if a in second}

    def beside(keyword: str) -> np.ndarray:
        shared = counts.shared(keyword)
        return _column(adjectives, lambda adjective: shared[adjective].frequency)

    alone = _column(adjectives, counts.adjective_frequency)
    measures = association.three_way(
        (counts.frequency(noun.lemma), counts.frequency(verb.lemma), alone),
        (counts.frequency(pair), beside(noun.lemma), beside(verb.lemma)),
        beside(pair),
        counts.total,
    )
    return dict(zip(adjectives, association.normalised_mean(measures).tolist(), strict=True))


def _column(adjectives: list[str], count: Callable[[str], int]) -> np.ndarray:
    return np.array([count(adjective) for adjective in adjectives], dtype=float)


def _ranks(scores: Mapping[str, float]) -> dict[str, int]:
    return {word: rank for rank, word in enumerate(sorted(scores, key=lambda w: -scores[w]), 1)}


def _polarity_filter(read: ReadText, lexicon: Lexicon) -> Callable[[str], bool]:
    """Section 2.5. Neutral agrees with both sides, as the results in the paper's table 12 do."""
    side = np.sign(sum(reading.approval for reading in read.readings))
    return lambda word: all(e.approval * side > -_NEUTRAL for e in lexicon.senses(word)[:1])
