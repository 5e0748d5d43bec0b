"""A socket's updates, each made from the one before, are what a fresh look at the table gives."""

import json
from random import Random

import pytest

from kittycorner.domain.room import commands as lobby
from kittycorner.domain.shared.actor import Actor
from kittycorner.domain.table import commands as tables
from kittycorner.domain.table.view import view_placements, view_table
from kittycorner.gateway.auth.members import Member
from kittycorner.gateway.auth.tokens import Device
from kittycorner.gateway.live.connection import Connection
from kittycorner.gateway.live.messages import Hello, TableUpdate
from kittycorner.gateway.live.table_feed import TableFeed
from tests.services.story import CODE, Story


@pytest.mark.parametrize(
    "settings",
    [
        {"children": 4},
        {"children": 3, "shared_colour": True},
        {"children": 2, "two_colours_each": True},
        {"children": 2, "turn_seconds": None, "clock": {"seconds": 300, "increment": 5}},
        {"children": 3, "game": "3d", "board": "wall"},
    ],
    ids=str,
)
async def test_updates_through_a_game_with_upsets(settings):
    story, feed, rng = Story(**settings), TableFeed(), Random(1)
    sent, placements = {player: [] for player in story.table.players}, {}
    for player, updates in sent.items():
        member = Member(Device(CODE, player), Actor.playing_as(player))
        feed.add(Connection(member, Hello(token="", placements=True), updates.append, room_version=1))
    upsets = [
        lambda: story.tell(tables.UndoMove, turn=story.table.turn),
        lambda: story.tell(tables.SkipTurn, turn=story.table.turn),
        lambda: story.tell(tables.GiveSignOfLife, player=rng.choice(story.table.players)),
        lambda: story.order(lobby.SetAllowance, player=story.table.players[0], allowance="extra"),
        story.run_out,
    ]
    for version in range(1, 200):
        table = story.table
        feed.send(table, version)
        for player, updates in sent.items():
            update = json.loads(text := updates.pop())
            assert TableUpdate.model_validate_json(text).model_dump_json() == text
            assert update["table"] == view_table(table, version, player, update["kept_moves"]).model_dump(mode="json")
            placements[player] = update.get("placements") or placements[player] | {
                "version": version,
                "turn": table.turn,
            }
            assert placements[player] == view_placements(table, version, player).model_dump(mode="json")
        if table.finished:
            return
        # A socket can miss versions, so some updates cover several moves.
        for _ in range(rng.choice([1, 1, 3])):
            if story.table.to_move and rng.random() > 0.1:
                story.move(choice=rng.randrange(1_000))
            elif not story.table.finished:
                rng.choice(upsets)()
    pytest.fail("the game didn't end")
