"""The table in docs/benchmarks.md, and the chart."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path

from matplotlib.figure import Figure

from benchmarks.data import markdown
from benchmarks.intents.run import SYSTEMS, Result

_MARKED = re.compile(r"(?<=<!-- make bench -->\n).*?(?=<!-- end -->)", re.DOTALL)
_OURS, _PEERS = "#5a17ee", "#a9adb8"
_HEADER = (
    "Training data",
    "System",
    "Accuracy",
    "Off-topic AUROC",
    "Calibration error",
    "Points lost to the fallback",
    "Refusals obeyed",
    "Train (s)",
    "Parse (median, mean ms)",
    "Memory (MB)",
    "REST (a second, p99 ms)",
)


def table(results: Sequence[Result]) -> str:
    rows = [
        (
            r.data,
            SYSTEMS[r.system][0],
            r.accuracy,
            r.auroc,
            r.calibration_error,
            f"{100 * r.lost:.1f}",
            None if r.obeyed is None else f"{r.obeyed:.1%}",
            f"{r.train_seconds:.1f}",
            f"{r.parse_ms:.2f}, {r.mean_parse_ms:.2f}",
            f"{r.memory_mb:,.0f}",
            r.rest and f"{r.rest[0]:.0f}, {r.rest[1]:.0f}",
        )
        for r in results
    ]
    return markdown(_HEADER, rows)


def write(results: Sequence[Result], docs: Path) -> None:
    page = docs / "benchmarks.md"
    page.write_text(_MARKED.sub(lambda _: table(results) + "\n", page.read_text("utf-8")), "utf-8")
    _chart([r for r in results if r.data == results[0].data]).savefig(docs / "images/benchmark.png")


def _chart(results: Sequence[Result]) -> Figure:
    figure = Figure(figsize=(10, 2.3), dpi=130, constrained_layout=True)
    panels = {
        "Errors (%)": [100 * (1 - r.accuracy) for r in results],
        "rasa train nlu (s)": [r.train_seconds for r in results],
        "One message (ms)": [r.parse_ms for r in results],
    }
    names = [SYSTEMS[r.system][0].strip("`") for r in results]
    colours = [_OURS if r.system in ("fuzzy", "small") else _PEERS for r in results]
    for axes, (title, values) in zip(
        figure.subplots(1, 3, sharey=True), panels.items(), strict=True
    ):
        axes.bar_label(axes.barh(names, values, color=colours), fmt="%.1f", padding=3)
        axes.set(title=title, xticks=[], xlim=(0, 1.2 * max(values)), ylim=(len(names) - 0.5, -0.5))
        axes.spines[["top", "right", "bottom"]].set_visible(False)
        axes.tick_params(left=False)
    figure.suptitle(f"{results[0].data}: lower is better", fontsize=10, color="#555555")
    return figure
