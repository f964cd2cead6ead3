"""Compile the degrees that nouns imply, such as "sauna": hot (lexicon/data/implied.tsv.gz).

    python -m tools.build_implied

The rows come from the default impressions and the lexicon's scales, so run it after either changes.
"""

from __future__ import annotations

from collections import defaultdict

from fuzzy_component.associations import blend, corpus, vocabulary
from fuzzy_component.associations.count_table import default_counts
from fuzzy_component.associations.keywords import Keyword
from fuzzy_component.lexicon import Entry, builtin, default_lexicon, english, shipped

# Scales on which a thing can be a byword. On others, a noun's impression is no degree of the
# subject: a present is "happy", but "it is a present" says nothing of mood.
SCALES = """temperature size speed brightness loudness weight height price cleanliness wetness
firmness strength sweetness spiciness intelligence crowding""".split()
LEAST_SHARE = 0.5
LEAST_LEAD = 2.5
"""How many times the winning side must outweigh any side that disagrees with it."""
LEAST_VALUE = 0.3
LEAST_PLAIN_SHARE = 0.04

Side = tuple[str, bool]


def senses(adjective: str, noun: str) -> list[Entry]:
    lexicon, physical = default_lexicon(), "A" not in english.classes(noun)
    found = [e for e in lexicon.senses(adjective) if e.word in builtin.anchors() and e.value]
    return [e for e in found if physical or not lexicon.scale(e.scale).physical]


def implied(noun: str) -> Entry | None:
    """The adjective's sense that the noun is a byword for, if its impressions agree on one."""
    shares = blend.evoked_by(Keyword(noun, "n"), default_counts())
    votes: dict[Side, float] = defaultdict(float)
    voters: dict[Side, Entry] = {}
    # "Hot" votes for temperature and for spiciness; the noun's other adjectives settle it.
    for adjective in sorted(shares, key=lambda a: -shares[a]):
        for rank, entry in enumerate(senses(adjective, noun)):
            side = entry.scale, entry.value > 0
            votes[side] += shares[adjective] * (0.85 if rank else 1)
            voters.setdefault(side, entry)
    if not votes:
        return None
    (scale, high), share = max(votes.items(), key=lambda vote: vote[1])
    clear = share >= max(LEAST_SHARE, LEAST_LEAD * votes[scale, not high])
    # "Steep" and "sticky" are on a scale only at times, so its plain word must be there too.
    clear &= shares.get(default_lexicon().scale(scale).ends[high], 0) >= LEAST_PLAIN_SHARE
    entry = voters[scale, high]
    return entry if clear and scale in SCALES and abs(entry.value) >= LEAST_VALUE else None


def can_be_a_byword(word: str) -> bool:
    """A plain noun, and not one that the reader already takes as a degree or a scale."""
    lexicon = default_lexicon()
    plain = english.classes(word).startswith("n") and english.stem(word) == word
    taken = word in builtin.anchors() or word in vocabulary.listed("light")
    names_a_scale = word in lexicon.scales
    return plain and not taken and not names_a_scale


def main() -> None:
    nouns = filter(can_be_a_byword, vocabulary.table("suggestions"))
    entries = {noun: entry for noun in nouns if (entry := implied(noun))}
    rows = [(noun, e.scale, f"{e.value:.2f}", e.word) for noun, e in sorted(entries.items())]
    corpus.write_table(shipped.DATA / "implied.tsv.gz", rows)


if __name__ == "__main__":
    main()
