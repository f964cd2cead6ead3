"""A lesson, and the checks on its text."""

from __future__ import annotations

import hashlib
import json
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from fuzzy_component.errors import FuzzyError, InputError
from fuzzy_component.fitting.keys import pair_key
from fuzzy_component.routing.templates import GAP
from fuzzy_component.text.typed import typed_words

LONGEST_TEXT = 500


class StoreError(FuzzyError):
    """The lesson store can't be reached or read."""


@dataclass(frozen=True)
class Lesson:
    """An example of an intent, or else two texts with a rating. Make one with a class method."""

    text: str
    intent: str | None = None
    other: str | None = None
    rating: float | None = None
    entries: dict[str, dict[str, Any]] = field(default_factory=dict)
    """What an accepted pair adds to the lexicon. Stored, so that no replica has to fit it again."""
    id: int = 0
    accepted: bool = False
    teacher: str = ""
    """The `pseudonym` of the conversation that taught it."""
    time: float | None = None
    """When it was taught, in seconds since 1970. Format 1 did not keep that."""

    @classmethod
    def example(cls, text: str, intent: str) -> Lesson:
        return cls(_clean(text), intent)

    @classmethod
    def pair(cls, first: str, second: str, rating: float) -> Lesson:
        if not 0 <= rating <= 1:
            raise InputError("A rating must lie within its range, as 8 out of 10 does.")
        if set(typed_words(first)) == set(typed_words(second)):
            raise InputError("A pair needs two texts that differ in their words.")
        return cls(_clean(first), other=_clean(second), rating=round(rating, 4))

    @property
    def key(self) -> tuple[str, ...]:
        """The same for two lessons of which the later overrules the earlier."""
        return pair_key(self.text, self.other or "")

    @property
    def digest(self) -> str:
        """The same for a lesson that is given twice. It does not show the text."""
        said = json.dumps([self.key, self.intent, self.rating, self.accepted])
        return hashlib.sha256(said.encode()).hexdigest()[:16]

    def told(
        self, quote: Callable[[str], str] = '"{}"'.format, name: Callable[[str], str] = str
    ) -> str:
        """The lesson as a clause, with its texts through `quote` and its intent through `name`."""
        if self.other is None or self.rating is None:
            return f"{quote(self.text)} means {name(self.intent or '')}"
        rating = f"{10 * self.rating:.3g} out of 10"
        return f"{quote(self.text)} and {quote(self.other)} are {rating} alike"


def pseudonym(sender: str) -> str:
    """A sender id opens its conversation, so the store keeps only a hash."""
    return hashlib.sha256(sender.encode(errors="surrogatepass")).hexdigest()


def _clean(text: str) -> str:
    """One line that is safe to store, to print on a terminal and to export as training data."""
    if len(text) > LONGEST_TEXT:
        raise InputError(f"A lesson's text may have {LONGEST_TEXT} characters, not {len(text):,}.")
    unprintable = {c for c in text if unicodedata.category(c) in ("Cc", "Cf", "Cs", "Cn")}
    line = " ".join(text.translate(dict.fromkeys(map(ord, unprintable), " ")).split())
    if not line:
        raise InputError("A lesson needs some text.")
    # As training data, "{}" would make a template and "[x](y)" an entity.
    line = GAP.sub(lambda gap: f"{gap[0][:-1]} }}", line)
    return line.replace("](", "] (").replace("]{", "] {").replace("][", "] [")
