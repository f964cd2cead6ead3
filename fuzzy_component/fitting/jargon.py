"""Learning what a bot's own words mean: "borked" is "broken"."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from statistics import fmean
from typing import Any, NamedTuple

from fuzzy_component.fitting.contrasts import Contrast, Span
from fuzzy_component.fitting.degrees import SOURCE, distance_for
from fuzzy_component.lexicon import Lexicon, english, frequencies
from fuzzy_component.lexicon.english import is_content
from fuzzy_component.reading import Reading
from fuzzy_component.text.typed import typed_words

# The ratings that make a synonym of a word in use, one of a new word, and a new graded word.
_NEARLY_SAME, _ALIKE, _RELATED = 0.85, 0.7, 0.4
_LONGEST_MEANING, _LONGEST_IDIOM, _MOST_CANDIDATES = 5, 4, 4
# A word that English has is redefined only on a higher rating, and only if the measure finds it
# less like its meaning than this already.
_SURELY_ALIKE, _ALREADY_ALIKE = 0.8, 0.62


class _Vote(NamedTuple):
    term: str
    meaning: str
    support: float
    """1 if the pair leaves no doubt of what stands for the term."""
    rating: float
    readings: Sequence[Reading]
    """The degrees that the meaning states."""


def learn_jargon(
    contrasts: Sequence[Contrast],
    lexicon: Lexicon,
    used: Collection[str],
    score: Callable[[str, str], float],
) -> dict[str, dict[str, Any]]:
    """`synonyms` and `words` for a lexicon. `used` holds the words of the bot's examples."""
    votes: dict[str, dict[str, list[_Vote]]] = defaultdict(lambda: defaultdict(list))
    for found in contrasts:
        for vote in (*_coinages(found, lexicon), *_borrowings(found, lexicon, used)):
            votes[vote.term][vote.meaning].append(vote)
    pairs_with = Counter(
        word for c in contrasts for word in {*typed_words(f"{c.first.text} {c.second.text}")}
    )
    synonyms: dict[str, str] = {}
    words: dict[str, Any] = {}
    for term, meanings in sorted(votes.items()):
        backed = [v for v in meanings.values() if sum(vote.support for vote in v) > 0.999]
        if not backed:
            continue
        best = max(backed, key=lambda v: (_rating(v) >= _ALIKE, len(v), _rating(v), v[0].meaning))
        meaning, rating = best[0].meaning, _rating(best)
        if not _is_coined(term, lexicon):
            # A word that the pairs mostly use in its usual sense keeps that sense.
            swapped = sum(vote.rating >= _ALIKE for v in meanings.values() for vote in v)
            usual = 2 * swapped < min(pairs_with[word] for word in term.split())
            if usual or rating < _SURELY_ALIKE or score(term, meaning) > _ALREADY_ALIKE:
                continue
        # The bot's examples may well tell one product name from another that is rather like it.
        if rating >= (_NEARLY_SAME if term in used else _ALIKE):
            if synonyms.keys().isdisjoint(meaning.split()):
                synonyms[term] = meaning
        elif rating >= _RELATED and (placed := _milder(best[0].readings, rating, lexicon)):
            words[term] = placed
    return {"synonyms": synonyms, "words": words}


def _rating(votes: Sequence[_Vote]) -> float:
    return fmean(vote.rating for vote in votes)


def _is_coined(term: str, lexicon: Lexicon) -> bool:
    """Whether neither English nor the lexicon has the word."""
    if " " in term or "'" in term or not term[0].isalpha() or len(term) < 2:
        return False
    listed = lexicon.senses(term) or term in lexicon.hedges_before
    known = listed or english.is_word(term) or frequencies.count(term)
    return not known and not ("-" in term and all(map(english.is_word, term.split("-"))))


def _coinages(found: Contrast, lexicon: Lexicon) -> Iterator[_Vote]:
    """What stands in the other text for each word that English lacks."""
    for side in (0, 1):
        for swap in found.swaps:
            coined = [word for word in swap[side].typed if _is_coined(word, lexicon)]
            if len(coined) != 1:
                continue
            in_place = _counterpart(coined[0], swap[side], swap[1 - side], lexicon)
            if in_place and len(found.swaps) == 1:
                yield _Vote(coined[0], in_place.standard, 1, found.rating, in_place.readings)
            elif coined[0] in swap[side].read.text:
                # With a capital in a loosely reworded sentence, it would be a name.
                theirs = [other[1 - side] for other in found.swaps]
                yield from _loose_votes(coined[0], swap[side], theirs, in_place, found.rating)


def _loose_votes(
    coined: str, ours: Span, theirs: Sequence[Span], in_place: Span | None, rating: float
) -> Iterator[_Vote]:
    """Any word that the other text adds may be the one. Mostly it takes further pairs to tell."""
    said = {word.text for word in ours.read.words}
    added = [Span(span.read, (w,)) for span in theirs for w in span.words if w.text not in said]
    added = [span for span in added if span.content and english.is_word(span.standard)]
    graded = [s for s in added if any(r.salient and r.head in s.words for r in s.readings)]
    if len(added) > _MOST_CANDIDATES:
        return
    for span in added:
        placed = in_place is not None and span.words[0] in in_place.words
        signs = placed + (graded == [span]) + (len(added) <= 2 and rating >= _SURELY_ALIKE)
        yield _Vote(coined, span.standard, (1 / 3, 1 / 2, 1, 1)[signs], rating, span.readings)


def _counterpart(coined: str, ours: Span, other: Span, lexicon: Lexicon) -> Span | None:
    """The words of `other` that stand just where the coined word does."""
    words = list(other.words)
    if len(ours.typed) > 1:
        # "'s totally borked" against "is broken": only the content words answer each other.
        if [word for word in ours.content if word not in lexicon.hedges_before] != [coined]:
            return None
        while words and (not is_content(words[0].text) or words[0].text in lexicon.hedges_before):
            if words[0].text in ("not", "no", "never", "out"):
                break
            words.pop(0)
    kept = Span(other.read, tuple(words))
    short = len(words) <= _LONGEST_MEANING and (len(kept.content) <= 2 or ours.is_whole)
    new = any(_is_coined(word.text, lexicon) for word in words)
    # Of two coined words, one becomes the other: never each the other, or a phrase with itself.
    circular = new and (len(words) > 1 or kept.standard >= coined)
    return kept if words and short and not circular else None


def _borrowings(found: Contrast, lexicon: Lexicon, used: Collection[str]) -> Iterator[_Vote]:
    """Ordinary words or idioms that the pair may use in a sense of its own: "it is toast"."""
    if len(found.swaps) != 1:
        return
    one, other = found.swaps[0]
    if any(_is_coined(word, lexicon) for word in (*one.typed, *other.typed)):
        return
    terms = [(a, b) for a, b in ((one, other), (other, one)) if _is_borrowed(a, b, used)]
    # Of two such words, the one that states no degree yet has the more to learn.
    terms.sort(key=lambda term: any(reading.salient for reading in term[0].readings))
    for term, meaning in terms[:1]:
        # Within a sentence, a swap of several words is more often a rewording than an idiom.
        graded = any(reading.salient for reading in meaning.readings)
        short = len(meaning.content) == 1 and (graded or len(term.typed) == 1)
        support = 1 if term.is_whole or short else 1 / 2
        yield _Vote(" ".join(term.typed), meaning.standard, support, found.rating, meaning.readings)


def _is_borrowed(term: Span, meaning: Span, used: Collection[str]) -> bool:
    if not 0 < len(term.typed) <= _LONGEST_IDIOM or not 0 < len(meaning.words) <= _LONGEST_MEANING:
        return False
    if not term.content or not meaning.content or any(r.steps for r in term.readings):
        return False
    # On one scale already, the two differ in position, not in meaning.
    if {r.scale for r in term.readings} & {r.scale for r in meaning.readings}:
        return False
    stems = [set(map(english.stem, span.content)) for span in (term, meaning)]
    if any(word[0].isdigit() for word in term.typed) or stems[0] & stems[1]:
        return False
    # The bot's examples show what a word means to it.
    return not all(word in used for word in term.content)


def _milder(readings: Sequence[Reading], rating: float, lexicon: Lexicon) -> dict[str, Any] | None:
    """A place on the scale of a word that is only partly like the new one."""
    if len(readings) != 1 or not readings[0].salient or readings[0].scale not in lexicon.scales:
        return None
    reading = readings[0]
    size, apart = abs(reading.value), fmean(distance_for(rating))
    size = max(0.2, size - apart) if size > 0.5 else min(0.9, size + apart)
    value = round(size if reading.value > 0 else -size, 3)
    return {"scale": reading.scale, "value": value, "source": SOURCE}
