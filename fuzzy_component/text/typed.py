"""A text's words as they were typed, before any synonym or respelling."""

from __future__ import annotations

import re
import unicodedata

_PART = r"[^\W_]+"
_WORD = re.compile(rf"{_PART}(?:['-]{_PART})*")
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")


def typed_words(text: str) -> list[str]:
    return _WORD.findall(unicodedata.normalize("NFC", text).lower().replace("’", "'"))


def word_parts(text: str) -> list[str]:
    """The same, cut at hyphens and apostrophes."""
    return re.findall(_PART, " ".join(typed_words(text)))


def name_words(name: str) -> list[str]:
    """Those of a name such as `room_warm` or `askWifi`."""
    return word_parts(_HUMP.sub(" ", name))
