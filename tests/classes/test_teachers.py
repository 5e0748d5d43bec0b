"""Co-teachers, handing a class over, recovering it, and moving a pupil between two classes."""

import asyncio

from tests.classes.school_class import SchoolClass, names_in, play_a_little
from tests.integration.classroom import Person, eventually, refused, succeeded


async def test_two_co_teachers_who_edit_at_once_both_see_the_result(http):
    first = await SchoolClass.open(http, "Ada", "Ben")
    second = await first.invite()
    added = await asyncio.gather(
        first.add("Cy Young", "Di Prince"),
        second.add("Di Prince", "Eve Online"),
        first.teacher.send("PATCH", first.path_of("Ada"), {"name": "Addy"}),
        second.teacher.send("PATCH", first.path_of("Ada"), {"allowance": "extra"}),
    )
    assert sorted(added[0] + added[1]) == ["Cy", "Di", "Eve"]
    everyone = {"Addy": "extra", **dict.fromkeys(["Ben", "Cy", "Di", "Eve"], "usual")}
    assert await first.column("allowance") == await second.column("allowance") == everyone

    children = {"children": [{"first_name": "Flo"}]}
    seen = await first.teacher.post(f"{first.path}/lists/preview", children)
    await second.add("Flo")
    stale = await first.teacher.send("POST", f"{first.path}/lists", children | {"list_version": seen["list_version"]})
    assert refused(stale) == (409, "class_changed")
    assert refused(await first.teacher.send("PATCH", first.path_of("Ben"), {"name": "flo"})) == (409, "name_taken")


async def test_a_co_teacher_runs_lessons_until_they_are_removed(http):
    lead = await SchoolClass.open(http, "Ada")
    other = await lead.invite()
    room = await other.lesson("Ada")
    in_room = Person(http, (await lead.teacher.post(f"{lead.path}/lessons/{room.code}/teachers"))["token"])
    assert refused(await other.teacher.send("DELETE", other.path)) == (403, "lead_teacher_only")
    assert refused(await other.teacher.send("POST", f"{other.path}/invitations", {})) == (403, "lead_teacher_only")

    (co_teacher,) = (one["id"] for one in (await lead.view())["teachers"] if not one["you"])
    succeeded(await lead.teacher.send("DELETE", f"{lead.path}/teachers/{co_teacher}"))
    assert refused(await other.teacher.send("GET", other.path)) == (401, "not_its_teacher")
    assert refused(await room.teacher.send("GET", room.path)) == (401, "signed_out")
    assert (await in_room.get(f"{room.path}/desk"))["players"][0]["name"] == "Ada"


async def test_a_lessons_keys_and_added_phones_end_with_the_co_teacher_whose_they_are(http):
    lead = await SchoolClass.open(http, "Ada")
    other, room = await lead.invite(), await lead.lesson("Ada")

    async def enter(group):
        return Person(http, (await group.teacher.post(f"{group.path}/lessons/{room.code}/teachers"))["token"])

    async def add_phone(laptop):
        knock = succeeded(await http.post(f"/api/{room.path}/knocks", json={"wants": "teacher"}))
        (waiting,) = (await laptop.get(f"{room.path}/desk"))["knocks"]
        await laptop.post(f"{room.path}/answers", {"answers": [{"knock": waiting["id"], "let_in": True}]})
        return Person(http, knock["token"])

    async def key_of(device):
        return (await device.get(f"{room.path}/desk"))["recovery_key"]

    def recover(key, **options):
        return http.post(f"/api/{room.path}/recovery", json={"key": key, **options})

    recovered = Person(http, succeeded(await recover(await key_of(await enter(other)), sign_out_others=True))["token"])
    theirs = [recovered, await add_phone(await add_phone(recovered)), await enter(other)]
    keys, leads_phone = [await key_of(device) for device in theirs], await add_phone(await enter(lead))
    assert succeeded(await recover(keys[1]))["token"] == theirs[1].token

    (co_teacher,) = (one["id"] for one in (await lead.view())["teachers"] if not one["you"])
    succeeded(await lead.teacher.send("DELETE", f"{lead.path}/teachers/{co_teacher}"))
    for device, key in zip(theirs, keys, strict=True):
        assert refused(await device.send("GET", room.path)) == (401, "signed_out")
        for sign_out_others in (False, True):
            assert refused(await recover(key, sign_out_others=sign_out_others)) == (403, "wrong_recovery_key")
    assert succeeded(await recover(await key_of(leads_phone)))["token"] == leads_phone.token


async def test_a_link_works_once_and_for_two_weeks(embedded):
    http = (await embedded.start()).http
    group = await SchoolClass.open(http)
    used, old = [(await group.teacher.post(f"{group.path}/invitations", {}))["invitation"] for _ in range(2)]

    def use(invitation):
        return http.post(f"/api/{group.path}/teachers", json={"invitation": invitation})

    assert refused(await use(used.partition(".")[0])) == (404, "bad_class_link")
    succeeded(await use(used))
    assert refused(await use(used)) == (404, "bad_class_link")
    embedded.wait(days=14)
    assert refused(await use(old)) == (404, "bad_class_link")


async def test_a_class_is_handed_over_and_recovered_by_each_teachers_own_key(embedded):
    embedded.given["secret_key"] = "a key that every installation in these tests shares"
    http = (await embedded.start()).http
    before = await SchoolClass.open(http, "Ada")
    old_key = (await before.teacher.get(f"{before.path}/key"))["key"]
    group = await before.invite(hands_over=True)
    key = (await group.teacher.get(f"{group.path}/key"))["key"]

    def recover(key, **options):
        return http.post(f"/api/classes/{group.code.lower()}/recovery", json={"key": key, **options})

    assert refused(await before.teacher.send("GET", before.path)) == (401, "not_its_teacher")
    assert refused(await recover(old_key)) == (403, "wrong_class_key")
    assert succeeded(await recover(key.lower()))["token"] == group.teacher.token
    alone = Person(http, succeeded(await recover(key, sign_out_others=True))["token"])
    assert refused(await group.teacher.send("GET", group.path)) == (401, "not_its_teacher")
    assert refused(await recover(key)) == (403, "wrong_class_key")
    assert [(one["you"], one["leads"]) for one in (await alone.get(group.path))["teachers"]] == [(True, True)]

    given_back = Person(
        http, succeeded(await recover((await embedded.json("give-back", group.code))["recovery_key"]))["token"]
    )
    assert (await given_back.get(group.path))["pupils"][0]["name"] == "Ada"
    await embedded.run("verify")


async def test_a_pupil_takes_their_card_notes_and_games_to_another_class(http):
    old, new = await SchoolClass.open(http, "Ada", "Ben"), await SchoolClass.open(http, "Ada")
    room, ada = await old.lesson("Ada", "Ben"), await old.sign_in("Ada")
    await play_a_little(room)
    succeeded(await old.teacher.send("PATCH", old.path_of("Ada"), {"allowance": "double"}))
    move = f"{old.path_of('Ada')}/move"
    assert refused(await old.teacher.send("POST", move, {"token": ada.token})) == (403, "teacher_only")
    for _ in range(2):
        await old.teacher.post(move, {"token": new.teacher.token}, key="once")

    assert await old.column("games") == {"Ben": 1}
    assert await new.column("games") == {"Ada": 0, "Ada (2)": 1}
    assert (await new.column("allowance"))["Ada (2)"] == "double"
    assert (await ada.get("pupil"))["class_code"] == succeeded(await old.show_card("Ada"))["class_code"] == new.code
    succeeded(await new.teacher.send("DELETE", f"{new.path}/pupils/{ada.id}"))
    await eventually(lambda: names_in(room), ["Ben"].__eq__)
