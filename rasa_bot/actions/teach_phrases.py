"""Taking a lesson out of the sentence that teaches it."""

from __future__ import annotations

import re
from collections.abc import Sequence

from fuzzy_component.errors import InputError
from rasa_bot.actions.quoting import bare, quoted, two_texts

_NUMBERS = "zero one two three four five six seven eight nine ten".split()
_NUMBER = rf"(?:-?\d+(?:[.,]\d+)?|{'|'.join(_NUMBERS)})"
_LEAD_IN = re.compile(
    r"^(?:(?:ok|okay|so|no|note|fyi|actually)[,:]\s*|(?:please\s)?(?:remember|learn)(?:\sthat|:)\s)+",
    re.I,
)
_RATED = re.compile(
    rf"""\s(?:are|is|as)\s+(?:(?:about|only|roughly|just)\s+)?(?:
      (?P<score>{_NUMBER})\s*(?:(?:out\s+of|/)\s*(?P<top>{_NUMBER})|(?P<percent>%|per\s?cent))?
        (?:\s*(?:alike|similar|the\s+same))?
      | (?P<unlike>(?:not\s+(?:at\s+all\s+)?|nothing\s+)(?:alike|similar|the\s+same)(?:\s+at\s+all)?
        | (?:completely\s+|totally\s+)?different(?:\s+things)?)
      | the\s+same(?:\s+thing)? | synonyms
    )\W*$ | \smean\s+the\s+same(?:\s+thing)?\W*$""",
    re.I | re.X,
)
_MEANS = re.compile(
    r"""\s(?:(?P<unlike>does\s*n['’o]?t\s+mean) | (?:just\s+)?means(?:\s+the\s+same\s+as)?
      | is\s+(?:the\s+same\s+as|another\s+word\s+for|(?:slang|short)\s+for|a\s+synonym\s+(?:of|for))
      | (?:I|we)\s+mean)\s""",
    re.I | re.X,
)
_TERM_LEAD_IN = re.compile(r"^(?:the\s+(?:word|phrase)|by|when\s+(?:I|we)\s+say)\s", re.I)
_REFUSAL = re.compile(r",\s*not\b|(?<!\sis)(?<!was)\s+not\s+(?:an?|the)\b", re.I)


def meant(text: str, mentions: Sequence[Sequence[int]]) -> str:
    """The words that name the intent in "no, I meant a complaint, not a greeting"."""
    phrase = "".join(bare(text[start:end]) for start, end in mentions[-1:])
    return bare(_REFUSAL.split(phrase.removeprefix("to say "))[0]) or phrase


def rated_pair(text: str) -> tuple[str, str, float] | None:
    """The two texts and their rating, from 0 to 1."""
    text = _LEAD_IN.sub("", " ".join(text.split()))
    masked = text
    for piece in quoted(text):
        masked = masked.replace(piece, "x" * len(piece))
    if rated := _RATED.search(masked):
        texts = two_texts(re.sub(r"^rate\s", "", text[: rated.start()], flags=re.I))
        if len(texts) == 2:
            return texts[0], texts[1], _rating(rated)
    if means := _MEANS.search(masked):
        term, meaning = _TERM_LEAD_IN.sub("", text[: means.start()]), text[means.end() :]
        first, second = (bare(next(iter(quoted(side)), side)) for side in (term, meaning))
        return (first, second, 0.0 if means["unlike"] else 1.0) if first and second else None
    return None


def _rating(rated: re.Match[str]) -> float:
    if not rated["score"]:
        return 0.0 if rated["unlike"] else 1.0
    score = _number(rated["score"])
    if not rated["top"] and not rated["percent"] and not 0 < score < 1:
        raise InputError('Give the rating with its range, as in "8 out of 10 alike".')
    top = _number(rated["top"]) if rated["top"] else 100 if rated["percent"] else 1
    return score / top if top > 0 else -1.0


def _number(text: str) -> float:
    word = text.lower()
    return _NUMBERS.index(word) if word in _NUMBERS else float(word.replace(",", "."))
