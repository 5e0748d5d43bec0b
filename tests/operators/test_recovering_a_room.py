"""Recovering a room with its key, and signing the lost browser out."""

import secrets

from tests.integration.classroom import Person, refused, succeeded


async def key_of(room, teacher):
    return (await teacher.get(f"{room.path}/desk"))["recovery_key"]


async def recover(site, room, key, repeat=None, **fields):
    headers = {"Idempotency-Key": repeat or secrets.token_hex(16)}
    return await site.http.post(f"/api/{room.path}/recovery", json={"key": key, **fields}, headers=headers)


async def test_signing_out_ends_every_other_device_of_the_teacher_and_the_old_key(either):
    await either.start()
    room, table = await either.class_in_play()
    knocked = succeeded(await either.http.post(f"/api/{room.path}/knocks", json={"wants": "teacher"}))
    (knock,) = (await room.teacher.get(f"{room.path}/desk"))["knocks"]
    await room.teacher.post(f"{room.path}/answers", {"answers": [{"knock": knock["id"], "let_in": True}]})
    key, attempt = await key_of(room, room.teacher), secrets.token_hex(16)
    assert refused(await recover(either, room, "BBBB", sign_out_others=True)) == (403, "wrong_recovery_key")

    token = succeeded(await recover(either, room, key, attempt, sign_out_others=True))["token"]

    for lost in (room.teacher, Person(either.http, knocked["token"])):
        for path in (room.path, f"{room.path}/desk", f"tables/{table}"):
            assert refused(await lost.send("GET", path)) == (401, "signed_out")
    assert (await room.children[0].get(room.path))["status"] == "playing"
    for sign_out_others in (True, False):
        assert refused(await recover(either, room, key, sign_out_others=sign_out_others))[1] == "wrong_recovery_key"
    # An answer that was lost on its way can be fetched again.
    assert succeeded(await recover(either, room, key, attempt, sign_out_others=True))["token"] == token
    new_key = await key_of(room, Person(either.http, token))
    assert succeeded(await recover(either, room, new_key))["token"] == token
