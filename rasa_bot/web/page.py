"""The chat page: its files, and the channel that it talks to.

It uses plain HTTP requests, which pass any proxy and may go to any replica.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from rasa.core.channels.channel import InputChannel, OutputChannel, UserMessage
from rasa.shared.core.events import BotUttered, UserUttered
from sanic import Blueprint, response
from sanic.exceptions import InvalidUsage, SanicException
from sanic.request import Request
from sanic.response import HTTPResponse

from rasa_bot import operator, pictures, turns
from rasa_bot.web import addresses, files, incoming, pace
from rasa_bot.web.page_options import PageOptions

_RANDOM_ID = re.compile(r"[0-9a-f]{32}")
_ID_KEY = "page_message"
_REPLY_PARTS = ("text", "buttons", "quick_replies", "image", "attachment", "elements", "custom")


class PageOutput(OutputChannel):
    """Keeps each reply whole, so that its text, pictures and buttons make one bubble."""

    def __init__(self) -> None:
        self.replies: list[dict[str, Any]] = []

    @classmethod
    def name(cls) -> str:
        return pictures.PAGE_CHANNEL

    async def send_response(self, recipient_id: str, message: dict[str, Any]) -> None:
        self.replies.append(_reply(message))

    async def send_text_message(self, recipient_id: str, text: str, **kwargs: Any) -> None:
        self.replies.append({"text": text})


class PageChannel(InputChannel):
    def __init__(self, options: PageOptions) -> None:
        self.options = options
        self.origins = addresses.parse_origins(options.allowed_origins)

    @classmethod
    def name(cls) -> str:
        return pictures.PAGE_CHANNEL

    @classmethod
    def from_credentials(cls, credentials: dict[str, Any] | None) -> PageChannel:
        return cls(PageOptions.from_options(credentials))

    def blueprint(self, on_new_message: turns.Handler) -> Blueprint:
        self._handle = on_new_message
        routes = Blueprint("fuzzy_page")
        routes.exception(SanicException)(incoming.refusal)
        handlers: list[tuple[str, str, Callable[..., Any]]] = [
            ("GET HEAD", "/", self._page),
            ("GET", "/embed.js", self._embed_script),
            ("GET", "/static/<name>", files.asset),
            ("GET", "/chat/settings", self._describe),
            ("POST", "/chat/message", self._receive),
            ("POST", "/chat/reminders", self._reminders),
        ]
        for methods, path, handler in handlers:
            # Sanic sets attributes on a handler, which a bound method does not allow.
            routes.add_route(partial(handler), path, methods.split(), name=handler.__name__)
        return routes

    async def _page(self, request: Request) -> HTTPResponse:
        if not request.path.endswith("/"):  # The page's links are relative.
            return response.redirect(f"{self.name()}/")
        return files.page(request, "index.html", ["'self'", *sorted(self.origins)])

    async def _embed_script(self, request: Request) -> HTTPResponse:
        return await files.asset(request, "embed.js")

    async def _describe(self, request: Request) -> HTTPResponse:
        incoming.from_operator(request)  # Signing in asks here whether a token is right.
        prompts, follow_ups = self.options.suggestions(request.app.ctx.agent.domain.intents)
        return files.as_json(
            title=self.options.title,
            greeting=self.options.greeting,
            prompts=prompts,
            followUps=follow_ups,
            maxCharacters=turns.MAX_CHARACTERS,
            hasOperator=bool(operator.token()),
        )

    async def _receive(self, request: Request) -> HTTPResponse:
        by_operator, body = incoming.admitted(request), incoming.body_of(request)
        sender, message_id = _random_id(body, "conversation"), _random_id(body, "id")
        text = incoming.text_of(body)
        # A tab that is not signed in can't know that it has stored the token in its history.
        blanked = {"blanked": safe} if (safe := turns.storable(text)) != text else {}
        if body.get("again"):
            # The first try may have been answered as the connection dropped, or be under way.
            async with request.app.ctx.agent.lock_store.lock(sender):
                exchanges = await _exchanges(request, sender)
            for said, replies in exchanges:
                if said.metadata.get(_ID_KEY) == message_id:
                    return files.as_json(replies=replies, **blanked)
        output = PageOutput()
        message = UserMessage(
            text,
            output,
            sender,
            input_channel=self.name(),
            metadata={_ID_KEY: message_id},
        )
        await turns.take(self._handle, message, by_operator, pace.client_of(request))
        return files.as_json(replies=output.replies, **blanked)

    async def _reminders(self, request: Request) -> HTTPResponse:
        """What the bot said of its own accord, after the time that the page last heard of."""
        body = incoming.body_of(request)
        after = body.get("after")
        if not isinstance(after, int | float):
            raise InvalidUsage('"after" must be a number.')
        replies = []
        for said, answered in await _exchanges(request, _random_id(body, "conversation")):
            if said.metadata.get("is_external") and said.timestamp > after:
                replies += answered
                after = said.timestamp
        return files.as_json(replies=replies, after=after)


async def _exchanges(request: Request, sender: str) -> list[tuple[UserUttered, list[Any]]]:
    """Each message that came by the page, with its replies."""
    tracker = await request.app.ctx.agent.tracker_store.retrieve(sender)
    exchanges: list[tuple[UserUttered, list[Any]]] = []
    for event in tracker.events if tracker else []:
        if isinstance(event, UserUttered):
            exchanges.append((event, []))
        elif isinstance(event, BotUttered) and exchanges:
            exchanges[-1][1].append(_reply(event.message()))
    return [pair for pair in exchanges if pair[0].input_channel == pictures.PAGE_CHANNEL]


def _reply(message: dict[str, Any]) -> dict[str, Any]:
    return {part: message[part] for part in _REPLY_PARTS if message.get(part)}


def _random_id(body: dict[str, Any], key: str) -> str:
    if not (isinstance(body.get(key), str) and _RANDOM_ID.fullmatch(body[key])):
        raise InvalidUsage(f'"{key}" must be 32 random hexadecimal digits.')
    return body[key]
