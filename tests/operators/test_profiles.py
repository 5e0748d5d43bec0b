"""Profiles through the API. The test plays the computer's seats too, so that it knows who wins."""

import json

from kittycorner.domain.table.commands import PlacePiece
from kittycorner.domain.table.log import TABLE_LOG
from kittycorner.eventsourcing.core.kind import LogId
from tests.integration.classroom import Person, eventually, refused, succeeded
from tests.operators.test_retention import kept, tended
from tests.services.story import by_its_actor

KEY = "0123456789abcdef0123456789abcdef"


async def newcomer(site):
    keys = succeeded(await site.http.post("/api/profile"))
    return Person(site.http, keys["token"], keys["token"].split(".")[1]), keys["recovery_code"]


def recover(site, code):
    return site.http.post("/api/profile/recoveries", json={"recovery_code": code})


async def win(site, game):
    tables = site.runtime.repository(TABLE_LOG)
    while not (table := (await tables.read(game["table_id"])).state).finished:
        seat = table.to_move
        cells = (min if seat.computer else max)(table.position.legal_moves(table.colour), key=len)
        move = by_its_actor(
            PlacePiece, table=table.id, turn=table.turn, player=seat.player, cells=cells, by_computer=seat.computer
        )
        await site.runtime.ask(move)


async def move_in(site, game):
    """Plays the computer's first move too, if that comes before the player's."""
    tables, moved = site.runtime.repository(TABLE_LOG), False
    while not moved:
        table = (await tables.read(game["table_id"])).state
        seat, cells = table.to_move, max(table.position.legal_moves(table.colour), key=len)
        move = by_its_actor(
            PlacePiece, table=table.id, turn=table.turn, player=seat.player, cells=cells, by_computer=seat.computer
        )
        await site.runtime.ask(move)
        moved = not seat.computer


async def lose_one_and_start_another(site, owner):
    first = await owner.post("ratings/duo/games", {"level": 1})
    await move_in(site, first)
    await owner.post("ratings/duo/games", {"level": 2, "give_up": first["table_id"]})


async def results(owner):
    return [(result["outcome"], result["by"]) for result in (await owner.get("ratings/duo"))["history"]]


async def test_rated_games_are_won_lost_and_resumed_on_another_device(either):
    await either.start()
    owner, code = await newcomer(either)
    first = await owner.post("ratings/duo/games", {"level": 2}, KEY)
    at_first = Person(either.http, first["token"])
    undo = await at_first.send("POST", f"tables/{first['table_id']}/undos", {"turn": 1})
    assert refused(undo) == (403, "no_undo_here")

    await move_in(either, first)
    assert await owner.post("ratings/duo/games", {"level": 2}, KEY) == first
    assert refused(await owner.send("POST", "ratings/duo/games", {"level": 3})) == (409, "game_under_way")
    second = await owner.post("ratings/duo/games", {"level": 3, "give_up": first["table_id"]})
    assert await owner.post("ratings/duo/games", {"level": 2}, KEY) == first
    assert await results(owner) == [("lost", "starting_another")]
    assert (await at_first.get(f"tables/{first['table_id']}"))["status"] == "finished"

    elsewhere = Person(either.http, succeeded(await recover(either, f"{code[:3]} - {code[3:]}"))["token"])
    assert [playing["game"] for playing in (await elsewhere.get("profile"))["playing"]] == [second]
    at_second = Person(either.http, second["token"])
    seats = (await at_second.get(f"tables/{second['table_id']}"))["seats"]
    assert [seat["computer"] for seat in seats] == [True, False]
    await win(either, second)
    assert await results(elsewhere) == [("lost", "starting_another"), ("won", "play")]
    await eventually(lambda: at_second.get(f"rooms/{second['code']}"), lambda room: room["podiums"])
    assert len(await results(owner)) == 2
    assert code.encode() not in b"".join(data for log in (await either.logs()).values() for data in log)


async def test_the_tour_is_locked_by_the_server_and_a_match_is_resumed(embedded):
    await embedded.start()
    owner, _ = await newcomer(embedded)
    assert succeeded(await embedded.http.get("/api/tour")) == await owner.get("tour")
    assert refused(await owner.send("POST", "tour/mexico_city/games")) == (403, "stop_locked")
    assert refused(await owner.send("POST", "tour/atlantis/games")) == (404, "not_found")
    game = await owner.post("tour/vancouver/games")
    assert await owner.post("tour/vancouver/games") == game
    await win(embedded, game)
    stops = (await owner.get("tour"))["stops"]
    assert [(stop["trophy"], stop["locked"]) for stop in stops[:3]] == [("gold", False), (None, False), (None, True)]
    table = await embedded.runtime.repository(TABLE_LOG).read((await owner.post("tour/mexico_city/games"))["table_id"])
    assert [seat.style for seat in table.state.seats] == [None, "builder", "trickster", "sprinter"]


async def test_a_match_or_a_try_that_was_moved_in_is_given_up_only_by_name(embedded):
    await embedded.start()
    owner, _ = await newcomer(embedded)
    await win(embedded, await owner.post("tour/vancouver/games"))
    for first, second in [("tour/mexico_city", "tour/vancouver"), ("challenges/comeback-1", "challenges/only-move-1")]:
        game = await owner.post(f"{first}/games")
        await move_in(embedded, game)
        assert refused(await owner.send("POST", f"{second}/games")) == (409, "game_under_way")
        before = await owner.get("profile")
        assert before["playing"][-1]["game"] == game
        await owner.post(f"{second}/games", {"give_up": game["table_id"]})
        after = await owner.get("profile")
        assert after["ended"][-1] == {"table_id": game["table_id"], "by": "starting_another", "void": False}
        assert after["version"] > before["version"]
        assert (await Person(embedded.http, game["token"]).get(f"tables/{game['table_id']}"))["status"] == "finished"


async def test_rated_games_without_a_move_leave_no_result(embedded):
    await embedded.start()
    owner, _ = await newcomer(embedded)
    await owner.post("ratings/duo/games", {"level": 1})
    game = await owner.post("ratings/duo/games", {"level": 2})
    await Person(embedded.http, game["token"]).post(f"tables/{game['table_id']}/resignations", {})
    await owner.post("ratings/duo/games", {"level": 3})
    embedded.wait(days=embedded.settings.keep_solo_days, hours=1)
    profile = await eventually(lambda: owner.get("profile"), lambda seen: not seen["playing"])
    assert [game["by"] for game in profile["ended"] if game["void"]] == ["starting_another", "resigning", "idleness"]
    assert await results(owner) == []


async def test_an_idle_game_is_lost_and_the_rating_outlasts_it_for_an_unused_year(either):
    await either.start()
    owner, code = await newcomer(either)
    game = await owner.post("ratings/duo/games", {"level": 1})
    await move_in(either, game)
    reply = {"turn": 2, "player": "computer-1", "cells": ("j5",), "by_computer": True}
    await either.runtime.ask(by_its_actor(PlacePiece, table=game["table_id"], **reply))
    either.wait(days=34, hours=23)
    await tended(either)
    assert await results(owner) == []
    either.wait(hours=2)
    await eventually(lambda: either.run("export", owner.id), lambda log: "idleness" in log)
    either.wait(days=2)
    await eventually(lambda: kept(either), {"profile", "timer_reminders"}.__eq__)
    assert await results(owner) == [("lost", "idleness")]

    either.wait(days=364)
    await tended(either)
    assert "profile" in await kept(either)
    either.wait(days=2)
    await eventually(lambda: kept(either), set().__eq__)
    assert refused(await recover(either, code)) == (403, "wrong_recovery_code")


async def test_an_erased_profile_leaves_nothing_even_in_mid_game(either):
    await either.start()
    owner, code = await newcomer(either)
    await owner.post("ratings/duo/games", {"level": 1})
    game = await owner.post("ratings/duo/games", {"level": 2})
    for _ in range(2):
        assert (await owner.send("DELETE", "profile")).status_code == 204
    await Person(either.http, game["token"]).send("POST", f"tables/{game['table_id']}/resignations", {})
    assert refused(await owner.send("GET", "profile")) == (401, "unknown_profile")
    assert refused(await recover(either, code)) == (403, "wrong_recovery_code")
    await eventually(either.logs, {}.__eq__)
    assert refused(await owner.send("POST", "tour/vancouver/games")) == (401, "unknown_profile")
    await eventually(lambda: either.sql("SELECT 1 FROM timer_reminders WHERE kind = 'profile'"), [].__eq__)
    assert await either.logs() == {}


async def test_a_device_that_is_still_at_an_erased_game_is_shut_out(embedded):
    await embedded.start()
    owner, _ = await newcomer(embedded)
    game = await owner.post("ratings/duo/games", {"level": 1})
    await owner.send("DELETE", "profile")
    still_there = Person(embedded.http, game["token"])
    await eventually(
        lambda: still_there.send("GET", f"tables/{game['table_id']}"), lambda seen: seen.status_code == 401
    )


async def test_a_backup_and_a_rebuild_keep_a_profile_until_its_time(embedded, district, another, tmp_path):
    await embedded.start()
    owner, code = await newcomer(embedded)
    await lose_one_and_start_another(embedded, owner)
    rating, file = await owner.get("ratings/duo"), tmp_path / "backup"
    await embedded.sql("DELETE FROM timer_reminders")
    await embedded.run("rebuild")
    assert await embedded.sql("SELECT log FROM timer_reminders WHERE kind = 'profile'") == [(owner.id,)]
    assert (await embedded.json("backup", file))["profiles"] == (await district.json("restore", file))["profiles"] == 1

    await district.start()
    assert await Person(district.http, succeeded(await recover(district, code))["token"]).get("ratings/duo") == rating
    another.given["keep_profiles_days"] = 1e-9
    assert "Retention left out 0 rooms, 1 profile and 0 classes." in await another.run("restore", file)


async def test_verify_finds_a_result_that_was_stored_twice(embedded, another):
    await embedded.start()
    owner, _ = await newcomer(embedded)
    await lose_one_and_start_another(embedded, owner)
    log = LogId("profile", owner.id)
    entries = (await embedded.logs())[log]
    await another.store({log: entries})
    assert await another.json("verify") == {"rooms": 0, "games": 0, "profiles": 1, "classes": 0, "differences": []}
    assert json.loads((await another.run("export", owner.id.lower())).splitlines()[-1])["version"] == 3

    async with another.bus() as bus:
        await bus.append(log, entries[-1], (await bus.read(log))[-1].cursor)
    assert "is decided, but it isn't under way" in await another.failure("verify")


async def test_guesses_are_limited_and_tokens_open_only_their_own_doors(embedded):
    embedded.given["wrong_codes_per_minute"] = 2
    await embedded.start()
    made = [succeeded(await embedded.http.post("/api/profile", headers={"Idempotency-Key": KEY})) for _ in range(2)]
    assert made[0] == made[1]
    assert [(await recover(embedded, digit * 15)).status_code for digit in "123"] == [403, 403, 429]
    assert (await recover(embedded, made[0]["recovery_code"])).status_code == 429

    owner = Person(embedded.http, made[0]["token"])
    game = await owner.post("ratings/duo/games", {"level": 1})
    assert refused(await owner.send("GET", f"rooms/{game['code']}")) == (401, "bad_token")
    assert refused(await Person(embedded.http, game["token"]).send("GET", "profile")) == (401, "unknown_profile")
    assert refused(await owner.send("GET", "ratings/chess")) == (404, "not_found")


async def test_a_district_can_switch_profiles_off_and_their_owners_can_still_erase_them(embedded):
    await embedded.start()
    owner, _ = await newcomer(embedded)
    await embedded.stop()
    embedded.given["solo"] = False
    owner.http = (await embedded.start()).http
    assert refused(await embedded.http.post("/api/profile")) == (403, "switched_off")
    assert refused(await owner.send("GET", "profile")) == (403, "switched_off")
    assert (await owner.send("DELETE", "profile")).status_code == 204
    await eventually(embedded.logs, {}.__eq__)
