"""What only a championship or a club has: the teacher's rulings, and a child's Ready."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import Field

from kittycorner.domain.room import commands
from kittycorner.domain.room.view import RoomView
from kittycorner.domain.shared.podium import CatchUpWithTable
from kittycorner.gateway.api.bodies import Body, Id
from kittycorner.gateway.api.call import ThisCall
from kittycorner.gateway.api.openapi import WITH_TOKEN

router = APIRouter(prefix="/api", tags=["championships and clubs"])


class ForfeitBody(Body):
    player_id: Id


class ResultBody(Body):
    winner: Id | None = Field(description="Null for a tie.")


class ReadyBody(Body):
    friend: Annotated[int, Field(ge=1, le=1_000_000)] | None = Field(
        default=None, description="Their `your_number`. The game starts once they have chosen the caller too."
    )
    computer: bool = Field(default=False, description="Plays the computer now. It takes 30 seconds of being ready.")


@router.post("/tables/{id}/forfeits", openapi_extra=WITH_TOKEN)
async def forfeit_game(call: ThisCall, id: str, body: ForfeitBody) -> RoomView:
    """For a championship's teacher. The player loses, and a game that is going on ends. Both players can forfeit."""
    member = await call.member_at_table(id)
    command = call.command_id(member, f"forfeit {id}", body)
    return await call.order(
        commands.ForfeitGame(actor=member.actor, code=member.room, command=command, table_id=id, player=body.player_id)
    )


@router.put("/tables/{id}/result", openapi_extra=WITH_TOKEN)
async def correct_result(call: ThisCall, id: str, body: ResultBody) -> RoomView:
    """For a championship's teacher, in any round. It takes the place of a forfeit. The podium stays as played."""
    member = await call.member_at_table(id)
    return await call.order(
        commands.CorrectResult(actor=member.actor, code=member.room, table_id=id, winner=body.winner)
    )


@router.post("/rooms/{code}/ready", openapi_extra=WITH_TOKEN)
async def get_ready(call: ThisCall, code: str, body: ReadyBody | None = None) -> RoomView:
    """For a player in an open club. It lasts five minutes, and does nothing while they are playing."""
    member, body = await call.member_of_room(code), body or ReadyBody()
    if call.room.club and (plan := call.room.table_of(member.actor.id)):
        # Their game may have ended a moment ago, before the room has heard.
        await call.gateway.runtime.ask(CatchUpWithTable(table=plan.id))
    command = call.command_id(member, "ready", body)
    return await call.order(commands.GetReady(actor=member.actor, code=member.room, command=command, **dict(body)))


@router.delete("/rooms/{code}/ready", openapi_extra=WITH_TOKEN)
async def stop_waiting(call: ThisCall, code: str) -> RoomView:
    member = await call.member_of_room(code)
    return await call.order(commands.StopWaiting(actor=member.actor, code=member.room))
