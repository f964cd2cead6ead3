"""One turn of a conversation, on any channel: checked on the way in, and never lost in silence."""

from __future__ import annotations

import hmac
import json
import logging
import os
from collections.abc import Awaitable, Callable
from contextvars import ContextVar
from typing import TYPE_CHECKING, Any

from fuzzy_component.reading.reader import MAX_CHARACTERS
from rasa_bot import metrics, operator

if TYPE_CHECKING:
    from rasa.core.channels.channel import UserMessage

logger = logging.getLogger(__name__)

Handler = Callable[["UserMessage"], Awaitable[Any]]

ACTION_FAILED = (
    "Sorry, I couldn't do that: an action failed, or the action server is not available. "
    "Please try again in a moment."
)
TURN_FAILED = "Sorry, something went wrong on my side. Please try again in a moment."

# Rasa fills in these keys only where they are missing, and actions trust them.
_RASAS_OWN_KEYS = ("model_id", "assistant_id", "is_external", operator.CLIENT_KEY)
_SALT = os.urandom(16)
"""Never stored, so that no tracker leads back to an address."""
_failed_actions: ContextVar[list[str]] = ContextVar("failed_actions")


async def take(
    handle: Handler, message: UserMessage, by_operator: bool = False, client: str | None = None
) -> None:
    """Have `handle` answer the message. If it is refused or the answer fails, tell the sender."""
    text = message.text or ""
    if len(text) > MAX_CHARACTERS:
        notice = (
            f"That message is too long: it has {len(text):,} characters, and the limit is "
            f"{MAX_CHARACTERS:,}. Please shorten it."
        )
    else:
        with metrics.TURNS.time():
            notice = await _failure_of(handle, message, by_operator, client)
        metrics.FAILURES.inc(bool(notice))
    if notice:
        await message.output_channel.send_text_message(message.sender_id, notice)


def _prepare(message: UserMessage, by_operator: bool, client: str | None) -> None:
    claimed = {k: v for k, v in (message.metadata or {}).items() if k not in _RASAS_OWN_KEYS}
    message.metadata = storable(claimed)
    message.text = storable(message.text or "")
    if client:
        message.metadata[operator.CLIENT_KEY] = hmac.new(
            _SALT, client.encode(), "sha256"
        ).hexdigest()[:16]
    if by_operator:
        mark = operator.mark(message.sender_id, message.message_id, message.text)
        message.metadata[operator.MARK_KEY] = mark


def storable(value: Any) -> Any:
    """Without the operator token, or the halves of emoji that break tokenizers and databases."""
    if isinstance(value, dict):
        return {storable(key): storable(each) for key, each in value.items()}
    if isinstance(value, list):
        return [storable(each) for each in value]
    if not isinstance(value, str):
        return value
    text, token = value.encode(errors="replace").decode(), operator.token()
    return text.replace(token, "[operator token]") if token else text


async def _failure_of(
    handle: Handler, message: UserMessage, by_operator: bool, client: str | None
) -> str:
    failed: list[str] = []
    previous = _failed_actions.set(failed)
    try:
        _prepare(message, by_operator, client)
        await handle(message)
    except Exception:
        logger.exception("A message of %s could not be handled.", json.dumps(message.sender_id))
        return TURN_FAILED
    finally:
        _failed_actions.reset(previous)
    return ACTION_FAILED if failed else ""


def _note_failed_action(record: logging.LogRecord) -> bool:
    # Rasa swallows an action's exception and goes on, and this log record is the only trace.
    if record.exc_info and record.funcName == "_run_action":
        _failed_actions.get([]).append(record.getMessage())
    return True


logging.getLogger("rasa.core.processor").addFilter(_note_failed_action)
