"""Compile the adjectives that a language model offers for each common word (suggestions.tsv.gz).

    pip install torch transformers
    python -m tools.build_suggestions

Run `build_counts.py` first: its table says which words are common. The model is 3.4 GB, and the
run takes some minutes on a processor with bfloat16 instructions.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence

import torch
from tqdm import tqdm
from transformers import AutoModelForCausalLM, AutoTokenizer, DynamicCache

from fuzzy_component.associations import corpus, vocabulary
from fuzzy_component.associations.count_table import default_counts
from fuzzy_component.lexicon import english, wordnet

MODEL = "HuggingFaceTB/SmolLM2-1.7B"
PROMPT = """Word association test. For each word, the first adjective that most people think of.

- glacier: cold
- honeycomb: sweet
- skyscraper: tall
- heartache: sad
- buttercup: yellow
- savant: smart
- gaffe: wrong
- catacomb: dark
- courtesy: polite
- racecar: fast
- starvation: hungry
- anvil: heavy
-"""
CUES = 19_000
CLASS_WEIGHTS = {"n": 2.0, "a": 1.5, "v": 0.7}
BATCH = 128
KEPT = 16
LEAST_CHANCE = 0.002
# A likely piece such as " prick" or " slim" is followed one step, to reach "prickly" or "slimy".
FOLLOWED_CHANCE = 0.06


class Oracle:
    """Continues the prompt with many cues in one sequence, each cue blind to the others."""

    def __init__(self) -> None:
        self.tokenizer = AutoTokenizer.from_pretrained(MODEL)
        self._model = AutoModelForCausalLM.from_pretrained(MODEL, dtype=torch.bfloat16).eval()
        self._cache = DynamicCache()
        prompt = self.tokenizer(PROMPT).input_ids
        self._model(torch.tensor([prompt]), past_key_values=self._cache)
        self._prompt_size = len(prompt)
        self._seen: list[tuple[int, ...]] = []

    def forget(self) -> None:
        """Drop all but the prompt."""
        if self._seen:
            self._cache.crop(-len(self._seen))
        self._seen = []

    def chances(self, texts: Sequence[tuple[int, ...]]) -> torch.Tensor:
        """The next piece's probabilities after each text. A shared beginning runs once."""
        beginnings = {text[:size] for text in texts for size in range(1, len(text) + 1)}
        new = sorted(beginnings - set(self._seen))
        self._seen += new
        places = {text: self._prompt_size + i for i, text in enumerate(self._seen)}
        mask = torch.zeros(len(new), self._prompt_size + len(self._seen), dtype=torch.bool)
        mask[:, : self._prompt_size] = True
        for row, text in enumerate(new):
            mask[row, [places[text[:size]] for size in range(1, len(text) + 1)]] = True
        states = self._model.model(
            torch.tensor([[text[-1] for text in new]]),
            position_ids=torch.tensor([[self._prompt_size + len(text) - 1 for text in new]]),
            attention_mask=mask[None, None],
            past_key_values=self._cache,
        ).last_hidden_state[0, [new.index(text) for text in texts]]
        return self._model.lm_head(states).float().softmax(-1)

    def pieces(self, text: str) -> tuple[int, ...]:
        return tuple(self.tokenizer(text).input_ids)


def cues(oracle: Oracle) -> list[str]:
    """The commonest words. Old books lack new things, so the tokenizer has a say too."""

    def commonness(word: str) -> float:
        counts, classes = default_counts(), english.classes(word)
        seen = max(counts.frequency(word), counts.adjective_frequency(word))
        seen += {1: 60, 2: 8}.get(len(oracle.pieces(f" {word}")), 0)
        physical = classes[0] == "n" and "A" not in classes
        return seen * (4 if physical else CLASS_WEIGHTS[classes[0]])

    def is_cue(word: str) -> bool:
        if len(word) < 3 or not word.isalpha() or english.classes(word)[:1] not in CLASS_WEIGHTS:
            return False
        senses = wordnet.synsets(word)
        common = any(word in wordnet.words(sense) for sense in senses)
        # Of names, keep the well-known ones, but no person's: their glosses end in dates.
        named = len(oracle.pieces(f" {word.title()}")) == 1
        named = named and not wordnet.gloss(senses[0]).endswith(")")
        return (common or named) and not vocabulary.is_withheld(word)

    words = filter(is_cue, wordnet.vocabulary())
    return sorted(sorted(words, key=commonness, reverse=True)[:CUES])


def rows(oracle: Oracle, words: Sequence[str]) -> Iterator[tuple[str, str]]:
    whole: dict[int, str] = {}
    halves: dict[int, dict[int, str]] = defaultdict(dict)
    for adjective in sorted(wordnet.vocabulary()):
        if wordnet.base_forms(adjective, "a")[:1] == [adjective] and adjective.isalpha():
            first, *rest = oracle.pieces(f" {adjective}")
            if not rest:
                whole[first] = adjective
            elif len(rest) == 1 and vocabulary.is_adjective(adjective):
                halves[first][rest[0]] = adjective
    (end,), (ending_y,) = oracle.pieces("\n"), oracle.pieces("y")
    unfinished = {
        piece
        for piece, seconds in halves.items()
        if ending_y in seconds or not vocabulary.is_adjective(whole.get(piece, ""))
    }
    for start in tqdm(range(0, len(words), BATCH)):
        batch = words[start : start + BATCH]
        texts = [oracle.pieces(f" {word}:") for word in batch]
        oracle.forget()
        best = oracle.chances(texts).topk(3 * KEPT)
        firsts = [
            dict(zip(*top, strict=True))
            for top in zip(best.indices.tolist(), best.values.tolist(), strict=True)
        ]
        found = [
            {whole[p]: chance for p, chance in first.items() if p in whole} for first in firsts
        ]
        followed = [
            (row, piece)
            for row, first in enumerate(firsts)
            for piece, chance in first.items()
            if chance >= FOLLOWED_CHANCE and piece in unfinished
        ]
        seconds = oracle.chances([(*texts[row], p) for row, p in followed]) if followed else []
        for (row, piece), second in zip(followed, seconds, strict=True):
            endings = halves[piece] | ({end: whole[piece]} if piece in whole else {})
            found[row] |= {a: firsts[row][piece] * float(second[p]) for p, a in endings.items()}
        yield from zip(batch, map(cell, found), strict=True)


def cell(chances: dict[str, float]) -> str:
    """The likeliest adjectives, each with its chance in thousandths."""
    fit = [a for a in chances if chances[a] >= LEAST_CHANCE and not vocabulary.is_withheld(a)]
    best = sorted(fit, key=lambda adjective: -chances[adjective])[:KEPT]
    return " ".join(f"{adjective}:{round(1000 * chances[adjective])}" for adjective in best)


def main() -> None:
    torch.set_grad_enabled(False)
    oracle = Oracle()
    corpus.write_table(vocabulary.DATA / "suggestions.tsv.gz", rows(oracle, cues(oracle)))


if __name__ == "__main__":
    main()
