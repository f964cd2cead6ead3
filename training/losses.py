"""What a reader learns: to classify through the ridge solver, on axes that keep their names."""

from __future__ import annotations

import torch
from torch import Tensor, nn
from torch.nn import functional

from fuzzy_component.classifying.confidence import LEAST_SCORE
from fuzzy_component.encoding.learned import AXES
from fuzzy_component.measures import kernel
from fuzzy_component.sets import gaussians
from training.batches import Batch, Bots
from training.network import DEVICE, Read

_SIDES = [AXES.index(axis) for axis in ("approval", "position", "presence")]
_YES_OR_NO = [AXES.index(axis) for axis in ("refusing", "asking")]
_PLAIN_SHAPE = torch.tensor([0.33, 0.2], device=DEVICE)
"""Their width and footprint are held here, or a reader hides other distinctions in these axes."""
_POINTS = torch.tensor(gaussians.POINTS, device=DEVICE)
_REFUSING = 2.2
_STRAYS = 2.5
"""What a stray weighs against a message on topic, of which there are more."""
_NEVER = -1e9


class Judge(nn.Module):
    """The kernel's and the solver's settings for each kind of bot, learnt beside the reader."""

    def __init__(self) -> None:
        super().__init__()
        self.weights = nn.Parameter(torch.zeros(3, len(AXES) + 1))
        self.floor = nn.Parameter(torch.tensor([-3.5, 0.0, -4.0]))
        self.penalty = nn.Parameter(torch.tensor([0.1, 0.5, 0.1]).log())
        self.sharpness = nn.Parameter(torch.tensor([3.0, 1.5, 3.0]).log())
        self.none = nn.Parameter(torch.tensor([-6.5, -12.0, -6.0]))
        self.to(DEVICE)

    def logits(self) -> Tensor:
        """The weights' logits. Refusing weighs the same in every bot, however seldom it sees it."""
        refusing = torch.arange(len(AXES) + 1, device=DEVICE) == AXES.index("refusing")
        return self.weights.masked_fill(refusing, _REFUSING)

    def forward(self, batch: Batch, read: Read) -> dict[str, Tensor]:
        bots = batch.bots
        meaning, shapes, subject = (own[bots.members] for own in read[:3])
        spelt = bots.spelling.float()
        sharp = kernel.sharpened(kernel.topic(meaning @ meaning.mT, spelt @ spelt.mT), torch)
        subjects = kernel.same_subject(subject, subject, torch)
        agreements = torch.cat([_jaccards(shapes), subjects[..., None]], -1)
        settings = zip(self.logits().sigmoid(), self.floor.sigmoid(), strict=True)
        grams = torch.stack([kernel.kernel(sharp, agreements, *own) for own in settings])
        intent, right = self._classified(bots, grams[bots.kind, bots.episode])
        sided = sharp * kernel.tempering(agreements[..., _SIDES], 0.5).prod(-1)
        centres = mean((read.shapes[..., 0] - batch.axes) ** 2, batch.known)
        return {
            "intent": intent,
            "right": right,
            "opposites": _opposites(sided, bots.opposites),
            "axes": centres + 2 * ((read.shapes[:, _YES_OR_NO, 1:] - _PLAIN_SHAPE) ** 2).mean(),
            "off_topic": _off_topic(bots, subjects[bots.episode]),
        }

    def _classified(self, bots: Bots, grams: Tensor) -> tuple[Tensor, Tensor]:
        """The cross-entropy of the bots' messages, and the share that they get right."""
        real, asked = bots.examples >= 0, bots.messages >= 0
        answers = _answers(bots).float()
        own = _between(grams, bots.examples, bots.examples) * (real[:, :, None] & real[:, None])
        ridge = torch.diag_embed(self.penalty[bots.kind, None].exp().expand(real.shape))
        weights, _ = torch.linalg.solve_ex(own + ridge, answers)
        scores = _between(grams, bots.messages, bots.examples) @ weights
        odds = (functional.softplus(scores, beta=60) + LEAST_SCORE).log()
        odds = self.sharpness[bots.kind, None, None].exp() * odds
        odds = odds.masked_fill(answers.sum(1, True) == 0, _NEVER)
        logits = torch.cat([odds, self.none[bots.kind, None, None].expand(*asked.shape, 1)], -1)
        loss = logits.logsumexp(-1) - logits.masked_fill(~bots.right, _NEVER).logsumexp(-1)
        hits = bots.right.gather(-1, logits.argmax(-1, True))[..., 0]
        return _by_bot(loss, asked), _by_bot(hits, asked)


def mean(values: Tensor, weights: Tensor) -> Tensor:
    return (values * weights).sum() / weights.sum().clamp(min=1e-6)


def _by_bot(values: Tensor, counted: Tensor) -> Tensor:
    """The mean in which every bot weighs the same."""
    return ((values * counted).sum(1) / counted.sum(1).clamp(min=1)).mean()


def _answers(bots: Bots) -> Tensor:
    return bots.labels[..., None] == torch.arange(bots.right.shape[-1] - 1, device=DEVICE)


def _between(grams: Tensor, rows: Tensor, columns: Tensor) -> Tensor:
    picked = grams.take_along_dim(rows.clamp(min=0)[:, :, None], 1)
    return picked.take_along_dim(columns.clamp(min=0)[:, None], 2)


def _off_topic(bots: Bots, subjects: Tensor) -> Tensor:
    """A message must share its subject with an example of its intent, and a stray with none."""
    counted = (bots.stray | ~bots.right[..., -1]) & (bots.messages >= 0) & bots.stray.any(1, True)
    own = bots.right[..., :-1].float() @ _answers(bots).float().mT > 0
    own |= bots.stray[..., None] & (bots.examples >= 0)[:, None]
    shared = _between(subjects, bots.messages, bots.examples)
    nearest = (3 * (shared + 1e-6).log()).masked_fill(~own, _NEVER).logsumexp(-1) + 3
    loss = torch.where(
        bots.stray, _STRAYS * functional.softplus(nearest), functional.softplus(-nearest)
    )
    return _by_bot(loss, counted)


def _jaccards(shapes: Tensor) -> Tensor:
    sets = gaussians.memberships(shapes, torch, _POINTS)
    first, second = sets.sum(-1)[:, :, None], sets.sum(-1)[:, None]
    # The sum of the minima, in a form whose gradient takes less memory.
    shared = (first + second - (sets[:, :, None] - sets[:, None]).abs().sum(-1)) / 2
    return gaussians.jaccard(shared, first, second)


def _opposites(grams: Tensor, fours: Tensor) -> Tensor:
    """A claim must be more like its denied opposite than like its denial or its opposite."""
    episodes = torch.arange(len(fours), device=DEVICE)[:, None, None, None]
    alike = grams[episodes, fours[..., None], fours[..., None, :]].clamp(min=1e-4)
    chances = (4 * alike.log() + _NEVER * torch.eye(4, device=DEVICE)).log_softmax(-1)
    return -chances[..., [0, 1, 2, 3], [1, 0, 3, 2]].mean()


def kept_close(batch: Batch, read: Read, teacher: Read) -> dict[str, Tensor]:
    """How far the reader is from its teacher, and a reply from its restatement."""
    real = batch.bots.members >= 0
    ours, theirs = (own.meaning[batch.bots.members] for own in (read, teacher))
    reply, plain = batch.restated.T
    apart = [((own[reply] - own[plain].detach()) ** 2).flatten(1) for own in read[:3]]
    return {
        "topic": mean((ours @ ours.mT - theirs @ theirs.mT) ** 2, real[..., None] & real[:, None]),
        "shapes": ((read.shapes - teacher.shapes) ** 2).mean(),
        "subject": ((read.subject - teacher.subject) ** 2).mean(),
        "restated": apart[0].sum(1).mean() + 6 * apart[1].mean() + 2 * apart[2].mean(),
    }
