"""uvicorn's protocols, with the limits that they lack: on a request's head, on silence, and on connections in all."""

import asyncio
import struct
from time import monotonic
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import State

from kittycorner.runtime.budget import Budget

CONNECTIONS_BYTES = 96 * 2**20
"""For every connection but the sockets that the app has let in, which it limits itself."""
BYTES_A_CONNECTION = 24 * 2**10
"""Besides the head that it has sent, and any answer that it hasn't read."""
LARGEST_HEAD = 32 * 2**10
MOST_HEADERS = 100
MOST_PIPELINED = 2
HEAD_SECONDS = 15
# Browsers reuse connections for longer than uvicorn's five seconds, and a request on one that is closing fails.
KEEP_ALIVE_SECONDS = 130
SOCKET_SECONDS = 30
"""For a socket to be let in, to catch up with what it is sent, or to close."""
# Besides the messages that the app has taken, which it limits itself, a browser only answers pings.
SOCKET_FIRST_BYTES = 8 * 2**10
SOCKET_BYTES_A_SECOND = 64
FRAME_HEAD_BYTES = 8
MOST_UNREAD_BYTES = 2 * 2**20
SEND_SOON = "kittycorner.send_soon"
"""An extension in a socket's ASGI scope, whose "text" is `LimitedSocket.send_soon`."""

_WHOLE_TEXT = 0x81
_budget = Budget(CONNECTIONS_BYTES)
_HEAD_TOO_LARGE = f"A request's address and headers can have at most {LARGEST_HEAD} bytes and {MOST_HEADERS} lines."


class _Lease:
    """A connection's place in the budget, and the time by which it must make progress."""

    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport = transport
        self._deadline: asyncio.TimerHandle | None = None

    def renew(self, seconds: float, head_size: int = 0) -> None:
        self.end()
        self._deadline = asyncio.get_running_loop().call_later(seconds, self._drop)
        self.weigh(head_size)

    def weigh(self, head_size: int) -> None:
        _budget.hold(self._drop, BYTES_A_CONNECTION + head_size + self._transport.get_write_buffer_size())

    def end(self) -> None:
        _budget.release(self._drop)
        if self._deadline:
            self._deadline.cancel()

    def _drop(self) -> None:
        # `close` would wait for ever for a peer that doesn't read.
        self._transport.abort()


class LimitedHttp(HttpToolsProtocol):
    _complaint: str | None = None
    _unparsed = 0
    """Bytes since the last piece of a request that was complete."""
    _head_size = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._lease = _Lease(transport)
        self._lease.renew(HEAD_SECONDS)

    def connection_lost(self, exc: Exception | None) -> None:
        self._lease.end()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._unparsed += len(data)
        super().data_received(data)
        if self._unparsed and not self.transport.is_closing():
            if self._unparsed > LARGEST_HEAD:
                self.send_400_response(_HEAD_TOO_LARGE)
            else:
                self._lease.weigh(self._head_size + self._unparsed)

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._head_size = 0
        self._require(len(self.pipeline) < MOST_PIPELINED, "Wait for an answer before sending more requests.")
        if self.cycle is None or self.cycle.response_complete:
            self._lease.renew(HEAD_SECONDS)

    def on_header(self, name: bytes, value: bytes) -> None:
        super().on_header(name, value)
        self._head_size += len(name) + len(value)
        self._require(len(self.headers) <= MOST_HEADERS and self._head_size <= LARGEST_HEAD, _HEAD_TOO_LARGE)

    def on_headers_complete(self) -> None:
        self._unparsed = 0
        self._head_size += len(self.url)
        self._require(self._head_size <= LARGEST_HEAD, _HEAD_TOO_LARGE)
        self._lease.renew(KEEP_ALIVE_SECONDS, self._head_size)
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._unparsed = 0
        super().on_body(body)

    def on_response_complete(self) -> None:
        super().on_response_complete()
        if self in self.connections:
            self._lease.renew(KEEP_ALIVE_SECONDS, self._head_size)

    def pause_writing(self) -> None:
        super().pause_writing()
        self._lease.weigh(self._head_size)

    def handle_websocket_upgrade(self) -> None:
        self._lease.end()
        super().handle_websocket_upgrade()

    def send_400_response(self, msg: str) -> None:
        super().send_400_response(self._complaint or msg)

    def _require(self, condition: bool, complaint: str) -> None:
        """Raising stops the parser, and uvicorn then answers 400."""
        if not condition:
            self._complaint = complaint
            raise ValueError(complaint)


class LimitedSocket(WebSocketsSansIOProtocol):
    _let_in = False
    _received = 0

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._opened_at = monotonic()
        self._lease = _Lease(self.transport)
        self._lease.renew(SOCKET_SECONDS)

    def connection_lost(self, exc: Exception | None) -> None:
        self._lease.end()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if not self.handshake_initiated:
            # A socket costs about twice what a connection does, and its handshake is kept twice.
            self._lease.weigh(BYTES_A_CONNECTION + 2 * len(data))
        else:
            self._received += len(data)
        if self._received > SOCKET_FIRST_BYTES + SOCKET_BYTES_A_SECOND * (monotonic() - self._opened_at):
            self.transport.abort()
        else:
            # That limit bounds what can queue up. uvicorn would pause reading too, at two system calls a message.
            self.read_paused = True
            super().data_received(data)

    async def receive(self) -> Any:
        message = await super().receive()
        if message["type"] == "websocket.receive":
            self._received -= FRAME_HEAD_BYTES + len(message.get("text") or "")
        return message

    def send_soon(self, text: str) -> None:
        """It goes at the end of this turn of the loop, with all else that was sent in it.

        ASGI's `send` needs a queue and a task for each socket, and a system call for each message. Together they were
        a quarter of a move's cost.
        """
        self._let_it_in()
        if not _with_unsent:
            self.loop.call_soon(_write_unsent)
        _with_unsent.setdefault(self, []).append(_text_frame(text.encode()))

    def write_unsent(self) -> None:
        frames = _with_unsent.pop(self, None)
        if not frames or self.conn.state is not State.OPEN or self.transport.is_closing():
            return
        self.transport.write(b"".join(frames))
        if self.transport.get_write_buffer_size() > MOST_UNREAD_BYTES:
            self.transport.abort()
        elif not self.writable.is_set():
            self._lease.weigh(0)

    async def send(self, message: Any) -> None:
        if message["type"] == "websocket.send":
            self._let_it_in()
        self.write_unsent()
        await super().send(message)

    def _let_it_in(self) -> None:
        if not self._let_in:
            self._let_in = True
            self._lease.end()
            # The handshake would be a tenth of a socket's memory. The scope has its own copy of the request's headers.
            self.request.headers.clear()
            self.response.headers.clear()

    async def run_asgi(self) -> None:
        self.scope["extensions"][SEND_SOON] = {"text": self.send_soon}
        await super().run_asgi()
        # It points back at this socket, which would keep its memory until the next collection of garbage.
        del self.scope["extensions"][SEND_SOON]
        if self in self.connections:
            self._lease.renew(SOCKET_SECONDS)

    def pause_writing(self) -> None:
        super().pause_writing()
        self._lease.renew(SOCKET_SECONDS)

    def resume_writing(self) -> None:
        super().resume_writing()
        if not self.close_sent:
            self._lease.end()


_with_unsent: dict[LimitedSocket, list[bytes]] = {}


def _write_unsent() -> None:
    for socket in list(_with_unsent):
        socket.write_unsent()


def _text_frame(data: bytes) -> bytes:
    """As in RFC 6455, 5.2. The library's own checks and buffers would add a fortieth to a move's cost."""
    if len(data) < 126:
        return struct.pack("!BB", _WHOLE_TEXT, len(data)) + data
    if len(data) < 2**16:
        return struct.pack("!BBH", _WHOLE_TEXT, 126, len(data)) + data
    return struct.pack("!BBQ", _WHOLE_TEXT, 127, len(data)) + data
