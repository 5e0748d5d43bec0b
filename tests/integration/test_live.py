"""The socket, and the heartbeat that stands in for it."""

import pytest
from websockets.exceptions import ConnectionClosedError

from tests.integration.classroom import Classroom, Live, Person, socket_to


@pytest.mark.slow
async def test_updates_are_numbered_and_add_up_to_the_table(http):
    room = await Classroom.open(http, children=4, table_size=2)
    async with room.children[0].live() as child, room.teacher.live() as teacher:
        await child.until("heartbeat")
        own, other = await room.start()
        await room.children[2].move(other)
        finished = await room.play_out(own)
        await child.until("table", lambda update: update["table"]["status"] == "finished")
        await teacher.until("table", lambda update: update["table"]["id"] == other and update["table"]["moves"])
        await room.end_now()
        await child.until("room", lambda update: update["room"]["podiums"])

    version, moves = None, []
    for update in (message for message in child.heard if message["type"] == "table"):
        assert (update["table"]["id"], update["since"], update["kept_moves"]) == (own, version, len(moves))
        version, moves = update["table"]["version"], moves + update["table"]["moves"]
    assert update["table"] | {"moves": moves} == finished


async def test_the_heartbeat_carries_versions_on_the_socket_and_by_polling(http):
    room = await Classroom.open(http, children=2)
    (table,) = await room.start()
    version = (await room.children[0].move(table))["version"]
    expected = ((await room.view())["version"], {table: version})
    async with room.children[1].live() as live:
        beats = [await live.until("heartbeat"), await live.until("heartbeat"), await room.children[1].get("heartbeat")]
    assert [(beat["room"], beat["tables"]) for beat in beats] == [expected] * 3


async def test_removing_a_player_closes_their_sockets(http):
    room = await Classroom.open(http, children=2)
    child = room.children[0]
    async with child.live() as live:
        await live.until("heartbeat")
        await room.teacher.send("DELETE", f"{room.path}/players/{child.id}")
        assert (await live.until("goodbye"))["code"] == "removed"
        await live.socket.wait_closed()
    async with child.live() as again:
        await again.until("goodbye")
    assert [(message["type"], message["code"]) for message in again.heard] == [("goodbye", "removed")]


async def test_a_socket_without_a_good_hello_is_told_why(http):
    async with Person(http, "forged").live() as live:
        assert (await live.until("goodbye"))["code"] == "bad_token"
    for first in ("hello", b"\x00", '{"token": 5}'):
        async with socket_to(http) as socket:
            await socket.send(first)
            assert (await Live(socket).until("goodbye"))["code"] == "no_token"


async def test_the_cookie_that_backs_a_token_opens_no_socket(http):
    room = await Classroom.open(http)
    kept = {"code": room.code, "token": room.teacher.token, "opened_at": 1, "closed": False}
    answer = await http.post("/api/remembered", json={"keep": {"rooms": [kept]}})
    cookie = answer.headers["set-cookie"].partition(";")[0]
    async with socket_to(http, additional_headers={"Cookie": cookie}) as socket:
        await socket.send('{"token": ""}')
        assert (await Live(socket).until("goodbye"))["status"] == 401


@pytest.mark.parametrize("site", ["embedded", "district"], indirect=True)
async def test_a_large_socket_message_closes_the_socket(http):
    async with socket_to(http) as socket:
        await socket.send("x" * 1025)
        with pytest.raises(ConnectionClosedError) as closed:
            await socket.recv()
    assert closed.value.rcvd.code == 1009
