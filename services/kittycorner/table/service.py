"""The table service's handlers, and its subscription to rooms."""

import asyncio

from kittycorner.domain.room.events import Knocked, PlayerJoined, PlayerReady, RoomOpened, RoundEnded, TablePlan
from kittycorner.domain.room.log import ROOM_LOG
from kittycorner.domain.room.state import Room
from kittycorner.domain.table import commands
from kittycorner.domain.table.decide import decide
from kittycorner.domain.table.decide.follow_room import follow_room
from kittycorner.domain.table.decide.practice import practice_opening
from kittycorner.domain.table.events import TableEvent
from kittycorner.domain.table.log import TABLE_LOG
from kittycorner.domain.table.state import Table
from kittycorner.domain.table.view import (
    LegalMovesView,
    PlacementsView,
    TableView,
    view_legal_moves,
    view_placements,
    view_table,
)
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.eventsourcing.core.request import Done
from kittycorner.eventsourcing.repository import Aggregate
from kittycorner.runtime.runtime import Runtime


async def start(runtime: Runtime) -> None:
    tables = Tables(runtime)
    for command in commands.TableCommand.__subclasses__():
        await runtime.answer(command, tables.obey)
    await runtime.answer(commands.SubmitMove, tables.submit_move)
    await runtime.answer(commands.ExpireTurn, tables.expire)
    await runtime.answer(commands.CatchUpWithRoom, tables.catch_up_with_room)
    await runtime.answer(commands.ReadTable, tables.read_table)
    await runtime.answer(commands.ReadLegalMoves, tables.read_legal_moves)
    await runtime.answer(commands.ReadPlacements, tables.read_placements)
    await runtime.answer(commands.ReadPracticeOpening, lambda read: asyncio.to_thread(practice_opening, read.variant))
    await runtime.subscribe(
        "table",
        tables.rooms,
        lambda code, _room, _version: tables.follow_room(code),
        wakes=lambda event: not isinstance(event, RoomOpened | PlayerJoined | Knocked | PlayerReady | RoundEnded),
    )


class Tables:
    def __init__(self, runtime: Runtime) -> None:
        self.rooms = runtime.repository(ROOM_LOG)
        self._tables = runtime.repository(TABLE_LOG)

    async def obey(self, command: commands.TableCommand) -> TableView:
        aggregate = await self._execute(command)
        return view_table(_existing(aggregate.state), aggregate.version, command.actor.player)

    async def submit_move(self, request: commands.SubmitMove) -> commands.Stored:
        return commands.Stored(version=(await self._execute(request.move)).version)

    async def expire(self, reminder: commands.ExpireTurn) -> commands.NextReminder:
        aggregate = await self._tables.execute(reminder.table, lambda table, now: decide(table, reminder, now))
        table = _existing(aggregate.state)
        return commands.NextReminder(version=aggregate.version, turn=table.turn, at=table.remind_at)

    async def catch_up_with_room(self, request: commands.CatchUpWithRoom) -> Done:
        await self.follow_room(request.code)
        return Done()

    async def follow_room(self, code: str) -> None:
        # The room may change while we act on it, and we could undo another copy's newer work. So look again after.
        followed = 0
        while (aggregate := await self.rooms.read(code)).version != followed:
            room, followed = aggregate.state, aggregate.version
            if room and room.playing:
                await asyncio.gather(*(self._follow_at(plan, room) for plan in room.tables))

    async def read_table(self, request: commands.ReadTable) -> TableView:
        aggregate = await self._tables.read(request.table)
        return view_table(_existing(aggregate.state), aggregate.version, request.viewer)

    async def read_legal_moves(self, request: commands.ReadLegalMoves) -> LegalMovesView:
        aggregate = await self._tables.read(request.table)
        return view_legal_moves(_seating(aggregate.state, request.player), request.player)

    async def read_placements(self, request: commands.ReadPlacements) -> PlacementsView:
        aggregate = await self._tables.read(request.table)
        return view_placements(_seating(aggregate.state, request.player), aggregate.version, request.player)

    async def _execute(self, command: commands.TableCommand) -> Aggregate[Table, TableEvent]:
        return await self._tables.execute(
            command.table, lambda table, now: decide(table, command, now), command.command
        )

    async def _follow_at(self, plan: TablePlan, room: Room) -> None:
        await self._tables.execute(plan.id, lambda table, now: follow_room(table, room, plan, now))


def _existing(table: Table | None) -> Table:
    if table is None:
        raise Refused("unknown_table")
    return table


def _seating(table: Table | None, player: str) -> Table:
    table = _existing(table)
    if player not in table.players:
        raise Refused("not_your_table")
    return table
