"""What a reader says of each word: whether a finding hangs on it, and what that finding is."""

from __future__ import annotations

from typing import Any, NamedTuple

PRESENT, ABSENT, ASKED, WISHED = STANCES = ("present", "absent", "asked", "wished")
DIRECTIONS = (None, "up", "down")
POINTER = 32
_SINGLE = 5
OUTPUTS = _SINGLE + len(STANCES) + len(DIRECTIONS) + 4 * POINTER
"""How many a word has, besides one for each scale."""


class Tags(NamedTuple):
    """Each array has a row for each word. All but `value` are logits."""

    anchor: Any
    """Each finding is carried by one of its words."""
    value: Any
    denied: Any
    split: Any
    """A second request starts here."""
    mentioned: Any
    """It is among the words that a request to a skill is about."""
    stance: Any
    direction: Any
    pointers: Any
    """The query and the key by which an anchor finds its phrase, and those for its target."""
    scale: Any

    @classmethod
    def of(cls, head: Any, states: Any, xp: Any) -> Tags:
        """`xp` is numpy, or torch when the readers are trained through this same function."""
        hidden = rectified(states @ head["word"] + head["word.bias"])
        raw = hidden @ head["tags"] + head["tags.bias"]
        direction, pointers = _SINGLE + len(STANCES), OUTPUTS - 4 * POINTER
        return cls(
            raw[:, 0],
            xp.tanh(raw[:, 1]),
            raw[:, 2],
            raw[:, 3],
            raw[:, 4],
            raw[:, _SINGLE:direction],
            raw[:, direction:pointers],
            raw[:, pointers:OUTPUTS].reshape(len(raw), 2, 2, POINTER),
            raw[:, OUTPUTS:],
        )


def rectified(values: Any) -> Any:
    """For numpy or torch. numpy 1's `clip` takes several times as long."""
    return values * (values > 0)


def pointed(anchor: Any, words: Any) -> Any:
    """From pointers, the logits that each word is in the anchor's phrase, and in its target."""
    return (anchor[..., None, :, 0, :] * words[..., 1, :]).sum(-1) / POINTER**0.5
