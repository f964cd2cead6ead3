"""The report as one HTML page, with no script and nothing to fetch."""

from __future__ import annotations

from collections.abc import Iterable
from html import escape
from pathlib import Path
from string import Template

from rasa_bot.audit import text
from rasa_bot.audit.report import KINDS, Family, Finding, Outcome, Report


def as_html(report: Report) -> str:
    sections = [_findings(name, found) for name in KINDS if (found := report.of_kind(name))]
    if report.families:
        sections += [tag("h2", text.FAMILIES_TITLE), *map(_family, report.families)]
    sections += [tag("h2", text.FALLBACK_TITLE), tag("p", text.advice(report.fallback))]
    if report.fallback:
        sections.append(outcomes(report.fallback.outcomes, report.fallback.threshold))
    return framed("Training data audit", text.summary(report), sections)


def framed(title: str, summary: str, sections: Iterable[str]) -> str:
    page = Template(Path(__file__).with_name("page.html").read_text("utf-8"))
    return page.substitute(title=title, summary=escape(summary), sections="\n".join(sections))


def tag(name: str, words: str) -> str:
    return f"<{name}>{escape(words)}</{name}>"


def _findings(name: str, findings: list[Finding]) -> str:
    kind = KINDS[name]
    items = "\n".join(
        f"<li>{tag('p', finding.message)}"
        + "".join(
            f"<div>{tag('q', e.text)} {tag('b', e.intent)} {tag('code', e.place)}</div>"
            for e in finding.examples
        )
        + "</li>"
        for finding in findings
    )
    badge = f'<span class="{kind.severity}">{kind.severity}</span>'
    return (
        f"<details{' open' * (len(findings) <= 20)}>"
        f"<summary><h2>{badge} {kind.title} ({len(findings):,})</h2></summary>"
        f"{tag('p', kind.remedy)}<ol>{items}</ol></details>"
    )


def _family(family: Family) -> str:
    """A row per intent with a dot per example, over the shaded gaps."""
    shading = "".join(
        f'<rect x="{_percent(low)}" width="{_percent(high - low - 1)}" height="100%"/>'
        for low, high in family.gaps
    )
    rows = "".join(
        f'<tr>{tag("th", grade.intent)}<td>{grade.mean:+.2f}</td><td><svg role="img" '
        f'aria-label="from {grade.values[0]:+.2f} to {grade.values[-1]:+.2f}">{shading}'
        '<line x1="50%" x2="50%" y2="100%"/>'
        + "".join(f'<circle cx="{_percent(value)}" cy="50%" r="5"/>' for value in grade.values)
        + "</svg></td></tr>"
        for grade in family.grades
    )
    ends = "".join(tag("span", end) for end in family.ends)
    caption = tag("caption", f"{family.scale}: a dot is an example, and a shaded stretch a gap")
    return f'<table class="scale">{caption}{rows}<tr><td></td><td></td><td>{ends}</td></tr></table>'


def _percent(value: float) -> str:
    return f"{(value + 1) * 50:.1f}%"


def outcomes(table: Iterable[Outcome], marked: float | None) -> str:
    rows = (
        _row("th" if outcome.threshold == marked else "td", text.cells(outcome))
        for outcome in table
    )
    head = _row("th", text.COLUMNS)
    return f'<table class="outcomes"><thead>{head}</thead><tbody>{"".join(rows)}</tbody></table>'


def _row(name: str, cells: Iterable[str]) -> str:
    return f"<tr>{''.join(tag(name, cell) for cell in cells)}</tr>"
