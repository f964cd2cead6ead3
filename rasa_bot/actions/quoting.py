"""Finding the words or texts that a request is about, with or without quotation marks."""

from __future__ import annotations

import re

from rasa_bot.actions import cues
from rasa_bot.actions.base import Turn

# A single mark opens only before a word and closes only after one, so "it's" is no quotation.
QUOTED = re.compile(
    r"""["“„«]([^"“”«»]+)["”“»]|(?<!\w)['‘](\S.*?)['’](?!\w)|\*+([^*]+)\*+|`([^`]+)`""", re.DOTALL
)
_EDGES = " \t\n\"'“”‘’«»*`,;:.?!"
_BETWEEN, _THE_WORD = cues.pattern("between_texts"), cues.pattern("the_word")
_POINTERS, _THAT = cues.words("pointer"), cues.words("last_message")


def quoted(text: str) -> list[str]:
    found = (match.group(match.lastindex or 0).strip() for match in QUOTED.finditer(text))
    return [piece for piece in found if piece]


def unquoted(text: str) -> str:
    """The request's own words, without what it quotes."""
    return QUOTED.sub(" ", text)


def bare(text: str) -> str:
    return text.strip(_EDGES)


def two_texts(text: str) -> list[str]:
    """The two texts in "X and Y", or the one text if nothing divides it."""
    if len(pieces := quoted(text)) > 1:
        return pieces[:2]
    masked = QUOTED.sub(lambda match: "x" * len(match.group()), text)
    return _halves(text, list(_BETWEEN.finditer(masked))) or [p for p in [bare(text)] if p]


def pieces(turn: Turn, that: str = "") -> list[str]:
    """What the request quotes, or else what it mentions, with `that` for "that"."""
    text = turn.text
    marked, gaps = quoted(text), [gap for gap in turn.request.mentions if gap[0] < len(text)]
    if len(marked) >= len(gaps):
        return marked
    found = [bare(text[start:end]) for start, end in gaps]
    if len(gaps) == 2 and (joiner := bare(text[gaps[0][1] : gaps[1][0]])):
        span = text[gaps[0][0] : gaps[1][1]]
        masked = span
        for piece in marked:
            masked = masked.replace(piece, "x" * len(piece))
        joiners = re.finditer(rf"\s{re.escape(joiner)}\s", masked, re.IGNORECASE)
        found = _halves(span, list(joiners)) or found
    found = [that if piece.lower() in _THAT else _THE_WORD.sub("", piece) for piece in found]
    return [piece for piece in found if piece and (piece == that or not _points_back(piece))]


def _halves(text: str, joiners: list[re.Match[str]]) -> list[str]:
    """Of several "and"s, the one nearest the middle divides: texts to compare tend to be alike."""
    middle = min(joiners, key=lambda m: abs(m.start() + m.end() - len(text)), default=None)
    halves = [bare(text[: middle.start()]), bare(text[middle.end() :])] if middle else []
    return halves if all(halves) else []


def _points_back(piece: str) -> bool:
    return _POINTERS.issuperset(piece.lower().split())
