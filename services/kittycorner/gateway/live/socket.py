"""The life of one WebSocket: a hello with a token, then updates and moves until either side leaves."""

import asyncio
import secrets
from contextlib import suppress

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import ValidationError
from structlog.contextvars import bind_contextvars

from kittycorner.eventsourcing.core.refusal import Refusal, Refused
from kittycorner.eventsourcing.errors import Outage
from kittycorner.gateway.gateway import Gateway
from kittycorner.gateway.live.connection import Connection, goodbye
from kittycorner.gateway.live.messages import Goodbye, Hello
from kittycorner.gateway.live.moves import answer_to
from kittycorner.runtime.connections import SEND_SOON

HELLO_SECONDS = 10
LARGEST_MESSAGE = 1_024
# A new socket is sent the room and its tables afresh.
COST_IN_REQUESTS = 4
# Close codes from 4000 are the application's own. Ours are 4000 plus the HTTP status.
CLOSE_CODES = 4_000

_ONLY_MOVES = 'After its hello, a socket takes only {"type": "move", "key": …}, as JSON text.'


async def serve_socket(socket: WebSocket, gateway: Gateway) -> None:
    await gateway.lanes.admit_without_token(socket.client.host if socket.client else "")
    # Sending on a socket that the browser has just closed raises RuntimeError.
    with suppress(WebSocketDisconnect, RuntimeError):
        await socket.accept()
        try:
            hello = await _hello(socket)
            await gateway.lanes.admit(gateway.signer.device_of(hello.token), COST_IN_REQUESTS)
            member, room, _ = await gateway.members.identify(hello.token)
            connection = Connection(member, hello, socket.scope["extensions"][SEND_SOON]["text"])
            with gateway.hub.connected(connection, in_class=room.purpose.in_class):
                await _relay(socket, connection, gateway)
        except Refused as refused:
            await _leave(socket, goodbye(refused.refusal))
        except Outage:
            await _leave(socket, goodbye(Refusal(code="unavailable")))


async def _hello(socket: WebSocket) -> Hello:
    try:
        async with asyncio.timeout(HELLO_SECONDS):
            message = await socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return Hello.model_validate_json(message.get("text") or "")
    except (TimeoutError, ValidationError):
        raise Refused("no_token", 'A socket\'s first message is {"token": "…"}, within ten seconds.') from None


async def _relay(socket: WebSocket, connection: Connection, gateway: Gateway) -> None:
    async def listen() -> None:
        bind_contextvars(request=secrets.token_hex(8))
        # One at a time, so that whoever floods waits for their own answers.
        while (text := (await socket.receive()).get("text")) and (
            answer := await answer_to(text, connection.member.device, gateway)
        ):
            connection.send(answer.model_dump_json())
        # Either the browser has left, or it is misbehaving.
        connection.say_goodbye(Refusal(code="bad_request", because=_ONLY_MOVES))

    listening = asyncio.create_task(listen())
    try:
        await _leave(socket, await connection.farewell)
    finally:
        listening.cancel()


async def _leave(socket: WebSocket, message: Goodbye) -> None:
    await socket.send_text(message.model_dump_json())
    await socket.close(CLOSE_CODES + message.status, message.code)
