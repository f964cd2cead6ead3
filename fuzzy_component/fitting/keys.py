"""When two rated pairs are the same pair."""

from fuzzy_component.text.typed import typed_words


def pair_key(first: str, second: str) -> tuple[str, ...]:
    """The same for the same two texts, whatever their order, case and punctuation."""
    return tuple(sorted(" ".join(typed_words(text)) or text for text in (first, second)))
