"""The whole fit: the pairs' own words always, the weights only if held-out pairs agree."""

from __future__ import annotations

import zlib
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from statistics import fmean

import numpy as np

from fuzzy_component.errors import InputError
from fuzzy_component.fitting.contrasts import contrast
from fuzzy_component.fitting.degrees import learn_degrees
from fuzzy_component.fitting.jargon import learn_jargon
from fuzzy_component.fitting.keys import pair_key
from fuzzy_component.fitting.report import Agreement, Report, changes
from fuzzy_component.fitting.scoring import Scoring, Spec
from fuzzy_component.fitting.weights import WeightFitter
from fuzzy_component.measures import Measure
from fuzzy_component.measures.likeness import Likeness, difference, pull_between
from fuzzy_component.pairs.table import RatedPair
from fuzzy_component.text.typed import typed_words

MAX_PAIRS = 50_000
FOLDS = 5
FEWEST_FOR_WEIGHTS = 40
# Small, so that a single pair takes nine tenths of its effect.
_LIKENESS_PRIOR = 0.1
# A smaller gap is within a rating's rounding.
_NOTICEABLE = 0.03
# In Pearson's r. Less is not worth changing every score for.
_CLEAR_GAIN = 0.001

Rated = RatedPair | tuple[str, str, float]


@dataclass(frozen=True)
class Fit:
    measure: Measure
    report: Report


def fit_measure(measure: Measure, pairs: Iterable[Rated], examples: Iterable[str] = ()) -> Fit:
    """Fit to `(first, second, rating from 0 to 1)`. Words in `examples` keep their meaning."""
    merged = _merged(pairs)
    measure = measure.remembering()
    learner = _Learner(Scoring(measure, merged), _words_in(examples))
    ratings, rows = learner.scoring.ratings, list(range(len(merged)))
    folds = [rows[k::FOLDS] for k in range(min(FOLDS, len(rows)))] if len(rows) > 1 else []
    splits = [(sorted(set(rows) - set(held)), held) for held in folds]
    fitter = None
    if "weights" not in measure.options():
        verdict = f"the measure '{measure.name}' has none to fit"
    elif len(rows) < FEWEST_FOR_WEIGHTS:
        verdict = f"unchanged, as refitting needs {FEWEST_FOR_WEIGHTS} pairs"
    else:
        fitter = WeightFitter(learner.scoring)
        verdict = "refitted, as held-out pairs agreed better"
        if not _does_better(fitter, learner.scoring, splits):
            fitter, verdict = None, "unchanged, as refitted ones did no better on held-out pairs"
    predicted = learner.scoring.plain.copy()
    for kept, held in splits:
        predicted[held] = learner.predict(kept, held, fitter.fit(kept) if fitter else {})
    weights = fitter.fit(rows) if fitter else {}
    spec = learner.learn(rows, weights)
    fitted = measure.remade(measure.lexicon.extended(spec), **weights).with_pairs(merged)
    before = Agreement.of(learner.scoring.plain, ratings)
    after = Agreement.of(predicted, ratings) if splits else None
    moved = changes(measure, spec, weights)
    return Fit(fitted, Report(len(rows), before, after, verdict, moved))


def learn_words(measure: Measure, pair: RatedPair, examples: Iterable[str] = ()) -> Spec:
    """The lexicon entries that one more pair adds to those of a measure, or overrules."""
    key, spec = difference(pair.first, pair.second), measure.lexicon.spec
    # The pair replaces what was said of the same words before, so that must not colour it.
    unsaid: Spec = {"likeness": {key: 0.0} if key in spec["likeness"] else {}, "synonyms": {}}
    for term, meaning in measure.lexicon.synonyms.items():
        defines = any(typed_words(text) == term.split() for text in pair[:2])
        if defines or key == difference(term, meaning):
            unsaid["synonyms"][term] = term
    plain = measure.remade(measure.lexicon.extended(unsaid))
    return _over(unsaid, _Learner(Scoring(plain, [pair]), _words_in(examples)).learn([0], {}))


class _Learner:
    """What any subset of the pairs says about its own words."""

    def __init__(self, scoring: Scoring, used: Collection[str]) -> None:
        self.scoring, self._used = scoring, used
        rated = zip(scoring.reads, scoring.pairs, strict=True)
        self._contrasts = [contrast(*reads, pair.score) for reads, pair in rated]
        self._keys = [difference(pair.first, pair.second) for pair in scoring.pairs]
        self._score = lru_cache(maxsize=MAX_PAIRS)(scoring.measure.score)

    def learn(self, rows: Sequence[int], weights: Mapping[str, float]) -> Spec:
        lexicon, contrasts = self.scoring.measure.lexicon, [self._contrasts[row] for row in rows]
        jargon = learn_jargon(contrasts, lexicon, self._used, self._score)
        # Until it is learnt, jargon may be read as a typo of some graded word.
        new = {*jargon["synonyms"], *jargon["words"]}
        plain = [
            self._contrasts[row] for row in rows if new.isdisjoint(typed_words(self._keys[row]))
        ]
        spec = _over(learn_degrees(plain, lexicon, self._used), jargon)
        if self.scoring.measure.readers:
            spec["likeness"] = self._likeness(rows, self.scoring.under(spec, weights, rows))
        return spec

    def predict(
        self, kept: Sequence[int], held: Sequence[int], weights: Mapping[str, float]
    ) -> list[float]:
        """The scores of the `held` pairs after learning from the `kept` ones."""
        spec = self.learn(kept, weights)
        likeness = Likeness(spec.pop("likeness", {}))
        scores = zip(held, self.scoring.under(spec, weights, held), strict=True)
        return [likeness.adjust(score, *self.scoring.pairs[row][:2]) for row, score in scores]

    def _likeness(self, rows: Sequence[int], scores: np.ndarray) -> dict[str, float]:
        """What is left between score and rating, put down to the words that the texts differ by."""
        found = defaultdict(list)
        for row, score in zip(rows, scores.tolist(), strict=True):
            found[self._keys[row]].append((score, self.scoring.pairs[row].score))
        pulls = {}
        for key, seen in found.items():
            score, rating = map(fmean, zip(*seen, strict=True))
            if key and abs(rating - score) >= _NOTICEABLE:
                trust = len(seen) / (len(seen) + _LIKENESS_PRIOR)
                pulls[key] = round(trust * pull_between(score, rating), 3)
        return pulls


def _does_better(
    fitter: WeightFitter, scoring: Scoring, splits: Sequence[tuple[list[int], list[int]]]
) -> bool:
    """Whether refitted weights raise the correlation over all held-out pairs, and in most folds."""
    refitted = scoring.plain.copy()
    for kept, held in splits:
        refitted[held] = scoring.under({}, fitter.fit(kept), held)

    def gain(rows: list[int] | slice) -> float:
        old, new = (Agreement.of(s[rows], scoring.ratings[rows]) for s in (scoring.plain, refitted))
        return (new.pearson or 0.0) - (old.pearson or 0.0)

    wins = sum(gain(held) > 0 for _, held in splits)
    return gain(slice(None)) > _CLEAR_GAIN and wins >= len(splits) - 1


def _merged(pairs: Iterable[Rated]) -> list[RatedPair]:
    """Each pair once, with its mean rating, shuffled in a way that the given order can't change."""
    found: dict[tuple[str, ...], list[RatedPair]] = defaultdict(list)
    for given in pairs:
        pair = RatedPair(*given)
        if not 0 <= pair.score <= 1:
            raise InputError(f"The rating of '{pair.first}' is {pair.score}; it must be 0 to 1.")
        found[pair_key(pair.first, pair.second)].append(pair)
    if not 0 < len(found) <= MAX_PAIRS:
        raise InputError(f"A fit takes 1 to {MAX_PAIRS:,} pairs, and there are {len(found):,}.")
    order = sorted(found, key=lambda key: (zlib.crc32(ascii(key).encode()), key))
    return [min(found[key])._replace(score=fmean(p.score for p in found[key])) for key in order]


def _words_in(examples: Iterable[str]) -> frozenset[str]:
    return frozenset(typed_words("\n".join(examples)))


def _over(below: Spec, above: Spec) -> Spec:
    return {part: below.get(part, {}) | above.get(part, {}) for part in below | above}
