"""The report in words: for the terminal, and the sentences that the page shares."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from rasa_bot.audit.fallback import FEWEST
from rasa_bot.audit.report import KINDS, SEVERITIES, Fallback, Outcome, Report

FAMILIES_TITLE, FALLBACK_TITLE = "Intents that differ by degree", "Fallback threshold"
COLUMNS = ("threshold", "right", "wrong", "fallback", "off-topic caught")
_SHOWN = 10


def summary(report: Report) -> str:
    counts = Counter(finding.severity for finding in report.findings)
    found = ", ".join(_counted(counts[severity], severity) for severity in SEVERITIES)
    return f"{_counted(report.examples, 'example')}, {_counted(report.intents, 'intent')}: {found}."


def advice(fallback: Fallback | None) -> str:
    if fallback is None:
        return f"Choosing one takes {FEWEST} examples or more, in intents that have at least two."
    now = "there is none yet" if fallback.configured is None else f"now {fallback.configured:g}"
    return (
        f"Set FallbackClassifier's threshold to {fallback.threshold:g} ({now}). With no fallback, "
        f"{fallback.accuracy:.1%} of {fallback.held_out:,} held-out examples get the right intent."
    )


def cells(outcome: Outcome) -> list[str]:
    shares = (outcome.right, outcome.wrong, outcome.fallback, outcome.off_topic_caught)
    return [f"{outcome.threshold:.2f}", *(f"{share:.1%}" for share in shares)]


def as_text(report: Report) -> str:
    return "\n".join(map(printable, _lines(report)))


def printable(line: str) -> str:
    """An example may hold control characters, which a terminal would obey."""
    return "".join(c if c.isprintable() else " " for c in line)


def _lines(report: Report) -> Iterator[str]:
    for name, kind in KINDS.items():
        if findings := report.of_kind(name):
            yield from (f"{kind.severity.upper()}: {kind.title} ({len(findings)})", kind.remedy)
            for finding in findings[:_SHOWN]:
                yield f"  {finding.message}"
                yield from (f'    {e.place} {e.intent}: "{e.text}"' for e in finding.examples)
            if len(findings) > _SHOWN:
                yield f"  ... and {len(findings) - _SHOWN:,} more, which --html and --json list."
            yield ""
    if report.families:
        yield FAMILIES_TITLE
        for family in report.families:
            order = " < ".join(f"{grade.intent} ({grade.mean:+.2f})" for grade in family.grades)
            yield f"  {family.scale}: {order}"
        yield ""
    yield from (FALLBACK_TITLE, f"  {advice(report.fallback)}")
    if fallback := report.fallback:
        shown = (0.1, 0.3, 0.5, 0.7, 0.9, fallback.threshold, fallback.configured)
        for row in [COLUMNS, *(cells(o) for o in fallback.outcomes if o.threshold in shown)]:
            yield "".join(c.rjust(len(name) + 4) for c, name in zip(row, COLUMNS, strict=True))
    yield from ("", summary(report))


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
