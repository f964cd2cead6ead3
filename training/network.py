"""A reader in torch: the frozen base, a low-rank update to each linear layer, and the heads."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from fuzzy_component.encoding.bases import HEADS, LINEAR, Arrays, Base, offset_bias
from fuzzy_component.encoding.clues import CLUES
from fuzzy_component.encoding.learned import AXES, REPLIES, REQUESTS, read_out
from fuzzy_component.encoding.tags import OUTPUTS, Tags
from training.batches import ROW, SCALES, Tokens

RANK, HIDDEN, SUBJECT_SIZE = 32, 256, 32
DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
_GAIN = 8.0
"""The head's first weights must grow far larger than an update's, so they are scaled up."""
# Twice as fast as float32 where the processor has it, and far slower where it has not.
_HALVED = DEVICE.type == "cuda" or torch.cpu._is_avx512_bf16_supported()
_FAST = torch.bfloat16 if _HALVED else torch.float32


class Read(NamedTuple):
    meaning: Tensor
    shapes: Tensor
    subject: Tensor
    reply: Tensor
    request: Tensor
    tags: Tags


class Network(nn.Module):
    def __init__(self, base: Base, arrays: Arrays) -> None:
        super().__init__()
        self.base = base
        self.frozen = {name: torch.tensor(array, device=DEVICE) for name, array in arrays.items()}
        bias = offset_bias(arrays["offsets"])[:, :ROW, :ROW] if "offsets" in arrays else 0.0
        self.bias = torch.tensor(bias, device=DEVICE, dtype=_FAST)
        self.linear = [f"{layer}.{name}" for layer in range(base.layers) for name in LINEAR]
        self.a, self.b = nn.ParameterList(), nn.ParameterList()
        for name in self.linear:
            self.frozen[name] = (self.frozen[name] * self.frozen[f"{name}.scale"]).to(_FAST)
            self.frozen[f"{name}.bias"] = self.frozen[f"{name}.bias"].to(_FAST)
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
        self.reply = nn.Parameter(torch.zeros(HIDDEN, len(REPLIES)))
        self.request = nn.Parameter(torch.zeros(size + CLUES, len(REQUESTS)))
        self.word = nn.Parameter(torch.randn(size, HIDDEN) * 0.04)
        self.word_bias = nn.Parameter(torch.zeros(HIDDEN))
        self.tags = nn.Parameter(torch.randn(HIDDEN, OUTPUTS + len(SCALES)) * 0.01)
        self.tags_bias = nn.Parameter(torch.zeros(OUTPUTS + len(SCALES)))
        self.tags_bias.data[:4] = torch.tensor([-2.0, 0.0, -3.0, -5.0])
        self.to(DEVICE)

    def _head(self) -> dict[str, tuple[Tensor, float]]:
        """Each array of the heads, and the gain that it is used with."""
        return {
            "hidden": (self.hidden, _GAIN),
            "hidden.bias": (self.hidden_bias, 1),
            "sets": (self.sets, 1),
            "direct": (self.direct, _GAIN),
            "sets.bias": (self.sets_bias, 1),
            "subject": (self.subject, _GAIN),
            "reply": (self.reply, _GAIN / 2),
            "request": (self.request, 4 * _GAIN),
            "word": (self.word, 1),
            "word.bias": (self.word_bias, 1),
            "tags": (self.tags, _GAIN / 4),
            "tags.bias": (self.tags_bias, 1),
        }

    def head(self) -> dict[str, Tensor]:
        return {name: array * gain for name, (array, gain) in self._head().items()}

    def _trained(self) -> dict[str, tuple[Tensor, float]]:
        found = self._head()
        for name, a, b in zip(self.linear, self.a, self.b, strict=True):
            found |= {f"{name}.a": (a, 1), f"{name}.b": (b, 1)}
        return found

    def arrays(self) -> Arrays:
        """What a `LearnedReader` needs."""
        return {
            name: (array * gain).detach().cpu().numpy().astype(np.float16)
            for name, (array, gain) in self._trained().items()
        }

    def take(self, arrays: Arrays) -> None:
        for name, (array, gain) in self._trained().items():
            array.data.copy_(torch.tensor(arrays[name]).float() / gain)

    def forward(self, tokens: Tokens, clues: Tensor) -> Read:
        words = self.frozen["words"][tokens.ids] * self.frozen["words.scale"][tokens.ids, None]
        states = [self._norm("norm", words + self.frozen["places"][tokens.places]).flatten(0, 1)]
        together = tokens.owners[:, None, :, None] == tokens.owners[:, None, None]
        bias = torch.where(together, self.bias, -torch.inf)
        for layer in range(self.base.layers):
            qkv, out, up, down = range(4 * layer, 4 * layer + 4)
            parts = self._linear(qkv, states[-1]).view(len(bias), ROW, 3, HEADS, -1)
            query, key, value = parts.permute(2, 0, 3, 1, 4)
            mixed = functional.scaled_dot_product_attention(query, key, value, bias)
            mixed = self._linear(out, mixed.transpose(1, 2).flatten(2).flatten(0, 1))
            mixed = self._norm(f"{layer}.out.norm", states[-1] + mixed)
            wide = self._linear(down, functional.gelu(self._linear(up, mixed)))
            states.append(self._norm(f"{layer}.down.norm", mixed + wide))
        last, inner, head = states[-1], states[self.base.inner], self.head()
        sums = last.new_zeros(len(clues) + 1, last.shape[1])
        meaning = functional.normalize(sums.index_add(0, tokens.owners.flatten(), last)[:-1])
        first = functional.normalize(last.index_select(0, tokens.firsts))
        tags = Tags.of(head, torch.hstack([last, inner]).index_select(0, tokens.starts), torch)
        return Read._make([meaning, *read_out(head, meaning, first, clues, torch), tags])

    def _linear(self, k: int, given: Tensor) -> Tensor:
        name, given = self.linear[k], given.to(_FAST)
        plain = torch.addmm(self.frozen[f"{name}.bias"], given, self.frozen[name])
        return plain.addmm_(given @ self.a[k].to(_FAST), self.b[k].to(_FAST))

    def _norm(self, name: str, states: Tensor) -> Tensor:
        gain, bias = self.frozen[f"{name}.gain"], self.frozen[f"{name}.bias"]
        return functional.layer_norm(states, gain.shape, gain, bias, self.base.epsilon)
