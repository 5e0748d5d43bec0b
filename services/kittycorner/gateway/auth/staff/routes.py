"""What the teacher's page asks about whoever is signed in."""

import asyncio
from contextlib import suppress
from datetime import datetime

from fastapi import APIRouter, Response
from pydantic import Field

from kittycorner.domain.room.commands import ListRooms
from kittycorner.eventsourcing.core.message import Message
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.gateway.api.bodies import Body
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


class SignOutBody(Body):
    tokens: list[str] = Field(
        default=[], description="Those that the browser holds. Any that it got while signed in end without being named."
    )


@router.get("")
async def read_staff(call: ThisCall) -> StaffView:
    """To sign in, send the browser to `/auth/sign-in?next=/teach`. It comes back with a cookie."""
    sign_in = call.gateway.sign_in
    member = sign_in.member(call.request) if sign_in else None
    if not (sign_in and member) or (member.teacher and await call.gateway.teachers.has_ended(sign_in, member.account)):
        return StaffView(sign_in=sign_in is not None)
    return StaffView(
        sign_in=True,
        signed_in=True,
        name=member.account.name,
        teacher=member.teacher,
        operator=member.operator,
        school=member.school,
    )


@router.post("/sign-out", status_code=204)
async def sign_out(call: ThisCall, response: Response, body: SignOutBody | None = None) -> None:
    """Ends this browser's tokens for the teacher's rooms, and its sockets. The teacher's other devices carry on."""
    holders = []
    for token in body.tokens if body else ():
        with suppress(Refused):
            holders.append(call.gateway.signer.device_of(token).holder)
    await call.gateway.teachers.sign_out(call.request, response, holders)


@router.get("/rooms")
async def list_own_rooms(call: ThisCall) -> OwnRooms:
    """For a teacher who is signed in: their latest hundred rooms, newest first."""
    gateway = call.gateway
    member = await gateway.teachers.signed_in(call.request)
    if member is None:
        raise Refused("not_found", "This site has no sign-in.")
    teacher = member.account
    listed = await gateway.runtime.ask(ListRooms(owner=teacher.owner))
    found = await asyncio.gather(*(gateway.rooms.read(room.code) for room in listed.rooms))
    return OwnRooms(
        rooms=[
            OwnRoom(
                code=room.code,
                token=gateway.signer.token_for(Device(room.code, room.teacher_device, teacher.browser)),
                opened_at=room.opened_at,
                closed=room.closed,
            )
            for aggregate in found
            # A browser that a recovery signed out of a room may still be signed in here.
            if (room := aggregate.state) and not room.recovered_since(teacher.signed_in_at) and not room.awaits_teacher
        ]
    )
