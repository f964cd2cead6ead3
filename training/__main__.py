"""Train both readers and fit their constants. Run it again to go on from where it stopped."""

from __future__ import annotations

import argparse
import os
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch

from fuzzy_component.encoding.readers import DATA, LARGE, SMALL
from training import calibration, validation
from training.episodes import Corpus
from training.learning import Learner, Recipe

_INTENTS = {"intent": 1.0, "axes": 3.0, "opposites": 0.15, "off_topic": 0.6, "general": 8.0}
_WORDS = {"anchors": 0.15, "findings": 0.12, "denied": 0.1, "split": 0.3, "reply": 0.3}
_WORDS |= {"request": 0.4}
_TASK = _INTENTS | _WORDS | {"restated": 0.5, "mentioned": 0.1}
_TAUGHT = {f"taught {name}": weight for name, weight in _WORDS.items()}
RECIPES = {
    LARGE: Recipe(850, 1, 8e-4, _TASK | {"topic": 25.0}),
    SMALL: Recipe(1000, 1, 1.5e-3, _TASK | _TAUGHT | {"topic": 60, "shapes": 20, "subject": 10}),
}
# Without these, glibc hands every large array back to the system, and a step takes far longer.
_MALLOC = {"MALLOC_MMAP_THRESHOLD_": "4000000000", "MALLOC_TRIM_THRESHOLD_": "8000000000"}


def train(args: argparse.Namespace) -> None:
    corpus, teacher = Corpus(args.training), None
    for name, recipe in RECIPES.items():
        longer = replace(recipe, steps=round(args.longer * recipe.steps), episodes=args.episodes)
        learner = Learner(name, longer, args.work)
        if args.refine and not learner.step:
            learner.network.take(dict(np.load(DATA / f"{name}.npz")))
        learner.learn(corpus, teacher, args.workers)
        np.savez(DATA / f"{name}.npz", **learner.network.arrays())
        calibration.start(name, learner.judge)
        teacher = learner


def calibrate(folder: Path, data: Path) -> None:
    bots = [*validation.written(), *validation.held_out(folder)]
    bots += [*validation.ordinary(data), *validation.graded(data)]
    found = {}
    for name in (LARGE, SMALL):
        fitted = calibration.fit_confidence(calibration.judged(name, bots))
        calibration.save(name, confidence=fitted | {"sure": 0})
        found[name] = calibration.judged(name, bots)
        print(f"{name}: {np.mean([j.correct for j in found[name]]):.3f} right in validation")
    sure = calibration.sure_from(found[SMALL], found[LARGE])
    calibration.save(SMALL, confidence=fitted | {"sure": sure})


if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m training", description=__doc__)
    parser.add_argument("training", type=Path, help="the folder of public training tables")
    parser.add_argument("data", type=Path, help="the benchmarks' folder, for calibration")
    parser.add_argument("--work", type=Path, default=Path(".training"), help="for checkpoints")
    parser.add_argument("--threads", type=int, default=1, help="more only if the machine is idle")
    parser.add_argument("--workers", type=int, default=0, help="8 or more keep a GPU busy")
    parser.add_argument("--refine", action="store_true", help="start from the shipped weights")
    parser.add_argument("--longer", type=float, default=1, help="times as many steps")
    parser.add_argument("--episodes", type=int, default=1, help="in each step; 8 suits a GPU")
    args = parser.parse_args()
    if not _MALLOC.keys() <= os.environ.keys():
        os.execve(sys.executable, sys.orig_argv, os.environ | _MALLOC)
    torch.set_num_threads(args.threads)
    args.work.mkdir(exist_ok=True)
    train(args)
    calibrate(args.training, args.data)
