"""What a message says of what: the lexicon's readings, checked by a learned reader."""

from fuzzy_component.findings.finder import RULES, Finder, Findings

__all__ = ["RULES", "Finder", "Findings"]
