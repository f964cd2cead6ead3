"""Rasa's Socket.IO protocol, with sessions that work, checked input and the operator token."""

from __future__ import annotations

import json
import uuid
from typing import Any

from rasa.core.channels.channel import UserMessage, decode_bearer_token
from rasa.core.channels.socketio import SocketIOInput, SocketIOOutput
from sanic import Blueprint
from sanic.exceptions import InvalidUsage, SanicException
from socketio import AsyncServer
from socketio.exceptions import ConnectionRefusedError as Refused

from rasa_bot import operator, turns
from rasa_bot.web import incoming, pace

_EMIT_ARGUMENTS = {"data", "room", "to", "skip_sid", "namespace"}


class SocketOutput(SocketIOOutput):
    """Unlike Rasa's, it answers in the channel's namespace and takes any custom JSON."""

    def __init__(self, sio: AsyncServer, event: str, namespace: str | None) -> None:
        super().__init__(sio, event)
        self.namespace = namespace

    async def _send_message(self, socket_id: str, response: Any) -> None:
        await self._emit(data=response, room=socket_id)

    async def send_custom_json(
        self, recipient_id: str, json_message: dict[str, Any], **kwargs: Any
    ) -> None:
        # Bots written for Rasa's channel send the arguments of `emit`, not the data itself.
        is_call = "data" in json_message and set(json_message) <= _EMIT_ARGUMENTS
        arguments = json_message if is_call else {"data": json_message}
        await self._emit(**{"room": recipient_id, **arguments})

    async def _emit(self, **arguments: Any) -> None:
        await self.sio.emit(self.bot_message_evt, **{"namespace": self.namespace, **arguments})


class SocketChannel(SocketIOInput):
    """Takes the options of Rasa's `socketio` channel."""

    def get_output_channel(self) -> SocketOutput:
        return SocketOutput(self.sio, self.bot_message_evt, self.namespace)

    def blueprint(self, on_new_message: turns.Handler) -> Blueprint:
        routes = super().blueprint(on_new_message)
        self._handle = on_new_message
        self.sio.on("connect", self._connect, self.namespace)
        self.sio.on("session_request", self._confirm_session, self.namespace)
        self.sio.on(self.user_message_evt, self._receive, self.namespace)
        return routes

    async def _connect(self, sid: str, environ: dict[str, Any], auth: Any = None) -> None:
        auth = auth if isinstance(auth, dict) else {}
        bearer = str(auth.get("token"))
        if self.jwt_key and not decode_bearer_token(bearer, self.jwt_key, self.jwt_algorithm):
            raise Refused("A valid JWT is needed.")
        offered = auth.get("operator_token")
        if offered and not operator.is_token(offered):
            raise Refused(incoming.WRONG_TOKEN)
        client = None if offered else pace.client_of(environ["sanic.request"])
        caller = {"operator": bool(offered), "client": client}
        await self.sio.save_session(sid, caller, self.namespace)

    async def _confirm_session(self, sid: str, data: Any = None) -> None:
        try:
            asked = incoming.an_object(data or {}, "A session request").get("session_id")
            session = incoming.sender_id(asked or uuid.uuid4().hex)
        except InvalidUsage as error:
            return await self._refuse(sid, error)
        await self._join(sid, session)
        await self.sio.emit("session_confirm", session, room=sid, namespace=self.namespace)

    async def _receive(self, sid: str, data: Any = None) -> None:
        caller = await self.sio.get_session(sid, self.namespace)
        try:
            pace.count(caller["client"])
            if len(repr(data).encode()) > incoming.MAX_BYTES:
                raise InvalidUsage(incoming.TOO_LARGE)
            text = incoming.text_of(incoming.an_object(data, "A message"))
            session = incoming.sender_id(data.get("session_id") or sid)
            metadata = self._metadata_of(data)
        except SanicException as error:
            return await self._refuse(sid, error)
        # Widgets often reconnect without asking for their session again.
        sender = await self._join(sid, session)
        message = UserMessage(
            text, self.get_output_channel(), sender, input_channel=self.name(), metadata=metadata
        )
        await turns.take(self._handle, message, caller["operator"], caller["client"])

    def _metadata_of(self, data: dict[str, Any]) -> dict[str, Any]:
        metadata = data.get(self.metadata_key) or {}
        try:
            metadata = json.loads(metadata) if isinstance(metadata, str) else metadata
        except ValueError as error:
            raise InvalidUsage(f'"{self.metadata_key}" is not valid JSON.') from error
        return incoming.an_object(metadata, f'"{self.metadata_key}"')

    async def _join(self, sid: str, session: str) -> str:
        """Let the socket hear its conversation, and return that conversation's id."""
        if not self.session_persistence:
            return sid
        await self.sio.enter_room(sid, session, self.namespace)
        return session

    async def _refuse(self, sid: str, error: SanicException) -> None:
        await self.get_output_channel().send_text_message(sid, str(error))
