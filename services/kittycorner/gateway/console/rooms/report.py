"""A room as an operator sees it. It holds no token."""

import asyncio
from datetime import datetime
from typing import Literal

from pydantic import Field

from kittycorner.domain.room.commands import ReadRoster
from kittycorner.domain.room.events import ClosedBecause, RoomSettings
from kittycorner.domain.room.state import Room
from kittycorner.domain.table.state import Table
from kittycorner.eventsourcing.core.message import Message
from kittycorner.gateway.console.cast import Cast
from kittycorner.gateway.gateway import Gateway


class TableReport(Message):
    id: str
    round: int
    number: int
    variant: str
    status: Literal["playing", "paused", "finished"]
    moves: int
    players: list[str]


class RoomReport(Message):
    code: str
    school: str | None
    practice: bool
    status: Literal["lobby", "playing", "results", "closed"]
    opened_at: datetime
    closed_at: datetime | None
    closed_because: ClosedBecause | None
    settings: RoomSettings
    players: int
    names_erased: bool
    awaits_teacher: bool = Field(description="Its tokens were ended, and it has yet to be given back.")
    tables: list[TableReport]


async def report_on(room: Room, gateway: Gateway) -> RoomReport:
    names = (await gateway.runtime.ask(ReadRoster(code=room.code))).names
    tables: list[Table] = []
    for played in room.rounds:
        loaded = await asyncio.gather(*(gateway.tables.read(plan.id) for plan in played.tables))
        tables += [aggregate.state for aggregate in loaded if aggregate.state]
    return RoomReport(
        code=room.code,
        school=room.school,
        practice=not room.purpose.in_class,
        status=room.status,
        opened_at=room.opened_at,
        closed_at=room.closed_at,
        closed_because=room.closed_because,
        settings=room.settings,
        players=len(room.players),
        names_erased=room.names_erased,
        awaits_teacher=room.awaits_teacher,
        tables=[_report_on_table(Cast(table, names)) for table in tables],
    )


def _report_on_table(cast: Cast) -> TableReport:
    table = cast.table
    return TableReport(
        id=table.id,
        round=table.round,
        number=table.number,
        variant=table.position.variant.id,
        status="finished" if table.finished else "paused" if table.pace.pause else "playing",
        moves=len(table.position.moves),
        players=[cast.player(player) for player in table.players],
    )
