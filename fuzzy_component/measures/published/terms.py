"""The words of a text as the published measures take them: all of them, without punctuation."""

from __future__ import annotations

import unicodedata

from fuzzy_component.reading import Reader


def words_of(text: str, reader: Reader) -> list[str]:
    """Never empty: a text of marks alone is one word, so that it matches only itself."""
    read = (word.text for word in reader.read(text).words)
    return [w for w in read if unicodedata.category(w[0])[0] in "LNS"] or [text.strip()]
