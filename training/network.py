"""A reader in torch: the frozen base, a low-rank update to each linear layer, and the head."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from fuzzy_component.encoding.bases import HEADS, LINEAR, Arrays, Base, offset_bias
from fuzzy_component.encoding.clues import CLUES
from fuzzy_component.encoding.learned import AXES, read_out

RANK, HIDDEN, SUBJECT_SIZE = 32, 256, 32
_GAIN = 8.0
"""The head's first weights must grow far larger than an update's, so they are scaled up."""
# Twice as fast as float32 where the processor has it, and far slower where it has not.
_FAST = torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32


class Network(nn.Module):
    def __init__(self, base: Base, arrays: Arrays) -> None:
        super().__init__()
        self.base = base
        self.frozen = {name: torch.tensor(array) for name, array in arrays.items()}
        self.bias = torch.tensor(offset_bias(arrays["offsets"])) if "offsets" in arrays else None
        self.linear = [f"{layer}.{name}" for layer in range(base.layers) for name in LINEAR]
        self.a, self.b = nn.ParameterList(), nn.ParameterList()
        for name in self.linear:
            self.frozen[name] = (self.frozen[name] * self.frozen[f"{name}.scale"]).to(_FAST)
            inputs, outputs = self.frozen[name].shape
            self.a.append(torch.randn(inputs, RANK) / (3 * inputs) ** 0.5)
            self.b.append(torch.zeros(RANK, outputs))
        size = 2 * arrays["words"].shape[1]
        self.hidden = nn.Parameter(torch.randn(size + CLUES, HIDDEN) * 0.03)
        self.hidden.data[size:] /= 4
        self.hidden_bias = nn.Parameter(torch.zeros(HIDDEN))
        self.sets = nn.Parameter(torch.randn(HIDDEN, 3 * len(AXES)) * 0.01)
        self.direct = nn.Parameter(torch.zeros(CLUES, 3 * len(AXES)))
        self.sets_bias = nn.Parameter(torch.tensor([0.0, -0.2, 0.0]).repeat(len(AXES)))
        self.subject = nn.Parameter(torch.zeros(size + CLUES, SUBJECT_SIZE))
        self.subject.data[: size // 2].normal_(std=0.015)

    def head(self) -> dict[str, Tensor]:
        return {
            "hidden": self.hidden * _GAIN,
            "hidden.bias": self.hidden_bias,
            "sets": self.sets,
            "direct": self.direct * _GAIN,
            "sets.bias": self.sets_bias,
            "subject": self.subject * _GAIN,
        }

    def arrays(self) -> Arrays:
        """What a `LearnedReader` needs."""
        found = self.head()
        for name, a, b in zip(self.linear, self.a, self.b, strict=True):
            found |= {f"{name}.a": a, f"{name}.b": b}
        return {name: array.detach().numpy().astype(np.float16) for name, array in found.items()}

    def forward(self, texts: Sequence[Sequence[int]], clues: Tensor) -> tuple[Tensor, ...]:
        """Each text's meaning, shapes and subject. The tokens run as one row, unpadded."""
        order = sorted(range(len(texts)), key=lambda row: len(texts[row]))
        lengths = [len(texts[row]) for row in order]
        runs = [(len(list(same)), length) for length, same in groupby(lengths)]
        ids = torch.tensor([piece for row in order for piece in texts[row]])
        places = torch.cat([torch.arange(length) for length in lengths])
        words = self.frozen["words"][ids] * self.frozen["words.scale"][ids, None]
        states = self._norm("norm", words + self.frozen["places"][places])
        for layer in range(self.base.layers):
            qkv, out, up, down = range(4 * layer, 4 * layer + 4)
            mixed = self._attend(self._linear(qkv, states), runs)
            states = self._norm(f"{layer}.out.norm", states + self._linear(out, mixed))
            wide = functional.gelu(self._linear(up, states))
            states = self._norm(f"{layer}.down.norm", states + self._linear(down, wide))
        owners = torch.tensor(order).repeat_interleave(torch.tensor(lengths))
        empty = torch.zeros(len(texts), states.shape[1])
        meaning = functional.normalize(empty.index_add(0, owners, states))
        first = functional.normalize(empty.index_add(0, owners[places == 0], states[places == 0]))
        return meaning, *read_out(self.head(), meaning, first, clues, torch)

    def _linear(self, k: int, given: Tensor) -> Tensor:
        name, given = self.linear[k], given.to(_FAST)
        plain = torch.addmm(self.frozen[f"{name}.bias"].to(_FAST), given, self.frozen[name])
        return plain.addmm_(given @ self.a[k].to(_FAST), self.b[k].to(_FAST))

    def _norm(self, name: str, states: Tensor) -> Tensor:
        gain, bias = self.frozen[f"{name}.gain"], self.frozen[f"{name}.bias"]
        return functional.layer_norm(states, gain.shape, gain, bias, self.base.epsilon)

    def _attend(self, qkv: Tensor, runs: Sequence[tuple[int, int]]) -> Tensor:
        mixed = []
        for part, (count, length) in zip(qkv.split([n * k for n, k in runs]), runs, strict=True):
            query, key, value = (
                part.float().view(count, length, 3, HEADS, -1).permute(2, 0, 3, 1, 4)
            )
            scores = query @ key.mT / query.shape[-1] ** 0.5
            if self.bias is not None:
                scores = scores + self.bias[:, :length, :length]
            mixed.append((scores.softmax(-1) @ value).transpose(1, 2).flatten(2).flatten(0, 1))
        return torch.cat(mixed)
