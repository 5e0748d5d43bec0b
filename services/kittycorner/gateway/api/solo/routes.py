"""Quick play and Giant."""

from fastapi import APIRouter

from kittycorner.domain.room.commands import AskForRematch, CutRoundShort, InviteAgain
from kittycorner.domain.room.solo_plan import SeatChoice, SoloChoice
from kittycorner.domain.room.view import RoomView
from kittycorner.domain.shared.purpose import Purpose
from kittycorner.domain.shared.terms import Terms
from kittycorner.domain.shared.time_control import GameClock
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.gateway.api.bodies import RoundBody, pieces_in
from kittycorner.gateway.api.call import Call, ThisCall
from kittycorner.gateway.api.openapi import WITH_TOKEN
from kittycorner.gateway.api.solo.bodies import (
    FriendBody,
    FriendInvitation,
    GiantBody,
    GuestBody,
    SoloBody,
    SoloGame,
    SoloSwitch,
)
from kittycorner.gateway.api.solo.invitations import accept_invitation, open_invitations
from kittycorner.gateway.api.solo.opening import open_solo_game, solo_game
from kittycorner.gateway.api.solo.switch import IF_SWITCHED_ON

router = APIRouter(prefix="/api", tags=["solo"])


@router.get("/solo")
async def read_solo_switch(call: ThisCall) -> SoloSwitch:
    settings = call.gateway.runtime.settings
    return SoloSwitch(switched_on=settings.solo, keep_days=settings.keep_solo_days)


@router.post("/solo", status_code=201, dependencies=IF_SWITCHED_ON)
async def start_quick_play(call: ThisCall, body: SoloBody) -> SoloGame:
    """Opens a private room. Its game starts at once, or when every friend has used their link."""
    terms = Terms(purpose=Purpose.QUICK, setup=pieces_in(body.setup), first_colour=body.first_colour)
    return await _open(call, body, terms)


@router.post("/giant", status_code=201)
async def start_giant(call: ThisCall, body: GiantBody) -> SoloGame:
    """A game at one shared screen. It is a teacher's tool too, so it is never switched off."""
    return await _open(call, body, Terms(purpose=Purpose.GIANT))


@router.post("/giant/{code}/endings", openapi_extra=WITH_TOKEN)
async def end_giant(call: ThisCall, code: str, body: RoundBody) -> RoomView:
    """Ends a Giant game at its present score."""
    member = await call.member_of_room(code)
    return await call.order(CutRoundShort(actor=member.actor, code=member.room, round=body.round))


@router.get("/solo/{code}/invitations", dependencies=IF_SWITCHED_ON, openapi_extra=WITH_TOKEN)
async def read_friend_invitations(call: ThisCall, code: str) -> list[FriendInvitation]:
    """For the host: a link for each friend who isn't here yet."""
    return await open_invitations(call, await call.member_of_room(code))


@router.post("/solo/{code}/invitations", dependencies=IF_SWITCHED_ON, openapi_extra=WITH_TOKEN)
async def invite_again(call: ThisCall, code: str, body: FriendBody) -> list[FriendInvitation]:
    """For the host: a new link to a friend's seat. The old one stops working, and so does whoever used it."""
    member = await call.member_of_room(code)
    command = call.command_id(member, "invite", body)
    invite = InviteAgain(
        actor=member.actor, code=member.room, player=body.player_id, invitation=command.key, command=command
    )
    await call.gateway.runtime.ask(invite)
    return await open_invitations(call, member)


@router.post("/solo/guests", status_code=201, dependencies=IF_SWITCHED_ON)
async def join_a_friend(call: ThisCall, body: GuestBody) -> SoloGame:
    """Takes the seat that a link is for. A link works once."""
    await call.admit("practice")
    return await solo_game(call, await accept_invitation(call, body))


@router.post("/solo/{code}/rematches", openapi_extra=WITH_TOKEN)
async def ask_for_rematch(call: ThisCall, code: str, body: RoundBody) -> RoomView:
    """After the round given. Once every device has asked, the same players get a new table, and the next one starts."""
    member = await call.member_of_room(code)
    if not call.gateway.runtime.settings.solo and not call.room.purpose.is_teachers_tool:
        raise Refused("switched_off")
    return await call.order(AskForRematch(actor=member.actor, code=member.room, round=body.round))


async def _open(call: Call, body: GiantBody, terms: Terms) -> SoloGame:
    seats = tuple(SeatChoice(kind=seat.kind, level=seat.level) for seat in body.seats)
    clock = body.clock and GameClock(**dict(body.clock))
    choice = SoloChoice(variant=body.variant, seats=seats, terms=terms, turn_seconds=body.turn_seconds, clock=clock)
    return await open_solo_game(call, call.command_id(None, call.request.url.path, body), choice)
