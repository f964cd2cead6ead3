"""Proof that a message comes from the bot's operator.

A channel that has checked the operator token signs the message, and an action checks the
signature. The token itself never travels with the message, whose metadata ends up in trackers.
"""

from __future__ import annotations

import hmac
import json
import os
from collections.abc import Mapping
from typing import Any

from fuzzy_component.errors import InputError

TOKEN_VARIABLE = "RASA_FUZZY_OPERATOR_TOKEN"
MARK_KEY = "fuzzy_operator"
"""The key of the signature in a message's metadata."""
CLIENT_KEY = "fuzzy_client"
"""And that of a stranger's pseudonym, which is the same whichever sender id they choose."""
SHORTEST_TOKEN = 16
"""Whoever reads a mark in a tracker could find a short token by trying them all."""
_MARK_VERSION = "1"


def token() -> str:
    """The operator token, or an empty string if none is set."""
    value = os.environ.get(TOKEN_VARIABLE, "").strip()
    # ASCII, because it has to pass through an HTTP header.
    if value and not (len(value) >= SHORTEST_TOKEN and value.isascii() and value.isprintable()):
        raise InputError(
            f"{TOKEN_VARIABLE} needs at least {SHORTEST_TOKEN} characters, all of them ASCII. "
            "`openssl rand -hex 24` makes a good one."
        )
    return value


def is_token(offered: object) -> bool:
    return bool(token()) and _same(offered, token())


def mark(sender_id: str, message_id: str, text: str) -> str:
    """The signature of one message. Rasa picks `message_id` at random, so it can't be replayed."""
    signed = json.dumps([_MARK_VERSION, sender_id, message_id, text]).encode()
    return f"{_MARK_VERSION}.{hmac.new(token().encode(), signed, 'sha256').hexdigest()}"


def is_operator(sender_id: str, user_event: Mapping[str, Any]) -> bool:
    """Whether the operator sent this `user` event of a tracker, in this conversation."""
    metadata = user_event.get("metadata")
    message_id, text = user_event.get("message_id"), user_event.get("text")
    if not (isinstance(metadata, Mapping) and message_id and text and token()):
        return False
    return _same(metadata.get(MARK_KEY), mark(sender_id, message_id, text))


def _same(offered: object, expected: str) -> bool:
    return isinstance(offered, str) and offered.isascii() and hmac.compare_digest(offered, expected)
