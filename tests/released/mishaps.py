"""Play that goes wrong, or takes time. Each part moves the clock on, and returns who could then read what."""

from tests.integration.classroom import Classroom, succeeded
from tests.operators.schools import move_at
from tests.operators.test_profiles import lose_one_and_start_another, newcomer, win
from tests.released.school_day import send_each, turn_at


async def player_who_comes_back(site):
    owner, _ = await newcomer(site)
    await lose_one_and_start_another(site, owner)
    for _ in range(len((await owner.get("tour"))["stops"][0]["matches"])):
        await win(site, await owner.post("tour/vancouver/games"))
        await owner.get("tour")
    site.wait(days=2)
    return [(owner, "profile"), (owner, "ratings/duo"), (owner, "tour")]


async def children_who_come_and_go(site):
    room = await Classroom.open(site.http, children=2, table_size=2, turn_seconds=30)
    teacher, (ada, ben) = room.teacher, room.children
    (table,) = await room.start()
    late = [await room.join(name) for name in ("Cy", "Di")]
    await teacher.post(f"{room.path}/rounds/1/tables", {"players": [child.id for child in late]})
    await send_each(teacher, f"{room.path}/players", ("DELETE", ben.id, None), ("PATCH", ben.id, {"removed": False}))
    for computer in (True, False):
        succeeded(await teacher.send("PUT", f"tables/{table}/stand-ins/{ben.id}", {"computer": computer}))
    while to_move := (await room.table(table))["to_move"]:
        await (ada.move(table) if to_move == ada.id else site.time_out(room, table))
    await ben.post(f"tables/{table}/here")
    succeeded(await teacher.send("PATCH", room.path, {"mark_away": False}))
    await ada.post(f"{room.path}/knocks", {"wants": "teacher"})
    (knock,) = (await teacher.get(f"{room.path}/desk"))["knocks"]
    await teacher.post(f"{room.path}/answers", {"answers": [{"knock": knock["id"], "let_in": False}]})
    await room.end_now()
    return [(teacher, room.path), (ada, f"tables/{table}")]


async def clock_that_runs_out(site):
    room = await Classroom.open(site.http, children=2, table_size=2, clock={"seconds": 60})
    (table,) = await room.start()
    await move_at(room, table)
    await site.time_out(room, table)
    await room.end_now()
    return [(room.teacher, f"tables/{table}")]


async def undo_that_frees_a_colour(site):
    room = await Classroom.open(site.http, children=4, table_size=4)
    (table,) = await room.start()

    async def any_is_stuck():
        return any(colour["stuck"] for colour in (await room.table(table))["colours"])

    while not await any_is_stuck():
        await move_at(room, table)
    while await any_is_stuck():
        await room.teacher.post(f"tables/{table}/undos", await turn_at(room, table))
    return [(room.teacher, f"tables/{table}")]
