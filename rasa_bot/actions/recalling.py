"""Which earlier message a question is about, and the reasons that the bot gave for its answer."""

from __future__ import annotations

from fuzzy_component.lexicon import english
from fuzzy_component.lexicon.shipped import document
from fuzzy_component.text.typed import word_parts
from rasa_bot.actions import cues
from rasa_bot.actions.base import Turn
from rasa_bot.actions.conversation import Event, Message
from rasa_bot.wording import cut

_DIGITS = {word: str(value) for word, value in document("numbers")["words"].items()}
_ASKING = cues.words("asking")
_MOST_MESSAGES, _LONGEST_REASON = 20, 240


def message_meant(turn: Turn) -> Message | None:
    """The last message, unless the request shares more words with an earlier one or its answer."""
    asked = _terms(turn.text) - _ASKING

    def shared(message: Message) -> tuple[int, bool]:
        answers = [event.get("text") or "" for event in message.events("bot")]
        said = " ".join([message.text, message.intent, turn.labels.get(message.intent, "")])
        return len(asked & _terms(" ".join([said, *answers]))), message is turn.last_message

    ordinary = [message for message in turn.messages if message.is_ordinary][-_MOST_MESSAGES:]
    return max(reversed(ordinary), key=shared, default=None)


def _terms(text: str) -> set[str]:
    words = [_DIGITS.get(word, word) for word in word_parts(text)]
    return {english.stem(word) for word in words if word.isdigit() or english.classes(word) != "f"}


def reason(utterance: Event) -> str:
    """What an action or a response put under `reason` in its message's `metadata`."""
    own = (utterance.get("metadata") or {}).get("metadata")
    return cut(str(own.get("reason") or ""), _LONGEST_REASON) if isinstance(own, dict) else ""


def question_asked(turn: Turn) -> Event | None:
    """The question that the bot's last answer ended with."""
    for earlier in turn.earlier():
        if earlier.request.is_ordinary or earlier.request.is_payload:
            last = earlier.request.events("bot")[-1:]
            return next((e for e in last if turn.request.form or "?" in (e["text"] or "")), None)
    return None
