"""An erasure and a change of names, with one made wholly between the other's SQL and its event."""

import pytest

from kittycorner.lobby.store import RosterStore
from tests.integration.classroom import Classroom, succeeded

CHANGES = {
    "add": lambda room: room.knock("Zed"),
    "rename": lambda room: room.teacher.send("PATCH", f"{room.path}/players/{room.children[0].id}", {"name": "Zed"}),
    "keep_apart": lambda room: room.teacher.send("PUT", "{}/apart/{.id}/{.id}".format(room.path, *room.children)),
}


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize("erasure_is_last", [True, False])
async def test_whichever_is_logged_last_stands_whole(embedded, monkeypatch, change, erasure_is_last):
    await embedded.start()
    room = await Classroom.open(embedded.http, children=2)
    requests = {change: CHANGES[change], "erase": lambda room: room.teacher.send("DELETE", f"{room.path}/names")}
    slow, quick = ("erase", change) if erasure_is_last else (change, "erase")
    write, overtakers = getattr(RosterStore, slow), [requests[quick]]

    async def write_and_be_overtaken(*arguments):
        await write(*arguments)
        if overtakers:
            succeeded(await overtakers.pop()(room))

    monkeypatch.setattr(RosterStore, slow, write_and_be_overtaken)
    succeeded(await requests[slow](room))

    kept = await embedded.sql("SELECT name FROM lobby_names UNION ALL SELECT 'a pair' FROM lobby_pairs")
    assert (await room.view())["names_erased"] == erasure_is_last
    assert kept == ([] if erasure_is_last else [("a pair" if change == "keep_apart" else "Zed",)])
