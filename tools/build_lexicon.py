"""Compile the lexicon's tables: english, antonyms and graded (fuzzy_component/lexicon/data).

    NLTK_DATA=<folder> python -m tools.build_lexicon <perceptions folder>

NLTK_DATA needs wordnet, omw-1.4, stopwords and opinion_lexicon. The perceptions folder holds
zonination's survey as probability.tsv and quantity.tsv, with the columns phrase, subject, value.
"""

from __future__ import annotations

import ast
import csv
import gzip
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from importlib.resources import files
from pathlib import Path
from typing import Any

import numpy as np
from nltk.corpus import opinion_lexicon, stopwords, wordnet
from scipy.linalg import solve
from tokenizers import Tokenizer
from tqdm import tqdm

from fuzzy_component.encoding.bases import BASES
from fuzzy_component.encoding.encoder import Encoder
from fuzzy_component.lexicon import builtin, shipped
from fuzzy_component.lexicon.entries import GUESS_SPREAD

WORD = re.compile(r"[a-z]+(-[a-z]+)*")
ABSTRACT = "act attribute cognition communication feeling group motive person relation".split()
STRONG = re.compile(
    r"\b(extreme|very|intense|exceed|exception|extraordinar|great|complete|utter|high|"
    r"excess|total|deep|overwhelm|violent|shock|surpass|impossible|beyond|unusually)"
)
WEAK = re.compile(r"\b(slight|somewhat|moderate|mild|rather|fairly|little|tend)")
KIN_SHARE = 0.6
NUMERALS = ("cardinal", "ordinal")
Row = tuple[str, str, float, float, float, str]


def write(name: str, rows: Mapping[str, Iterable[Any]]) -> None:
    def cell(value: Any) -> str:
        return f"{value:.2f}" if isinstance(value, float) else value

    text = "".join("\t".join([key, *map(cell, rows[key])]) + "\n" for key in sorted(rows))
    (shipped.DATA / f"{name}.tsv.gz").write_bytes(gzip.compress(text.encode(), mtime=0))
    shipped.table.cache_clear()


def pos_of(lemma: Any) -> str:
    return lemma.synset().pos().replace("s", "a")


def english() -> dict[str, list[str]]:
    """Each word's parts of speech by frequency and, if it is an irregular form, its base."""
    rows = {}
    for word in filter(WORD.fullmatch, wordnet.all_lemma_names()):
        counts: Counter[str] = Counter()
        lemmas = wordnet.lemmas(word)
        for lemma in lemmas:
            counts[pos_of(lemma)] += lemma.count() + 0.1
        nouns = [lemma.synset().lexname() for lemma in lemmas if pos_of(lemma) == "n"]
        abstract = "A" if nouns and nouns[0].removeprefix("noun.") in ABSTRACT else ""
        rows[word] = ["".join(pos for pos, _ in counts.most_common()) + abstract]
    for pos in "nv":
        for form, bases in wordnet._exception_map[pos].items():
            if WORD.fullmatch(form) and bases[0] in rows and form != bases[0]:
                rows[form] = [rows.get(form, [""])[0], bases[0]]
    closed = shipped.document("grammar")["classes"]
    function = ["determiner", "pronoun", "auxiliary", "preposition", "conjunction", "wh", "finite"]
    extra = "anyone anybody someone somebody everybody nobody else via etc upon cannot".split()
    for word in [*stopwords.words("english"), *extra, *" ".join(map(closed.get, function)).split()]:
        rows[word] = ["f", *rows.get(word, [""])[1:]]
    for name, listed in closed.items():
        for word in listed.split():
            rows.setdefault(word, ["v" if name in ("keep", "stop") else "f"])
    # Names and newer words, which have no class here but must not be taken for typos.
    pieces = Tokenizer.from_file(str(BASES["small"].fetch() / "tokenizer.json")).get_vocab()
    for word in filter(WORD.fullmatch, [*pieces, *shipped.document("grammar")["modern"].split()]):
        rows.setdefault(word, [""])
    return rows


def head(synset: Any) -> Any:
    return synset.similar_tos()[0] if synset.pos() == "s" else synset


def antonyms() -> dict[str, list[str]]:
    """Direct antonyms, and those through a synonym or, for adjectives, a cluster's head."""
    found = defaultdict(set)
    for synset in wordnet.all_synsets():
        direct = head(synset).lemmas()
        for other in {o.synset() for lemma in direct for o in lemma.antonyms()}:
            for word in filter(WORD.fullmatch, synset.lemma_names()):
                for opposite in filter(WORD.fullmatch, other.lemma_names()):
                    if word != opposite:
                        found[word].add(opposite)
                        found[opposite].add(word)
    return {word: [" ".join(sorted(others))] for word, others in found.items()}


def vader() -> dict[str, tuple[float, float]]:
    """Each word's mean rating on [-1, 1], and the spread between its ten raters."""
    rated = {}
    for line in (files("vaderSentiment") / "vader_lexicon.txt").read_text("utf-8").splitlines():
        word, _, _, ratings = line.split("\t")
        if WORD.fullmatch(word) and len(word) > 2:
            marks = np.array(ast.literal_eval(ratings)) / 4
            # The ends of VADER's -4 to 4 are hardly used: its strongest means are near 3.4.
            rated[word] = (float(np.clip(marks.mean() * 1.15, -0.97, 0.97)), marks.std() * 0.7)
    return rated


def perceptions(folder: Path) -> dict[str, Row]:
    """Median and quartiles of the numbers that people give for a word."""
    rows: dict[str, Row] = {}
    for file, scale in (("probability", "likelihood"), ("quantity", "quantity")):
        answers = defaultdict(list)
        with open(folder / f"{file}.tsv", encoding="utf-8") as lines:
            for row in csv.DictReader(lines, delimiter="\t"):
                answers[row["phrase"].lower().removeprefix("we ")].append(float(row["value"]))
        for phrase, numbers in answers.items():
            # Hedged phrases are composed by the reader; the rest have other common uses.
            if re.match("highly|almost c|very|believe|some|fractions", phrase):
                continue
            quartiles = np.percentile(numbers, [25, 50, 75])
            # Counts are read on a log scale whose middle is seven.
            placed = (
                quartiles / 50 - 1 if file == "probability" else np.tanh(np.log(quartiles / 7) / 2)
            )
            spread = max(0.05, (placed[2] - placed[0]) / 2)
            pos = "v" if phrase == "doubt" else "a"
            rows[phrase] = (pos, scale, float(placed[1]), 0.0, float(spread), "p")
    return rows


def regress(x: np.ndarray, known: Mapping[int, float], noise: float) -> np.ndarray:
    """Kernel ridge regression from the rows in `known` to every row."""
    rows, y = list(known), np.array(list(known.values()))
    weights = solve(
        np.exp(x[rows] @ x[rows].T - 1) + noise * np.eye(len(rows)), y - y.mean(), assume_a="pos"
    )
    parts = np.array_split(x, 20)
    return np.concatenate([np.exp(part @ x[rows].T - 1) @ weights for part in parts]) + y.mean()


def describe(words: list[str], senses: Mapping[str, list[Any]]) -> np.ndarray:
    """A unit vector per word, from its own encoding and that of its definitions."""
    encoder = Encoder.from_folder(BASES["small"].fetch())
    rows = []
    for word in tqdm(words, "Encoding"):
        first = senses[word][:2]
        gloss = "; ".join(synset.definition() for synset in first) or word
        kin = [n for s in first for n in [*s.lemma_names()[:4], head(s).lemma_names()[0]]]
        texts = (word, gloss, ", ".join([word, *kin]).replace("_", " "))
        parts = [encoder.encode(text.split())[1][1:-1].mean(0) for text in texts]
        marks = [0.25 * bool(STRONG.search(gloss)), 0.25 * bool(WEAK.search(gloss))]
        rows.append(np.concatenate([*(part / np.linalg.norm(part) for part in parts), marks]))
    return np.array(rows) / np.linalg.norm(rows, axis=1, keepdims=True)


def cluster_scales(approval: Mapping[str, float]) -> dict[Any, tuple[str, float]]:
    """The scale and the pole (1 or -1) of each cluster of adjectives that has an opposite."""
    votes: dict[Any, Counter[tuple[str, float]]] = defaultdict(Counter)
    for word, (entry, *_) in builtin.anchors().items():
        if abs(entry.value) > 0.2 and not entry.marked and entry.pos in ("", "a"):
            for synset in wordnet.synsets(word, "a")[:1]:
                if word in synset.lemma_names():
                    # A satellite of a physical word is often figurative: fiery, torrid.
                    weight = (
                        2 if synset.pos() == "a" else 1 - builtin.scales()[entry.scale].physical
                    )
                    votes[head(synset)][entry.scale, float(np.sign(entry.value))] += weight
    placed = {}
    for synset in wordnet.all_synsets("a"):
        opposite = [o.synset() for lemma in synset.lemmas() for o in lemma.antonyms()]
        if synset.pos() != "a" or not opposite or synset.lemma_names()[0] in NUMERALS:
            continue
        tally = votes[synset] + Counter({(s, -p): n for (s, p), n in votes[opposite[0]].items()})
        if tally and tally.most_common(1)[0][1] >= 2:
            placed[synset] = tally.most_common(1)[0][0]
            continue

        def rank(pole: Any) -> tuple[float, int, str]:
            name = pole.lemma_names()[0]
            return round(approval.get(name, 0.0) * 2), -len(name), pole.name()

        high = max(synset, opposite[0], key=rank)
        name = (high.attributes() or [high])[0].lemma_names()[0].lower()
        # A scale that merely shares a built-in one's name may not share its direction.
        name = high.lemma_names()[0].lower() if name in builtin.scales() else name
        placed[synset] = (name, 1.0 if synset == high else -1.0)
    return placed


def kin_approval(word: str, senses: list[Any], known: Mapping[str, float], prior: float) -> float:
    """The mean approval of a word's synonyms, cluster, derivations and (reversed) antonyms."""
    votes = [(prior, 1.0)]
    for rank, synset in enumerate(senses[:3], 1):
        lemmas = [lemma for lemma in synset.lemmas() if lemma.name() == word]
        kin = [(lemma, 1.0) for lemma in synset.lemmas()]
        kin += [(lemma, 0.7) for lemma in head(synset).lemmas()]
        kin += [(other, 1.0) for lemma in lemmas for other in lemma.derivationally_related_forms()]
        kin += [(other, -0.5) for lemma in head(synset).lemmas() for other in lemma.antonyms()]
        votes += [
            (known[lemma.name()] * np.sign(weight), abs(weight) / rank)
            for lemma, weight in kin
            if lemma.name() in known and lemma.name() != word
        ]
    return sum(value * weight for value, weight in votes) / sum(weight for _, weight in votes)


def graded(classes: Mapping[str, list[str]]) -> dict[str, Row]:
    rated = {word: rating for word, rating in vader().items() if wordnet.synsets(word)}
    poles = {word: 1.0 for word in opinion_lexicon.positive() if WORD.fullmatch(word)}
    poles |= {word: -1.0 for word in opinion_lexicon.negative() if WORD.fullmatch(word)}
    anchors = {w: e[0] for w, e in builtin.anchors().items() if " " not in w and not e[0].marked}
    adjectives = {word for word, row in classes.items() if "a" in row[0]}
    words = sorted({*adjectives, *rated, *poles, *anchors})
    senses = {w: wordnet.synsets(w, "a" if w in adjectives else None) for w in words}
    x, row_of = describe(words, senses), {word: i for i, word in enumerate(words)}

    # Adjectives that people use, yet that neither list of sentiment words holds, are neutral.
    common = (w for w in adjectives if sum(lemma.count() for lemma in wordnet.lemmas(w)) >= 5)
    taught = dict.fromkeys(sorted(common), 0.0) | {w: 0.55 * pole for w, pole in poles.items()}
    taught |= {w: mean for w, (mean, _) in rated.items()}
    taught |= {w: entry.approval for w, entry in anchors.items() if entry.approval}
    guess = regress(x, {row_of[w]: value for w, value in taught.items()}, noise=0.3)
    guess = (1 - KIN_SHARE) * guess + KIN_SHARE * np.array(
        [kin_approval(w, senses[w], taught, guess[row_of[w]]) for w in words]
    )
    sizes = {w: abs(mean) for w, (mean, _) in rated.items() if w in adjectives}
    sizes |= {w: abs(entry.value) for w, entry in anchors.items()}
    strength = regress(x, {row_of[w]: size for w, size in sizes.items()}, noise=0.4)

    approval = {}
    for word, i in row_of.items():
        size = float(np.clip(0.55 + 1.4 * (strength[i] - 0.5), 0.25, 0.93))
        if word in rated:
            approval[word] = (rated[word][0], rated[word][1], "v", size)
        elif word in poles:
            approval[word] = (poles[word] * size * 0.9, GUESS_SPREAD, "o", size)
        else:
            approval[word] = (
                float(guess[i]) if abs(guess[i]) > 0.22 else 0.0,
                GUESS_SPREAD,
                "g",
                size,
            )
    clusters = cluster_scales({word: found[0] for word, found in approval.items()})

    rows: dict[str, Row] = {}
    for word, (liked, spread, source, size) in approval.items():
        kinds = classes.get(word, [""])[0]
        if kinds == "f" or (kinds[:1] == "r" and word.endswith("ly") and word not in adjectives):
            continue
        if word in adjectives:
            places = [clusters[head(s)] for s in senses[word][:3] if head(s) in clusters]
            # The first sense whose pole does not contradict the word's sentiment.
            scales = builtin.scales()
            fitting = (
                (name, pole)
                for name, pole in places
                if name not in scales or scales[name].approval(pole) * liked >= -0.1
            )
            if place := next(fitting, None):
                name, pole = place
                if source == "v" and abs(liked) > 0.2:
                    size = (size + 0.1 + abs(liked)) / 2
                rows[word] = ("a", name, pole * size, liked, float(spread), source)
                continue
        if (source != "g" and abs(liked) >= 0.2) or abs(liked) >= 0.35:
            base = wordnet.morphy(word)
            kind = kinds or classes.get(base, ["a"])[0]
            pos = "a" if word in adjectives or kind[:1] not in ("n", "v") else kind[0]
            rows[word] = (pos, "quality", liked, liked, float(spread), source)
    return rows


def main() -> None:
    classes = english()
    write("english", classes)
    write("antonyms", antonyms())
    write("graded", graded(classes) | perceptions(Path(sys.argv[1])))


if __name__ == "__main__":
    main()
