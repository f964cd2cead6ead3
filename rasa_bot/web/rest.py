"""Rasa's REST protocol, with checked input, told failures and the operator token."""

from __future__ import annotations

import json
from functools import partial
from typing import Any

from rasa.core.channels.channel import CollectingOutputChannel, UserMessage
from rasa.core.channels.rest import RestInput
from rasa.utils.endpoints import bool_arg
from sanic import Blueprint, response
from sanic.exceptions import SanicException
from sanic.request import Request

from rasa_bot import turns
from rasa_bot.web import incoming, pace


class RestChannel(RestInput):
    def blueprint(self, on_new_message: turns.Handler) -> Blueprint:
        routes = Blueprint("fuzzy_rest")
        routes.exception(SanicException)(incoming.refusal)

        @routes.get("/")
        async def health(request: Request) -> Any:
            ready = getattr(request.app.ctx, "is_ready", lambda: True)()
            status = "ok" if ready else "the action server is down"
            return response.json({"status": status}, 200 if ready else 503)

        @routes.post("/webhook")
        async def receive(request: Request) -> Any:
            by_operator, body = incoming.admitted(request), incoming.body_of(request)
            text = incoming.text_of(body)
            sender = incoming.sender_id(body.get("sender") or "default")
            channel = str(body.get("input_channel") or self.name())
            # Actions go by the channel's name, so a client may not claim another of this bot's.
            if any(channel == other.name() for other in request.app.ctx.input_channels):
                channel = self.name()
            metadata = incoming.an_object(body.get("metadata") or {}, '"metadata"')
            take = partial(
                turns.take, on_new_message, by_operator=by_operator, client=pace.client_of(request)
            )
            if bool_arg(request, "stream", default=False):
                stream = self.stream_response(take, text, sender, channel, metadata)
                return response.stream(stream, content_type="text/event-stream")
            replies = CollectingOutputChannel()
            await take(UserMessage(text, replies, sender, input_channel=channel, metadata=metadata))
            return response.json(replies.messages, dumps=json.dumps)

        return routes
