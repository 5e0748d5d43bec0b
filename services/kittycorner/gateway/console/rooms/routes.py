"""The console's routes for rooms and their tables."""

import asyncio
import secrets
from contextlib import suppress
from datetime import datetime
from typing import Annotated

import regex
from fastapi import APIRouter, Query
from pydantic import AwareDatetime, Field

from kittycorner.domain.audit.events import Action
from kittycorner.domain.room import commands
from kittycorner.domain.shared.ids import is_table_id, room_of
from kittycorner.domain.table.commands import CatchUpWithRoom
from kittycorner.domain.table.log import TABLE_LOG
from kittycorner.eventsourcing.core.message import Message
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.eventsourcing.errors import Outage
from kittycorner.gateway.api.call import read_letters
from kittycorner.gateway.console.operator_call import GONE, SCHOOL, OperatorCall, ThisOperator
from kittycorner.gateway.console.replay import Replay, replay_of
from kittycorner.gateway.console.rooms.report import RoomReport, report_on
from kittycorner.runtime.milliseconds import from_milliseconds, to_milliseconds

router = APIRouter()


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


class GivenBack(Message):
    recovery_key: str = Field(description="For the operator to pass on to the teacher.")


@router.get("/schools")
async def list_schools(call: ThisOperator) -> commands.ListedSchools:
    return await call.runtime.ask(commands.ListSchools())


@router.get("/rooms")
async def list_rooms(
    call: ThisOperator,
    school: Annotated[str | None, Query(pattern=SCHOOL, description="Empty for no school.")] = None,
    since: Annotated[AwareDatetime | None, Query(description="Opened at this time or later.")] = None,
    before: Annotated[AwareDatetime | None, Query(description="Opened before this time.")] = None,
    after: Annotated[str | None, Query(pattern="^[0-9]{1,13}-[A-Z]{1,16}$")] = None,
    limit: Annotated[int, Query(ge=1, le=200)] = 25,
) -> RoomPage:
    """Class rooms, newest first."""
    milliseconds, _, code = (after or "").partition("-")
    before = from_milliseconds(int(milliseconds)) if after else before
    request = commands.ListRooms(
        school=school, opened_since=since, opened_before=before, before_code=code, limit=limit + 1
    )
    found = (await call.runtime.ask(request)).rooms
    rooms = [RoomLine(**room.model_dump(exclude={"teacher"})) for room in found[:limit]]
    more = f"{to_milliseconds(rooms[-1].opened_at)}-{rooms[-1].code}" if len(found) > limit else None
    if rooms:
        await call.record("listed rooms", school=school or None)
    return RoomPage(rooms=rooms, next=more)


@router.get("/search")
async def search(call: ThisOperator, text: Annotated[str, Query(max_length=100)]) -> Found:
    """Finds a room by its code, or a table by its id, in any case and spacing."""
    numbered = regex.fullmatch(r"(\D+)([0-9]+)[\s\p{Dash}]+([0-9]+)\s*", text)
    room = await call.room(read_letters(numbered[1] if numbered else text))
    table = f"{room.code}-{numbered[2]}-{numbered[3]}" if numbered else None
    if table and not any(plan.id == table for played in room.rounds for plan in played.tables):
        raise Refused("unknown_table", f"Room {room.code} has no such table.")
    return Found(code=room.code, table=table)


@router.get("/rooms/{code}")
async def read_room_report(call: ThisOperator, code: str) -> RoomReport:
    room = await call.room(code)
    await call.record("read a room", [room.code], room.school)
    return await report_on(room, call.gateway)


@router.delete("/rooms/{code}", status_code=204)
async def close_room_as_operator(call: ThisOperator, code: str) -> None:
    """Games end at their present scores."""
    await _order(call, commands.CloseRoom(actor=call.actor, code=code), "closed a room")


@router.delete("/rooms/{code}/tokens", status_code=204)
async def end_room_tokens(call: ThisOperator, code: str) -> None:
    """Shuts out every device, the teacher's too, and pauses the games."""
    await _order(call, commands.EndTokens(actor=call.actor, code=code), "ended tokens")


@router.post("/rooms/{code}/recovery-key")
async def give_room_back(call: ThisOperator, code: str) -> GivenBack:
    """Signs the teacher's devices out, and replaces the room's recovery key."""
    await _order(call, commands.GiveBack(actor=call.actor, code=code, device=secrets.token_hex(8)), "gave a room back")
    return GivenBack(recovery_key=call.gateway.signer.recovery_key(await call.room(code)))


@router.delete("/rooms/{code}/names", status_code=204)
async def erase_room_names(call: ThisOperator, code: str) -> None:
    """Erases the children's names and the notes on them now. Games still replay, by colour."""
    await _order(call, commands.EraseNames(actor=call.actor, code=code), "erased names")


@router.get("/tables/{id}/replay")
async def read_replay(call: ThisOperator, id: str) -> Replay:
    entries = await call.runtime.store.read(TABLE_LOG.log(id)) if is_table_id(id) else []
    if not entries:
        raise Refused("unknown_table", f"No table has that id. {GONE}")
    room = await call.room(room_of(id))
    await call.record("replayed a table", [id], room.school)
    roster = await call.runtime.ask(commands.ReadRoster(code=room.code))
    commits = [TABLE_LOG.parse(entry.data) for entry in entries]
    return await asyncio.to_thread(replay_of, commits, roster.names, room.rulings.get(id, ()))


async def _order(call: OperatorCall, command: commands.RoomCommand | commands.RosterCommand, action: Action) -> None:
    room = await call.room(command.code)
    await call.runtime.ask(command)
    await call.record(action, [room.code], room.school)
    with suppress(Outage):  # The tables then follow when their service is back.
        await call.runtime.ask(CatchUpWithRoom(code=room.code), timeout=0)
