"""What a reader learns of words and replies, from labels or from a teacher."""

from __future__ import annotations

import torch
from torch import Tensor
from torch.nn import functional

from fuzzy_component.encoding.tags import Tags, pointed
from training.batches import Batch, Truth
from training.losses import mean
from training.network import Read

_EVEN = 0.15
"""Every word of a finding learns its labels a little, and not only the one that is its anchor."""


def _by_line(batch: Batch, flat: Tensor, lines: Tensor | slice = slice(None)) -> Tensor:
    rows = batch.words[lines].clamp(min=0)
    return flat.index_select(0, rows.flatten()).unflatten(0, rows.shape)


def word_losses(batch: Batch, read: Read, truth: Truth) -> dict[str, Tensor]:
    """The reader chooses each finding's anchor: one of its own words must fire, and no other."""
    anchor = _by_line(batch, read.tags.anchor)
    own = anchor[truth.line].masked_fill(~truth.own, -1e9)
    fired = (functional.softplus(anchor) * batch.said * truth.listed[:, None]).sum()
    shares = (1 - _EVEN) * own.detach().softmax(1) + _EVEN * truth.own / truth.own.sum(1, True)
    tags = Tags(*(_by_line(batch, flat, truth.line) for flat in read.tags))
    wrong = 4 * functional.smooth_l1_loss(
        tags.value, truth.value[:, None].expand_as(tags.value), reduction="none", beta=0.15
    )
    for name in ("stance", "direction", "scale"):
        wrong = wrong - (getattr(tags, name).log_softmax(-1) * getattr(truth, name)[:, None]).sum(
            -1
        )
    asking = (tags.pointers * shares[..., None, None, None]).sum(1)
    missed = functional.binary_cross_entropy_with_logits(
        pointed(asking, tags.pointers), truth.pointed, reduction="none"
    )
    missed = (missed * (batch.words[truth.line] >= 0)[..., None]).sum(1)
    return {
        "anchors": (fired - own.logsumexp(1).sum()) / len(own),
        "findings": (wrong * shares).sum(1).mean()
        + 0.25 * missed[:, 0].mean()
        + missed[:, 1].mean(),
        "denied": _flagged(batch, read.tags.denied, truth.denied),
        "split": _flagged(batch, read.tags.split, truth.split),
        "mentioned": _flagged(batch, read.tags.mentioned, truth.mentioned),
        "reply": _chosen(read.reply, truth.reply),
        "request": _chosen(read.request, truth.request),
    }


def _chosen(logits: Tensor, labels: Tensor) -> Tensor:
    return -(logits.log_softmax(-1) * labels).sum() / labels.sum()


def _flagged(batch: Batch, logits: Tensor, labels: Tensor) -> Tensor:
    wanted, weights = labels.unbind(-1)
    loss = functional.binary_cross_entropy_with_logits(
        _by_line(batch, logits), wanted, reduction="none"
    )
    return mean((loss * batch.said).sum(1), weights[:, 0])


def taught(batch: Batch, teacher: Read) -> Truth:
    """A teacher's reading as labels, for every line."""
    anchors = _by_line(batch, teacher.tags.anchor).sigmoid() * batch.said
    line, word = (anchors > 0.5).nonzero().T
    tags = Tags(*(flat[batch.words[line, word]] for flat in teacher.tags))
    flags = (_by_line(batch, flat).sigmoid() for flat in (teacher.tags.denied, teacher.tags.split))
    replies = ((batch.words >= 0) & ~batch.said).any(1, True)
    return Truth._make(
        [
            torch.ones_like(batch.truth.listed),
            teacher.reply.softmax(-1) * replies,
            teacher.request.softmax(-1) * batch.truth.request.sum(1, True),
            batch.truth.mentioned,
            *(torch.stack([chance, torch.ones_like(chance)], -1) for chance in flags),
            line,
            functional.one_hot(word, anchors.shape[1]).bool(),
            pointed(tags.pointers, _by_line(batch, teacher.tags.pointers, line)).sigmoid(),
            tags.value,
            *(logits.softmax(-1) for logits in (tags.stance, tags.direction, tags.scale)),
        ]
    )
