"""The console's addresses. Its page holds no data, and every call needs the operator token."""

from __future__ import annotations

import asyncio
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from sanic import Blueprint, response
from sanic.exceptions import InvalidUsage, NotFound, SanicException
from sanic.request import Request
from sanic.response import HTTPResponse

from fuzzy_component.errors import FuzzyError
from rasa_bot.console import history
from rasa_bot.console.desk import Desk
from rasa_bot.web import files, incoming

_WITH_HISTORY = ("inbox", "preview", "pairs")
_CALLS = (*_WITH_HISTORY, "intents", "lessons", "change", "decide", "read", "export")


def console_routes(desk: Desk) -> Blueprint:
    routes = Blueprint("fuzzy_console", url_prefix="/console")
    routes.exception(SanicException)(incoming.refusal)
    routes.add_route(partial(files.asset), "/static/<name>", name="asset")
    # One thread, so that the console takes no more than that from the bot's users.
    worker = ThreadPoolExecutor(1, "console")

    @routes.get("/")
    async def page(request: Request) -> HTTPResponse:
        if not request.path.endswith("/"):  # The page's links are relative.
            return response.redirect("console/")
        return files.page(request, "console.html", ["'none'"])

    @routes.post("/calls/<name>")
    async def call(request: Request, name: str) -> HTTPResponse:
        if not incoming.admitted(request):
            raise SanicException("The console needs the operator token.", 401, quiet=True)
        if name not in _CALLS:
            raise NotFound("There is no such call.")
        given = incoming.body_of(request)
        try:
            if name in _WITH_HISTORY:
                # Here, since a store's connection may belong to this thread.
                given["rows"] = history.latest_rows(request.app.ctx.agent.tracker_store)
            job = worker.submit(getattr(desk, name), **given)
            return files.as_json(**await asyncio.wrap_future(job))
        except FuzzyError as error:
            raise InvalidUsage(str(error)) from error

    return routes
