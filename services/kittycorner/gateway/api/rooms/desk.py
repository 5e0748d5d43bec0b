"""The teacher's private view, and what they do about single children and the seating."""

from fastapi import APIRouter

from kittycorner.domain.room import commands
from kittycorner.domain.room.view import RoomView
from kittycorner.domain.shared.podium import ReadResults
from kittycorner.domain.table.commands import CatchUpWithRoom
from kittycorner.gateway.api.bodies import AnswersBody, PlayerBody, ReseatBody
from kittycorner.gateway.api.call import ThisCall, teacher
from kittycorner.gateway.api.openapi import WITH_TOKEN
from kittycorner.gateway.api.rooms.desk_view import DeskView, view_desk

router = APIRouter(prefix="/api/rooms/{code}", tags=["desk"])


@router.get("/desk", openapi_extra=WITH_TOKEN)
async def read_desk(call: ThisCall, code: str) -> DeskView:
    """Never for a projector. It isn't sent on sockets, so poll it."""
    member = await call.member_of_room(code)
    teacher(member)
    gateway, room = call.gateway, call.room
    roster = await gateway.runtime.ask(commands.ReadRoster(code=room.code))
    tables = [table for plan in room.tables if (table := (await gateway.tables.read(plan.id)).state)]
    key = gateway.signer.recovery_key(room, member.device.id if room.of_class else None)
    return view_desk(room, roster, tables, await gateway.presence.of_room(room.code), key, gateway.runtime.now())


@router.post("/answers", openapi_extra=WITH_TOKEN)
async def answer_knocks(call: ThisCall, code: str, body: AnswersBody) -> RoomView:
    """Lets waiting devices in, or turns them away."""
    member = await call.member_of_room(code)
    answers = tuple(commands.Answer(**dict(answer)) for answer in body.answers)
    command = call.command_id(member, "answers", body)
    return await call.order(
        commands.AnswerKnocks(
            actor=member.actor, code=member.room, command=command, answers=answers, device=member.device.id
        )
    )


@router.patch("/players/{id}", openapi_extra=WITH_TOKEN)
async def change_player(call: ThisCall, code: str, id: str, body: PlayerBody) -> RoomView:
    """Each field that is given is one change. They are made in order, up to the first that is refused."""
    member = await call.member_of_room(code)
    runtime = call.gateway.runtime
    if body.name is not None or body.name_seen:
        await runtime.ask(commands.Rename(actor=member.actor, code=member.room, player=id, name=body.name))
    if body.allowance is not None:
        await runtime.ask(
            commands.SetAllowance(actor=member.actor, code=member.room, player=id, allowance=body.allowance)
        )
    if body.removed is not None:
        await runtime.ask(commands.RestorePlayer(actor=member.actor, code=member.room, player=id))
    if body.table is not None:
        await runtime.ask(commands.MovePlayer(actor=member.actor, code=member.room, player=id, table_number=body.table))
    return await call.once_followed(member.room, member.actor)


@router.delete("/players/{id}", status_code=204, openapi_extra=WITH_TOKEN)
async def remove_player(call: ThisCall, code: str, id: str) -> None:
    """The player's pieces stay, their token stops working, and their table plays on."""
    member = await call.member_of_room(code)
    await call.gateway.runtime.ask(commands.RemovePlayer(actor=member.actor, code=member.room, player=id))
    await call.gateway.runtime.ask(CatchUpWithRoom(code=member.room))


@router.post("/seating", openapi_extra=WITH_TOKEN)
async def reseat(call: ThisCall, code: str, body: ReseatBody) -> RoomView:
    """Seats the next round afresh. By standings, the leaders play each other."""
    member = await call.member_of_room(code)
    results = await call.gateway.runtime.ask(ReadResults(code=member.room)) if body.by == "standings" else None
    best_first = tuple(standing.player_id for standing in results.standings) if results else ()
    command = call.command_id(member, "seating", body)
    return await call.order(
        commands.Reseat(actor=member.actor, code=member.room, command=command, by=body.by, best_first=best_first)
    )


@router.put("/apart/{one}/{other}", status_code=204, openapi_extra=WITH_TOKEN)
async def keep_apart(call: ThisCall, code: str, one: str, other: str) -> None:
    """Seats two children at different tables, where there is a way to."""
    member = await call.member_of_room(code)
    await call.gateway.runtime.ask(
        commands.KeepApart(actor=member.actor, code=member.room, players=(one, other), apart=True)
    )


@router.delete("/apart/{one}/{other}", status_code=204, openapi_extra=WITH_TOKEN)
async def stop_keeping_apart(call: ThisCall, code: str, one: str, other: str) -> None:
    member = await call.member_of_room(code)
    await call.gateway.runtime.ask(
        commands.KeepApart(actor=member.actor, code=member.room, players=(one, other), apart=False)
    )
