"""Which hedges and negators govern a graded word, and what other negators deny or refuse."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from fuzzy_component.lexicon import Entry, Hedge, english
from fuzzy_component.lexicon.shipped import word_class
from fuzzy_component.reading.clauses import Unit
from fuzzy_component.reading.heads import ADJACENT_ONLY, hedges_next, is_noun, text_at
from fuzzy_component.reading.hedging import Placed

_ARTICLES, _DEFINITE = word_class("article"), word_class("definite")
_COPULAS, _AUXILIARIES = word_class("copula"), word_class("auxiliary")
_FILLERS = word_class("filler")
_RAISING, _WANTING, _WH = word_class("raising"), word_class("wanting"), word_class("wh")
_PREPOSITIONS, _COMPARATIVES = word_class("preposition"), word_class("comparative")
_COUNTERFACTUAL, _REQUEST = word_class("counterfactual"), word_class("request")
_LIGHT = _COPULAS | _AUXILIARIES | _FILLERS | _ARTICLES | {"as", "any", "to", "exactly"}
_BARRIERS = (_WH | _PREPOSITIONS | {"and"}) - {"of", "like", "for"}
_PLACES = ("about", "in", "at")  # "Not in a good mood", "nothing about it was funny".
REACH = 8

DRAWN_OUT = Hedge("drawn-out letters", "intensifier", 0.2)
# "Couldn't be better" is among the strongest intensifiers.
_UNSURPASSED = 0.45
# "Could be better" denies a little less than "not" does.
_WISHFUL = 0.8


def _place(unit: Unit, hedge: Hedge) -> Placed:
    unit.used = True
    if unit.word.stretched and hedge.kind in ("intensifier", "excess"):
        hedge = replace(hedge, strength=(hedge.strength + 0.5) / 2)
    return Placed(hedge, unit.word.start, unit.word.end)


def is_comparative(units: Sequence[Unit], i: int, entry: Entry) -> bool:
    marked = units[i].text in _COMPARATIVES or text_at(units, i - 1) in ("more", "less")
    return entry.form == "comparative" or marked


def is_wished(units: Sequence[Unit], i: int, entry: Entry) -> bool:
    """Whether the word names what the speaker asks for: "make it warmer", "warmer please"."""
    if not is_comparative(units, i, entry) or text_at(units, i + 1) == "than":
        return False
    if text_at(units, i - 1) == "less":  # "Make it less loud" already says that it is loud.
        return False
    before = [unit.text for unit in units[max(0, i - REACH) : i]]
    if _COPULAS & set(before[-4:]) - {"be", "get"}:
        return False
    asks = any(word in _REQUEST or word in ("would like", "can") for word in before)
    return asks or units[-1].text == "please"


def governing(units: Sequence[Unit], i: int, entry: Entry) -> list[Placed]:
    """The hedges and negators of the graded word at `i`, innermost first."""
    head = units[i]
    inner = [Placed(DRAWN_OUT, head.word.start, head.word.end)] if head.word.stretched else []
    found = inner + _following(units, i, entry) + _preceding(units, i, entry)
    # "At all" works on the denial, wherever it stands.
    firm = [placed for placed in found if placed.hedge.kind == "emphasis"]
    found = [placed for placed in found if placed.hedge.kind != "emphasis"]
    negators = [k for k, placed in enumerate(found) if placed.hedge.kind == "negator"]
    if not negators:
        return found + _counterfactual(units, i, entry)
    k = negators[0]
    if _unsurpassed(units, i, entry, found[k].hedge.text):
        praise = Hedge(found[k].hedge.text, "intensifier", _UNSURPASSED)
        return [found[k]._replace(hedge=praise)]
    return found[: k + 1] + firm + found[k + 1 :]


def _following(units: Sequence[Unit], i: int, entry: Entry) -> list[Placed]:
    """Hedges after the word: "cold as hell", and past an object in "I like it a lot"."""
    for k in range(i + 1, min(len(units), i + 5)):
        unit = units[k]
        if unit.used:
            break
        last = k + 1 == len(units) or (units[k + 1].classes[:1] == "f" and not units[k + 1].before)
        if unit.after and unit.after.kind == "negator" and (entry.pos != "n" or not last):
            break
        if unit.after and (last or not unit.before or unit.after.kind == "emphasis"):
            if k == i + 1 or entry.pos != "a" or unit.after.kind == "emphasis" or unit.length > 1:
                return [_place(unit, unit.after)]
        rest = units[k : k + 3]
        if entry.pos != "a" and k + 3 >= len(units) and all(map(_trailing, rest)):
            return [_place(u, hedge) for u in reversed(rest) if (hedge := u.before or u.after)]
        if unit.senses or unit.negator:
            break
    return []


def _trailing(unit: Unit) -> bool:
    """Whether the unit can end a clause as a hedge of its verb: "it hurts really badly"."""
    hedge = unit.before
    if hedge is None or unit.used or hedge.kind not in ("intensifier", "downtoner"):
        return bool(unit.after and unit.after.kind == "intensifier")
    return unit.text not in ADJACENT_ONLY or unit.text in ("much", "bit", "pretty")


def _preceding(units: Sequence[Unit], i: int, entry: Entry) -> list[Placed]:
    found: list[Placed] = []
    adjacent, content = True, 0
    for k in range(i - 1, max(-1, i - 1 - REACH), -1):
        unit, text = units[k], units[k].text
        if unit.before and unit.negator:
            if not unit.used or _shared(units, k, i):
                found.append(_place(unit, unit.before))
            if text in ("nor", "neither") or content:
                break
            adjacent = False
        elif unit.used and not _shared(units, k, i):
            break
        elif unit.used:
            continue
        elif unit.before and not content and _can_hedge(units, k, entry, adjacent):
            found.append(_place(unit, unit.before))
        elif text in _LIGHT or text == "or" or (text in _PLACES and k and units[k - 1].negator):
            adjacent = False
        elif text in _BARRIERS or (text in _DEFINITE and not _reaches_past(units, k)):
            break
        else:
            adjacent = False
            content += 1
    return found


def _shared(units: Sequence[Unit], k: int, i: int) -> bool:
    """Whether "or" carries an earlier word's negator on to this one: "not clean or tidy"."""
    return any(unit.text == "or" for unit in units[max(k, i - 3) : i])


def _can_hedge(units: Sequence[Unit], k: int, entry: Entry, adjacent: bool) -> bool:
    text = units[k].text
    if units[k].senses and units[k].text.endswith("ly") and not hedges_next(units, k):
        return False
    if text == "on the":
        return any(unit.text == "side" for unit in units[k + 2 : k + 4])
    if text == "that":
        return adjacent and any(unit.negator for unit in units[max(0, k - 2) : k])
    if text in ADJACENT_ONLY:
        adjective = units[k].senses and entry.pos == "n"
        return not adjective and (adjacent or (text == "such" and units[k + 1].text in _ARTICLES))
    return adjacent or text != "so" or units[k + 1].negator


def _reaches_past(units: Sequence[Unit], k: int) -> bool:
    """Whether negation passes "the": it does in "not the best", not in "never got my new card"."""
    before = text_at(units, k - 1)
    if english.stem(before) in _RAISING:
        return True
    return (k > 0 and units[k - 1].negator) or before in ("exactly", "really", "quite")


def _unsurpassed(units: Sequence[Unit], i: int, entry: Entry, negator: str) -> bool:
    """Denials that praise or damn: "couldn't be better", "never been so cold"."""
    before = [unit.text for unit in units[max(0, i - 6) : i]]
    unable = negator == "not" and ("could" in before or "can" in before)
    if unable and entry.pos == "v":
        return any(unit.text in ("more", "enough") for unit in units[i + 1 : i + 5])
    if is_comparative(units, i, entry):
        return unable or negator in ("never", "nothing")
    return negator == "never" and not {"so", "such", "this"}.isdisjoint(before[-2:])


def _counterfactual(units: Sequence[Unit], i: int, entry: Entry) -> list[Placed]:
    """ "Could be better" and "I wish it were warmer" say that it is not so now."""
    for k in range(i - 1, max(-1, i - REACH), -1):
        text = units[k].text
        asks = text_at(units, k + 1) in ("you", "i", "we") and text in ("could", "should")
        if text in _COUNTERFACTUAL and not asks:
            linked = any(unit.text in _COPULAS for unit in units[k:i]) or text == "expected"
            if linked and (is_comparative(units, i, entry) or text.startswith("wish")):
                return [_place(units[k], Hedge(text, "negator", _WISHFUL))]
    return []


def denied_and_refused(units: Sequence[Unit]) -> tuple[list[str], bool]:
    """The stems that the clause's negators deny, and whether the speaker turns something down."""
    denied: list[str] = []
    refused = False
    for k, negator in enumerate(units):
        if not negator.negator:
            continue
        opening = [unit.text for unit in units[:k] if unit.text not in ("please", "just")]
        commands = opening == ["do"] and negator.text == "not"
        refuses = commands or text_at(units, k - 1) in ("would rather", "prefer")
        refuses = refuses or opening in (["i", "will"], ["we", "will"], ["let", "us"])
        for j in range(k + 1, min(len(units), k + REACH)):
            unit, stem = units[j], english.stem(units[j].text)
            passive = unit.text == "be" and refuses
            if unit.text in _WH or unit.negator or passive:
                break
            if unit.text in _WANTING and (unit.text != "like" or "would" in opening):
                if unit.text != "going" or text_at(units, j + 1) == "to":
                    refuses = True
                    continue
            if (
                unit.classes[:1] in ("f", "r")
                or unit.before
                or (unit.text in _LIGHT and stem != "get")
            ):
                continue
            # Turning down a thing ("I don't want this plan") denies nothing.
            thing = not commands and is_noun(unit) and units[j - 1].text not in ("to", "not")
            refused = refused or refuses
            if not (refuses and thing) and (refuses or not negator.used):
                denied.append(stem)
            break
    return denied, refused
