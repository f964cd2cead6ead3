"""The server of `rasa-fuzzy serve`: the project's channels and the page, and no HTTP API."""

from __future__ import annotations

import asyncio
import signal
import socket
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import urljoin

from rasa.core.agent import Agent
from rasa.core.channels.channel import InputChannel
from rasa.core.channels.rest import RestInput
from rasa.core.channels.socketio import SocketIOInput
from rasa.core.run import _create_single_channel
from rasa.shared.utils.io import read_config_file
from sanic import Sanic, response
from sanic.exceptions import SanicException
from sanic.request import Request
from sanic.response import HTTPResponse

from fuzzy_component.errors import InputError
from rasa_bot import launch, metrics, operator, turns
from rasa_bot.console.desk import Desk
from rasa_bot.console.routes import console_routes
from rasa_bot.web import addresses, incoming, pace
from rasa_bot.web.addresses import OriginPolicy
from rasa_bot.web.page import PageChannel
from rasa_bot.web.rest import RestChannel
from rasa_bot.web.sockets import SocketChannel

_CREDENTIALS = Path("credentials.yml")
_IN_PLACE_OF_RASAS: dict[str, type[InputChannel]] = {"rest": RestChannel, "socketio": SocketChannel}
_ALWAYS_SERVED = {PageChannel: {}, RestChannel: {}, SocketChannel: {"session_persistence": True}}
_DRAIN_SECONDS = 5


async def serve(bot: launch.Bot, sock: socket.socket, origins: frozenset[str]) -> None:
    channels = channels_for(read_config_file(_CREDENTIALS) if _CREDENTIALS.is_file() else {})
    url = addresses.url_of(sock)
    pace.limit()
    async with bot.agent(remember=True) as agent:
        loopback_only = addresses.is_loopback(sock.getsockname()[0])
        app = await create_app(agent, channels, origins, loopback_only)
        app.ctx.is_ready = bot.is_ready
        _count_intents(agent)
        server: Any = await app.create_server(
            sock=sock,
            access_log=False,
            return_asyncio_server=True,
            asyncio_server_kwargs={"start_serving": False},
        )
        await server.startup()
        await server.before_start()
        stopping = _set_by_signals()
        try:
            await server.start_serving()
        except OSError as error:  # Another server took the port while this one was loading.
            raise InputError(f"Can't listen at {url}: {error}.") from error
        await server.after_start()
        names = ", ".join(channel.name() for channel in channels)
        what = "Chat" if any(isinstance(c, PageChannel) for c in channels) else "Listening"
        print(f"{what} at {url} (channels: {names}). Ctrl-C stops.", flush=True)
        await stopping.wait()
        await server.before_stop()
        await server.close()
        await _drain(app.ctx.turns)
        for connection in list(server.connections):
            connection.transport.abort()
        await server.after_stop()


def _count_intents(agent: Agent) -> None:
    """Rasa has no hook for a parsed message."""
    parse = agent.processor.parse_message

    async def counted(*arguments: Any, **options: Any) -> dict[str, Any]:
        parsed = await parse(*arguments, **options)
        metrics.count_intent(parsed["intent"].get("name"))
        return parsed

    agent.processor.parse_message = counted


def channels_for(credentials: dict[str, Any]) -> list[InputChannel]:
    """The project's channels, and ours wherever it has none of the same name.

    Ours have no login, so they are added only to a project that anyone can reach already.
    """
    channels = [
        _IN_PLACE_OF_RASAS[name].from_credentials(options)
        if name in _IN_PLACE_OF_RASAS
        else _create_single_channel(name, options)
        for name, options in credentials.items()
    ]
    if channels and not any(map(_is_open, channels)):
        return channels
    taken = {channel.url_prefix() for channel in channels}
    missing = {
        kind: options for kind, options in _ALWAYS_SERVED.items() if kind.name() not in taken
    }
    return channels + [kind.from_credentials(options) for kind, options in missing.items()]


def _is_open(channel: InputChannel) -> bool:
    """Any other channel, and any subclass of these, may well check who is speaking."""
    if type(channel) in (SocketChannel, SocketIOInput):
        return not channel.jwt_key
    return type(channel) in (PageChannel, RestChannel, RestInput)


async def create_app(
    agent: Agent, channels: list[InputChannel], origins: frozenset[str], loopback_only: bool
) -> Sanic:
    app = Sanic("rasa_fuzzy", configure_logging=False)
    app.config.REQUEST_MAX_SIZE = incoming.MAX_BYTES
    app.config.KEEP_ALIVE_TIMEOUT = 120  # Rasa's value, which outlasts a load balancer's.
    app.config.RESPONSE_TIMEOUT = 600  # Longer than Rasa waits for an action.
    app.config.MOTD = False
    app.ctx.agent, app.ctx.input_channels, app.ctx.turns = agent, channels, set()
    app.exception(SanicException)(incoming.refusal)

    async def handle(message: Any) -> None:
        # A task of its own, or a client that hangs up would cancel a half-done turn.
        turn = asyncio.ensure_future(agent.handle_message(message))
        app.ctx.turns.add(turn)
        turn.add_done_callback(app.ctx.turns.discard)
        await asyncio.shield(turn)

    for channel in channels:
        # Our own channels check each turn themselves, as they also run under `rasa run`.
        is_ours = isinstance(channel, tuple(_ALWAYS_SERVED))
        prefix = urljoin("/webhooks/", channel.url_prefix())
        if isinstance(channel, PageChannel):
            prefix = ""
            origins = channel.origins = channel.origins | origins
        # In a thread, since Telegram's channel runs an event loop of its own to make its routes.
        on_message = handle if is_ours else partial(turns.take, handle)
        routes = await asyncio.to_thread(channel.blueprint, on_message)
        app.blueprint(routes, url_prefix=prefix)
    if operator.token() and (desk := Desk.of(agent)):
        app.blueprint(console_routes(desk))
    _guard_origins(app, OriginPolicy(origins, loopback_only))
    return app


def _guard_origins(app: Sanic, policy: OriginPolicy) -> None:
    """Refuse foreign sites outright. CORS alone would hide the reply but still run the turn."""

    @app.on_request
    async def check(request: Request) -> HTTPResponse | None:
        origin = request.headers.get("Origin")
        if origin is None:
            return None
        if not policy.allows(origin, request.headers.get("Host", "")):
            reason = (
                "This origin is not allowed. The bot's operator can list it with --allow-origin."
            )
            return response.json({"error": reason}, 403)
        if request.method != "OPTIONS":
            return None
        await request.receive_body()  # Or Sanic logs an error for an empty one.
        asked = request.headers.get("Access-Control-Request-Headers", "")
        allow = {"Methods": "GET, POST", "Headers": asked}
        return response.empty(headers={f"Access-Control-Allow-{k}": v for k, v in allow.items()})

    @app.on_response
    async def share(request: Request, answer: HTTPResponse) -> None:
        origin = request.headers.get("Origin")
        answer.headers["Vary"] = "Origin"
        if origin and policy.lists(origin):
            answer.headers["Access-Control-Allow-Origin"] = origin
        if origin in policy.listed:
            answer.headers["Access-Control-Allow-Credentials"] = "true"


def _set_by_signals() -> asyncio.Event:
    event, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # On Windows, Ctrl-C raises as usual.
            loop.add_signal_handler(number, event.set)
    return event


async def _drain(running: set[asyncio.Task[Any]]) -> None:
    """Let the turns under way finish, and their replies go out."""
    if running:
        await asyncio.wait(running, timeout=_DRAIN_SECONDS)
        await asyncio.sleep(0.1)
