"""A class through the API: its list, its cards, its lessons, and what its pupils have done."""

import asyncio
from functools import partial
from itertools import combinations

import pytest
from pydantic import TypeAdapter

from kittycorner.domain.profile.log import PROFILE_LOG
from kittycorner.domain.school_class.log import CLASS_LOG
from tests.classes.school_class import SchoolClass, names_in, play_a_little
from tests.integration.classroom import Classroom, Person, eventually, refused, succeeded


async def test_a_list_is_added_once_and_keeps_only_first_names(http):
    group = await SchoolClass.open(http)
    assert await group.add("Lovelace, Ada", "Sam Jones") == ["Ada", "Sam"]
    assert await group.add("Ada Lovelace", "Sam Jones", "Sam Patel", "Grace Hopper") == ["Sam P", "Grace"]
    assert await group.add("Sam Patel", "Grace Hopper", "Ada Lovelace", "Sam Jones") == []
    view = await group.view()
    assert (view["name"], view["lessons"]) == ("7B maths", [])
    assert await group.column("games") == {"Ada": 0, "Sam J": 0, "Sam P": 0, "Grace": 0}
    assert len(set((await group.column("cat")).values())) == 4

    first, again = [succeeded(await group.upload(b"Alan Turing", key="once")) for _ in range(2)]
    assert first == again != {"pupils": []}
    assert refused(await group.upload(b"Mary Cartwright", key="once")) == (422, "idempotency_key_reused")
    assert refused(await group.upload(b"Ada,Lovelace\nMary,Cartwright")) == (422, "ambiguous_column")
    assert refused(await group.upload("\n".join(f"Kid{n}" for n in range(56)).encode())) == (409, "class_full")
    assert refused(await group.upload(b"Mary\n" + b" " * 2**20)) == (413, "too_large")
    assert len((await group.view())["pupils"]) == 5


async def test_a_line_that_may_be_two_children_adds_nobody_until_the_caller_says_which(http):
    group, line = await SchoolClass.open(http), b"Ada Lovelace, Alan Turing"
    unclear = await group.upload(line)
    assert (refused(unclear), "Lovelace" in unclear.text) == ((422, "ambiguous_column"), False)
    added = succeeded(await group.upload(line, "pupils?two_on_a_line=true"))["pupils"]
    assert [pupil["name"] for pupil in added] == ["Ada", "Alan"]


async def test_a_card_is_the_same_player_each_time_until_it_is_replaced(http):
    group = await SchoolClass.open(http, "Ada", "Ben")
    room, ada = await group.lesson(), await group.sign_in("Ada")
    typed = group.pupils["Ada"]["card"].lower().replace("-", " ")
    assert succeeded(await http.post("/api/cards", json={"card": typed}))["class_code"] == group.code
    assert (await ada.get("pupil"))["under_way"] == {"code": room.code, "saved": False}
    seat, again = await group.join(room, "Ada"), await group.join(room, "Ada")
    assert (seat.id, await names_in(room)) == (again.id, ["Ada"])
    assert (await seat.get(room.path))["you"] == seat.id

    card = await group.teacher.post(f"{group.path_of('Ada')}/card")
    assert refused(await group.show_card("Ada")) == (404, "wrong_card")
    assert refused(await ada.send("GET", "profile")) == (401, "card_ended")
    assert refused(await ada.send("POST", f"{room.path}/players", {})) == (401, "card_ended")
    assert refused(await seat.send("GET", room.path)) == (401, "seat_moved")
    group.pupils["Ada"] = card
    assert (await group.join(room, "Ada")).id == seat.id
    assert [one["card"] for one in (await group.teacher.get(f"{group.path}/cards"))["pupils"]] == [
        pupil["card"] for pupil in group.pupils.values()
    ]


async def test_a_closed_lesson_shuts_out_a_card_that_is_replaced_or_erased(http):
    group = await SchoolClass.open(http, "Ada", "Ben", "Cat")
    closed = await group.lesson()
    ada, ben, cat = [await group.join(closed, name) for name in ("Ada", "Ben", "Cat")]
    succeeded(await closed.teacher.send("DELETE", closed.path))
    await group.lesson()

    await group.teacher.post(f"{group.path_of('Ada')}/card")
    succeeded(await group.teacher.send("DELETE", group.path_of("Ben")))

    assert refused(await ada.send("GET", closed.path)) == (401, "seat_moved")
    assert refused(await ben.send("GET", closed.path))[1] == "removed"
    assert (await cat.get(closed.path))["status"] == "closed"


async def test_a_card_that_ends_while_it_waits_at_another_rooms_door_is_turned_away(http):
    group, contest = await SchoolClass.open(http, "Ada", "Ben", "Cy"), await Classroom.open(http, door="approve")
    lost, erased, cy = [await group.join(contest, name) for name in ("Ada", "Ben", "Cy")]
    group.pupils["Ada"] = await group.teacher.post(f"{group.path_of('Ada')}/card")
    succeeded(await group.teacher.send("DELETE", group.path_of("Ben")))
    ada = await group.join(contest, "Ada")

    answers = [{"knock": one.id, "let_in": True} for one in (ada, lost, erased, cy)]
    await contest.teacher.post(f"{contest.path}/answers", {"answers": answers})

    assert [refused(await one.send("GET", contest.path))[1] for one in (lost, erased)] == ["turned_away"] * 2
    assert ((await ada.get(contest.path))["you"], await names_in(contest)) == (ada.id, ["Ada", "Cy"])


@pytest.mark.slow
async def test_gateways_with_no_redis_agree_on_who_is_here(district):
    here = (await district.start()).http
    _, elsewhere = await district.start_copy(["gateway"])
    room = await Classroom.open(here, children=2)
    there = Person(elsewhere, room.teacher.token)
    district.wait(seconds=20)
    await Person(elsewhere, room.children[0].token).get("heartbeat")
    for teacher in (room.teacher, there):
        register = partial(teacher.get, f"{room.path}/register")
        await eventually(register, lambda seen: seen["offline"] == [room.children[1].id])


async def test_a_pupils_token_opens_a_profile_and_no_class(http):
    group, other = await SchoolClass.open(http, "Ada"), await SchoolClass.open(http, "Ben")
    ada = await group.sign_in("Ada")
    challenge = succeeded(await http.get("/api/challenges"))[0]["id"]
    game = await ada.post(f"challenges/{challenge}/games")
    elsewhere = await (await group.sign_in("Ada")).get("profile")
    assert elsewhere["playing"][0]["game"]["table_id"] == game["table_id"]
    assert refused(await ada.send("DELETE", "profile")) == (403, "teacher_only")
    assert refused(await ada.send("GET", group.path)) == (403, "teacher_only")
    assert refused(await other.teacher.send("GET", group.path)) == (403, "other_class")
    assert refused(await http.get(f"/api/{group.path}")) == (401, "no_class_token")
    assert refused(await ada.send("POST", f"{(await other.lesson()).path}/players", {})) == (403, "other_class")


async def test_typos_lock_nobody_out(embedded):
    embedded.given["wrong_codes_per_minute"] = 1
    group = await SchoolClass.open((await embedded.start()).http, "Ada")
    typos = await asyncio.gather(*(embedded.http.post("/api/cards", json={"card": "BCDFGHJKLMNP"}) for _ in range(10)))
    assert set(map(refused, typos)) == {(404, "wrong_card")}
    await group.lesson("Ada")


async def test_a_child_with_no_card_is_let_in_as_a_pupil(http):
    group = await SchoolClass.open(http, "Sam Jones", "Sam Patel", "Ada")
    succeeded(await group.teacher.send("PATCH", group.path_of("Sam P"), {"allowance": "double"}))
    room = await group.lesson()
    sam, ada, guest = [succeeded(await room.knock(name)) for name in ("sam", "ADA", "Zed")]
    assert refused(await Person(http, sam["token"]).send("GET", room.path)) == (403, "not_let_in_yet")
    ids = {name: pupil["id"] for name, pupil in group.pupils.items()}
    assert (await room.teacher.get(f"{room.path}/register"))["namesakes"] == {
        sam["player_id"]: [ids["Sam J"], ids["Sam P"]],
        ada["player_id"]: [ids["Ada"]],
        guest["player_id"]: [],
    }
    answers = [{"knock": one["player_id"], "let_in": True} for one in (sam, ada, guest)]
    answers[0]["pupil"] = ids["Sam P"]
    await room.teacher.post(f"{room.path}/answers", {"answers": answers})
    desk = await room.teacher.get(f"{room.path}/desk")
    assert {one["name"]: one["allowance"] for one in desk["players"]} == {
        "Sam P": "double",
        "Ada": "usual",
        "Zed": "usual",
    }
    assert (await group.join(room, "Ada")).id == ada["player_id"]
    register = await room.teacher.get(f"{room.path}/register")
    assert [one["name"] for one in register["pupils"] if not one["player"]] == ["Sam J"]


async def test_week_two_has_week_ones_settings_and_notes_but_not_its_tablemates(http):
    names = ["Ada", "Ben", "Cy", "Di", "Eve", "Flo"]
    group = await SchoolClass.open(http, *names)
    first = await group.lesson(*names)
    ada, _, cy, *_ = first.children
    succeeded(await first.teacher.send("PATCH", first.path, {"table_size": 2, "door": "locked"}))
    succeeded(
        await first.teacher.send("PATCH", f"{first.path}/players/{ada.id}", {"allowance": "extra", "name": "Addy"})
    )
    succeeded(await first.teacher.send("PUT", f"{first.path}/apart/{ada.id}/{cy.id}"))
    await play_a_little(first)
    assert await group.column("games") == dict.fromkeys(["Addy", *names[1:]], 1)

    second = await group.lesson(*names)
    view = await second.teacher.post(f"{second.path}/rounds", {"round": 1})
    assert (view["settings"]["table_size"], view["settings"]["door"]) == (2, "open")
    assert not _tablemates(view) & (_tablemates(await first.view()) | {frozenset(("Addy", "Cy"))})
    desk = await second.teacher.get(f"{second.path}/desk")
    assert [one["name"] for one in desk["players"] if one["allowance"] == "extra"] == ["Addy"]
    assert [set(pair["players"]) for pair in desk["apart"]] == [{second.children[0].id, second.children[2].id}]
    assert [lesson["code"] for lesson in (await group.view())["lessons"]] == [first.code, second.code]


def _tablemates(view):
    names = {player["id"]: player["name"] for player in view["players"]}
    return {frozenset(map(names.get, pair)) for table in view["tables"] for pair in combinations(table["players"], 2)}


async def test_a_game_in_which_nobody_moved_is_not_one_of_a_pupils_games(http):
    group = await SchoolClass.open(http, "Ada", "Ben")
    room = await group.lesson("Ada", "Ben")
    await play_a_little(room, moves=0)
    await play_a_little(room, 2, moves=1)
    assert await group.column("games") == {"Ada": 1, "Ben": 1}


async def test_cards_lead_to_a_saved_lesson_only_while_it_is_resumed(embedded):
    group = await SchoolClass.open((await embedded.start()).http, "Ada")
    saved, ada = await group.lesson("Ada"), await group.sign_in("Ada")
    await saved.teacher.post(f"{saved.path}/save")
    assert (await ada.get("pupil"))["under_way"] == {"code": saved.code, "saved": True}
    later = await group.lesson()
    succeeded(await later.teacher.send("DELETE", later.path))
    assert (await ada.get("pupil"))["under_way"] is None
    await saved.teacher.post(f"{saved.path}/pause", {"paused": False})
    await eventually(lambda: ada.get("pupil"), lambda own: own["under_way"] == {"code": saved.code, "saved": False})
    embedded.wait(days=1)
    assert ((await saved.view())["status"], (await group.view())["under_way"]) == ("lobby", None)


async def test_what_a_pupil_has_done_in_any_room_outlasts_it(embedded):
    http = (await embedded.start()).http
    group, other = await SchoolClass.open(http, "Ada", "Ben"), await SchoolClass.open(http, "Ada")
    lesson, contest = await group.lesson("Ada", "Ben", table_size=2), await Classroom.open(http)
    await group.join(contest, "Ada")
    await other.join(contest, "Ada")
    assert await names_in(contest) == ["Ada", "Ada (2)"]
    for room in (lesson, contest):
        await play_a_little(room)
        succeeded(await room.teacher.send("DELETE", room.path))

    embedded.wait(days=8)
    await eventually(lambda: lesson.teacher.get(f"{lesson.path}/desk"), lambda desk: desk["recovery_key"] is None)
    assert await names_in(lesson) == ["Ada", "Ben"]
    embedded.wait(days=370)
    await eventually(embedded.logs, lambda logs: {log.kind for log in logs} == {"class", "profile"})
    assert (await group.column("games"), await group.column("lessons")) == ({"Ada": 2, "Ben": 1},) * 2
    profile = (await embedded.runtime.repository(PROFILE_LOG).read(group.pupils["Ben"]["id"].upper())).state
    (game,) = profile.record.games.values()
    assert (game.variant, game.squares, game.squares_in_all, game.pieces, game.pieces_in_all) == ("duo", 5, 89, 1, 21)
    assert (game.place, game.moved, game.ended_because) == (1, True, "cut_short")
    await embedded.run("verify")
    for state in (profile, (await embedded.runtime.repository(CLASS_LOG).read(group.code)).state):
        as_a_snapshot = TypeAdapter(type(state))
        assert as_a_snapshot.validate_json(as_a_snapshot.dump_json(state)) == state
