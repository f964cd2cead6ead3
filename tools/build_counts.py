"""Compile the marks and counts tables (fuzzy_component/associations/data).

    NLTK_DATA=<folder> python -m tools.build_counts

NLTK_DATA needs wordnet, omw-1.4, framenet_v17, masc_tagged, movie_reviews and PLAIN_CORPORA.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from nltk.corpus import wordnet
from tqdm import tqdm

from fuzzy_component.associations import corpus, vocabulary
from fuzzy_component.associations.count_table import CountTable
from fuzzy_component.lexicon import builtin, english
from tools import open_texts

PLAIN_CORPORA = ("gutenberg", "inaugural", "state_union")
# Neighbours share four 5-grams, so this keeps what was seen at least twice.
MIN_COUNT = 5
MIN_ADJECTIVE_SHARE = 0.2
# WordNet counts a verb's forms together. About this share of them is any one participle.
PARTICIPLE_SHARE = 0.1
OFFENSIVE = {"ethnic_slur.n.01", "obscenity.n.02", "disparagement.n.01"}
NUMERALS = {"cardinal", "ordinal"}


def uses(lemmas: list[Any]) -> float:
    return sum(lemma.count() + 0.5 for lemma in lemmas)


def is_adjective(word: str) -> bool:
    own = wordnet.lemmas(word, "a")
    if not own or not vocabulary.is_content(word) or word in vocabulary.listed("light"):
        return False
    if any(NUMERALS & set(head.lemma_names()) for head in own[0].synset().similar_tos()):
        return False
    compared = [base for base in wordnet._morphy(word, "a") if base != word]
    if any(lemma.count() for base in compared for lemma in wordnet.lemmas(base, "a")):
        return False
    verb = wordnet.lemmas(english.stem(word), "v") if english.stem(word) != word else []
    share = uses(own) / (uses(wordnet.lemmas(word)) + PARTICIPLE_SHARE * uses(verb))
    anchors = builtin.anchors().get(word, ())
    return share >= MIN_ADJECTIVE_SHARE or any(e.pos in ("", "a") and not e.marked for e in anchors)


def names_a_people(lemma: Any) -> bool:
    """True of "Catholic" and "Swede", but not of "Einstein"."""
    synset = lemma.synset()
    named = lemma.name()[0].isupper() and not synset.instance_hypernyms()
    return named and (synset.lexname() == "noun.person" or synset.pos() in "as")


def is_withheld(word: str) -> bool:
    lemmas = wordnet.lemmas(word)
    commonest = max(lemmas, key=lambda lemma: lemma.count())
    offensive = OFFENSIVE & {domain.name() for domain in commonest.synset().usage_domains()}
    # "Arctic" and "Spartan" are everyday adjectives too.
    everyday = any(lemma.name().islower() and lemma.synset().pos() in "as" for lemma in lemmas)
    # "Kansas" is a place before it is a people.
    place = commonest.synset().instance_hypernyms()
    proper = not place and all(lemma.name()[0].isupper() for lemma in lemmas)
    people = any(map(names_a_people, lemmas if proper else [commonest]))
    return bool(offensive) or (people and not everyday)


def marks() -> dict[str, str]:
    words = list(filter(english.is_word, wordnet.all_lemma_names()))
    withheld = [*filter(is_withheld, words), *vocabulary.listed("withheld")]
    adjectives = [*filter(is_adjective, words), *vocabulary.listed("adjectives")]
    return dict.fromkeys(adjectives, vocabulary.ADJECTIVE) | dict.fromkeys(
        withheld, vocabulary.WITHHELD
    )


def texts() -> Iterator[str]:
    for synset in wordnet.all_synsets():
        name = synset.lemma_names()[0].replace("_", " ")
        yield ". ".join([f"{name} is {synset.definition()}", *synset.examples()])
    for name in PLAIN_CORPORA:
        yield from open_texts.plain(name)
    yield from open_texts.modern()


def main() -> None:
    corpus.write_table(vocabulary.DATA / "marks.tsv.gz", sorted(marks().items()))
    table = CountTable.from_texts(tqdm(texts(), unit=" texts"), MIN_COUNT)
    # Names and slips of the pen would double the table.
    known = {key: row for key, row in table.rows.items() if all(map(english.is_word, key.split()))}
    CountTable(table.total, known).save(vocabulary.DATA / "counts.tsv.gz")


if __name__ == "__main__":
    main()
