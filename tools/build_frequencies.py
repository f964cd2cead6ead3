"""Count how common each word is.

    NLTK_DATA=<folder> python -m tools.build_frequencies

NLTK_DATA needs movie_reviews, masc_tagged and framenet_v17. Run `tools.build_wordnet` afterwards.
"""

from __future__ import annotations

import re
from collections import Counter

from fuzzy_component.associations.corpus import write_table
from fuzzy_component.lexicon import default_lexicon
from fuzzy_component.lexicon.frequencies import PER
from fuzzy_component.lexicon.shipped import DATA
from fuzzy_component.text.tokeniser import Tokeniser
from tools import open_texts

_SENTENCE_END = re.compile(r"(?<=[.?!])\s+")


def main() -> None:
    tokeniser, sentences = Tokeniser(default_lexicon()), 0
    uses: Counter[str] = Counter()
    holding: Counter[str] = Counter()
    for text in open_texts.modern():
        for sentence in _SENTENCE_END.split(text):
            words = [word.text for word in tokeniser.split(sentence) if word.text[0].isalnum()]
            uses.update(words)
            holding.update(set(words))
            sentences += bool(words)
    print(f"{uses.total():,} words in {sentences:,} sentences")
    share = PER / uses.total()
    counted = {word: (uses[word] * share, holding[word] * share) for word in sorted(uses)}
    rows = {"": (PER, sentences * share)} | counted
    kept = ((word, f"{round(n)}\t{round(held)}") for word, (n, held) in rows.items() if round(n))
    write_table(DATA / "frequencies.tsv.gz", kept)


if __name__ == "__main__":
    main()
