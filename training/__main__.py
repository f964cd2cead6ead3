"""Train both readers and fit their constants. Run it again to go on from where it stopped."""

from __future__ import annotations

import argparse
import os
import sys
from pathlib import Path

import numpy as np
import torch

from fuzzy_component.encoding.readers import DATA, LARGE, SMALL
from training import calibration, validation
from training.episodes import Corpus
from training.learning import Learner, Recipe
from training.teaching import taught

_TASK = {"intent": 1.0, "axes": 3.0, "opposites": 0.15, "off_topic": 0.6, "anchor": 8.0}
RECIPES = {
    LARGE: Recipe(2475, 6e-4, _TASK | {"topic": 25.0}),
    SMALL: Recipe(2400, 1e-3, _TASK | {"topic": 60.0, "shapes": 20.0, "subject": 10.0}),
}
# Without these, glibc hands every large array back to the system, and a step takes far longer.
_MALLOC = {"MALLOC_MMAP_THRESHOLD_": "4000000000", "MALLOC_TRIM_THRESHOLD_": "8000000000"}


def train(folder: Path, work: Path) -> None:
    corpus = Corpus(folder)
    lines, teacher, lessons = list(corpus.lines()), Learner(LARGE, work), f"stock-{LARGE}"
    # The untrained large reader holds the topic for the large one, which then teaches the small.
    for name, recipe in RECIPES.items():
        learner = Learner(name, work)
        stock = taught(learner.reader(), corpus.general, work / f"stock-{name}")
        learner.resume()
        if learner.step < recipe.steps:
            learner.learn(corpus, taught(teacher.reader(), lines, work / lessons), stock, recipe)
        np.savez(DATA / f"{name}.npz", **learner.network.arrays())
        calibration.start(name, learner.judge)
        teacher, lessons = learner, name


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
    args = parser.parse_args()
    if not _MALLOC.keys() <= os.environ.keys():
        os.execve(sys.executable, sys.orig_argv, os.environ | _MALLOC)
    torch.set_num_threads(args.threads)
    args.work.mkdir(exist_ok=True)
    train(args.training, args.work)
    calibrate(args.training, args.data)
