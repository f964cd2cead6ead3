"""The words of a sentence that its impression rests on (Nguyen and Hagiwara, section 2.1)."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from fuzzy_component.associations import relatives, vocabulary
from fuzzy_component.associations.count_table import CountTable
from fuzzy_component.lexicon import english, wordnet
from fuzzy_component.lexicon.shipped import word_class

_DETERMINERS, _COPULAS = word_class("determiner"), word_class("copula")
_BEFORE_VERBS = word_class("subject") | word_class("auxiliary") | {"to"}
_BEFORE_NOUNS = (_DETERMINERS | word_class("preposition")) - _BEFORE_VERBS


@dataclass(frozen=True)
class Keyword:
    text: str
    pos: str
    """n, v or a."""

    @property
    def lemma(self) -> str:
        return english.stem(self.text) if self.pos == "v" else vocabulary.lemma(self.text)


def content_words(words: Sequence[str]) -> list[Keyword]:
    """A sentence's nouns, verbs and adjectives, tagged by WordNet and by the word before."""
    found, before, tag = [], "", ""
    for word in words:
        before, tag = word, _tag(word, before, tag)
        if tag and not vocabulary.is_withheld(word):
            found.append(Keyword(word, tag))
    return list(dict.fromkeys(found))


def names_a_group(words: Sequence[str]) -> bool:
    """True of "the French are ..." and "white men", but not of "French bread" or "white wine"."""
    for word, following in zip(words, [*words[1:], ""], strict=False):
        of_people = _is_person(following)
        if word in vocabulary.listed("withheld_of_people") and of_people:
            return True
        of_a_thing = "n" in english.classes(following) and not of_people
        if vocabulary.is_withheld(word) and (word.endswith("s") or not of_a_thing):
            return True
    return False


def _is_person(word: str) -> bool:
    senses = wordnet.synsets(english.stem(word), "n")[:1] if vocabulary.is_content(word) else ()
    return any(map(relatives.is_human, senses))


def _tag(word: str, before: str, tag_before: str) -> str:
    classes = english.classes(word).replace("A", "")
    if not classes and english.adjective_bases(word):
        classes = "r" if word.endswith("ly") else "a"
    if not vocabulary.is_content(word) or (classes[:1] == "r" and "a" not in classes):
        return ""
    inflected = english.stem(word) != word
    participle = before in _COPULAS and inflected and not word.endswith("s")
    after_subject = before in _BEFORE_VERBS or (tag_before == "n" and inflected)
    if "v" in classes and (participle or after_subject):
        return "v"
    if before in _COPULAS and vocabulary.is_adjective(word):
        return "a"
    # A sentence opens with a noun more often than with a command: "desert", "storm warning".
    if before in _BEFORE_NOUNS or tag_before == "a" or (not before and "n" in classes):
        classes = classes.replace("v", "")
    # A word that WordNet lacks is most often the name of something.
    return classes.replace("r", "")[:1] or "n"


def rarest(words: Sequence[Keyword], counts: CountTable) -> list[Keyword]:
    """The paper's keywords: the rarest noun with the rarest verb, or else one rarest word."""
    known = [word for word in words if counts.frequency(word.lemma)]
    by_rarity = sorted(known, key=lambda word: counts.frequency(word.lemma), reverse=True)
    best = {word.pos: word for word in by_rarity}
    if "n" in best and "v" in best:
        return [best["n"], best["v"]]
    return [best[pos] for pos in "nav" if pos in best][:1]
