"""How many messages one client may send."""

from __future__ import annotations

import ipaddress
import os
import time
from collections import OrderedDict

from sanic.exceptions import SanicException
from sanic.request import Request

from fuzzy_component.errors import InputError
from rasa_bot import metrics

VARIABLE = "RASA_FUZZY_RATE_LIMIT"
_A_MINUTE, _MOST_CLIENTS = 120, 100_000

_spent: OrderedDict[str, tuple[float, float]] = OrderedDict()
"""For each recent client: how much of its allowance it had used, and when."""


def limit() -> int:
    """Messages a minute, or 0 for no limit."""
    given = os.environ.get(VARIABLE, "").strip() or str(_A_MINUTE)
    if not given.isdecimal():
        raise InputError(f"{VARIABLE} must be a number of messages a minute, not '{given}'.")
    return int(given)


def client_of(request: Request) -> str | None:
    """None for a program on this machine. A proxy's word counts only from a private address."""
    peer = ipaddress.ip_address(request.ip or "127.0.0.1")
    named = ",".join(request.headers.getall("X-Forwarded-For", [])).rpartition(",")[2].strip()
    if not (named and peer.is_private):
        return None if peer.is_loopback else _network(str(peer))
    return _network(named)


def _network(address: str) -> str:
    """One IPv6 client has a whole network of addresses."""
    try:
        found = ipaddress.IPv6Address(address)
    except ValueError:
        return address[:64]
    return str(found.ipv4_mapped or ipaddress.ip_network((found, 64), strict=False))


def count(client: str | None) -> None:
    """Refuse the client's message if it is one too many."""
    most, now = limit(), time.monotonic()
    if client is None or not most:
        return
    used, then = _spent.pop(client, (0.0, now))
    used = max(0.0, used - (now - then) * most / 60)
    refused = used + 1 > most
    _spent[client] = used + (not refused), now
    if len(_spent) > _MOST_CLIENTS:
        _spent.popitem(last=False)
    if refused:
        metrics.REFUSALS.inc()
        reason = f"Too many messages: the limit is {most:,} a minute. Please wait a moment."
        raise SanicException(reason, 429, quiet=True)
