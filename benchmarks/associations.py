"""Impressions against people's free associations, and the semantic space on Reuters.

NLTK_DATA=<folder with reuters> python -m benchmarks.associations DATA_FOLDER
"""

from __future__ import annotations

import resource
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Mapping
from pathlib import Path

import numpy as np
from nltk.corpus import reuters

from benchmarks.data import markdown, rows
from fuzzy_component.associations import SemanticSpace, impressions
from fuzzy_component.associations.count_table import default_counts
from fuzzy_component.encoding.bases import BASES
from fuzzy_component.encoding.encoder import Encoder
from fuzzy_component.lexicon import wordnet

LEAST_STRENGTH = 0.1
PRIOR_WEIGHT = 0.04
FRAMES = ("{}", "A lot of {} were blown down in the recent storms")
Method = Callable[[str], list[str]]


def strong_associates(folder: Path) -> dict[str, set[str]]:
    """For each noun, the adjectives that a tenth or more of people gave."""
    found = defaultdict(set)
    for row in rows(folder, "associations/noun_adjective"):
        if float(row["strength"]) >= LEAST_STRENGTH:
            found[row["cue"]].add(row["target"])
    return found


def neighbours() -> dict[str, Method]:
    """The adjectives nearest to a word in MiniLM's space, without and with a frequency prior."""
    encoder, counts = Encoder.from_folder(BASES["small"].fetch()), default_counts()

    def vector(word: str) -> np.ndarray:
        mean = encoder.encode([word])[1][1:-1].mean(axis=0)
        return mean / np.linalg.norm(mean)

    adjectives = [word for word in counts.rows if counts.adjective_frequency(word) >= 25]
    vectors = np.array([vector(word) for word in adjectives])
    prior = np.log([counts.adjective_frequency(word) for word in adjectives])

    def nearest(noun: str, weight: float) -> list[str]:
        best = np.argsort(-(vectors @ vector(noun) + weight * prior))[:6]
        return [adjectives[i] for i in best if adjectives[i] != noun][:5]

    return {
        "MiniLM neighbours": lambda noun: nearest(noun, 0),
        "MiniLM neighbours, frequency prior": lambda noun: nearest(noun, PRIOR_WEIGHT),
    }


def judged(method: Method, gold: Mapping[str, set[str]]) -> list[object]:
    answers = {noun: method(noun) for noun in gold}
    given = [word for answer in answers.values() for word in answer]
    return [
        *(np.mean([bool(gold[n].intersection(answers[n][:top])) for n in gold]) for top in (5, 1)),
        np.mean([not answer for answer in answers.values()]),
        np.mean([word in wordnet.base_forms(word, "a") for word in given]),
    ]


def milliseconds(texts: list[str], method: str) -> list[object]:
    taken = []
    for text in texts:
        start = time.perf_counter()
        impressions(text, method=method)
        taken.append(1000 * (time.perf_counter() - start))
    return list(np.percentile(taken, [50, 99]))


def report_space() -> None:
    texts = [reuters.raw(name) for name in reuters.fileids()]
    start = time.perf_counter()
    space = SemanticSpace.build(texts, 5_000, progress=True)
    seconds = time.perf_counter() - start
    # The whole process's peak, which is why this part runs first. Linux counts it in kB.
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6
    print(
        markdown(
            ["Texts", "Words", "Seconds", "Peak GB"],
            [[len(texts), len(space.words), seconds, peak]],
        )
    )
    found = space.connect("administration", "deposit")
    sides = zip(found.paths, found.granules, strict=True)
    table = [[" > ".join(path), found.steps, ", ".join(granule)] for path, granule in sides]
    print("\n" + markdown(["Path", "Steps", "Granule under the conclusion"], table) + "\n")


def main(folder: Path) -> None:
    report_space()
    gold = strong_associates(folder)
    impressions("a windy theremin")  # A rare word loads every table.
    # Timing comes before accuracy, so that no answer is in a cache.
    times = [
        [method, frame.format("NOUN"), *milliseconds([frame.format(n) for n in nouns], method)]
        for method in ("blend", "paper")
        for frame, nouns in zip(FRAMES, ([*gold][::2], [*gold][1::2]), strict=True)
    ]
    methods: dict[str, Method] = {
        "blend (default)": lambda noun: [each.adjective for each in impressions(noun)],
        "paper": lambda noun: [each.adjective for each in impressions(noun, method="paper")],
        **neighbours(),
    }
    header = [f"Method, {len(gold)} nouns", "Top five", "First", "No answer", "WordNet adjectives"]
    print(markdown(header, [[name, *judged(method, gold)] for name, method in methods.items()]))
    print("\n" + markdown(["Method", "Text", "Median ms", "99th percentile ms"], times))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
