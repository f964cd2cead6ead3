"""Pictures for replies, as the JSON that the chat page draws.

Trackers store every picture, so each holds rounded numbers, short labels and a bounded list.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from rasa_sdk import Tracker
    from rasa_sdk.executor import CollectingDispatcher

    from fuzzy_component.lexicon import Scale
    from fuzzy_component.measures.base import Link
    from fuzzy_component.reading import Reading
    from fuzzy_component.sets import FuzzySet

PAGE_CHANNEL = "fuzzy_web"
"""The `input_channel` of messages from the chat page."""
VERSION = 1

Picture = dict[str, Any]

_LABEL_LENGTH = 32
_MOST_SETS, _MOST_WORDS, _MOST_LINKS, _MOST_BARS, _MOST_STEPS = 3, 11, 6, 6, 5


def say(
    dispatcher: CollectingDispatcher,
    tracker: Tracker,
    text: str,
    *pictures: Picture,
    instead: str = "",
    buttons: Sequence[dict[str, str]] = (),
) -> None:
    """Send one reply. The page gets `pictures` under the text; other channels get `instead`."""
    custom = None
    if pictures and tracker.get_latest_input_channel() == PAGE_CHANNEL:
        custom = {"version": VERSION, "pictures": list(pictures)}
    elif instead:
        text = f"{text}\n{instead}"
    dispatcher.utter_message(text=text, json_message=custom, buttons=list(buttons))


def footprints(scale: Scale, sets: Iterable[tuple[str, FuzzySet]]) -> Picture:
    """Labelled type-2 sets on a scale, with an arrow from the first to the last."""
    drawn = [
        [_label(name), *map(_round, (each.value, *each.upper, *each.lower, each.height))]
        for name, each in islice(sets, _MOST_SETS)
    ]
    return {"kind": "footprints", **_axis(scale), "sets": drawn}


def hedge_effect(scale: Scale, reading: Reading) -> Picture:
    """The footprints of a word before and after its hedges, or its one footprint without any."""
    plain = [(reading.word, reading.entry.fuzzy_set.moved(s.before)) for s in reading.steps[:1]]
    return footprints(scale, [*plain, (reading.text, reading.fuzzy_set)])


def words_on_scale(
    scale: Scale, words: Iterable[tuple[str, float]], marked: Iterable[str] = ()
) -> Picture:
    """Words at their values. Those `marked` stand out, and stay when a long list is thinned."""
    chosen, ordered = set(marked), sorted(words, key=lambda word: word[1])
    kept = [word for word in ordered if word[0] in chosen][:_MOST_WORDS]
    others = [word for word in ordered if word[0] not in chosen]
    room = min(_MOST_WORDS - len(kept), len(others))
    kept += [others[i * (len(others) - 1) // max(room - 1, 1)] for i in range(room)]
    drawn = [[_label(word), _round(value), int(word in chosen)] for word, value in kept]
    return {"kind": "scale", **_axis(scale), "words": sorted(drawn, key=lambda word: word[1])}


def alignment(links: Iterable[Link], title: str = "Word alignment") -> Picture:
    """Words of one text joined to their counterparts in the other, by their similarity."""
    drawn = [
        [_label(link.first), _label(link.second), _round(link.similarity)]
        for link in islice(links, _MOST_LINKS)
    ]
    return {"kind": "alignment", "title": _label(title), "links": drawn}


def ranking(title: str, bars: Iterable[tuple[str, float]], percent: bool = False) -> Picture:
    """Labelled bars from 0 to 1, in the order given. `percent` suits confidences."""
    drawn = [[_label(name), _round(value)] for name, value in islice(bars, _MOST_BARS)]
    return {"kind": "ranking", "title": _label(title), "bars": drawn, "percent": int(percent)}


def paths(first: Sequence[str], second: Sequence[str]) -> Picture:
    """Two chains of words. Each starts at its own word, and both end at the one where they meet."""
    return {"kind": "paths", "paths": [_chain(first), _chain(second)]}


def _chain(words: Sequence[str]) -> list[str]:
    if len(words) > _MOST_STEPS:
        words = [*words[: _MOST_STEPS - 2], "…", words[-1]]
    return [_label(word) for word in words]


def _axis(scale: Scale) -> dict[str, Any]:
    return {"title": _label(scale.name), "ends": [_label(end) for end in scale.ends]}


def _label(text: str) -> str:
    return text if len(text) <= _LABEL_LENGTH else f"{text[: _LABEL_LENGTH - 1]}…"


def _round(number: float) -> float:
    return round(float(number), 2)
