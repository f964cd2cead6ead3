"""Draw the pictures of docs/how-it-works.md from what the library computes."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from fuzzy_component import degrees, make_measure
from fuzzy_component.encoding.learned import AXES, Heard
from fuzzy_component.lexicon import default_lexicon
from fuzzy_component.sets import gaussians

IMAGES = Path(__file__).parents[1] / "docs" / "images"
COLOURS = ("#5a17ee", "#0f766e", "#6b7280", "#c2410c", "#0369a1")
PHRASES = (
    ("very cold", "cold", "a bit cold", "not cold", "really hot"),
    ("not good", "not very good", "not bad", "good", "extremely good"),
)
TEXTS = ("the room is very cold", "the room is not cold", "what if the room was very cold?")
SHOWN = ("position", "approval", "asking")


def hedges() -> Figure:
    figure = Figure(figsize=(9, 4), dpi=110, constrained_layout=True)
    x = np.linspace(-1, 1, 401)
    for axes, phrases in zip(figure.subplots(2), PHRASES, strict=True):
        for phrase, colour in zip(phrases, COLOURS, strict=True):
            (reading,) = degrees(phrase)
            axes.fill_between(x, *reading.fuzzy_set.membership(x), color=colour, alpha=0.4, lw=0)
            label = f"{phrase}\n{reading.value:+.2f}"
            axes.text(reading.value, 1.04, label, color=colour, ha="center", fontsize=9)
        low, high = default_lexicon().scale(reading.scale).ends
        axes.set_xticks([-1, 0, 1], [f"-1 {low}", "0", f"{high} +1"])
        axes.set(xlim=(-1, 1), ylim=(0, 1.4), yticks=[])
        axes.spines[["top", "right", "left"]].set_visible(False)
    return figure


def measure() -> Figure:
    hybrid: Any = make_measure()
    shapes = [hybrid.readers[-1].encode(Heard.of(hybrid.reader.read(t))).shapes for t in TEXTS]
    found = [hybrid.compare(TEXTS[0], text) for text in TEXTS[1:]]
    figure = Figure(figsize=(9, 2.8), dpi=110, constrained_layout=True)
    x = np.linspace(-1.25, 1.25, 201)
    for axes, axis in zip(figure.subplots(1, len(SHOWN)), SHOWN, strict=True):
        for text, own, colour in zip(
            TEXTS, shapes, (COLOURS[0], COLOURS[3], COLOURS[1]), strict=True
        ):
            bounds = gaussians.memberships(own[AXES.index(axis)].astype("f"), points=x).reshape(
                2, -1
            )
            axes.fill_between(x, *bounds, color=colour, alpha=0.5, lw=1, label=text)
        jaccards = " and ".join(f"{comparison.axes[axis].jaccard:.2f}" for comparison in found)
        axes.set(xlabel=f"{axis}: Jaccard {jaccards}", xticks=[-1, 0, 1], yticks=[])
        axes.spines[["top", "right", "left"]].set_visible(False)
    figure.suptitle(" ")  # Makes room for the legend.
    figure.legend(*axes.get_legend_handles_labels(), loc="upper center", ncol=3, frameon=False)
    return figure


if __name__ == "__main__":
    hedges().savefig(IMAGES / "hedges.png")
    measure().savefig(IMAGES / "measure.png")
