"""No game is lost, and none is left behind, through a double click, a crash or a computer that doesn't move."""

import asyncio
from contextlib import contextmanager
from unittest.mock import patch

from kittycorner.domain.profile.commands import BeginGame
from kittycorner.domain.room.commands import CloseRoom
from kittycorner.domain.table.commands import PlacePiece
from kittycorner.domain.table.log import TABLE_LOG
from kittycorner.eventsourcing import messaging
from kittycorner.eventsourcing.errors import Outage
from tests.integration.classroom import Person, eventually
from tests.operators.test_profiles import KEY, newcomer, results, win
from tests.operators.test_retention import tended

RATED = ("ratings/duo/games", {"level": 1})


async def rooms(site):
    return {log.id for log in await site.logs() if log.kind == "room"}


async def until_only_these_are_left(site, codes):
    async def a_little_later():
        site.wait(seconds=20)
        return await rooms(site)

    await eventually(a_little_later, codes.__eq__)


@contextmanager
def crashing_before_the_profile_is_told(site):
    ask = site.runtime.ask

    async def ask_or_crash(request, **options):
        if isinstance(request, BeginGame):
            raise Outage("the gateway is gone")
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


async def test_a_game_that_its_profile_never_heard_of_is_deleted_too(embedded):
    await embedded.start()
    owner, _ = await newcomer(embedded)
    with crashing_before_the_profile_is_told(embedded):
        assert (await owner.send("POST", *RATED)).status_code == 503
    await owner.send("DELETE", "profile")
    await until_only_these_are_left(embedded, set())
    await eventually(embedded.logs, {}.__eq__)


async def test_a_start_that_is_repeated_long_after_a_crash_gets_a_game_that_lasts(embedded):
    await embedded.start()
    owner, _ = await newcomer(embedded)
    with crashing_before_the_profile_is_told(embedded):
        await owner.send("POST", *RATED, KEY)
    (stray,) = await rooms(embedded)
    embedded.wait(seconds=59)
    game = await owner.post(*RATED, KEY)
    assert game["code"] != stray
    embedded.wait(seconds=11)
    assert await owner.post(*RATED, KEY) == game
    await until_only_these_are_left(embedded, {game["code"]})
    assert await results(owner) == []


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
    await embedded.runtime.ask(PlacePiece(table=table.id, **reply))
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
