"""Train the bot in this folder if needed, then serve its web chat, REST and Socket.IO."""

from __future__ import annotations

import argparse

from fuzzy_component.errors import InputError
from rasa_bot.commands import chat


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--host", default="127.0.0.1", help="the address to listen on (default: %(default)s)"
    )
    parser.add_argument(
        "--port", type=int, default=5005, help="0 takes a free one (default: %(default)s)"
    )
    parser.add_argument(
        "--allow-origin",
        action="extend",
        nargs="+",
        default=[],
        metavar="ORIGIN",
        help="a site that may embed or call the bot, such as https://www.example.com",
    )
    parser.add_argument("--metrics-port", type=int, help="serve Prometheus metrics on this port")
    parser.add_argument("--metrics-host", default="127.0.0.1", help="default: %(default)s")
    chat.add_arguments(parser)


def run(args: argparse.Namespace) -> None:
    import asyncio

    from rasa_bot import launch, operator
    from rasa_bot.web import addresses

    # Whatever can be refused is refused before Rasa's slow start.
    operator.token()
    origins = addresses.parse_origins(args.allow_origin)
    if args.metrics_port is not None:
        _serve_metrics(args.metrics_host, args.metrics_port)
    with addresses.bound(args.host, args.port) as sock, launch.bot(args.model, args.debug) as bot:
        from rasa_bot.web import server

        asyncio.run(server.serve(bot, sock, origins))


def _serve_metrics(host: str, port: int) -> None:
    from prometheus_client import start_http_server

    try:
        start_http_server(port, host)
    except (OSError, OverflowError) as error:
        raise InputError(f"Can't serve metrics on {host} port {port}: {error}.") from error
