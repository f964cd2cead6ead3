"""Ordering a list of words or phrases by their similarity to the top of their scale."""

from __future__ import annotations

from collections.abc import Iterable

from fuzzy_component.measures import Measure, make_measure
from fuzzy_component.reading import Reader


def order_by_pole(
    words: Iterable[str], pole: str, measure: Measure | None = None, by_topic: bool = False
) -> list[tuple[str, float]]:
    """Each word with its similarity to `pole`, the least similar first.

    Similarity is nearness on the pole's scale. For a word that is not on that scale, and for every
    word if `by_topic` (the procedure as published), it is the likeness of the two words' vectors.
    """
    measure = measure or make_measure()
    reader = Reader(measure.lexicon)
    top = next(iter(reader.read(pole).degrees), None)

    def likeness(word: str) -> float:
        # Naming the scale chooses the sense: "cool" beside "hot" is a temperature.
        said = reader.read(f"the {top.scale} is {word}").readings if top and not by_topic else ()
        for reading in reversed(said):
            if top and reading.scale == top.scale:
                return 1 - abs(reading.value - top.value) / 2
        comparison = measure.compare(word, pole)
        return comparison.parts.get("meaning", comparison.score)

    return sorted(((word, likeness(word)) for word in words), key=lambda pair: pair[1])
