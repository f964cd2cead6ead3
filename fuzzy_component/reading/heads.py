"""Which units of a clause are graded words, what each is said of, and in which sense."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from fuzzy_component.lexicon import Entry, Lexicon, builtin, english
from fuzzy_component.lexicon.entries import GUESSED, OPINION, VADER
from fuzzy_component.lexicon.shipped import document, phrases, word_class
from fuzzy_component.reading.clauses import Unit
from fuzzy_component.reading.readings import Step

ADJACENT_ONLY = frozenset(phrases(document("hedges")["adjacent_only"]))
_DETERMINERS, _COPULAS = word_class("determiner"), word_class("copula")
_AUXILIARIES, _FILLERS = word_class("auxiliary"), word_class("filler")
_PREPOSITIONS, _NEEDS_SUBJECT = word_class("preposition"), word_class("needs_subject")
_QUIET, _FINITE = word_class("quiet"), word_class("finite")
_ASKED_WITH_HOW = ("quantity", "length", "frequency", "urgency", "distance")
_ARTICLES, _SUPERLATIVES = word_class("article"), word_class("superlative")
_NO_COMPARISON = word_class("wh") | {"there", "here"}
_RATED = (VADER, OPINION)
_BEFORE_VERBS = _AUXILIARIES - {"have", "has", "had"} | {"to", "please", "i", "we", "you"}
_AFTER_VERBS = _DETERMINERS | {"me", "it", "them", "up", "us"}


def text_at(units: Sequence[Unit], i: int) -> str:
    return units[i].text if 0 <= i < len(units) else ""


def is_noun(unit: Unit) -> bool:
    """Whether the unit can name a thing. A word that English lacks probably does."""
    if (
        unit.before
        or unit.after
        or unit.text in _FILLERS
        or unit.text in _COPULAS
        or not unit.text.isalpha()
    ):
        return False
    if unit.senses and unit.classes[:1] != "n":
        return unit.senses[0].pos != "a" and "n" in unit.classes
    return "n" in unit.classes or not unit.classes


def hedges_next(units: Sequence[Unit], i: int) -> bool:
    """Whether a word such as "pretty" or "terribly" grades the next word and not a thing."""
    hedge = units[i].before
    if hedge is None or i + 1 == len(units):
        return False
    if hedge.kind == "negator":
        return all(entry.scale not in ("frequency", "quantity") for entry in units[i].senses)
    following = units[i + 1]
    if hedge.source == GUESSED:
        # "Hideously expensive" grades the price; "beautifully cooked" praises the cooking.
        return following.classes[:1] == "a" and not english.is_participle(following.text)
    if following.before and following.before.kind != "negator":
        return True
    if units[i].senses and english.is_participle(following.text) and following.text[-3:] != "ing":
        # "Badly made" and "well written" hold a verdict; "badly damaged" holds a hedge.
        return any(
            e.listed and (e.approval < 0 or units[i].text != "well") for e in following.senses[:1]
        )
    if not following.senses:
        return following.classes[:1] in ("a", "r") and following.text not in _FILLERS
    # "Awful pain" and "a real problem" hold an adjective; "really hurts" holds a hedge.
    adjective = units[i].classes[:1] == "a" and units[i].text != "much"
    return not (adjective and following.senses[0].pos == "n")


def is_head(units: Sequence[Unit], i: int) -> bool:
    """Whether the unit is used here as a graded word."""
    unit = units[i]
    if not unit.senses or unit.used or hedges_next(units, i):
        return False
    if not unit.senses[0].listed and (
        unit.before or unit.text in _FILLERS or unit.text in _COPULAS
    ):
        return False
    previous, following = text_at(units, i - 1), text_at(units, i + 1)
    hedged = i > 0 and units[i - 1].before is not None
    if unit.text in _NEEDS_SUBJECT:
        start = next((k for k in range(i - 1, -1, -1) if not units[k].before), -1)
        return text_at(units, start) in ("i", "we", "you", "they", "do", "does", "did")
    if unit.senses[0].pos != "a" or unit.senses[0].form == "adverb":
        return True
    if english.is_participle(unit.text) and not unit.senses[0].listed and not hedged:
        return following not in _AFTER_VERBS | {"to"}  # "Trying to top up" is not trying.
    if "v" in unit.classes and not unit.text.endswith(("ed", "ing")):
        asked = previous in _BEFORE_VERBS and text_at(units, i - 2) not in _COPULAS
        if (asked and previous != "to") or (following in _AFTER_VERBS and (asked or i == 0)):
            return False
        if previous == "to" and (following or unit.classes[0] == "v"):
            return False
    if unit.text in _SUPERLATIVES or unit.senses[0].form == "superlative":
        return True
    if "n" in unit.classes and previous in _DETERMINERS - {"that", "this"} and not hedged:
        # "The light is off", "I paid a fine": a noun, unless a noun or adjective follows.
        return i + 1 < len(units) and (units[i + 1].classes[:1] != "f" or following == "and")
    return True


def likened(units: Sequence[Unit], i: int) -> Entry | None:
    """The degree that a comparison implies: "the room is a sauna", "this is like a fridge"."""
    if text_at(units, i - 1) not in _ARTICLES or any(e.listed for e in units[i].senses):
        return None
    link = text_at(units, i - 2 - (i > 1 and units[i - 2].before is not None))
    compares = link == "like" and not units[i - 2].used
    # "Where is a shower?" and "there is a fridge" compare nothing, nor does "is a fridge magnet".
    equates = link in _COPULAS & _FINITE and i > 2 and units[0].text not in _NO_COMPARISON
    compound = i + 1 < len(units) and is_noun(units[i + 1])
    return builtin.implied(units[i].text) if (compares or equates) and not compound else None


def states_a_degree(units: Sequence[Unit], i: int, entry: Entry, steps: Sequence[Step]) -> bool:
    """Whether the word says how much here, unlike those in "my new card" and "a refund"."""
    unit, previous = units[i], text_at(units, i - 1)
    if previous == "how" and entry.pos == "a":
        # "How cold is it?" asks for the degree; "how cold it is" marvels at it.
        if text_at(units, i + 1) in _FINITE or entry.scale in _ASKED_WITH_HOW:
            return False
    if entry.listed and entry.word not in _QUIET:
        return True
    if any(step.hedge.kind != "negator" for step in steps) or (steps and entry.listed):
        return True
    if entry.pos != "a":
        return entry.source in _RATED and abs(entry.approval) > 0.4 and entry.pos == "v"
    attributive = attributive_target(units, i)
    start = min((step.start for step in steps), default=unit.word.start)
    before = [other.text for other in units[max(0, i - 4) : i] if other.word.start <= start]
    linked = not attributive and (len(units) == 1 or not _COPULAS.isdisjoint(before[-2:]))
    if entry.listed:
        return linked
    if english.is_participle(unit.text):
        return abs(entry.approval) >= 0.3 and (linked or entry.source in _RATED)
    # The long tail counts where it is said of something: "it is opaque", not "a virtual card".
    mostly_adjective = unit.classes[:1] in ("a", "") or entry.form != "plain"
    return linked or (mostly_adjective and (abs(entry.approval) >= 0.3 or bool(steps)))


def attributive_target(units: Sequence[Unit], i: int) -> Unit | None:
    """The noun that the adjective at `i` stands before."""
    found = None
    for unit in units[i + 1 : i + 5]:
        if is_noun(unit):
            found = unit
        elif found or not (unit.senses or unit.text == "and"):
            break
    return found


def target_of(units: Sequence[Unit], i: int) -> Unit | None:
    """The noun that the graded word at `i` is said of."""
    pos = units[i].senses[0].pos
    if pos == "a" and (noun := attributive_target(units, i)):
        return noun
    if pos == "v":
        for unit in units[i + 1 : i + 4]:
            if is_noun(unit):
                return unit
            if unit.text not in _DETERMINERS:
                break
    return _subject(units, i)


def _subject(units: Sequence[Unit], i: int) -> Unit | None:
    """The noun that a verb links to the word at `i`: "bed" in "the bed in my room is hard"."""
    first = max(0, i - 12)
    linked = [k for k in range(first, i) if units[k].text in _COPULAS | _AUXILIARIES]
    k = (linked[-1] if linked else i) - 1
    while k >= first and (units[k].text in _FILLERS | _AUXILIARIES or units[k].before):
        k -= 1
    if k < first or not is_noun(units[k]) or (not linked and units[k].classes[:1] == "v"):
        return None
    for j in range(k - 1, max(first, k - 4), -1):
        if units[j].text in _PREPOSITIONS and is_noun(units[j - 1]):
            return units[j - 1]
    return units[k]


def choose_sense(
    units: Sequence[Unit], i: int, target: Unit | None, context: Collection[str], lexicon: Lexicon
) -> Entry | None:
    """The sense that the target names, else the one that the text hints at, else the default."""
    senses = units[i].senses
    usual = [entry for entry in senses if not entry.marked]
    if len(senses) == 1 and usual:
        return senses[0]
    names = {target.text, english.stem(target.text)} if target else set()
    for entry in senses:
        if names & lexicon.scale(entry.scale).cues:
            return entry
    if target and "A" in target.classes and usual and lexicon.scale(usual[0].scale).physical:
        return next((e for e in senses if not lexicon.scale(e.scale).physical), usual[0])
    if not target and usual and not usual[0].listed and "it" not in context:
        return senses[-1]
    hinted = (e for e in senses if not lexicon.scale(e.scale).cues.isdisjoint(context))
    return next(iter(usual), None) if target and usual else next(hinted, next(iter(usual), None))
