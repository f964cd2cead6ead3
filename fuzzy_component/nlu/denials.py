"""Keeping what a user denies out of slots, whichever extractor found it."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from rasa.shared.nlu.constants import ENTITIES
from rasa.shared.nlu.training_data.message import Message

from fuzzy_component.findings import Findings
from fuzzy_component.lexicon import default_lexicon
from fuzzy_component.text.typed import word_parts

DENIED = "denied"


def mark_denied(message: Message, find: Callable[[], Findings]) -> None:
    """A slot's mapping takes only entities of its own role, so a denied one gets another."""
    entities = [e for e in message.get(ENTITIES, []) if "start" in e and "presence" not in e]
    words = find().denied if entities else []
    for entity in entities:
        denied = any(entity["start"] < word.end and word.start < entity["end"] for word in words)
        if denied and DENIED not in entity and not _holds_its_negator(entity, message):
            entity |= {"denied_role": entity["role"]} if "role" in entity else {}
            entity |= {DENIED: True, "role": DENIED}


def _holds_its_negator(entity: dict[str, Any], message: Message) -> bool:
    """The value of "not urgent" or "gluten-free" already says so."""
    said = word_parts(message.get("text")[entity["start"] : entity["end"]])
    hedges = default_lexicon().hedges_before
    return any(
        word in ("free", "non") or (word in hedges and hedges[word].kind == "negator")
        for word in said
    )
