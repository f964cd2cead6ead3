"""Compile WordNet 3.0, with the information content that the shipped word frequencies give it.

Needs NLTK with `wordnet`. Run: python -m tools.build_wordnet
"""

from __future__ import annotations

import io
import zipfile
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from nltk.corpus import wordnet
from nltk.corpus.reader.wordnet import information_content

from fuzzy_component.lexicon import frequencies
from fuzzy_component.lexicon.shipped import DATA
from fuzzy_component.lexicon.wordnet import FORMAT, RELATIONS

POS = "nvar"
# WordNet keeps these between words, not between synsets.
_OF_LEMMAS = {
    "antonym": "antonyms",
    "derivation": "derivationally_related_forms",
    "pertainym": "pertainyms",
}
_OF_SYNSETS = {
    "hypernym": ("hypernyms", "instance_hypernyms"),
    "hyponym": ("hyponyms", "instance_hyponyms"),
    "holonym": ("member_holonyms", "substance_holonyms", "part_holonyms"),
    "meronym": ("member_meronyms", "substance_meronyms", "part_meronyms"),
    "similar": ("similar_tos",),
    "also": ("also_sees",),
    "attribute": ("attributes",),
    "entailment": ("entailments",),
    "cause": ("causes",),
    "verb_group": ("verb_groups",),
}


def ragged(name: str, rows: Sequence[Sequence[int]]) -> dict[str, np.ndarray]:
    return {
        f"{name}_sizes": np.array([len(row) for row in rows], np.uint16),
        name: np.array([item for row in rows for item in row], np.int32),
    }


def lines(texts: Iterable[str]) -> np.ndarray:
    return np.frombuffer("\n".join(texts).encode(), np.uint8)


def related(synset: Any, relation: str) -> list[Any]:
    if relation in _OF_SYNSETS:
        return [other for method in _OF_SYNSETS[relation] for other in getattr(synset, method)()]
    method = _OF_LEMMAS[relation]
    return [other.synset() for lemma in synset.lemmas() for other in getattr(lemma, method)()]


def synset_counts() -> dict[str, dict[int, float]]:
    """Resnik's counts in NLTK's form, by offset with the total at 0, and each from 1.

    NLTK's own `ic` counts an ancestor once for each way up, which takes some past the total.
    """
    counts: dict[str, dict[int, float]] = {pos: defaultdict(lambda: 1.0) for pos in "nv"}
    for word in frequencies.words():
        senses = wordnet.synsets(word)
        for sense in (sense for sense in senses if sense.pos() in counts):
            above = (synset.offset() for synset in sense._shortest_hypernym_paths(False))
            for offset in (0, *above):
                counts[sense.pos()][offset] += frequencies.count(word) / len(senses)
    return counts


def wordnet_arrays() -> dict[str, np.ndarray]:
    # NLTK breaks ties between subsumers by name, so numbering by name keeps its choices.
    synsets = sorted(wordnet.all_synsets(), key=lambda synset: synset.name())
    number = {synset: i for i, synset in enumerate(synsets)}
    counts = synset_counts()
    index = wordnet._lemma_pos_offset_map
    lemmas = sorted(word for word in index if any(index[word].values()))
    senses = [
        [wordnet.synset_from_pos_and_offset(p, at) for p in POS for at in index[word].get(p, [])]
        for word in lemmas
    ]
    above = [
        sorted((number[s], steps) for s, steps in synset._shortest_hypernym_paths(False).items())
        for synset in synsets
    ]
    spans = [
        s.shortest_path_distance(synsets[ancestor]) if steps > 2 else steps
        for s, row in zip(synsets, above, strict=True)
        for ancestor, steps in row
    ]
    arrays = {
        "format": np.array(FORMAT),
        "names": lines(synset.name() for synset in synsets),
        "pos": np.array([synset.pos() for synset in synsets], "S1"),
        "members": lines(" ".join(synset.lemma_names()) for synset in synsets),
        "glosses": lines(synset.definition() for synset in synsets),
        "examples": lines("\t".join(synset.examples()) for synset in synsets),
        "min_depth": np.array([synset.min_depth() for synset in synsets], np.int8),
        "max_depth": np.array([synset.max_depth() for synset in synsets], np.int8),
        "information": np.array(
            [information_content(s, counts) if s.pos() in "nv" else np.nan for s in synsets]
        ),
        "lemmas": lines(lemmas),
        "irregular": lines(
            f"{pos}{form}\t{' '.join(bases)}"
            for pos in POS
            for form, bases in sorted(wordnet._exception_map[pos].items())
        ),
        **ragged("senses", [[number[synset] for synset in row] for row in senses]),
        **ragged("above", [[synset for synset, _ in row] for row in above]),
        "steps": np.array([steps for row in above for _, steps in row], np.int8),
        "spans": np.array(spans, np.int8),
    }
    for relation in RELATIONS:
        rows = [sorted({number[other] for other in related(s, relation)}) for s in synsets]
        arrays |= ragged(relation, rows)
    return arrays


def main() -> None:
    arrays = wordnet_arrays()
    # Written by hand rather than by np.savez, whose time stamps would change every build.
    with zipfile.ZipFile(DATA / "wordnet.npz", "w") as archive:
        for name, array in arrays.items():
            file = io.BytesIO()
            np.save(file, array)
            member = zipfile.ZipInfo(f"{name}.npy")
            archive.writestr(member, file.getvalue(), zipfile.ZIP_DEFLATED, 9)


if __name__ == "__main__":
    main()
