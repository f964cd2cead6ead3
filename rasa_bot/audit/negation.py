"""Examples whose opposite the bot would answer in the same way."""

from __future__ import annotations

from collections.abc import Iterator

from fuzzy_component.lexicon import english
from fuzzy_component.lexicon.shipped import word_class
from fuzzy_component.reading import MAX_CHARACTERS, ReadText
from rasa_bot.audit.corpus import Corpus, is_catch_all, shuffled
from rasa_bot.audit.report import Finding

MOST_TRIED = 1_500
_FINITE, _SUBJECTS, _WH = word_class("finite"), word_class("subject"), word_class("wh")
_OBJECTS = word_class("determiner") | {"it", "me", "on", "off", "up", "down"}
_HAVE, _DO = ("have", "has", "had"), ("do", "does", "did")
_SHOWN, _MOST_WORDS = 3, 15


def negate(read: ReadText) -> str | None:
    """The opposite of a plain statement or command. A question or a fragment has none."""
    words = [word for word in read.topic_words if word != "please"]
    asks = "?" in words or not _WH.isdisjoint(words)
    # One "not" can't be trusted to reverse several clauses.
    if asks or not 2 <= len(words) <= _MOST_WORDS or not {",", ".", "-"}.isdisjoint(words[:-1]):
        return None
    if words[0] in _FINITE and (words[:2] != ["do", "not"] or _SUBJECTS.intersection(words[2:3])):
        return None
    if "not" in words[:-1]:
        at = words.index("not")
        helper = at > 0 and words[at - 1] == "do"
        return _sentence([*words[: at - helper], *words[at + 1 :]])
    if (
        "not" in words
        or "no" in words
        or read.denied
        or any(reading.negated for reading in read.readings)
    ):
        return None
    for at, word in enumerate(words[:5]):
        if word in _FINITE and word not in _HAVE + _DO and "to" not in words[:at]:
            return _sentence([*words[: at + 1], "not", *words[at + 1 :]])
        if word in _HAVE and words[at + 1 : at + 2] == ["been"]:
            return _sentence([*words[: at + 1], "not", *words[at + 1 :]])
        follows_subject = at == 1 and words[0] in _SUBJECTS
        commands = at == 0 and words[1] in _OBJECTS and english.stem(word) == word
        if (follows_subject or commands) and "v" in english.classes(word) and word not in _DO:
            base = english.stem(word)
            helper_verb = "do" if base == word else "does" if word.endswith("s") else "did"
            return _sentence([*words[:at], helper_verb, "not", base, *words[at + 1 :]])
    return None


def _sentence(words: list[str]) -> str:
    spaced = (word if word in (".", "!", "'s") else f" {word}" for word in words)
    return "".join(spaced).strip()[:MAX_CHARACTERS]


def blind_to_negation(corpus: Corpus, threshold: float) -> Iterator[Finding]:
    """One finding per intent. A large bot has an even share of each intent's examples tried."""
    share = max(2, MOST_TRIED // len(corpus.rows_of))
    for intent, rows in corpus.rows_of.items():
        if is_catch_all(intent):
            continue
        opposites = {negate(corpus.reads[row]): row for row in shuffled(corpus, rows)}
        tried = [(row, text) for text, row in opposites.items() if text][:share]
        matches = corpus.matcher.match_all(text for _, text in tried)
        stuck = [
            (match.confidence, row, text)
            for (row, text), match in zip(tried, matches, strict=True)
            if match.intent == intent and match.confidence >= threshold
        ]
        if stuck:
            worst = sorted(stuck, reverse=True)[:_SHOWN]
            said = "; ".join(f'"{text}" ({confidence:.0%})' for confidence, _, text in worst)
            message = f"{len(stuck)} of {len(tried)} opposites still read as {intent}: {said}."
            examples = tuple(corpus.examples[row] for _, row, _ in worst)
            yield Finding("negation", message, (intent,), examples)
