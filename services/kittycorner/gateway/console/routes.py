"""What operators may read and do. The router itself checks who is asking, so no route can forget to."""

import asyncio
from datetime import datetime
from typing import Annotated

import regex
from fastapi import APIRouter, Depends, Query
from pydantic import Field

from kittycorner.domain.room import commands
from kittycorner.domain.room.state import Room
from kittycorner.domain.shared.actor import SYSTEM
from kittycorner.domain.shared.ids import is_code, is_table_id, room_of
from kittycorner.domain.table.log import TABLE_LOG
from kittycorner.eventsourcing.core.message import Message
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.gateway.api.call import Call, ThisCall, read_letters
from kittycorner.gateway.console.access import Operator
from kittycorner.gateway.console.health import Health, check_health
from kittycorner.gateway.console.replay import Replay, replay_of
from kittycorner.gateway.console.room_report import RoomReport, report_on
from kittycorner.runtime.logs import log
from kittycorner.runtime.milliseconds import from_milliseconds, to_milliseconds


async def _operator(call: ThisCall) -> Operator:
    return call.gateway.console.operator(call.request)


ThisOperator = Annotated[Operator, Depends(_operator)]
router = APIRouter(prefix="/api/console", tags=["console"], dependencies=[Depends(_operator)])

_GONE = "Check the spelling. Old rooms are deleted with their tables."


class RoomLine(Message):
    code: str
    school: str | None
    opened_at: datetime
    closed: bool


class RoomPage(Message):
    rooms: list[RoomLine]
    next: str | None = Field(description="The next page's `after`, if there are more rooms.")


class Found(Message):
    code: str
    table: str | None


@router.get("/health")
async def read_console_health(call: ThisCall) -> Health:
    return await check_health(call.gateway)


@router.get("/schools")
async def list_schools(call: ThisCall) -> commands.ListedSchools:
    return await call.gateway.runtime.ask(commands.ListSchools())


@router.get("/rooms")
async def list_rooms(
    call: ThisCall,
    school: Annotated[str | None, Query(pattern=r"^[^\x00]{0,200}$", description="Empty for no school.")] = None,
    after: Annotated[str | None, Query(pattern="^[0-9]{1,13}-[A-Z]{1,16}$")] = None,
    limit: Annotated[int, Query(ge=1, le=200)] = 25,
) -> RoomPage:
    """Class rooms, newest first."""
    milliseconds, _, code = (after or "").partition("-")
    before = from_milliseconds(int(milliseconds)) if after else None
    request = commands.ListRooms(school=school, opened_before=before, before_code=code, limit=limit + 1)
    found = (await call.gateway.runtime.ask(request)).rooms
    rooms = [RoomLine(**room.model_dump(exclude={"teacher"})) for room in found[:limit]]
    more = f"{to_milliseconds(rooms[-1].opened_at)}-{rooms[-1].code}" if len(found) > limit else None
    return RoomPage(rooms=rooms, next=more)


@router.get("/search")
async def search(call: ThisCall, text: Annotated[str, Query(max_length=100)]) -> Found:
    """Finds a room by its code, or a table by its id, in any case and spacing."""
    numbered = regex.fullmatch(r"(\D+)([0-9]+)[\s\p{Dash}]+([0-9]+)\s*", text)
    room = await _room(call, read_letters(numbered[1] if numbered else text))
    table = f"{room.code}-{numbered[2]}-{numbered[3]}" if numbered else None
    if table and not any(plan.id == table for played in room.rounds for plan in played.tables):
        raise Refused("unknown_table", f"Room {room.code} has no such table.")
    return Found(code=room.code, table=table)


@router.get("/rooms/{code}")
async def read_room_report(call: ThisCall, operator: ThisOperator, code: str) -> RoomReport:
    room = await _room(call, code)
    log.info("an operator read a room", operator=operator.id, room=room.code)
    return await report_on(room, call.gateway)


@router.delete("/rooms/{code}/names", status_code=204)
async def erase_room_names(call: ThisCall, operator: ThisOperator, code: str) -> None:
    """Erases the children's names and the notes on them now. Games still replay, by colour."""
    room = await _room(call, code)
    await call.gateway.runtime.ask(commands.EraseNames(actor=SYSTEM, code=room.code))
    log.info("an operator erased names", operator=operator.id, room=room.code)


@router.get("/tables/{id}/replay")
async def read_replay(call: ThisCall, operator: ThisOperator, id: str) -> Replay:
    runtime = call.gateway.runtime
    entries = await runtime.store.read(TABLE_LOG.log(id)) if is_table_id(id) else []
    if not entries:
        raise Refused("unknown_table", f"No table has that id. {_GONE}")
    roster = await runtime.ask(commands.ReadRoster(code=room_of(id)))
    log.info("an operator replayed a table", operator=operator.id, room=room_of(id), table=id)
    commits = [TABLE_LOG.parse(entry.data) for entry in entries]
    return await asyncio.to_thread(replay_of, commits, roster.names)


async def _room(call: Call, code: str) -> Room:
    room = (await call.gateway.rooms.read(code)).state if is_code(code) else None
    if room is None:
        raise Refused("wrong_code", f"No room has that code. {_GONE}")
    return room
