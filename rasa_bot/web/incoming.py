"""Checks on what a client sends, shared by the channels."""

from __future__ import annotations

from typing import Any

from sanic import response
from sanic.exceptions import InvalidUsage, SanicException
from sanic.request import Request
from sanic.response import HTTPResponse

from rasa_bot import operator
from rasa_bot.web import pace

MAX_BYTES = 64 * 1024
TOO_LARGE = f"That request is too large: the limit is {MAX_BYTES // 1024} KB."
WRONG_TOKEN = "That is not the operator token."
TOKEN_HEADER = "X-Operator-Token"

_LONGEST_SENDER = 255
"""The width of the column in Rasa's SQL tracker store."""


def body_of(request: Request) -> dict[str, Any]:
    if len(request.body) > MAX_BYTES:
        raise SanicException(TOO_LARGE, 413, quiet=True)
    return an_object(request.json, "The request")


def an_object(value: Any, name: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise InvalidUsage(f"{name} must be a JSON object.")
    return value


def text_of(data: dict[str, Any]) -> str:
    if not isinstance(data.get("message"), str):
        raise InvalidUsage('"message" must be a string.')
    return data["message"]


def sender_id(value: Any) -> str:
    sender = str(value) if isinstance(value, str | int) else ""
    if not (0 < len(sender) <= _LONGEST_SENDER and sender.isprintable()):
        raise InvalidUsage(
            f"A sender or session id has 1 to {_LONGEST_SENDER} printable characters."
        )
    return sender


def from_operator(request: Request) -> bool:
    """Whether the request bears the operator token. A wrong one is refused, not overlooked."""
    offered = request.headers.get(TOKEN_HEADER)
    if offered and not operator.is_token(offered):
        raise SanicException(WRONG_TOKEN, 401, quiet=True)
    return bool(offered)


def admitted(request: Request) -> bool:
    """Count a message against its client's limit, and tell whether it is the operator's."""
    if not operator.is_token(request.headers.get(TOKEN_HEADER)):
        pace.count(pace.client_of(request))
    return from_operator(request)


def refusal(request: Request, error: SanicException) -> HTTPResponse:
    reason = TOO_LARGE if error.status_code == 413 else str(error)
    return response.json({"error": reason}, error.status_code)
