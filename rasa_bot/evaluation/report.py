"""An evaluation as text, as JSON values and as a page."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Any

from rasa_bot.audit import page
from rasa_bot.audit.report import Outcome
from rasa_bot.audit.text import printable
from rasa_bot.evaluation.scoring import CONFIDENT, Answered, Evaluation, changes, is_regression

FORMAT = 1
_SHOWN = 10
_NAMES = {
    "accuracy": "right",
    "fallen_back": "fallen back",
    "wrong_side": "on the wrong side of a scale",
    "confidently_wrong": f"wrong at {CONFIDENT} or more",
    "off_topic_rejected": "of the off-topic ones rejected",
}

Section = tuple[str, list[str]]


def as_dict(found: Evaluation, precision: float, old: Evaluation | None) -> dict[str, Any]:
    at = found.threshold_for(precision)
    data: dict[str, Any] = {
        "format": FORMAT,
        "examples": len(found.answered),
        **found.figures(),
        "threshold": found.threshold,
        "threshold_for_precision": at and at.threshold,
        "outcomes": [asdict(outcome) for outcome in found.outcomes],
        "confusions": [asdict(confusion) for confusion in found.confusions()],
        "errors": [asdict(own) for own in found.answered if not own.right],
    }
    if old:
        changed = [{"before": a.got, **asdict(b)} for a, b in changes(old, found)]
        data |= {
            "against": old.figures(),
            "changes": changed,
            "regression": is_regression(old, found),
        }
    return data


def summary(found: Evaluation) -> str:
    shares = (f"{at:.1%} {_NAMES[name]}" for name, at in found.figures().items() if at is not None)
    return f"{len(found.answered):,} examples: {', '.join(shares)}."


def sections(found: Evaluation, precision: float, old: Evaluation | None) -> Iterator[Section]:
    yield (
        "Worst confusions",
        [
            f"{c.wanted} taken as {c.got}, {c.count:,} in all. {_told(c.worst)}"
            for c in found.confusions()
        ],
    )
    yield "On the wrong side", [_told(own) for own in found.wrong if own.wrong_side]
    yield "Confidently wrong", [_told(own) for own in found.wrong if own.confidence >= CONFIDENT]
    at = found.threshold_for(precision)
    advice = f"No threshold makes {precision:.0%} of the answers right."
    if at:
        advice = f"At {at.threshold:g}, {precision:.0%} of the answers are right"
        advice += f", and {at.fallback:.1%} of the messages fall back."
    now = "The model has no FallbackClassifier." if found.threshold is None else ""
    yield "Fallback threshold", [f"{advice} {now or f'The model has {found.threshold:g}.'}"]
    if old:
        verdict = "A regression" if is_regression(old, found) else "No regression"
        yield (
            f"{verdict}. The other model had {summary(old)}",
            [
                f"{'Better' if b.right else 'Worse' if a.right else 'Still wrong'}: "
                f'"{a.example.text}" ({a.example.intent}) was {a.got}, and is {b.got}.'
                for a, b in changes(old, found)
            ]
            or ["Both answer every example alike."],
        )


def _told(own: Answered) -> str:
    said = f'{own.example.place}: "{own.example.text}" ({own.example.intent})'
    return f"{said} got {own.got} at {own.confidence:.2f}{own.why and ', '}{own.why}."


def as_text(found: Evaluation, listed: Sequence[Section]) -> str:
    lines = [summary(found)]
    for title, items in (section for section in listed if section[1]):
        lines += ["", title, *(f"  {item}" for item in items[:_SHOWN])]
        if len(items) > _SHOWN:
            lines.append(f"  ... and {len(items) - _SHOWN:,} more, which --html and --json list.")
    return "\n".join(map(printable, lines))


def as_html(found: Evaluation, listed: Sequence[Section]) -> str:
    parts = [
        page.tag("h2", title) + f"<ol>{''.join(page.tag('li', item) for item in items)}</ol>"
        for title, items in listed
        if items
    ]
    parts += [_plot(found.outcomes), page.outcomes(found.outcomes, found.threshold)]
    return page.framed("Evaluation", summary(found), parts)


def _plot(outcomes: Sequence[Outcome]) -> str:
    """A bar for each threshold: its right answers, its wrong ones, and above them the fallbacks."""
    width = 1 / len(outcomes)
    bars = "".join(
        f'<rect class="{name}" x="{k * width:.1%}" width="{0.9 * width:.1%}" '
        f'y="{1 - below - height:.1%}" height="{height:.1%}"/>'
        for k, at in enumerate(outcomes)
        for name, below, height in (("right", 0, at.right), ("wrong", at.right, at.wrong))
    )
    label = "Right answers in blue and wrong ones in red, as the threshold rises from 0 to 1"
    return f'{page.tag("p", label)}<svg class="plot" role="img" aria-label="{label}">{bars}</svg>'
