"""The private links that seat a friend.

A link's secret is signed as a token is, for a device that is never let in. So it is stored nowhere, and opens nothing
but its own seat, once.
"""

from kittycorner.domain.room.commands import AcceptInvitation
from kittycorner.domain.shared.actor import VISITOR, new_device
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.gateway.addresses import address_for_children
from kittycorner.gateway.api.call import Call
from kittycorner.gateway.api.rooms.qr_codes import qr_rows
from kittycorner.gateway.api.solo.bodies import FriendInvitation, GuestBody
from kittycorner.gateway.auth.members import Member, why_not_member
from kittycorner.gateway.auth.tokens import Device


async def open_invitations(call: Call, member: Member) -> list[FriendInvitation]:
    gateway = call.gateway
    room, _ = await gateway.room(member.room)
    if not room.is_host(member.actor):
        raise Refused("not_your_table", "Only the player who started this game can see its links.")
    address, local = address_for_children(gateway.runtime.settings.public_url, gateway.listening, call.request.url)
    urls = {
        player: f"{address[:200]}/play/join#{gateway.signer.token_for(Device(room.code, invitation))}"
        for player, invitation in room.invitations.items()
    }
    return [
        FriendInvitation(player_id=player, address=address, url=url, qr=qr_rows(url), this_computer_only=local)
        for player, url in urls.items()
    ]


async def accept_invitation(call: Call, body: GuestBody) -> Device:
    """A repeat with the same key gets the same device again."""
    gateway = call.gateway
    try:
        link = gateway.signer.device_of(body.invitation)
        key = body.retry_key or call.request.headers.get("idempotency-key")
        command = gateway.signer.command_id(None, f"accept {link.room} {link.id}", key, "")
        device = Device(link.room, new_device(command))
        accept = AcceptInvitation(actor=VISITOR, code=link.room, invitation=link.id, device=device.id, command=command)
        await gateway.runtime.ask(accept)
    except Refused as refused:
        if refused.refusal.code in ("bad_token", "wrong_code", "room_closed"):
            raise Refused("bad_invitation") from None
        raise
    if why_not_member(device, (await gateway.rooms.read(link.room)).state):
        raise Refused("bad_invitation")  # The host has made a new link since.
    return device
