"""Interval type-2 fuzzy sets."""

from fuzzy_component.sets.shapes import FuzzySet

__all__ = ["FuzzySet"]
