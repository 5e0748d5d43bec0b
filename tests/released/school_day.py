"""Play that leaves most kinds of event in the logs. Each part returns who could then read what."""

from datetime import timedelta

from kittycorner.computer.queries import answer_query
from kittycorner.computer.query_builders import turn_query
from kittycorner.domain.challenges.collection import challenges
from kittycorner.domain.table.commands import PlacePiece
from kittycorner.domain.table.log import TABLE_LOG
from tests.challenges.trying import solving
from tests.integration.classroom import Classroom, Person, eventually, succeeded
from tests.operators.schools import move_at
from tests.operators.test_profiles import win
from tests.services.story import by_its_actor


async def send_each(person, under, *requests):
    for method, path, body in requests:
        succeeded(await person.send(method, f"{under}/{path}", body))


async def turn_at(room, table):
    return {"turn": (await room.table(table))["turn"]}


async def busy_lesson(site):
    """A round that the teacher steers and cuts short, and then one that is still being played."""
    room = await Classroom.open(site.http, table_size=2, turn_seconds=600)
    teacher = room.teacher
    zoe, ming, salma, _ = [await room.join(name) for name in ("Zoë", "小明", "سلمى", "Quillon")]
    await send_each(
        teacher,
        room.path,
        ("PUT", f"apart/{zoe.id}/{ming.id}", None),
        ("PATCH", f"players/{salma.id}", {"allowance": "double"}),
        ("POST", "seating", {"by": "shuffle"}),
        ("POST", "knocks", {"wants": "seat", "name": "Zoë"}),
        ("POST", "save", None),
    )
    table, _ = await room.start()
    for action in ("undos", "skips"):
        await move_at(room, table)
        await teacher.post(f"tables/{table}/{action}", await turn_at(room, table))
    await move_at(room, table)
    await send_each(
        teacher,
        room.path,
        ("POST", "pause", {"paused": True}),
        ("POST", "pause", {"paused": False}),
        ("PUT", "bell", {"bell": (site.runtime.now() + timedelta(minutes=30)).isoformat()}),
        ("PATCH", f"players/{zoe.id}", {"allowance": "extra"}),
        ("POST", "rounds/1/last-turns", None),
    )
    await room.end_now()
    succeeded(await teacher.send("PATCH", room.path, {"game": "nexos", "turn_seconds": None}))
    playing, _ = await room.start(2)
    await move_at(room, playing)
    return [(teacher, room.path), (teacher, f"{room.path}/desk"), (zoe, f"tables/{table}"), (zoe, f"tables/{playing}")]


async def erased_lesson_in_3d(site):
    room = await Classroom.open(site.http, children=2, game="3d", table_size=2)
    (table,) = await room.start()
    await room.play_out(table)
    await room.results()
    for path in (room.path, f"{room.path}/names"):
        succeeded(await room.teacher.send("DELETE", path))
    return [(room.teacher, room.path), (room.teacher, f"tables/{table}")]


async def quick_play_from_a_setup(site):
    seats = [{"kind": "person"}, {"kind": "friend"}]
    setup = [{"colour": 1, "cells": ["e10"]}]
    game = succeeded(await site.http.post("/api/solo", json={"variant": "duo", "seats": seats, "setup": setup}))
    host = Person(site.http, game["token"])
    (link,) = await host.get(f"solo/{game['code']}/invitations")
    guest = succeeded(await site.http.post("/api/solo/guests", json={"invitation": link["url"].partition("#")[2]}))
    await host.move(game["table_id"])
    await host.post(f"tables/{game['table_id']}/resignations", {})
    await eventually(lambda: host.get(f"rooms/{game['code']}"), lambda room: room["podiums"])
    await host.post(f"solo/{game['code']}/rematches", {"round": 1})
    return [(host, f"rooms/{game['code']}"), (Person(site.http, guest["token"]), f"tables/{game['table_id']}")]


async def solve_a_challenge(site, owner, name):
    challenge = challenges()[name]
    game = await owner.post(f"challenges/{challenge.id}/games")
    tables, choose = site.runtime.repository(TABLE_LOG), solving(challenge)
    while not (table := (await tables.read(game["table_id"])).state).finished:
        seat = table.to_move
        cells = answer_query(turn_query(table)) if seat.computer else choose(table.position)
        move = by_its_actor(
            PlacePiece, table=table.id, turn=table.turn, player=seat.player, cells=cells, by_computer=seat.computer
        )
        await site.runtime.ask(move)


async def games_that_count(site, owner):
    await solve_a_challenge(site, owner, next(iter(challenges())))
    await owner.post("ratings/duo/games", {"level": 2})
    await owner.post("ratings/duo/games", {"level": 1})
    game = await owner.post("tour/vancouver/games")
    await win(site, game)
    player = Person(site.http, game["token"])
    await eventually(lambda: player.get(f"rooms/{game['code']}"), lambda room: room["podiums"])
    return [(owner, "profile"), (owner, "ratings/duo"), (owner, "tour"), (player, f"tables/{game['table_id']}")]
