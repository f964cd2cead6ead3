"""From text to words, and from words to degree readings."""

from fuzzy_component.reading.reader import MAX_CHARACTERS, Reader
from fuzzy_component.reading.readings import Reading, ReadText, Step, Word

__all__ = ["MAX_CHARACTERS", "ReadText", "Reader", "Reading", "Step", "Word"]
