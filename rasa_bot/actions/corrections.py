"""Putting a misread message right: a value that it gave, or what the bot did about it."""

from __future__ import annotations

from typing import Any

from rasa_sdk.events import SlotSet, UserUtteranceReverted

from rasa_bot.actions.base import Reply, Turn
from rasa_bot.actions.conversation import (
    REQUESTED_SLOT,
    Event,
    Message,
    is_the_bots_own,
    meaning,
    said_again,
)
from rasa_bot.wording import quote

# Below even odds, the bot asks before it learns.
_LIKELY = 0.5


def gives_a_value(earlier: Message, phrase: str, turn: Turn) -> bool:
    """Whether the correction is of an answer or an entity, and not of an intent."""
    given = {entity["entity"] for entity in earlier.entities}
    facts = (entity for entity in turn.exchange[-1].entities if "presence" not in entity)
    return earlier.filled_a_form or any(
        turn.request.form or e["entity"] in given or e["end"] - e["start"] >= len(phrase)
        for e in facts
    )


def served(misread: Message, intent: str, turn: Turn) -> list[Event]:
    """Events by which the bot forgets its answer to the message, and takes it as `intent`."""
    if intent == misread.intent:
        return []
    stated = turn.exchange[-1].entities
    kept = [e for e in misread.entities if all(e["entity"] != new["entity"] for new in stated)]
    forget = [UserUtteranceReverted()] if turn.request.follows is misread else []
    return [*forget, *said_again(misread.event, **meaning(intent, [*kept, *stated]))]


def with_value(earlier: Message, phrase: str, turn: Turn) -> Reply:
    """`phrase` takes the place of what the earlier message gave. Nothing is learnt from it."""
    correction = turn.exchange[-1]
    if turn.request.form:
        return Reply(f"Thank you: {quote(phrase)}.", then=_answered_again(earlier, phrase, turn))
    # The form's action has run, and must not run twice.
    filled = {name for name in earlier.slots if turn.tracker.get_slot(name) is not None}
    slots = {name: value for name in filled for value in _values(name, phrase, turn)}
    if slots := slots | correction.slots:
        changes = [SlotSet(name, value) for name, value in slots.items()]
        return Reply(f"Thank you. I've changed that to {quote(phrase)}.", then=changes)
    return Reply("I have acted on that already, and can't change it. Please ask me afresh.")


def _answered_again(earlier: Message, phrase: str, turn: Turn) -> list[Event]:
    """The form takes the phrase as it takes any answer, so its validation runs."""
    reopened = []
    if earlier.filled_a_form:
        given = [name for name in earlier.slots if _values(name, phrase, turn)]
        reopened = [SlotSet(name, None) for name in {earlier.asked_for, *given} if name]
        reopened.append(SlotSet(REQUESTED_SLOT, earlier.asked_for))
    match, correction = turn.matcher.match(phrase), turn.exchange[-1]
    clear = match.intent and match.confidence >= _LIKELY and is_the_bots_own(match.intent)
    parsed = meaning(str(match.intent) if clear else earlier.intent, correction.entities)
    return [*reopened, *said_again(correction.event, text=phrase, **parsed)]


def _values(slot: str, phrase: str, turn: Turn) -> list[Any]:
    """What the slot's mappings make of the correction."""
    found = []
    for mapping in ((turn.domain.get("slots") or {}).get(slot) or {}).get("mappings") or ():
        wanted = mapping.get("entity"), mapping.get("role")
        entities = turn.exchange[-1].entities
        found += [phrase] if mapping["type"] == "from_text" else []
        found += [e["value"] for e in entities if (e["entity"], e.get("role")) == wanted]
    return found
