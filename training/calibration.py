"""Fitting the numbers that go with a reader's weights: its prior, confidence and hand-over."""

from __future__ import annotations

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import torch

from benchmarks.data import FALLBACK, Case, verdict
from fuzzy_component import IntentMatcher, make_measure
from fuzzy_component.classifying.confidence import Bot, Evidence
from fuzzy_component.encoding.learned import AXES
from fuzzy_component.encoding.readers import DATA, ShippedReader, constants
from training.batches import SCALES
from training.episodes import MIXED
from training.losses import Judge

# How far a bot may move each parameter. A refusal must count even where no example refuses.
_SPREADS = [*(0.25 if axis == "refusing" else 2.5 for axis in AXES), 2.5, 1.5, 1.0, 0.5]
_USUAL_FIT = -4.0, -3.0
"""The floor's logit and the penalty's log. People's labels are noisier than the talk's."""
_MOST_LOST = 0.005
"""How much the mean cost of a message may rise by letting the small reader answer."""


class Judged(NamedTuple):
    evidence: Evidence
    right: list[bool]
    """For each intent, and then for none."""
    ranking: list[tuple[str, float]]
    correct: bool


def save(name: str, **changes: Any) -> None:
    file = DATA / f"{name}.json"
    stored = json.loads(file.read_bytes()) if file.is_file() else {}
    lines = (
        f"  {json.dumps(key)}: {json.dumps(value)}" for key, value in (stored | changes).items()
    )
    file.write_text("{\n" + ",\n".join(lines) + "\n}\n")
    constants.cache_clear()


def start(name: str, judge: Judge) -> None:
    """Store what training learnt of a usual bot, with a confidence that is still to be fitted."""
    # An axis that training all but switched off must stay within a bot's reach.
    logits = judge.logits()[MIXED].clamp(-2.5, 3.5)
    mean = [*_rounded(logits), *_USUAL_FIT, *_rounded(judge.sharpness[MIXED, None])]
    save(
        name,
        scales=SCALES,
        prior={"mean": mean, "spread": _SPREADS, "usual": [0.5, 0.6]},
        confidence={"sharpness": [0] * 7, "on_topic": [0] * 19, "sure": 0},
    )


def judged(name: str, bots: Sequence[Case]) -> list[Judged]:
    """What one reader alone makes of every message."""
    measure: Any = make_measure()
    measure.readers = (ShippedReader(name),)
    found = []
    for bot in bots:
        matcher = IntentMatcher.train(bot.examples, measure)
        scorer: Any = matcher._scorer
        for text, right, _ in bot.messages:
            answer = scorer.answer(matcher.reader.read(text)).verdict
            ranking = sorted(zip(matcher.intents, answer.chances, strict=True), key=lambda r: -r[1])
            wanted = [intent in right for intent in (*matcher.intents, FALLBACK)]
            found.append(Judged(answer.evidence, wanted, ranking[:2], verdict(ranking) in right))
    return found


def fit_confidence(found: Sequence[Judged]) -> dict[str, list[float]]:
    """Maximum likelihood for the coefficients of `confidence.chances`."""
    pad = torch.nn.utils.rnn.pad_sequence
    signs = pad([torch.tensor(j.evidence.intents).double() for j in found], True)
    exists = pad([torch.ones(len(j.right) - 1) for j in found], True) > 0
    right = pad([torch.tensor(j.right[:-1]) for j in found], True)
    none = torch.tensor([j.right[-1] for j in found])
    trust, topical = (torch.tensor(np.array([j.evidence[k] for j in found])) for k in (1, 2))
    sizes = {"sharpness": trust.shape[1], "on_topic": topical.shape[1]}
    fitted = {name: torch.zeros(size).double().requires_grad_() for name, size in sizes.items()}
    optimiser = torch.optim.LBFGS(fitted.values(), max_iter=300, line_search_fn="strong_wolfe")

    def on_topic_weights() -> torch.Tensor:
        # Each sign in a message may only speak for it, so that no unusual bot turns one round.
        of_bot, of_message = fitted["on_topic"].tensor_split([1 + len(Bot._fields)])
        return torch.cat([of_bot, torch.nn.functional.softplus(of_message)])

    def loss() -> torch.Tensor:
        logits = (trust @ fitted["sharpness"]).exp()[:, None] * signs
        on_topic = (topical @ on_topic_weights()).sigmoid()
        chance = (logits.masked_fill(~exists, -1e9).softmax(1) * right).sum(1)
        total = -(on_topic * chance + (1 - on_topic) * none + 1e-4).log().sum()
        total = total + 0.01 * sum((values**2).sum() for values in fitted.values())
        optimiser.zero_grad()
        (total / len(found)).backward()
        return total / len(found)

    optimiser.step(loss)
    return {"sharpness": _rounded(fitted["sharpness"]), "on_topic": _rounded(on_topic_weights())}


def sure_from(small: Sequence[Judged], large: Sequence[Judged]) -> float:
    """The least confidence at which the small reader can answer for the large."""
    chances = np.array([j.ranking[0][1] for j in small])
    lost = np.array([_cost(a) - _cost(b) for a, b in zip(small, large, strict=True)])
    levels = np.arange(0.8, 1, 0.01).round(2).tolist()
    return next((at for at in levels if lost[chances >= at].sum() <= _MOST_LOST * len(lost)), 1.0)


def _cost(found: Judged) -> int:
    """A confident error counts twice."""
    return 0 if found.correct else 1 + (found.ranking[0][1] >= 0.8)


def _rounded(values: torch.Tensor) -> list[float]:
    return [round(value, 3) for value in values.tolist()]
