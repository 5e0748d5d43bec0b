"""Rebuilding the SQL views, and retrying what was set aside."""

from kittycorner.scoreboard.store import ScoreStore
from tests.integration.classroom import Classroom, eventually

VIEWS = (
    "SELECT * FROM scoreboard_scores",
    "SELECT code, teacher, opened_at, closed FROM lobby_rooms WHERE school IS NULL AND owner IS NULL",
    "SELECT log, version, turn, at FROM timer_reminders WHERE kind = 'table'",
    "SELECT log FROM timer_reminders WHERE kind = 'room'",
    "SELECT * FROM scoreboard_usage",
)


async def test_rebuild_gives_back_the_rows_that_the_services_wrote(either):
    async def views():
        return [await either.sql(query) for query in VIEWS]

    await either.start()
    closed, _ = await either.class_in_play()
    await closed.end_now()
    await closed.teacher.send("DELETE", closed.path)
    (table,) = await (await Classroom.open(either.http, children=2, turn_seconds=600)).start()
    written = await eventually(views, lambda rows: [row[:2] for row in rows[2]] == [(table, 1)])
    assert all(written)

    await either.sql("DROP TABLE scoreboard_scores")
    await either.sql("UPDATE lobby_rooms SET closed = NOT closed")
    await either.sql("INSERT INTO lobby_rooms VALUES ('ZZZZZZ', 'nobody', NULL, NULL, 0, false)")
    await either.sql("UPDATE timer_reminders SET version = 99 WHERE kind = 'table'")
    await either.sql("DELETE FROM timer_reminders WHERE kind = 'room'")
    assert await either.json("rebuild", "scores") == {"scores": 2}
    assert (await views())[1] != written[1]
    assert await either.json("rebuild") == {
        "scores": 2,
        "reminders": 4,
        "rooms": 2,
        "usage": 1,
        "classes": 0,
        "tallies": 0,
        "efforts": 0,
    }
    assert await views() == written


async def test_names_whose_log_is_lost_go_after_a_rebuild(embedded):
    await embedded.start()
    await embedded.sql("INSERT INTO lobby_names VALUES ('ZZZZZZ', 'a1', 'Ada', false)")
    await embedded.run("rebuild", "reminders")
    await eventually(lambda: embedded.sql("SELECT * FROM lobby_names"), lambda names: not names)


async def with_a_score_set_aside(site, patch):
    async def broken(*_):
        raise ZeroDivisionError

    await site.start()
    room, table = await site.class_in_play()
    patch.setattr(ScoreStore, "add", broken)
    await room.teacher.post(f"{room.path}/rounds/1/end")
    await eventually(site.logs, lambda logs: any(log.kind == "aside" for log in logs))
    return room, table


async def test_a_message_stays_listed_until_a_retry_works(either, monkeypatch):
    with monkeypatch.context() as patch:
        room, table = await with_a_score_set_aside(either, patch)
        assert f"failed again. The first: scoreboard on {table}, with ZeroDivisionError" in await either.failure(
            "retry"
        )
        (listed,) = await either.json("set-aside")
        assert (listed["follower"], listed["log"], listed["status"]) == ("scoreboard", table, "set aside")
        assert (await room.view())["podiums"] == []
    assert await either.run("retry", room.code) == "Handled 1 message.\n"
    assert await either.json("set-aside") == []
    assert (await room.view())["podiums"]


async def test_a_retry_waits_for_stopped_services(embedded, monkeypatch):
    with monkeypatch.context() as patch:
        room, _ = await with_a_score_set_aside(embedded, patch)
        await embedded.stop()
    assert "when they start" in await embedded.run("retry")
    assert [listed["status"] for listed in await embedded.json("set-aside")] == ["retrying"]
    (await embedded.start()).adopt(room)
    await room.results()
    await eventually(lambda: embedded.json("set-aside"), lambda listed: not listed)
