"""A bot's examples as one reader sees them, and that reader's verdict on a message."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from fuzzy_component.classifying import confidence, ladders, ridge, tuning
from fuzzy_component.classifying.outlines import Line, Outlines, decided_on_line
from fuzzy_component.measures.kernel import similarity
from fuzzy_component.measures.points import FACTORS, Parts, Points, Tuning
from fuzzy_component.reading import ReadText

_TELLING = [FACTORS.index(name) for name in ("subject", "refusing", "asking")]
"""A message that differs on one of these from all of its likeliest intent likely means none."""
_UNLIKE = 0.18
"""Below this similarity to every example, confidence falls to 0. Up to 0.2 costs nothing."""
_STRAY_POWER = 6
"""A message a fifth nearer to an off-topic lesson than to any example falls back."""
_SIDED = [FACTORS.index(name) for name in ("position", "direction", "presence", "change")]


class Verdict(NamedTuple):
    """One computation, from which both the confidences and their explanation are taken."""

    parts: Parts
    kernel: np.ndarray
    """The message against each kept example."""
    evidence: confidence.Evidence
    chances: np.ndarray


@dataclass(frozen=True)
class Index:
    model: ridge.Ridge
    ladders: Sequence[ladders.Ladder]
    lines: Sequence[Line]
    bot: confidence.Bot
    calibration: Mapping[str, Any]
    strays: Points | None = None
    """Texts that were taught to be off topic."""

    @classmethod
    def build(
        cls,
        points: Points,
        labels: np.ndarray,
        priority: np.ndarray,
        kept: np.ndarray,
        examples: int,
        numbered: Mapping[int, ReadText],
        fitted: Mapping[str, Any],
        spelling: float,
    ) -> Index:
        """The first `examples` rows are real. `numbered` has kept ones by their place there."""
        outlines = Outlines(points[:examples], labels[:examples])
        found = ladders.find(numbered, labels[kept], outlines)
        rungs = np.zeros(len(labels), int)
        rungs[kept] = ladders.rungs_of(found, labels[kept])
        points = replace(points, rungs=rungs)
        rows = tuning.sample(labels, priority)
        tuned = tuning.tune(points[rows], labels[rows], rows < examples, fitted["prior"], spelling)
        model = ridge.fit(points, labels, kept, tuned.tuning, tuned.penalty)
        size = confidence.size_of(len(outlines.topics), examples)
        bot = confidence.Bot(*size, math.log(tuned.sharpness), *tuned.usual, tuned.tuning.floor)
        return cls(model, found, outlines.lines(tuned.tuning.floor), bot, fitted["confidence"])

    def judge(
        self, point: Points, read: ReadText, adjust: Callable[[np.ndarray], np.ndarray]
    ) -> Verdict:
        """`adjust` applies what rated pairs said to the message's kernel."""
        model = self.model
        point = ladders.placed(point, read, self.ladders, model.kept, model.labels)
        parts = point.against(model.kept)
        topic, kernel = parts.topic(model.tuning)[0], adjust(parts.kernel(model.tuning)[0])
        scores = model.scores(kernel)
        own = self.rows[scores.argmax()]
        nearest = own[kernel[own].argmax()]
        likeness = [kernel[nearest], *parts.agreements[0, own].max(0)[_TELLING].tolist()]
        sides = point.shapes[0, _SIDED, 0] * model.kept.shapes[nearest, _SIDED, 0]
        evidence = confidence.evidence(self.bot, scores, topic[own].max(), likeness, sides.min())
        chances = decided_on_line(confidence.chances(evidence, self.calibration), self.lines)
        chances *= min(1.0, float(similarity(kernel.max())) / _UNLIKE)
        if self.strays:
            plain = model.tuning._replace(floor=0.0)
            ours, theirs = (p.kernel(plain).max() for p in (parts, point.against(self.strays)))
            chances *= min(1.0, max(ours, 0) / max(theirs, 1e-9)) ** _STRAY_POWER
        return Verdict(parts, kernel, evidence, chances)

    def is_sure(self, verdict: Verdict, read: ReadText) -> bool:
        """Whether no better reader need be asked."""
        leader = int(verdict.chances.argmax())
        # A negator that is misread moves a message along its line with no loss of confidence.
        negated = read.denied or any(reading.negated for reading in read.readings)
        risky = negated and len(self.lines[leader]) > 1
        return not risky and verdict.chances[leader] >= self.calibration["sure"]

    @cached_property
    def rows(self) -> list[np.ndarray]:
        """Each intent's kept examples."""
        labels = self.model.labels
        return np.split(np.argsort(labels, kind="stable"), np.cumsum(np.bincount(labels))[:-1])

    @cached_property
    def topics(self) -> np.ndarray:
        """A unit vector for each intent."""
        return Outlines(self.model.kept, self.model.labels).topics

    def with_lessons(self, points: Points, labels: np.ndarray, reads: Sequence[ReadText]) -> Index:
        every, found, old = np.append(self.model.labels, labels), self.ladders, len(self.model.kept)
        for row, read in enumerate(reads, old):
            found = ladders.with_lesson(found, read, row, every)
        points = replace(points, rungs=ladders.rungs_of(found, every)[old:])
        return replace(self, model=self.model.with_examples(points, labels), ladders=found)

    def state(self) -> tuple[dict[str, Any], dict[str, np.ndarray]]:
        """What a saved model holds: JSON values, and arrays."""
        values = {name: getattr(self, name) for name in ("ladders", "lines", "bot", "calibration")}
        arrays = self.model.kept.arrays() | {"labels": self.model.labels}
        for k, block in enumerate(self.model.blocks):
            halved = block.weights.astype(np.float16)
            # Lessons add weights that half precision can't hold.
            block = block._replace(weights=halved) if (halved == block.weights).all() else block
            arrays |= {f"{name}{k}": array for name, array in block._asdict().items()}
        return values | {"tuning": self.model.tuning, "blocks": len(self.model.blocks)}, arrays

    @classmethod
    def restore(cls, values: Mapping[str, Any], arrays: dict[str, np.ndarray]) -> Index:
        blocks = [
            ridge.Block(
                arrays[f"rows{k}"], arrays[f"intents{k}"], arrays[f"weights{k}"].astype("f")
            )
            for k in range(values["blocks"])
        ]
        kept = Points(*(arrays[field.name] for field in fields(Points)))
        model = ridge.Ridge(kept, arrays["labels"], blocks, Tuning(*values["tuning"]))
        found = [ladders.Ladder(*ladder) for ladder in values["ladders"]]
        return cls(
            model, found, values["lines"], confidence.Bot(*values["bot"]), values["calibration"]
        )
