"""What the teacher's page asks about whoever is signed in."""

import asyncio
from datetime import datetime

from fastapi import APIRouter, Response
from pydantic import Field

from kittycorner.domain.room.commands import ListRooms
from kittycorner.eventsourcing.core.message import Message
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.gateway.api.call import ThisCall
from kittycorner.gateway.auth.tokens import Device

router = APIRouter(prefix="/api/staff", tags=["staff"])


class StaffView(Message):
    sign_in: bool = Field(description="Whether this site has sign-in. If so, only teachers open rooms.")
    signed_in: bool = False
    name: str | None = None
    teacher: bool = False
    operator: bool = False
    school: str | None = None


class OwnRoom(Message):
    code: str
    token: str = Field(description="The teacher's.")
    opened_at: datetime
    closed: bool


class OwnRooms(Message):
    rooms: list[OwnRoom]


@router.get("")
async def read_staff(call: ThisCall) -> StaffView:
    """To sign in, send the browser to `/auth/sign-in?next=/teach`. It comes back with a cookie."""
    sign_in = call.gateway.sign_in
    member = sign_in.member(call.request) if sign_in else None
    if member is None:
        return StaffView(sign_in=sign_in is not None)
    return StaffView(
        sign_in=True,
        signed_in=True,
        name=member.name,
        teacher=member.teacher,
        operator=member.operator,
        school=member.school,
    )


@router.post("/sign-out", status_code=204)
async def sign_out(call: ThisCall, response: Response) -> None:
    """Of this browser. Tokens for rooms go on working."""
    if sign_in := call.gateway.sign_in:
        sign_in.accounts.clear(call.request, response)


@router.get("/rooms")
async def list_own_rooms(call: ThisCall) -> OwnRooms:
    """For a teacher who is signed in: their latest hundred rooms, newest first."""
    gateway = call.gateway
    if gateway.sign_in is None:
        raise Refused("not_found", "This site has no sign-in.")
    teacher = gateway.sign_in.teacher(call.request)
    listed = await gateway.runtime.ask(ListRooms(owner=teacher.owner))
    found = await asyncio.gather(*(gateway.rooms.read(room.code) for room in listed.rooms))
    return OwnRooms(
        rooms=[
            OwnRoom(
                code=room.code,
                token=gateway.signer.token_for(Device(room.code, room.teacher_device)),
                opened_at=room.opened_at,
                closed=room.closed,
            )
            for aggregate in found
            # A browser that a recovery signed out of a room may still be signed in here.
            if (room := aggregate.state) and not room.recovered_since(teacher.signed_in_at)
        ]
    )
