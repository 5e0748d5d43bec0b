"""No game is lost, and none is left behind, through a double click, a crash or a computer that doesn't move."""

import asyncio
from contextlib import contextmanager
from unittest.mock import patch

from kittycorner.domain.room.commands import CloseRoom, OpenSolo
from kittycorner.domain.table.commands import PlacePiece
from kittycorner.domain.table.log import TABLE_LOG
from kittycorner.eventsourcing import messaging
from kittycorner.eventsourcing.errors import Outage
from tests.integration.classroom import Person, eventually
from tests.operators.test_profiles import KEY, newcomer, results, win
from tests.operators.test_retention import tended
from tests.services.story import by_its_actor

RATED = ("ratings/duo/games", {"level": 1})


async def rooms(site):
    return {log.id for log in await site.logs() if log.kind == "room"}


async def until_only_these_are_left(site, codes):
    async def a_little_later():
        site.wait(seconds=20)
        return await rooms(site)

    await eventually(a_little_later, codes.__eq__)


@contextmanager
def with_no_room_opening(site):
    ask = site.runtime.ask

    async def ask_or_crash(request, **options):
        if isinstance(request, OpenSolo):
            raise Outage("the lobby is gone")
        return await ask(request, **options)

    with patch.object(site.runtime, "ask", ask_or_crash):
        yield


async def test_two_starts_at_once_are_one_game(embedded):
    await embedded.start()
    owner, _ = await newcomer(embedded)
    match, twin = await asyncio.gather(*(owner.post("tour/vancouver/games") for _ in range(2)))
    assert match == twin
    await win(embedded, match)
    assert (await owner.get("tour"))["stops"][0]["trophy"] == "gold"

    rated, twin = await asyncio.gather(*(owner.post(*RATED) for _ in range(2)))
    assert rated == twin == await owner.post(*RATED)
    await until_only_these_are_left(embedded, {match["code"], rated["code"]})
    assert await results(owner) == []


async def test_a_game_whose_start_was_cut_off_opens_by_itself_and_a_repeat_gets_it(embedded):
    await embedded.start()
    owner, _ = await newcomer(embedded)
    with with_no_room_opening(embedded):
        assert (await owner.send("POST", *RATED, KEY)).status_code == 503
        assert await rooms(embedded) == set()
    (opened,) = await eventually(lambda: rooms(embedded), bool)
    embedded.wait(seconds=59)
    assert (await owner.post(*RATED, KEY))["code"] == opened
    assert (await rooms(embedded), await results(owner)) == ({opened}, [])


async def test_a_game_that_opens_just_after_its_profile_is_deleted_goes_too(embedded):
    await embedded.start()
    owner, _ = await newcomer(embedded)
    ask, opening, deleted = embedded.runtime.ask, asyncio.Event(), asyncio.Event()

    async def ask_late(request, **options):
        if isinstance(request, OpenSolo):
            opening.set()
            await deleted.wait()
        return await ask(request, **options)

    with patch.object(embedded.runtime, "ask", ask_late):
        start = asyncio.create_task(owner.send("POST", *RATED))
        await opening.wait()
        await owner.send("DELETE", "profile")
        await eventually(embedded.logs, {}.__eq__)
        deleted.set()
        await start
    await until_only_these_are_left(embedded, set())


async def test_the_idle_days_count_only_while_it_is_the_players_turn(embedded):
    await embedded.start()
    owner, _ = await newcomer(embedded)
    game = await owner.post(*RATED)
    await Person(embedded.http, game["token"]).move(game["table_id"])
    embedded.wait(days=40)
    await tended(embedded)
    table = (await embedded.runtime.repository(TABLE_LOG).read(game["table_id"])).state
    assert not table.finished

    reply = {"turn": table.turn, "player": table.to_move.player, "cells": ("j5",), "by_computer": True}
    await embedded.runtime.ask(by_its_actor(PlacePiece, table=table.id, **reply))
    embedded.wait(days=34, hours=23)
    await tended(embedded)
    assert await results(owner) == []
    embedded.wait(hours=2)
    await eventually(lambda: results(owner), [("lost", "idleness")].__eq__)


async def test_an_erasure_goes_on_after_its_request_has_been_given_up(embedded):
    await embedded.start()
    owner, _ = await newcomer(embedded)
    await owner.post(*RATED)
    ask, closings = embedded.runtime.ask, []

    async def ask_slowly(request, **options):
        if isinstance(request, CloseRoom):
            closings.append(request)
            await asyncio.sleep(0.3)
        return await ask(request, **options)

    with patch.object(embedded.runtime, "ask", ask_slowly), patch.object(messaging, "HANDLER_SECONDS", 0.2):
        await owner.send("DELETE", "profile")
        await eventually(embedded.logs, lambda logs: all(log.kind != "profile" for log in logs))
    assert len(closings) == 1
