"""What people keep outside the server: cards, recovery keys, links and cookies."""

from tests.classes.school_class import SchoolClass
from tests.integration.classroom import succeeded


async def keys_and_cookies(site, owner, recovery_code):
    """Posting a key's `body` to its `path` gives a token, which can read what it `opens`."""
    group = await SchoolClass.open(site.http, "Ada", called="Keyholders")
    room = await group.lesson()
    link = await group.teacher.post(f"{group.path}/invitations", {})
    class_key = (await group.teacher.get(f"{group.path}/key"))["key"]
    room_key = (await room.teacher.get(f"{room.path}/desk"))["recovery_key"]
    keys = [
        ("cards", {"card": group.pupils["Ada"]["card"]}, "pupil"),
        (f"{group.path}/teachers", {"invitation": link["invitation"]}, group.path),
        (f"{group.path}/recovery", {"key": class_key}, group.path),
        (f"{room.path}/recovery", {"key": room_key}, room.path),
    ]
    keep = {
        "profiles": [{"token": owner.token, "recovery_code": recovery_code, "noted": True, "in_use": True}],
        "rooms": [
            {"code": one.code, "token": one.teacher.token, "opened_at": 1, "closed": False} for one in (group, room)
        ],
        "pupil": (await group.sign_in("Ada")).token,
    }
    answer = await site.http.post("/api/remembered", json={"keep": keep})
    return {
        "keys": [{"path": path, "body": body, "opens": opens} for path, body, opens in keys],
        "cookies": {"sent": dict(answer.cookies), "answer": succeeded(answer)},
    }
