"""Answering with the pages' files, and with JSON."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from sanic import response
from sanic.exceptions import NotFound
from sanic.request import Request
from sanic.response import HTTPResponse

_STATIC = Path(__file__).with_name("static")
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}


def page(request: Request, name: str, framers: Iterable[str]) -> HTTPResponse:
    found = _file(request, name)
    found.headers["Content-Security-Policy"] = (
        "default-src 'self'; img-src 'self' https: data:; base-uri 'none'; form-action 'none'; "
        + " ".join(["frame-ancestors", *framers])
    )
    return found


async def asset(request: Request, name: str) -> HTTPResponse:
    if name.endswith(".html"):  # A page must not be had without its security policy.
        raise NotFound("There is no such file.")
    return _file(request, name)


def as_json(**body: Any) -> HTTPResponse:
    # Sanic's own encoder rounds floats, and a rounded time would repeat a reminder.
    return response.json(body, headers={"Cache-Control": "no-store"}, dumps=json.dumps)


def _file(request: Request, name: str) -> HTTPResponse:
    if name not in _files():
        raise NotFound("There is no such file.")
    content, tag = _files()[name]
    headers = {"ETag": tag, "Cache-Control": "no-cache", "X-Content-Type-Options": "nosniff"}
    if request.headers.get("If-None-Match") == tag:
        return response.empty(304, headers)
    kind = f"{_TYPES[Path(name).suffix]}; charset=utf-8"
    return response.raw(content, headers=headers, content_type=kind)


@cache
def _files() -> dict[str, tuple[bytes, str]]:
    contents = {file.name: file.read_bytes() for file in _STATIC.iterdir() if file.suffix in _TYPES}
    return {n: (c, f'"{hashlib.sha256(c).hexdigest()[:16]}"') for n, c in contents.items()}
