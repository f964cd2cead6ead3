"""What a reader learns: to classify through the ridge solver, on axes that keep their names."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from fuzzy_component.encoding.learned import AXES
from fuzzy_component.matching.confidence import LEAST_SCORE
from fuzzy_component.measures import kernel
from fuzzy_component.measures.spelling import Rarity
from fuzzy_component.sets import gaussians
from training.episodes import NONE, Bot, Episode
from training.families import Line

_SIDES = [AXES.index(axis) for axis in ("approval", "position", "presence")]
_YES_OR_NO = [AXES.index(axis) for axis in ("refusing", "asking")]
_PLAIN_SHAPE = torch.tensor([0.33, 0.2])
"""Their width and footprint are held here, or a reader hides other distinctions in these axes."""
_REFUSING = 2.2
_STRAYS = torch.tensor(2.5)
"""What a stray weighs against a message on topic, of which there are more."""
_UNKNOWN = 0.04
"""The pull towards 0 on an axis that a line has no label for."""


class Judge(nn.Module):
    """The kernel's and the solver's settings for each kind of bot, learnt beside the reader."""

    def __init__(self) -> None:
        super().__init__()
        self.weights = nn.Parameter(torch.zeros(3, len(AXES) + 1))
        self.floor = nn.Parameter(torch.tensor([-3.5, 0.0, -4.0]))
        self.penalty = nn.Parameter(torch.tensor([0.1, 0.5, 0.1]).log())
        self.sharpness = nn.Parameter(torch.tensor([3.0, 1.5, 3.0]).log())
        self.none = nn.Parameter(torch.tensor([-6.5, -12.0, -6.0]))

    def logits(self) -> Tensor:
        """The weights' logits. Refusing weighs the same in every bot, however seldom it sees it."""
        return self.weights.index_fill(1, torch.tensor(AXES.index("refusing")), _REFUSING)

    def forward(
        self, episode: Episode, meaning: Tensor, shapes: Tensor, subject: Tensor
    ) -> dict[str, Tensor]:
        lines = episode.lines
        row_of = {line: row for row, line in enumerate(lines)}
        rarity = Rarity.of(line.read.topic_words for line in lines)
        spelt = torch.tensor(
            np.array([rarity.spelling(line.read.topic_words) for line in lines], "f")
        )
        sharp = kernel.sharpened(kernel.topic(meaning @ meaning.T, spelt @ spelt.T), torch)
        subjects = kernel.same_subject(subject, subject, torch)
        agreements = torch.cat([_jaccards(shapes), subjects[..., None]], -1)
        grams = {
            kind: kernel.kernel(
                sharp, agreements, self.logits()[kind].sigmoid(), self.floor[kind].sigmoid()
            )
            for kind in {bot.kind for bot in episode.bots}
        }
        bots = [bot for bot in episode.bots if bot.examples and bot.messages]
        judged = torch.stack([self._classified(bot, grams[bot.kind], row_of) for bot in bots])
        return {
            "intent": judged[:, 0].mean(),
            "right": judged[:, 1].mean(),
            "opposites": _opposites(
                sharp * kernel.tempering(agreements[..., _SIDES], 0.5).prod(-1),
                [[row_of[x] for x in four] for four in episode.opposites],
            ),
            "axes": _named_axes(lines, shapes),
            "off_topic": torch.stack([_off_topic(bot, subjects, row_of) for bot in bots]).mean(),
        }

    def _classified(self, bot: Bot, gram: Tensor, row_of: Mapping[Line, int]) -> Tensor:
        """The cross-entropy of the bot's messages, and the share that it gets right."""
        examples, messages = (
            [row_of[line] for line, _ in part] for part in (bot.examples, bot.messages)
        )
        answers = functional.one_hot(torch.tensor([label for _, label in bot.examples])).float()
        ridge = self.penalty[bot.kind].exp() * torch.eye(len(examples))
        weights = torch.linalg.solve(gram[examples][:, examples] + ridge, answers)
        scores = functional.softplus(gram[messages][:, examples] @ weights, beta=60)
        odds = self.sharpness[bot.kind].exp() * (scores + LEAST_SCORE).log()
        logits = torch.cat([odds, self.none[bot.kind].expand(len(messages), 1)], 1)
        labels = [*range(answers.shape[1]), NONE]
        right = torch.tensor([[label in wanted for label in labels] for _, wanted in bot.messages])
        loss = logits.logsumexp(1) - logits.masked_fill(~right, -1e9).logsumexp(1)
        return torch.stack([loss.mean(), right.gather(1, logits.argmax(1, True)).float().mean()])


def _off_topic(bot: Bot, subjects: Tensor, row_of: Mapping[Line, int]) -> Tensor:
    """A message must share its subject with an example of its intent, and a stray with none."""
    rows = [
        (line, right) for line, right in bot.messages if line in bot.strays or NONE not in right
    ]
    if not bot.strays or not rows:
        return torch.zeros(())
    stray = torch.tensor([line in bot.strays for line, _ in rows])
    own = torch.tensor([[label in right for _, label in bot.examples] for _, right in rows])
    shared = subjects[[row_of[line] for line, _ in rows]][:, [row_of[x] for x, _ in bot.examples]]
    nearest = (3 * (shared + 1e-6).log()).masked_fill(~(own | stray[:, None]), -1e9).logsumexp(1)
    return functional.binary_cross_entropy_with_logits(
        -nearest - 3, stray.float(), pos_weight=_STRAYS
    )


def _jaccards(shapes: Tensor) -> Tensor:
    sets = gaussians.memberships(shapes, torch).transpose(0, 1).contiguous()
    first, second = sets.sum(-1)[:, :, None], sets.sum(-1)[:, None]
    shared = (first + second - torch.cdist(sets, sets, p=1)) / 2
    return gaussians.jaccard(shared, first, second).permute(1, 2, 0)


def _opposites(gram: Tensor, fours: Sequence[Sequence[int]]) -> Tensor:
    """A claim must be more like its denied opposite than like its denial or its opposite."""
    rows = torch.tensor(fours)
    logits = 4 * gram[rows[:, :, None], rows[:, None]].clamp(min=1e-4).log() - 1e9 * torch.eye(4)
    return functional.cross_entropy(logits.flatten(0, 1), torch.tensor([1, 0, 3, 2] * len(fours)))


def _named_axes(lines: Sequence[Line], shapes: Tensor) -> Tensor:
    wanted = torch.tensor([[line.axes.get(axis, 0.0) for axis in AXES] for line in lines])
    known = torch.tensor(
        [[1.0 if axis in line.axes else _UNKNOWN for axis in AXES] for line in lines]
    )
    centres = (known * (shapes[..., 0] - wanted) ** 2).sum() / known.sum()
    return centres + 2 * ((shapes[:, _YES_OR_NO, 1:] - _PLAIN_SHAPE) ** 2).mean()


def topic_drift(meaning: Tensor, teacher: Tensor) -> Tensor:
    """How far the pairwise cosines are from the teacher's."""
    return ((meaning @ meaning.T - teacher @ teacher.T) ** 2).mean()
