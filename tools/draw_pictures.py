"""Draw the pictures of docs/how-it-works.md from what the library computes."""

from __future__ import annotations

from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from fuzzy_component import IntentMatcher, degrees
from fuzzy_component.lexicon import default_lexicon

IMAGES = Path(__file__).parents[1] / "docs" / "images"
COLOURS = ("#5a17ee", "#0f766e", "#6b7280", "#c2410c", "#0369a1")
PHRASES = (
    ("very cold", "cold", "a bit cold", "not cold", "really hot"),
    ("not good", "not very good", "not bad", "good", "extremely good"),
)
MESSAGE = "the meal wasn't terrible"
BOT = {
    "praise": ("the meal was tasty", "lovely food"),
    "complain": ("the meal was terrible", "awful food"),
    "order": ("I'd like to order a meal", "bring me the menu"),
}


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


def steps() -> Figure:
    matcher = IntentMatcher.train((text, name) for name, texts in BOT.items() for text in texts)
    match = matcher.match(MESSAGE)
    (reading,) = match.degrees
    boxes = (
        f'Message\n\n"{MESSAGE}"',
        f"Topic\n\nleads to {match.by_topic}",
        f'Degree\n\n"{reading.text}" is\n{reading.value:+.2f} on {reading.scale}',
        f"Intent\n\n{match.intent}, the rival\non that side ({match.confidence:.0%})",
    )
    figure = Figure(figsize=(9, 1.3), dpi=110)
    frame = {"boxstyle": "round,pad=0.7", "fc": "#f3f0ff", "ec": COLOURS[0]}
    for k, text in enumerate(boxes):
        figure.text(0.13 + k / 4, 0.5, text, ha="center", va="center", fontsize=9, bbox=frame)
        figure.text(0.01 + k / 4, 0.5, "→" * bool(k), ha="center", va="center", fontsize=14)
    return figure


if __name__ == "__main__":
    hedges().savefig(IMAGES / "hedges.png")
    steps().savefig(IMAGES / "steps.png")
