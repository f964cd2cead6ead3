"""Where the server listens, and which sites a browser may call it from."""

from __future__ import annotations

import ipaddress
import os
import re
import socket
from collections.abc import Iterable
from dataclasses import dataclass
from urllib.parse import urlsplit

from fuzzy_component.errors import InputError

ANY = "*"
_ORIGIN = re.compile(r"(https?)://([a-z0-9._-]+|\[[0-9a-f:]+\])(?::(\d{1,5}))?/?")
_DEFAULT_PORTS = {"http": "80", "https": "443"}


@dataclass(frozen=True)
class OriginPolicy:
    listed: frozenset[str]
    loopback_only: bool

    def lists(self, origin: str) -> bool:
        return origin in self.listed or ANY in self.listed

    def allows(self, origin: str, host: str) -> bool:
        """Whether a page at `origin` may call this server, which it addressed as `host`."""
        if self.lists(origin):
            return True
        if not _ORIGIN.fullmatch(origin) or origin.partition("://")[2] != host.lower():
            return False
        # A stranger can point a name of their own at 127.0.0.1, and so look like our own origin.
        return not self.loopback_only or is_loopback(urlsplit(origin).hostname or "")


def parse_origins(texts: Iterable[str]) -> frozenset[str]:
    """Origins as browsers spell them: in lower case, without a default port or a final slash."""
    return frozenset(text if text == ANY else _origin(text) for text in texts)


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def bound(host: str, port: int) -> socket.socket:
    """A socket that holds the port, but refuses callers until the server listens on it."""
    if not host:
        raise InputError("--host is empty. Give 0.0.0.0 to listen on every address.")
    sock = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET)
    if os.name == "posix":  # Lets a restart take the port at once. On Windows it would share it.
        sock.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        sock.bind((host, port))
    except (OSError, OverflowError) as error:
        sock.close()
        raise InputError(
            f"Can't listen on {host} port {port}: {error}. Choose another with --port or --host."
        ) from error
    return sock


def url_of(sock: socket.socket) -> str:
    host, port = sock.getsockname()[:2]
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _origin(text: str) -> str:
    found = _ORIGIN.fullmatch(text.strip().lower())
    if not found:
        raise InputError(
            f"'{text}' is not an origin. Give a scheme and a host, with no path, such as "
            "https://www.example.com or http://localhost:3000."
        )
    scheme, host, port = found.groups()
    return f"{scheme}://{host}" + ("" if port in (None, _DEFAULT_PORTS[scheme]) else f":{port}")
