"""Usage by school and week."""

from datetime import timedelta

from kittycorner.scoreboard.usage import UsageCounter
from tests.integration.classroom import eventually
from tests.operators.schools import move_at, play_round, room_at, with_console
from tests.staff.operating import look_up


def monday(site):
    today = site.now().date()
    return (today - timedelta(days=today.weekday())).isoformat()


async def assert_usage(site, *rows):
    wanted = [dict(zip(("school", "week", "lessons", "children", "games"), row, strict=True)) for row in rows]
    await eventually(lambda: site.json("usage"), wanted.__eq__)


async def test_lessons_attendances_and_games_are_counted_by_school(either):
    await with_console(either)
    week, formula = monday(either), '=1+1,"Vale"'
    busy = await room_at(either, "Hill", "A", "B", "C", "D")
    await play_round(busy)
    await busy.join("Late")
    await busy.join("Later")
    await move_at(busy, (await busy.start(2))[0])
    await busy.end_now(2)
    await busy.join("Never seated")
    for school in ("Hill", formula, None):
        await play_round(await room_at(either, school, "A", "B"))
    idle, unfinished = await room_at(either, "Idle", "A", "B"), await room_at(either, "Unfinished", "A", "B")
    await idle.start()
    await idle.end_now()
    await move_at(unfinished, *await unfinished.start())

    await assert_usage(either, (None, week, 1, 2, 1), (formula, week, 1, 2, 1), ("Hill", week, 2, 8, 4))
    assert (await look_up(either.http, "usage"))["rows"] == await either.json("usage")
    lines = ["school,week,lessons,children,games", f",{week},1,2,1", f'"\'=1+1,""Vale""",{week},1,2,1']
    assert (await either.run("usage")).splitlines() == [*lines, f"Hill,{week},2,8,4"]
    assert (await either.http.get("/api/console/usage.csv")).text == "\ufeff" + await either.run("usage")
    await either.run("verify")


async def test_it_outlasts_the_rooms_holds_nothing_of_them_and_is_in_backups(embedded, another, tmp_path):
    await embedded.start()
    week, room = monday(embedded), await room_at(embedded, "Hill", "Ada", "Ben")
    await play_round(room)
    await room.teacher.send("DELETE", room.path)
    embedded.wait(days=4_000)
    await eventually(embedded.logs, {}.__eq__)
    await embedded.run("backup", tmp_path / "backup", "--without-names")
    await another.run("restore", tmp_path / "backup")
    await assert_usage(another, ("Hill", week, 1, 2, 1))
    stored = repr(await another.logs(but=["audit"]))
    assert [word for word in (room.code, "Ada", room.children[0].id) if word in stored] == []


async def test_a_round_counts_once_though_a_restore_has_it_end_again_in_another_week(embedded, tmp_path):
    await embedded.start()
    week, room = monday(embedded), await room_at(embedded, "Hill", "Ada", "Ben")
    await play_round(room)
    await move_at(room, *await room.start(2))
    await room.teacher.post(f"{room.path}/save")
    await embedded.run("backup", tmp_path / "backup")
    await room.end_now(2)
    await assert_usage(embedded, ("Hill", week, 1, 2, 2))
    await embedded.stop()

    await embedded.run("restore", tmp_path / "backup", "--replace")
    embedded.wait(days=7)
    (await embedded.start()).adopt(room)
    await room.end_now(2)
    await play_round(room, 3)
    await assert_usage(embedded, ("Hill", week, 1, 2, 2), ("Hill", monday(embedded), 1, 2, 1))


async def test_two_installations_that_each_counted_a_round_merge_to_one_count(embedded, another, tmp_path):
    await embedded.start()
    room = await room_at(embedded, "Hill", "Ada", "Ben")
    await move_at(room, *await room.start())
    await embedded.run("backup", tmp_path / "before")
    await another.run("restore", tmp_path / "before")
    for site in (embedded, await another.start()):
        site.adopt(room)
        await room.end_now()
        await assert_usage(site, ("Hill", monday(site), 1, 2, 1))
        await site.stop()
    await embedded.run("backup", tmp_path / "after")
    await another.run("restore", tmp_path / "after", "--replace")
    await assert_usage(another, ("Hill", monday(another), 1, 2, 1))


async def test_a_room_is_counted_before_it_is_deleted_however_far_behind_the_count_is(embedded, monkeypatch):
    async def never(*_):
        pass

    monkeypatch.setattr(UsageCounter, "_count_in_turn", never)
    await embedded.start()
    week, room = monday(embedded), await room_at(embedded, "Hill", "Ada", "Ben")
    await play_round(room)
    await room.teacher.send("DELETE", room.path)
    embedded.wait(days=91)
    await eventually(embedded.logs, {}.__eq__)
    await assert_usage(embedded, ("Hill", week, 1, 2, 1))
