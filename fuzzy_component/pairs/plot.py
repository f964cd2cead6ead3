"""The scatter plot of a measure's scores against people's ratings."""

from __future__ import annotations

import io
from pathlib import Path

from fuzzy_component.errors import InputError
from fuzzy_component.pairs.sheets import write_whole
from fuzzy_component.pairs.statistics import Agreement, Scores

FORMATS = ("png", "svg", "pdf")


def format_of(path: Path) -> str:
    if (ending := path.suffix.lower()[1:]) not in FORMATS:
        raise InputError(f"Can't draw {path}. End its name with .{', .'.join(FORMATS)}.")
    return ending


def scatter(path: Path, ratings: Scores, scores: Scores, name: str, agreement: Agreement) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(5, 5), dpi=150, tight_layout=True)
    axes = figure.subplots()
    axes.plot([0, 1], [0, 1], color="0.8", linewidth=1, zorder=0)
    few = len(scores) < 200
    axes.scatter(ratings, scores, s=28 if few else 8, alpha=0.9 if few else 0.35, linewidths=0)
    axes.set(xlim=(-0.03, 1.03), ylim=(-0.03, 1.03), xlabel="People's rating", aspect="equal")
    # A dollar sign in a column's name would start a formula.
    axes.set_ylabel(name.replace("$", r"\$"))
    axes.set_title(f"{len(scores):,} pairs, Pearson {agreement.pearson}", fontsize=10)
    picture = io.BytesIO()
    figure.savefig(picture, format=format_of(path))
    write_whole(path, picture.getvalue())
