"""The run's child finds out what became of every move, as a browser does. The audit relies on that."""

import asyncio
from random import Random

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from kittycorner.tools.load.client import client_of
from tests.chaos import child
from tests.chaos.network import Network
from tests.chaos.record import Record

TABLE = "BCDFGH-1-1"
OWN_TURN = {
    "type": "table",
    "kept_moves": 0,
    "table": {"id": TABLE, "turn": 1, "to_move": "ada", "moves": []},
    "placements": {"turn": 1, "handles": {"1": [["a1"]]}},
}


@pytest.mark.parametrize("mishap", ["the socket dies", "the lesson ends"])
async def test_a_move_with_no_answer_is_sent_again_with_its_key(mishap, monkeypatch):
    for habit, value in {
        "BY_SOCKET": 1,
        "HANGS_UP": 0,
        "TWO_TABS": 0,
        "DOUBLE_CLICK": 0,
        "ANSWER_SECONDS": 600,
    }.items():
        monkeypatch.setattr(child, habit, value)
    keys, dismissed, record = [], asyncio.Event(), Record()

    async def live(request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json(OWN_TURN)
        async for message in socket:
            if key := message.json().get("key"):
                keys.append(key)
                if mishap == "the socket dies":
                    await socket.close()
                else:
                    dismissed.set()
        return socket

    async def legal_moves(_request):
        return web.json_response({"turn": 1, "moves": [["a1"]]})

    async def move(request):
        keys.append(request.headers["Idempotency-Key"])
        dismissed.set()
        return web.json_response({})

    gateway = web.Application()
    gateway.router.add_get("/api/live", live)
    gateway.router.add_get(f"/api/tables/{TABLE}/legal-moves", legal_moves)
    gateway.router.add_post(f"/api/tables/{TABLE}/moves", move)
    async with TestServer(gateway) as server, client_of(str(server.make_url(""))) as client, asyncio.timeout(30):
        network = Network([client], record, Random(1))
        await child.Child("ada", "token", network, Random(1), lambda: 0, lambda *_: False).attend(dismissed)
    assert record.confirmed == {(TABLE, 1): {frozenset({"a1"})}}
    assert keys == [keys[0]] * 2
