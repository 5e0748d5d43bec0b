"""Quick play and Giant."""

from fastapi import APIRouter

from kittycorner.domain.room.commands import AskForRematch, CutRoundShort, InviteAgain, RoomCommand
from kittycorner.domain.room.state import Room
from kittycorner.domain.room.view import RoomView
from kittycorner.domain.shared.terms import SetUpPiece, Terms
from kittycorner.domain.table.commands import CatchUpWithRoom
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.gateway.api.bodies import RoundBody
from kittycorner.gateway.api.call import Call, ThisCall, player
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
from kittycorner.gateway.api.solo.opening import Sitter, open_solo_game, solo_game
from kittycorner.gateway.api.solo.switch import IF_SWITCHED_ON
from kittycorner.gateway.auth.members import Member

router = APIRouter(prefix="/api", tags=["solo"])


@router.get("/solo")
async def read_solo_switch(call: ThisCall) -> SoloSwitch:
    settings = call.gateway.runtime.settings
    return SoloSwitch(switched_on=settings.solo, keep_days=settings.keep_solo_days)


@router.post("/solo", status_code=201, dependencies=IF_SWITCHED_ON)
async def start_quick_play(call: ThisCall, body: SoloBody) -> SoloGame:
    """Opens a private room. Its game starts at once, or when every friend has used their link."""
    terms = Terms(
        purpose="friends" if _has_friends(body) else "quick",
        setup=tuple(SetUpPiece(colour=piece.colour, cells=tuple(piece.cells)) for piece in body.setup),
        first_colour=body.first_colour,
    )
    return await _open(call, body, terms)


@router.post("/giant", status_code=201)
async def start_giant(call: ThisCall, body: GiantBody) -> SoloGame:
    """A game at one shared screen. It is a teacher's tool too, so it is never switched off."""
    if _has_friends(body):
        raise Refused("bad_request", "Giant is played at one screen, so no seat can be a friend's.")
    return await _open(call, body, Terms(purpose="giant"))


@router.post("/giant/{code}/endings", openapi_extra=WITH_TOKEN)
async def end_giant(call: ThisCall, code: str, body: RoundBody) -> RoomView:
    """Ends a Giant game at its present score."""
    member = await call.member_of_room(code)
    if not await _is_giant(call, member):
        raise Refused("teacher_only", "Only Giant can be ended early. You can resign instead.")
    return await _ask(call, member, CutRoundShort(code=member.room, round=body.round))


@router.get("/solo/{code}/invitations", dependencies=IF_SWITCHED_ON, openapi_extra=WITH_TOKEN)
async def read_friend_invitations(call: ThisCall, code: str) -> list[FriendInvitation]:
    """For the host: a link for each friend who isn't here yet."""
    return open_invitations(call, await _hosted_by(call, await call.member_of_room(code)))


@router.post("/solo/{code}/invitations", dependencies=IF_SWITCHED_ON, openapi_extra=WITH_TOKEN)
async def invite_again(call: ThisCall, code: str, body: FriendBody) -> list[FriendInvitation]:
    """For the host: a new link to a friend's seat. The old one stops working, and so does whoever used it."""
    member = await call.member_of_room(code)
    await _hosted_by(call, member)
    command = call.command_id(member, "invite", body)
    invite = InviteAgain(code=member.room, player=body.player_id, invitation=command.key, command=command)
    await call.gateway.runtime.ask(invite)
    return open_invitations(call, await _hosted_by(call, member))


@router.post("/solo/guests", status_code=201, dependencies=IF_SWITCHED_ON)
async def join_a_friend(call: ThisCall, body: GuestBody) -> SoloGame:
    """Takes the seat that a link is for. A link works once."""
    await call.admit("practice")
    return await solo_game(call, await accept_invitation(call, body))


@router.post("/solo/{code}/rematches", openapi_extra=WITH_TOKEN)
async def ask_for_rematch(call: ThisCall, code: str, body: RoundBody) -> RoomView:
    """After the round given. Once every device has asked, the same players get a new table, and the next one starts."""
    member = await call.member_of_room(code)
    if not call.gateway.runtime.settings.solo and not await _is_giant(call, member):
        raise Refused("switched_off")
    return await _ask(call, member, AskForRematch(code=member.room, player=player(member), round=body.round))


async def _ask(call: Call, member: Member, command: RoomCommand) -> RoomView:
    await call.gateway.runtime.ask(command)
    await call.gateway.runtime.ask(CatchUpWithRoom(code=member.room))
    return (await call.gateway.facts(member.room)).view(member.player)


async def _is_giant(call: Call, member: Member) -> bool:
    room, _ = await call.gateway.room(member.room)
    return room.solo is not None and room.solo.terms.purpose == "giant"


async def _open(call: Call, body: GiantBody, terms: Terms) -> SoloGame:
    return await open_solo_game(
        call,
        command=call.command_id(None, call.request.url.path, body),
        variant=body.variant,
        seats=[Sitter(seat.kind, seat.level if seat.kind == "computer" else None) for seat in body.seats],
        terms=terms,
        turn_seconds=body.turn_seconds,
    )


def _has_friends(body: GiantBody) -> bool:
    return any(seat.kind == "friend" for seat in body.seats)


async def _hosted_by(call: Call, member: Member) -> Room:
    room, _ = await call.gateway.room(member.room)
    if room.solo is None or room.solo.host != member.player:
        raise Refused("not_your_table", "Only the player who started this game can invite friends.")
    return room
