"""Dispositional dependency trees, their granules, and inference from two of them (Rieger)."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

GRANULE_WORDS = 8
"""How many words of a granule a connection reports."""


@dataclass(frozen=True)
class DependencyTree:
    """The space as seen from one word."""

    parents: dict[str, str | None]
    """Each word's parent, in the order in which the tree grew. The root comes first."""

    @classmethod
    def grow(cls, root: int, words: Sequence[str], distances: np.ndarray) -> DependencyTree:
        """Take words by their distance from the root, and hang each on its nearest forerunner."""
        by_distance = np.argsort(distances[root], kind="stable")
        order = np.concatenate([[root], by_distance[by_distance != root]])
        parents: dict[str, str | None] = {words[root]: None}
        for step in range(1, len(order)):
            nearest = distances[order[step]][order[:step]].argmin()
            parents[words[order[step]]] = words[order[nearest]]
        return cls(parents)

    @cached_property
    def steps(self) -> dict[str, int]:
        """The step at which each word joined; the root's is 0."""
        return {word: step for step, word in enumerate(self.parents)}

    def path(self, word: str) -> tuple[str, ...]:
        """The dependency path from the root to `word`."""
        upwards = [word]
        while (parent := self.parents[upwards[-1]]) is not None:
            upwards.append(parent)
        return tuple(reversed(upwards))

    def granule(self, head: str) -> DependencyTree:
        """The subtree under `head`: what that word means from the root's point of view."""
        below: dict[str, str | None] = {head: None}
        for word, parent in self.parents.items():
            if parent in below:
                below[word] = parent
        return DependencyTree(below)


@dataclass(frozen=True)
class Connection:
    """What two premises lead to. Each pair holds the first premise's side, then the second's."""

    conclusion: str
    paths: tuple[tuple[str, ...], tuple[str, ...]]
    """From each premise to the conclusion, both included."""
    granules: tuple[tuple[str, ...], tuple[str, ...]]
    """The first words under the conclusion in each premise's tree."""
    steps: int
    """How many words each tree took in before they met: few means a close connection."""

    @property
    def premises(self) -> tuple[str, str]:
        return self.paths[0][0], self.paths[1][0]

    def as_dict(self) -> dict[str, Any]:
        return {
            "premises": list(self.premises),
            "conclusion": self.conclusion,
            "paths": [list(path) for path in self.paths],
            "granules": [list(granule) for granule in self.granules],
            "steps": self.steps,
        }


def infer(first: DependencyTree, second: DependencyTree) -> Connection:
    """Grow two trees in step, and stop at the first word that both hold."""

    def reached(word: str) -> tuple[int, int, str]:
        earlier, later = sorted((first.steps[word], second.steps[word]))
        return later, earlier, word

    def under(tree: DependencyTree) -> tuple[str, ...]:
        return tuple(tree.granule(conclusion).parents)[1 : GRANULE_WORDS + 1]

    steps, _, conclusion = min(map(reached, first.parents))
    paths = first.path(conclusion), second.path(conclusion)
    return Connection(conclusion, paths, (under(first), under(second)), steps)
