"""What estimating an impression gives."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Impression:
    """An adjective that a text brings to mind."""

    adjective: str
    score: float
    """From 0 to 1. Scores compare within one method."""
    keywords: tuple[str, ...]
    """The words of the text that suggested it, the strongest first."""

    def as_dict(self) -> dict[str, Any]:
        score = round(self.score, 3)
        return {"adjective": self.adjective, "score": score, "keywords": list(self.keywords)}


def ranked(found: Iterable[Impression]) -> list[Impression]:
    return sorted(found, key=lambda impression: (-impression.score, impression.adjective))
