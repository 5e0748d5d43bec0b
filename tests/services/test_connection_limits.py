"""What a caller can make a server hold, by sending too much, too little, or too slowly."""

import asyncio
import socket
from contextlib import AsyncExitStack, suppress
from unittest.mock import AsyncMock, Mock

import pytest
import uvicorn
from starlette.datastructures import Headers
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosedError

from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.eventsourcing.support.tasks import Tasks
from kittycorner.gateway.live import hub
from kittycorner.gateway.middleware.uploads import ARRIVED_BYTES, ARRIVING_BYTES, Uploads
from kittycorner.runtime import connections
from kittycorner.runtime.budget import Budget

GET = b"GET / HTTP/1.1\r\nHost: x\r\n\r\n"
FILE = bytes(4 * 2**20)


async def app(scope, receive, send):
    """It answers any request, and lets in any socket that says something."""
    if scope["type"] == "http":
        await send({"type": "http.response.start", "status": 204, "headers": []})
        await send({"type": "http.response.body"})
        return
    await receive()
    await send({"type": "websocket.accept"})
    while text := (await receive()).get("text"):
        if text.isdigit():
            scope["extensions"][connections.SEND_SOON]["text"]("é" * int(text))
        else:
            await send({"type": "websocket.send", "text": text})


class Server:
    def __init__(self, port, opened):
        self._port, self._opened = port, opened

    async def send(self, data):
        reader, writer = await asyncio.open_connection("127.0.0.1", self._port)
        self._opened.callback(writer.close)
        writer.write(data)
        return reader

    async def socket(self):
        return await self._opened.enter_async_context(connect(f"ws://127.0.0.1:{self._port}", proxy=None))


@pytest.fixture
async def server(monkeypatch):
    """With room for three connections. A socket counts as two."""
    monkeypatch.setattr(connections, "_budget", Budget(int(3.9 * connections.BYTES_A_CONNECTION)))
    protocols = {"http": connections.LimitedHttp, "ws": connections.LimitedSocket}
    config = uvicorn.Config(app, lifespan="off", log_config=None, timeout_keep_alive=600, **protocols)
    config.load()
    server = uvicorn.Server(config)
    server.lifespan = config.lifespan_class(config)
    async with AsyncExitStack() as opened:
        listener = opened.enter_context(socket.create_server(("127.0.0.1", 0)))
        await server.startup([listener])
        opened.push_async_callback(server.shutdown)
        yield Server(listener.getsockname()[1], opened)


async def until_closed(reader):
    with suppress(ConnectionError):
        return await asyncio.wait_for(reader.read(), 10)
    return b""


@pytest.mark.parametrize("sent", [b"", b"GET / HT", GET + b"\r\n"], ids=["nothing", "half a head", "idle"])
async def test_a_silent_connection_is_closed(server, monkeypatch, sent):
    monkeypatch.setattr(connections, "KEEP_ALIVE_SECONDS" if GET in sent else "HEAD_SECONDS", 0.05)
    assert (b"204" in await until_closed(await server.send(sent))) == (GET in sent)


@pytest.mark.parametrize(
    ("sent", "cause"),
    [
        (b"GET / HTTP/1.1\r\nCookie: " + b"a" * 33_000, b"at most 32768 bytes"),
        (b"GET /" + b"a" * 33_000 + b" HTTP/1.1\r\n\r\n", b"at most 32768 bytes"),
        (b"GET / HTTP/1.1\r\n" + b"a: b\r\n" * 102, b"100 lines"),
        (GET * 10, b"Wait for an answer"),
    ],
    ids=["header", "address", "lines", "pipelining"],
)
async def test_too_much_before_an_answer_is_refused_with_its_cause(server, sent, cause):
    assert cause in await until_closed(await server.send(sent))


async def test_the_longest_silent_makes_way_but_never_a_socket_that_was_let_in(server):
    member = await server.socket()
    await member.send("hello")
    await member.recv()
    silent_socket, half_open = await server.socket(), await server.send(b"GET")
    for _ in range(3):
        assert b"204" in await (await server.send(GET)).readline()

    assert await until_closed(half_open) == b""
    with pytest.raises(ConnectionClosedError):
        await silent_socket.recv()
    await member.send("still here")
    assert await member.recv() == "still here"


async def test_text_of_any_length_arrives_whole_and_in_order(server):
    member, lengths = await server.socket(), [0, 62, 63, 32_767, 32_768]
    for message in (*map(str, lengths), "last"):
        await member.send(message)
    assert [await member.recv() for _ in range(6)] == [*("é" * length for length in lengths), "last"]


async def test_a_socket_that_is_sent_far_more_than_it_reads_is_dropped(server):
    member = await server.socket()
    await member.send(str(20 * connections.MOST_UNREAD_BYTES))
    with pytest.raises(ConnectionClosedError) as closed:
        await asyncio.wait_for(member.recv(), 10)
    assert closed.value.rcvd is None


async def test_a_socket_that_floods_with_frames_is_dropped(server):
    flooder = await server.socket()
    for _ in range(100):
        await flooder.pong(bytes(125))
    with pytest.raises(ConnectionClosedError):
        await asyncio.wait_for(flooder.recv(), 10)


async def upload(uploads, body, *, stalls=False, path="/api/study/read", answered=None):
    """The size of the body that the app gets, or the code of the refusal."""
    arriving = asyncio.Queue()
    arriving.put_nowait({"type": "http.request", "body": body, "more_body": stalls})
    try:
        async with uploads.body_read(path, Headers({"content-length": str(len(body))}), arriving.get) as receive:
            if answered:
                await answered.wait()
            return len((await receive())["body"])
    except Refused as refused:
        return refused.refusal.code


async def test_stalled_uploads_make_way_for_new_ones():
    uploads, fit = Uploads(study_is_on=True), ARRIVING_BYTES // len(FILE)
    stalled = [asyncio.create_task(upload(uploads, FILE, stalls=True)) for _ in range(100)]
    assert set(await asyncio.gather(*stalled[:-fit])) == {"cut_off"}
    assert await upload(uploads, FILE) == len(FILE)
    assert all(task.cancel() for task in stalled[-fit:])


async def test_uploads_that_wait_for_an_answer_are_bounded_and_hold_up_no_move():
    uploads, answered = Uploads(study_is_on=True), asyncio.Event()
    waiting = asyncio.gather(*(upload(uploads, FILE, answered=answered) for _ in range(ARRIVED_BYTES // len(FILE))))
    await asyncio.sleep(0)
    assert await upload(uploads, FILE) == "too_fast"
    assert await upload(uploads, b"{}", path="/api/tables/BCDFGH-1-1/moves") == 2
    answered.set()
    assert {*await waiting, await upload(uploads, FILE)} == {len(FILE)}


async def test_with_solo_play_off_a_file_is_not_read_at_all():
    assert await upload(Uploads(study_is_on=False), FILE, stalls=True) == 0


async def test_games_outside_class_cannot_take_a_gateways_last_sockets(monkeypatch):
    monkeypatch.setattr(hub, "MOST_SOCKETS", 2)
    monkeypatch.setattr(hub, "KEPT_FOR_CLASSES", 1)
    tasks = Tasks()
    sockets = hub.Hub(lambda _code: Mock(connections=(), run=AsyncMock()), tasks)

    def fits(in_class):
        with suppress(Refused), sockets.connected(Mock(), in_class=in_class):
            return True
        return False

    with sockets.connected(Mock(), in_class=False):
        assert (fits(in_class=False), fits(in_class=True)) == (False, True)
        with sockets.connected(Mock(), in_class=True):
            assert not fits(in_class=True)
    assert fits(in_class=False)
    await tasks.stop()
