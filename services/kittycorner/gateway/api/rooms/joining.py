"""Getting into a room with only its code."""

from hmac import compare_digest

from fastapi import APIRouter

from kittycorner.domain.room.commands import Admitted, EnterRoom, ReplaceTeacherDevices
from kittycorner.domain.room.events import KnockFor
from kittycorner.domain.room.state import Room
from kittycorner.domain.school_class.commands import EnterByCard
from kittycorner.domain.shared.actor import VISITOR
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.gateway.api.bodies import DoorView, JoinBody, Joined, Knock, KnockBody, OpenedRoom, RecoveryBody
from kittycorner.gateway.api.call import Call, ThisCall, read_code, read_letters
from kittycorner.gateway.api.openapi import WITH_ANY_TOKEN, WITH_TOKEN
from kittycorner.gateway.auth.members import why_not_member
from kittycorner.gateway.auth.tokens import Device, new_browser

router = APIRouter(prefix="/api", tags=["door"])


@router.post("/rooms/{code}/players", status_code=201, openapi_extra=WITH_ANY_TOKEN)
async def join_room(call: ThisCall, code: str, body: JoinBody) -> Joined:
    """A child who joins during a round waits for the next one. Coming back to a saved room asks for a seat.

    With a pupil's token, it is the same player each time. Without one, a class's lesson asks its teacher first.
    """
    admitted, token = await _enter(call, code, "join", body, "joining")
    return Joined(player_id=admitted.player or admitted.device, token=token, number=admitted.number)


@router.post("/rooms/{code}/knocks", status_code=201)
async def knock(call: ThisCall, code: str, body: KnockBody) -> Knock:
    """Asks the teacher to let this device in. Once a seat has moved, its old device stops working."""
    admitted, token = await _enter(call, code, "knock", body, body.wants)
    return Knock(token=token, number=admitted.number)


async def _enter(
    call: Call, code: str, route: str, body: JoinBody | KnockBody, wants: KnockFor
) -> tuple[Admitted, str]:
    """The lobby's answer, and the new device's token."""
    gateway, room = call.gateway, read_code(code)
    command = call.command_id(None, f"{route} {room}", body)
    async with gateway.lanes.slowing_refusals(call.address, room), gateway.limiter.joining(call.address, room, command):
        if wants == "joining" and (shown := gateway.signer.card_of(call.token)):
            admitted = await gateway.runtime.ask(EnterByCard(code=room, pupil=shown[0], card=shown[1]))
        elif call.token and not body.name and wants == "joining":
            raise Refused("card_ended")
        else:
            request = EnterRoom(actor=VISITOR, command=command, code=room, wants=wants, name=body.name)
            admitted = await gateway.runtime.ask(request)
    # Or a Start that is pressed before their page has connected would leave them out.
    gateway.presence.seen(room, [None if admitted.number else admitted.player or admitted.device])
    return admitted, gateway.signer.token_for(Device(room, admitted.device))


@router.get("/door", openapi_extra=WITH_TOKEN)
async def read_door(call: ThisCall) -> DoorView:
    """Whether the teacher has let this token in. A no is the refusal `turned_away`."""
    device = call.gateway.signer.device_of(call.token)
    room, _ = await call.gateway.room(device.room)
    reason = why_not_member(device, room)
    if reason == "not_let_in_yet":
        # A newcomer's id will be their device's, and they count as here from the moment that they are let in.
        call.gateway.presence.seen(room.code, [device.id])
        return DoorView(status="waiting", number=room.knocks[device.id].number, player_id=None)
    if reason:
        raise Refused(reason)
    return DoorView(status="let_in", number=None, player_id=room.devices[device.id].player)


@router.post("/rooms/{code}/recovery")
async def recover_room(call: ThisCall, code: str, body: RecoveryBody) -> OpenedRoom:
    """Gives the teacher's token for the recovery key that the desk shows."""
    code, signer, limiter = read_code(code), call.gateway.signer, call.gateway.limiter
    room = (await call.gateway.rooms.read(code)).state
    device = await _holder_of_key(call, room, body.key) if room else None
    if device:
        # The key shows that this is no guess, however many wrong codes the school has sent.
        await limiter.vouch_for(call.address, code)
    async with limiter.trying_code(call.address, code):
        if room is None or not room.purpose.in_class:
            raise Refused("wrong_code")
        teachers = call.gateway.teachers
        browser = teachers.browser_of(call.request, room.owner) or ""
        if room.owner and not browser and not body.sign_out_others:
            browser = new_browser()  # Or this would be the token that the room was opened with, which may have ended.
        if device and (reason := await teachers.why_shut_out(room.owner, browser)):
            raise Refused(reason)
        if body.sign_out_others:
            # Even with a wrong key, since this may repeat the request that changed it.
            command = call.command_id(None, f"recover {room.code}", body)
            replacing = ReplaceTeacherDevices(actor=VISITOR, command=command, code=room.code, key_of=device)
            device = (await call.gateway.runtime.ask(replacing)).device
        elif not device:
            raise Refused("wrong_recovery_key")
    return OpenedRoom(code=room.code, token=signer.token_for(Device(room.code, device, browser)))


async def _holder_of_key(call: Call, room: Room, typed: str) -> str | None:
    key, signer = read_letters(typed).encode(errors="replace"), call.gateway.signer
    holders = await call.gateway.class_teachers.key_holders_of(room)
    return next((one for one in holders if compare_digest(key, signer.recovery_key(room, one).encode())), None)
