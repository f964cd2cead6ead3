"""What an audit finds."""

from __future__ import annotations

import hashlib
import json
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

from rasa_bot.training_data import TrainingExample

FORMAT = 1
SEVERITIES = ("error", "warning", "note")


class Kind(NamedTuple):
    severity: str
    title: str
    remedy: str


KINDS = {
    "conflict": Kind(
        "error", "The same text under different intents", "Keep each text in one intent."
    ),
    "steering": Kind(
        "error",
        "Degree entities that stop stories from matching",
        "Declare each in the domain as `- NAME: {influence_conversation: false}`.",
    ),
    "near_duplicate": Kind(
        "warning",
        "Near-duplicates under different intents",
        "Move or reword one of each pair, or merge the intents.",
    ),
    "mislabelled": Kind(
        "warning",
        "Likely mislabelled examples",
        "Move the example; if it is right, give its intent more like it.",
    ),
    "gap": Kind("note", "Gaps on a scale", "Add examples there to the intent that should answer."),
    "negation": Kind(
        "note",
        "Negations that land in the same intent",
        "Where the opposite needs another answer, add it as an example of another intent.",
    ),
}


@dataclass(frozen=True)
class Finding:
    kind: str
    message: str
    intents: tuple[str, ...]
    examples: tuple[TrainingExample, ...] = ()
    subject: str = ""
    """With the kind and intents, what makes it the same finding in a later audit."""

    @property
    def severity(self) -> str:
        return KINDS[self.kind].severity

    @property
    def id(self) -> str:
        identity = json.dumps([self.kind, sorted(self.intents), self.subject])
        return hashlib.sha256(identity.encode()).hexdigest()[:12]


@dataclass(frozen=True)
class Grade:
    """Where one intent's examples stand on a scale."""

    intent: str
    mean: float
    values: tuple[float, ...]


@dataclass(frozen=True)
class Family:
    """Intents that share a topic and differ by degree, from the scale's low end to its high end."""

    scale: str
    ends: tuple[str, str]
    grades: tuple[Grade, ...]
    gaps: tuple[tuple[float, float], ...]


@dataclass(frozen=True)
class Outcome:
    """What one threshold does, as shares of the held-out examples and of off-topic messages."""

    threshold: float
    right: float
    wrong: float
    fallback: float
    off_topic_caught: float


@dataclass(frozen=True)
class Fallback:
    threshold: float
    """The one to use."""
    configured: float | None
    held_out: int
    accuracy: float
    outcomes: tuple[Outcome, ...]


@dataclass(frozen=True)
class Report:
    examples: int
    intents: int
    findings: tuple[Finding, ...]
    families: tuple[Family, ...]
    fallback: Fallback | None
    """None where there are too few examples to hold any out."""

    def of_kind(self, kind: str) -> list[Finding]:
        return [finding for finding in self.findings if finding.kind == kind]

    def as_dict(self) -> dict[str, Any]:
        findings = [{"id": f.id, "severity": f.severity, **asdict(f)} for f in self.findings]
        return {"format": FORMAT, **asdict(self), "findings": findings}
