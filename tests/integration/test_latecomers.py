"""Children who have no seat when a round starts, because they were offline or had yet to come."""

from datetime import UTC, datetime

from kittycorner.domain.room.commands import EndRound
from kittycorner.domain.room.decide import decide
from kittycorner.domain.room.log import ROOM_LOG
from kittycorner.domain.shared.actor import SYSTEM
from tests.integration.classroom import Classroom, refused, succeeded


async def test_start_leaves_out_the_absent_in_any_room(http):
    room = await Classroom.open(http, children=3)
    everyone = [child.id for child in room.children]
    assert refused(await room.teacher.send("POST", f"{room.path}/rounds", {"round": 1, "absent": everyone}))[0] == 409
    view = await room.teacher.post(f"{room.path}/rounds", {"round": 1, "absent": everyone[:1]})
    assert (view["waiting"], [table["players"] for table in view["tables"]]) == (everyone[:1], [everyone[1:]])


async def test_the_teacher_starts_more_tables_for_them_and_the_round_waits_for_those_too(own_installation):
    room = await Classroom.open((await own_installation.start()).http, children=3)
    asleep, *awake = (child.id for child in room.children)
    await room.teacher.post(f"{room.path}/rounds", {"round": 1, "absent": [asleep]})
    late, later = await room.join("Di"), await room.join("Eve")
    more = f"{room.path}/rounds/1/tables"
    assert refused(await late.send("POST", more, {"players": [late.id]})) == (403, "teacher_only")
    assert refused(await room.teacher.send("POST", more, {"players": ["0" * 16]}))[1] == "unknown_player"

    for players in ([asleep, late.id, awake[0]], [asleep, late.id], [later.id]):
        view = await room.teacher.post(more, {"players": players})
    assert [(table["id"], table["players"]) for table in view["tables"]] == [
        (f"{room.code}-1-1", awake),
        (f"{room.code}-1-2", [asleep, late.id]),
        (f"{room.code}-1-3", [later.id, "computer-1"]),
    ]
    assert (view["waiting"], view["teacher"]["newcomers"], view["teacher"]["games"]) == ([], [], view["tables"])
    await room.child(asleep).move(view["tables"][1]["id"])

    state = (await own_installation.runtime.repository(ROOM_LOG).read(room.code)).state
    overtaken = EndRound(actor=SYSTEM, code=room.code, round=1, tables=1)
    assert decide(state, overtaken, datetime.now(UTC)) == []
    assert len((await room.end_now())["podiums"]) == 3
    assert refused(await room.teacher.send("POST", more, {"players": [late.id]})) == (409, "stale_round")
    succeeded(await room.teacher.send("DELETE", room.path))
    await own_installation.run("verify")
