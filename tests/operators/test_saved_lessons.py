"""A lesson that is left paused, and taken up again next week."""

from tests.integration.classroom import eventually, succeeded


async def test_a_lesson_left_paused_at_its_table_is_saved_and_names_find_their_seats_after_resuming(embedded):
    await embedded.start()
    room, table = await embedded.class_in_play("Chloé", "أحمد")
    await room.teacher.post(f"tables/{table}/pause", {"paused": True})
    await eventually(lambda: embedded.sql("SELECT 1 FROM timer_reminders"), bool)
    embedded.wait(days=7)
    await eventually(room.view, lambda view: view["saved_until"])

    await room.teacher.post(f"{room.path}/pause", {"paused": False})
    waits = [succeeded(await room.knock(name))["number"] is not None for name in ("chloe", "احمد", "Zed")]
    assert waits == [True, True, False]
    knocks = (await room.teacher.get(f"{room.path}/desk"))["knocks"]
    assert [knock["namesakes"] for knock in knocks] == [[child.id] for child in room.children]
    assert (await room.table(table))["status"] == "playing"
