"""Opening, reading, setting up and closing a room."""

from fastapi import APIRouter

from kittycorner.domain.room import commands
from kittycorner.domain.room.events import RoomSettings
from kittycorner.domain.room.view import RoomView
from kittycorner.domain.shared.actor import VISITOR
from kittycorner.eventsourcing.core.commit import CommandId
from kittycorner.gateway.api.bodies import OpenedRoom, SettingsBody
from kittycorner.gateway.api.call import ThisCall
from kittycorner.gateway.api.openapi import WITH_TOKEN
from kittycorner.gateway.auth.tokens import Device

router = APIRouter(prefix="/api/rooms", tags=["rooms"])


@router.post("", status_code=201)
async def open_room(call: ThisCall, body: SettingsBody | None = None) -> OpenedRoom:
    """The token is the teacher's. Where sign-in is on, only a teacher who is signed in may open a room."""
    staff = await call.gateway.teachers.signed_in(call.request)
    body = body or SettingsBody()
    school, owner = (staff.school, staff.account.owner) if staff else (None, None)
    request = opening_of(body, call.command_id(None, f"open {owner}" if staff else "open", body), school, owner)
    await call.admit("room", request.command)
    opened = await call.gateway.runtime.ask(request)
    await call.gateway.limiter.vouch_for(call.address, opened.code)
    device = Device(opened.code, opened.device, staff.account.browser if staff else "")
    return OpenedRoom(code=opened.code, token=call.gateway.signer.token_for(device))


def opening_of(body: SettingsBody, command: CommandId, school: str | None, owner: str | None) -> commands.OpenRoom:
    settings = RoomSettings.model_validate(body.model_dump())
    return commands.OpenRoom(actor=VISITOR, command=command, settings=settings, school=school, owner=owner)


@router.get("/{code}", openapi_extra=WITH_TOKEN)
async def read_room(call: ThisCall, code: str) -> RoomView:
    """The teacher's answer is safe to project: private things are at the desk."""
    member = await call.member_of_room(code)
    return (await call.gateway.room_queries.facts(call.room, call.room_version)).view(member.player)


@router.patch("/{code}", openapi_extra=WITH_TOKEN)
async def change_settings(call: ThisCall, code: str, body: SettingsBody) -> RoomView:
    """For the teacher. Fields that are left out stay as they are."""
    member = await call.member_of_room(code)
    return await call.order(
        commands.ChangeSettings(actor=member.actor, code=member.room, changes=body.model_dump(exclude_unset=True))
    )


@router.delete("/{code}", openapi_extra=WITH_TOKEN)
async def close_room(call: ThisCall, code: str) -> RoomView:
    """For the teacher. Games end at their present scores, and the downloads stay."""
    member = await call.member_of_room(code)
    return await call.order(commands.CloseRoom(actor=member.actor, code=member.room))


@router.delete("/{code}/names", status_code=204, openapi_extra=WITH_TOKEN)
async def erase_names(call: ThisCall, code: str) -> None:
    """For the teacher. Erases the children's names and the notes on them now. Games still replay, by colour."""
    member = await call.member_of_room(code)
    await call.gateway.runtime.ask(commands.EraseNames(actor=member.actor, code=member.room))
