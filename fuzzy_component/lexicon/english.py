"""Plain facts about English words, from WordNet: which exist, their class and their base form."""

from __future__ import annotations

from functools import lru_cache

from fuzzy_component.lexicon.shipped import table

# Suffix, what replaces it, and the part of speech that the base must have.
_INFLECTIONS = (
    ("ies", "y", "nv"),
    ("ied", "y", "v"),
    ("s", "", "nv"),
    ("es", "", "nv"),
    ("ed", "e", "v"),
    ("ed", "", "v"),
    ("ing", "e", "v"),
    ("ing", "", "v"),
)
_DEGREES = (
    ("ier", "y", "comparative"),
    ("iest", "y", "superlative"),
    ("er", "e", "comparative"),
    ("er", "", "comparative"),
    ("est", "e", "superlative"),
    ("est", "", "superlative"),
    ("ily", "y", "adverb"),
    ("ly", "", "adverb"),
    ("ly", "le", "adverb"),
    ("ally", "", "adverb"),
    ("ly", "l", "adverb"),
)


def _own_classes(word: str) -> str:
    return table("english").get(word, "").partition("\t")[0]


def _stripped(word: str, suffix: str, ending: str) -> list[str]:
    if not word.endswith(suffix) or len(word) - len(suffix) < 2:
        return []
    root = word[: -len(suffix)]
    doubled = not ending and root[-1] == root[-2]
    return [root + ending, root[:-1]] if doubled else [root + ending]


@lru_cache(maxsize=50_000)
def _inflection(word: str) -> tuple[str, str]:
    """The base that `word` inflects and the classes in which it does, or two empty strings."""
    irregular = table("english").get(word, "").partition("\t")[2]
    if irregular:
        return irregular, "v" if "v" in _own_classes(irregular) else "n"
    for suffix, ending, needs in _INFLECTIONS:
        for base in _stripped(word, suffix, ending):
            found = "".join(c for c in _own_classes(base) if c in needs)
            if found and len(base) > 2 and not word.endswith("ss"):
                return base, found
    return "", ""


def stem(word: str) -> str:
    """The base form of a verb or noun ("renewing", "plans"); any other word as it is."""
    return _inflection(word)[0] or word


@lru_cache(maxsize=50_000)
def classes(word: str) -> str:
    """The word's parts of speech, commonest first: a, n, v, r, or f for a function word.

    A capital A follows where the noun is a person or an idea, not a physical thing.
    """
    if _own_classes(word) == "f":
        return "f"
    base, inflected = _inflection(word)
    abstract = "A" if "n" in inflected and "A" in _own_classes(base) else ""
    return _own_classes(word) + inflected + abstract


@lru_cache(maxsize=20_000)
def is_content(word: str) -> bool:
    return (word[0].isalnum() or not word.isascii()) and classes(word) != "f"


def adjective_bases(word: str) -> list[tuple[str, str]]:
    """The adjectives of which `word` could be the comparative, superlative or adverb."""
    return [
        (base, form)
        for suffix, ending, form in _DEGREES
        for base in _stripped(word, suffix, ending)
        if "a" in _own_classes(base)
    ]


def is_participle(word: str) -> bool:
    return "v" in _inflection(word)[1] and not word.endswith("s")


def is_word(word: str) -> bool:
    return word in table("english") or bool(classes(word)) or bool(adjective_bases(word))


def antonyms(word: str) -> list[str]:
    return table("antonyms").get(word, "").split()


def are_antonyms(first: str, second: str) -> bool:
    return second in antonyms(first)
