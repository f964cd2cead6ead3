"""The training loop of one reader, which goes on from its last checkpoint."""

from __future__ import annotations

import time
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import torch
from tokenizers import Tokenizer
from torch import Tensor
from torch.utils._pytree import tree_map
from torch.utils.data import DataLoader

from fuzzy_component.encoding.bases import BASES
from fuzzy_component.encoding.encoder import make_tokenizer
from fuzzy_component.encoding.hub import TOKENIZER
from training.batches import ROW, Batch, batch
from training.episodes import Corpus
from training.losses import Judge, kept_close
from training.network import DEVICE, Network
from training.word_losses import taught, word_losses

_WARM_UP, _SAVE_SECONDS = 30, 20


@dataclass(frozen=True)
class Recipe:
    steps: int
    episodes: int
    """In each step."""
    rate: float
    losses: Mapping[str, float]
    """The weight of each loss. One whose name starts with `taught` has the teacher's labels."""


class Learner:
    def __init__(self, name: str, recipe: Recipe, work: Path) -> None:
        torch.manual_seed(0)
        self.name, self._recipe, self._checkpoint = name, recipe, work / f"{name}.pt"
        base = BASES[name]
        folder = base.fetch()
        self.tokenizer: Tokenizer = make_tokenizer((folder / TOKENIZER).read_text("utf-8"))
        self.tokenizer.enable_truncation(ROW)
        self.stock = Network(base, base.load(folder))
        """The reader before any training."""
        self.network, self.judge = Network(base, base.load(folder)), Judge()
        groups = [{"params": part.parameters()} for part in (self.network, self.judge)]
        self._optimiser = torch.optim.AdamW(groups, weight_decay=0.0, betas=(0.9, 0.98), fused=True)
        self._stateful: list[Any] = [self.network, self.judge, self._optimiser]
        self.step = 0
        if self._checkpoint.is_file():
            self.step, *states = torch.load(self._checkpoint, DEVICE)
            for part, state in zip(self._stateful, states, strict=True):
                part.load_state_dict(state)

    def _save(self) -> None:
        states = (part.state_dict() for part in self._stateful)
        torch.save([self.step, *states], self._checkpoint.with_suffix(".partial"))
        self._checkpoint.with_suffix(".partial").replace(self._checkpoint)

    def learn(self, corpus: Corpus, teacher: Learner | None, workers: int) -> None:
        """With no teacher, the reader's own base holds the topic. `workers` make the batches."""
        recipe, seen, saved = self._recipe, defaultdict(list), time.monotonic()
        tokenizers = {own.name: own.tokenizer for own in (self, teacher or self)}
        make = partial(batch, corpus, tokenizers, recipe.episodes)
        seeds: Any = range(self.step, recipe.steps)
        for arrays in DataLoader(seeds, batch_size=None, collate_fn=make, num_workers=workers):
            # Level at first, so that a run can be made longer, and then down to nothing.
            pace = min((self.step + 1) / _WARM_UP, 1, 2 * (1 - self.step / recipe.steps))
            for group, rate in zip(self._optimiser.param_groups, (recipe.rate, 0.02), strict=True):
                group["lr"] = pace * rate
            losses = self._losses(tree_map(partial(torch.asarray, device=DEVICE), arrays), teacher)
            self._optimiser.zero_grad()
            torch.stack([by * losses[name] for name, by in recipe.losses.items()]).sum().backward()
            torch.nn.utils.clip_grad_norm_(self.network.parameters(), 1.0)
            self._optimiser.step()
            self.step += 1
            for name in ("right", *recipe.losses):
                seen[name].append(losses[name].detach())
            if time.monotonic() - saved > _SAVE_SECONDS or self.step == recipe.steps:
                self._save()
                means = (f"{name} {torch.stack(own).mean():.3f}" for name, own in seen.items())
                print(f"{self.name} step {self.step}:", *means, flush=True)
                seen, saved = defaultdict(list), time.monotonic()

    def _losses(self, batch: Batch, teacher: Learner | None) -> dict[str, Tensor]:
        read = self.network(batch.tokens[self.name], batch.clues)
        with torch.no_grad():
            stock = wanted = self.stock(batch.tokens[self.name], batch.clues)
            if teacher:
                wanted = teacher.network(batch.tokens[teacher.name], batch.clues)
        losses = self.judge(batch, read) | kept_close(batch, read, wanted)
        losses["general"] = 1 - (read.meaning * stock.meaning).sum(1)[batch.general].mean()
        if teacher:
            learnt = word_losses(batch, read, taught(batch, wanted))
            losses |= {f"taught {name}": loss for name, loss in learnt.items()}
        return losses | word_losses(batch, read, batch.truth)
