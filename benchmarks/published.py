"""The published measures against their papers, people and other implementations.

    python -m benchmarks.published DATA_FOLDER [SECTION ...]

Sections: hedges, words, sentences, intents, surveys, zadeh, nltk, speed. The last two need NLTK's
wordnet.
"""

from __future__ import annotations

import random
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from scipy.stats import mannwhitneyu

from benchmarks.data import examples, markdown, rows
from fuzzy_component import IntentMatcher, degrees, make_measure
from fuzzy_component.lexicon import default_lexicon, wordnet
from fuzzy_component.measures import MEASURES
from fuzzy_component.measures.published.fuzzy_words import FuzzyDictionary
from fuzzy_component.measures.published.terms import words_of
from fuzzy_component.measures.words import WORD_MEASURES
from fuzzy_component.pairs.statistics import agreement, pearson, spearman
from fuzzy_component.pairs.survey import read_answers
from fuzzy_component.reading import Reader
from fuzzy_component.sets.encoders import enhanced_interval, hao_mendel
from fuzzy_component.sets.zadeh import HedgedSet

Table = Iterator[Sequence[object]]
"""A header, then rows."""
PUBLISHED = ("stasis", "fuse", "tfidf")
FALLBACK = 0.3


def _column(table: list[dict[str, str]], name: str) -> np.ndarray:
    return np.array([float(row[name]) for row in table])


def _scores(table: list[dict[str, str]], name: str, **options: Any) -> np.ndarray:
    pairs = [(row["sentence1"], row["sentence2"]) for row in table]
    return np.array(list(make_measure(name, **options).score_pairs(pairs)))


def hedges(folder: Path) -> Table:
    table = rows(folder, "hedge_pairs/pairs")
    people, stasis, fuse = (_column(table, name) for name in ("score", "stasis", "fuse"))
    yield (
        "Scores",
        "r, paper's STASIS",
        "r, paper's FUSE",
        "Pearson, people",
        "Spearman",
        "ICC, single",
        "ICC, average",
    )
    columns = {"paper's STASIS": stasis, "paper's FUSE": fuse}
    columns |= {name: _scores(table, name) for name in PUBLISHED}
    columns["fuse, no hedges"] = _scores(table, "fuse", hedges=False)
    for name, ours in columns.items():
        yield name, pearson(ours, stasis), pearson(ours, fuse), *map(str, agreement(ours, people))
    draws = np.random.default_rng(0).integers(len(table), size=(5000, len(table)))

    def gain(i: Any) -> float:
        with_hedges, without = columns["fuse"][i], columns["fuse, no hedges"][i]
        return pearson(with_hedges, people[i]) - pearson(without, people[i])

    low, high = np.percentile([gain(draw) for draw in draws], [2.5, 97.5])
    yield "gain from hedges", "", "", f"{gain(...):+.3f} ({low:+.3f} to {high:+.3f})", "", "", ""


def words(folder: Path) -> Table:
    simlex = rows(folder, "word_similarity/simlex999")
    table = [*simlex, *({**row, "pos": "RG"} for row in rows(folder, "word_similarity/rg65"))]
    people, kinds = _column(table, "score"), np.array([row["pos"] for row in table])
    groups = [kinds == "RG", kinds != "RG", *(kinds == pos for pos in "NVA")]
    yield (
        "Spearman",
        "RG-65",
        "SimLex-999",
        "nouns",
        "verbs",
        "adjectives",
        "RG-65, unscaled",
        "SimLex-999, unscaled",
    )
    for name, measure in WORD_MEASURES.items():
        scaled, raw = (
            np.array([measure.between(row["word1"], row["word2"], scale) for row in table])
            for scale in (True, False)
        )
        shown = [(scaled, group) for group in groups] + [(raw, group) for group in groups[:2]]
        yield name, *(spearman(ours[group], people[group]) for ours, group in shown)


def sentences(folder: Path) -> Table:
    tables = [rows(folder, "stss/stss131"), rows(folder, "stsb/dev")[::5]]
    yield "Pearson", "STSS-131", "STS-B dev, every fifth"
    variants: list[tuple[str, dict[str, Any]]] = [
        ("tfidf", {}),
        ("fuse", {}),
        ("fuse", {"hedges": False}),
    ]
    for name, options in variants + [("stasis", {"word_measure": word}) for word in WORD_MEASURES]:
        found = (pearson(_scores(t, name, **options), _column(t, "score")) for t in tables)
        yield ", ".join([name, *(f"{key}: {value}" for key, value in options.items())]), *found


def intents(folder: Path) -> Table:
    yield (
        "Bot",
        "Measure",
        "Accuracy",
        "Mean confidence",
        "Off-topic AUROC",
        "Off-topic under 0.3",
        "On-topic under 0.3",
    )
    for bot, train, step in (("clinc150", "train_10", 5), ("sofmattress", "train", 1)):
        asked, foreign = (examples(folder, f"{bot}/{name}") for name in ("test", "oos_test"))
        variants: list[tuple[str, dict[str, Any]]] = [(name, {}) for name in PUBLISHED]
        variants += [("stasis", {"word_measure": "space"})] if step == 1 else []
        for name, options in variants:
            matcher = IntentMatcher.train(
                examples(folder, f"{bot}/{train}"), make_measure(name, **options)
            )
            found = [(matcher.match(text), intent) for text, intent in asked[::step]]
            accuracy = np.mean([match.intent == intent for match, intent in found])
            on = np.array([match.confidence for match, _ in found])
            off = np.array([matcher.match(text).confidence for text, _ in foreign[::step]])
            auroc = mannwhitneyu(on, off).statistic / len(on) / len(off)
            label = ", ".join([name, *options.values()])
            yield (
                bot,
                label,
                accuracy,
                on.mean(),
                auroc,
                np.mean(off < FALLBACK),
                np.mean(on < FALLBACK),
            )


def surveys(folder: Path) -> Table:
    answers = read_answers(folder / "intervals/intervals.tsv", "amount")
    same, gaps, values = 0, [], []
    for row in (table := rows(folder, "intervals/eia_fou")):
        intervals = answers["amount", row["word"].lower()]
        ours = enhanced_interval(intervals)
        found = ours.fuzzy_set
        theirs = [float(value) for key, value in row.items() if key[1:4] == "mf_"]
        same += (ours.shape, ours.used) == (row["shape"], int(row["n_embedded"]))
        gaps.append(np.abs(np.subtract([*found.upper, *found.lower, found.height], theirs)).max())
        values.append((found.value, hao_mendel(intervals).fuzzy_set.value))
    yield "EIA: same shape and answers kept", "Largest gap in a parameter", "r, EIA and HMA values"
    yield f"{same} of {len(table)}", f"{max(gaps):.5f}", pearson(*np.array(values).T)


def zadeh(folder: Path) -> Table:
    yield "Word", "Plain", "Zadeh's very", "Very in fuse", "Very in hybrid"
    dictionary = FuzzyDictionary(default_lexicon())
    for word in ("cold", "hot", "bad", "good"):
        entry = default_lexicon().senses(word)[0]
        shifted = next(iter(dictionary.values(word, dictionary.shifts["very"]).values()))
        squared = HedgedSet(entry.fuzzy_set, ("very",)).value
        yield word, entry.value, squared, shifted, degrees(f"very {word}")[0].value


def nltk_rows(pairs: int) -> Iterator[tuple[str, str, dict[str, float]]]:
    """Sampled synset pairs with NLTK's scores. Half are close kin, as random ones seldom are."""
    from nltk.corpus import wordnet as theirs

    from tools.build_wordnet import synset_counts

    counts, rng = synset_counts(), random.Random(0)
    of_pos = {p: np.flatnonzero(wordnet.array("pos") == p.encode()).tolist() for p in "nvasr"}
    for i in range(pairs):
        pos = rng.choice("nnnnvvvasr")
        first, second = rng.sample(of_pos[pos], 2)
        if i % 2:
            second = first
            for relation in ["hypernym"] * rng.randrange(4) + ["hyponym"] * rng.randrange(4):
                second = rng.choice(wordnet.related(second, relation) or [second])
        a, b = (theirs.synset(wordnet.name(synset)) for synset in (first, second))
        scores = {name: getattr(a, f"{name}_similarity")(b) for name in ("path", "wup", "lch")}
        if pos in "nv" and a.name() != "entity.n.01":
            scores |= {n: getattr(a, f"{n}_similarity")(b, counts) for n in ("res", "jcn", "lin")}
        yield a.name(), b.name(), scores


def nltk(folder: Path) -> Table:
    gaps: dict[str, list[float]] = {}
    for first, second, scores in nltk_rows(10_000):
        for name, theirs in scores.items():
            ours = WORD_MEASURES[name].between_senses(first, second)
            gaps.setdefault(name, []).append(abs(ours - theirs) / max(1, theirs))
    yield "Measure", "Synset pairs", "Largest gap from NLTK"
    yield from ((name, len(found), f"{max(found):.0e}") for name, found in gaps.items())


def speed(folder: Path) -> Table:
    from benchmarks.plain_stasis import PlainStasis

    stored = [text for text, _ in examples(folder, "clinc150/train_10")]
    messages = [text for text, _ in examples(folder, "clinc150/test")][::45]
    plain, reader, rng = PlainStasis(), Reader(), random.Random(0)
    pairs = [(message, rng.choice(stored)) for message in messages]
    split = [[words_of(text, reader) for text in pair] for pair in pairs]
    # The first pass fills NLTK's own cache of synsets, which is in its favour.
    theirs = [plain.score(*pair) for pair in split]
    each = np.mean([_seconds(plain.score, *pair) for pair in split])
    gap = np.abs(np.subtract(theirs, list(make_measure("stasis").score_pairs(pairs)))).max()
    yield "What", "Time", "Note"
    yield "plain NLTK STASIS, one pair", f"{each * 1000:.1f} ms", f"ours differs by {gap:.0e}"
    for name in PUBLISHED:
        matcher = IntentMatcher.train(examples(folder, "clinc150/train_10"), make_measure(name))
        ours = np.mean([_seconds(matcher.match, message) for message in messages])
        times = f"{each * len(stored) / ours:,.0f} times as fast"
        yield f"{name}, a message against {len(stored):,}", f"{ours * 1000:.1f} ms", times
    command = [
        sys.executable,
        "-m",
        "rasa_bot",
        "compare",
        "the soup is very hot",
        "my tea is warm",
    ]
    flags = [f"--measure {name}" for name in MEASURES]
    for flag in flags + [f"--measure fuse --word-measure {name}" for name in ("hso", "lesk")]:
        runs = [_seconds(subprocess.check_output, [*command, *flag.split()]) for _ in range(3)]
        yield f"compare {flag}", f"{np.median(runs):.2f} s", "a new process; median of 3"


def _seconds(function: Any, *arguments: Any) -> float:
    start = time.perf_counter()
    function(*arguments)
    return time.perf_counter() - start


SECTIONS = {f.__name__: f for f in (hedges, words, sentences, intents, surveys, zadeh, nltk, speed)}

if __name__ == "__main__":
    for section in sys.argv[2:] or SECTIONS:
        header, *body = SECTIONS[section](Path(sys.argv[1]))
        print(f"### {section}\n\n{markdown([str(cell) for cell in header], body)}\n", flush=True)
