"""The teacher runs the rounds and the time. Each route answers once the tables have followed."""

from fastapi import APIRouter

from kittycorner.domain.room import commands
from kittycorner.domain.room.view import RoomView
from kittycorner.gateway.api.bodies import BellBody, LatecomersBody, PauseBody, RoundBody
from kittycorner.gateway.api.call import ThisCall
from kittycorner.gateway.api.openapi import WITH_TOKEN

router = APIRouter(prefix="/api/rooms/{code}", tags=["rounds"])


@router.post("/rounds", openapi_extra=WITH_TOKEN)
async def start_round(call: ThisCall, code: str, body: RoundBody) -> RoomView:
    """Naming the round makes a double click harmless."""
    member = await call.member_of_room(code)
    command = call.command_id(member, "start", body)
    absent = tuple(body.absent)
    return await call.order(
        commands.StartRound(actor=member.actor, code=member.room, command=command, round=body.round, absent=absent)
    )


@router.post("/rounds/{round}/tables", openapi_extra=WITH_TOKEN)
async def seat_latecomers(call: ThisCall, code: str, round: int, body: LatecomersBody) -> RoomView:
    """Starts more tables in a lesson's round, for players who have no seat in it. One alone plays the computer."""
    member = await call.member_of_room(code)
    return await call.order(
        commands.SeatLatecomers(actor=member.actor, code=member.room, round=round, players=tuple(body.players))
    )


@router.post("/rounds/{round}/last-turns", openapi_extra=WITH_TOKEN)
async def call_last_turns(call: ThisCall, code: str, round: int) -> RoomView:
    """Every colour has one more turn, counting the present one. Paused tables resume."""
    member = await call.member_of_room(code)
    command = call.command_id(member, f"last turns {round}")
    return await call.order(commands.CallLastTurns(actor=member.actor, code=member.room, command=command, round=round))


@router.post("/rounds/{round}/end", openapi_extra=WITH_TOKEN)
async def end_round(call: ThisCall, code: str, round: int) -> RoomView:
    """Ends every game at its present score. The podiums follow in a moment."""
    member = await call.member_of_room(code)
    command = call.command_id(member, f"end {round}")
    return await call.order(commands.CutRoundShort(actor=member.actor, code=member.room, command=command, round=round))


@router.post("/pause", openapi_extra=WITH_TOKEN)
async def pause_room(call: ThisCall, code: str, body: PauseBody) -> RoomView:
    """Pauses or resumes every table. Clocks keep what was left. Resuming after the bell plays the last turns."""
    member = await call.member_of_room(code)
    command = call.command_id(member, "pause", body)
    return await call.order(
        commands.PauseRoom(actor=member.actor, code=member.room, command=command, paused=body.paused)
    )


@router.post("/save", openapi_extra=WITH_TOKEN)
async def save_room(call: ThisCall, code: str) -> RoomView:
    """Pauses the room and keeps it open for 35 days, even if it is resumed meanwhile."""
    member = await call.member_of_room(code)
    return await call.order(
        commands.SaveRoom(actor=member.actor, code=member.room, command=call.command_id(member, "save"))
    )


@router.put("/bell", openapi_extra=WITH_TOKEN)
async def choose_bell(call: ThisCall, code: str, body: BellBody) -> RoomView:
    """Games end about a minute before the bell, with equal turns at each table."""
    member = await call.member_of_room(code)
    return await call.order(commands.ChooseBell(actor=member.actor, code=member.room, bell=body.bell))
