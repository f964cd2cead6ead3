"""The training loop of one reader, which goes on from its last checkpoint."""

from __future__ import annotations

import random
import time
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor

from fuzzy_component.encoding.bases import BASES
from fuzzy_component.encoding.encoder import make_tokenizer
from fuzzy_component.encoding.hub import TOKENIZER
from fuzzy_component.encoding.learned import Encoded, LearnedReader
from training.episodes import Corpus, Episode
from training.families import Line
from training.losses import Judge, topic_drift
from training.network import Network

_WARM_UP, _SAVE_EVERY = 30, 25

Readings = Mapping[Line, Encoded]


@dataclass(frozen=True)
class Recipe:
    steps: int
    rate: float
    losses: Mapping[str, float]
    """The weight of each loss. `shapes` and `subject` are squared distances from the teacher's."""


class Learner:
    def __init__(self, name: str, work: Path) -> None:
        torch.manual_seed(0)
        self.base, self._checkpoint = BASES[name], work / f"{name}.pt"
        self._folder = self.base.fetch()
        self._tokenizer = make_tokenizer((self._folder / TOKENIZER).read_text("utf-8"))
        self.network, self.judge = Network(self.base, self.base.load(self._folder)), Judge()
        groups = [{"params": part.parameters()} for part in (self.network, self.judge)]
        self._optimiser = torch.optim.AdamW(groups, weight_decay=0.0, betas=(0.9, 0.98), fused=True)
        self._stateful: list[Any] = [self.network, self.judge, self._optimiser]
        self.step = 0

    def reader(self) -> LearnedReader:
        """The reader as it stands, in the form that users run."""
        return LearnedReader(self.base, self._folder, self.network.arrays())

    def resume(self) -> None:
        if self._checkpoint.is_file():
            self.step, *states = torch.load(self._checkpoint)
            for part, state in zip(self._stateful, states, strict=True):
                part.load_state_dict(state)

    def _save(self) -> None:
        states = (part.state_dict() for part in self._stateful)
        torch.save([self.step, *states], self._checkpoint.with_suffix(".partial"))
        self._checkpoint.with_suffix(".partial").replace(self._checkpoint)

    def learn(self, corpus: Corpus, teacher: Readings, stock: Readings, recipe: Recipe) -> None:
        """`stock` is how this reader read the general lines before any training."""
        seen, started = defaultdict(list), time.monotonic()
        while self.step < recipe.steps:
            # Level at first, so that a run can be made longer, and then down to nothing.
            pace = min((self.step + 1) / _WARM_UP, 1, 2 * (1 - self.step / recipe.steps))
            for group, rate in zip(self._optimiser.param_groups, (recipe.rate, 0.02), strict=True):
                group["lr"] = pace * rate
            losses = self._losses(corpus.episode(random.Random(self.step)), teacher, stock)
            self._optimiser.zero_grad()
            torch.stack([by * losses[name] for name, by in recipe.losses.items()]).sum().backward()
            torch.nn.utils.clip_grad_norm_(self.network.parameters(), 1.0)
            self._optimiser.step()
            self.step += 1
            for name, loss in losses.items():
                seen[name].append(loss.item())
            if self.step % _SAVE_EVERY == 0 or self.step == recipe.steps:
                self._save()
                means = " ".join(f"{name} {np.mean(seen.pop(name)):.4f}" for name in losses)
                print(f"step {self.step} {time.monotonic() - started:.0f}s {means}", flush=True)

    def _losses(self, episode: Episode, teacher: Readings, stock: Readings) -> dict[str, Tensor]:
        lines = episode.lines
        ids = [self._tokenizer.encode(line.heard.words, is_pretokenized=True).ids for line in lines]
        meaning, shapes, subject = self.network(
            ids, torch.tensor([line.heard.clues for line in lines])
        )
        wanted = [torch.tensor(np.array([teacher[x][k] for x in lines], "f")) for k in range(3)]
        anchors = torch.tensor(np.array([stock[line].meaning for line in episode.general], "f"))
        own = len(lines) - len(anchors)
        return self.judge(episode, meaning, shapes, subject) | {
            "topic": topic_drift(meaning[:own], wanted[0][:own]),
            "anchor": 1 - (meaning[own:] * anchors).sum(1).mean(),
            "shapes": ((shapes - wanted[1]) ** 2).mean(),
            "subject": ((subject - wanted[2]) ** 2).mean(),
        }
