"""What WordNet says of a word: the adjectives that describe it, and words that can stand in."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from fuzzy_component.associations import corpus, vocabulary
from fuzzy_component.lexicon import wordnet

_SENSES = 3
_LEAST_DEPTH = 5


def roots(adjective: str) -> list[str]:
    """The nouns and verbs that an adjective is made from: "snow" for "snowy"."""
    if not wordnet.synsets(adjective, "a"):
        return []
    starts = (adjective[:size] for size in range(len(adjective) - 1, 2, -1))
    glosses = " ".join(map(wordnet.gloss, wordnet.synsets(adjective, "a")))
    linked = {word for sense in wordnet.synsets(adjective, "a") for word in _linked(sense)}
    named = linked | set(map(vocabulary.lemma, corpus.split_words(glosses)))
    forms = (form for start in starts for form in (start, start + "e") if form != adjective)
    return [form for form in forms if form in named and vocabulary.is_content(form)][:1]


def _linked(sense: int) -> Iterator[str]:
    for relation in ("attribute", "derivation", "pertainym"):
        for other in wordnet.related(sense, relation):
            yield from wordnet.words(other)[:2]


def descriptions(word: str, pos: str) -> Counter[str]:
    """Adjectives in the word's definitions and links, weighted to its commonest senses."""
    found: Counter[str] = Counter()
    for rank, sense in enumerate(wordnet.synsets(word, pos)[:_SENSES], 1):
        definition = wordnet.gloss(sense).partition(";")[0]
        named = [*corpus.split_words(definition), *_linked(sense)]
        for adjective in dict.fromkeys(filter(vocabulary.is_adjective, named)):
            found[adjective] += 6 // rank
    return found


def stand_ins(word: str, pos: str) -> Iterator[list[str]]:
    """The synonyms of the word's likeliest sense, then its broader terms, nearest first."""
    # WordNet's order means little for a rare word: its first "toaster" is one who makes a toast.
    senses = sorted(wordnet.synsets(word, pos) or wordnet.synsets(word), key=is_human)[:1]
    for _ in range(3):
        yield [other.lower() for sense in senses for other in wordnet.words(sense)]
        senses = [above for sense in senses for above in _broader(sense)]


def is_human(sense: int) -> bool:
    above = wordnet.ragged("above")[sense]
    return any(wordnet.named(name) in above for name in ("person.n.01", "people.n.01"))


def _broader(sense: int) -> list[int]:
    if wordnet.pos(sense) == "s":
        return wordnet.related(sense, "similar")
    # A noun as broad as "person" or "artifact" says nothing of the words under it.
    least = _LEAST_DEPTH if wordnet.pos(sense) == "n" else 0
    return [s for s in wordnet.related(sense, "hypernym") if wordnet.array("min_depth")[s] >= least]
