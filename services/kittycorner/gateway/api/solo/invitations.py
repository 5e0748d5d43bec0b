"""The private links that seat a friend.

A link's secret is signed as a token is, for a device that is never let in. So it is stored nowhere, and opens nothing
but its own seat, once.
"""

from kittycorner.domain.room.commands import AcceptInvitation
from kittycorner.domain.room.state import Room
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.gateway.addresses import address_for_children
from kittycorner.gateway.api.call import Call
from kittycorner.gateway.api.rooms.qr_codes import qr_rows
from kittycorner.gateway.api.solo.bodies import FriendInvitation, GuestBody
from kittycorner.gateway.auth.members import why_not_member
from kittycorner.gateway.auth.tokens import Device


def open_invitations(call: Call, room: Room) -> list[FriendInvitation]:
    gateway = call.gateway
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
        device = Device(link.room, command.key[:16])
        accept = AcceptInvitation(code=link.room, invitation=link.id, device=device.id, command=command)
        await gateway.runtime.ask(accept)
    except Refused as refused:
        if refused.refusal.code in ("bad_token", "wrong_code", "room_closed"):
            raise Refused("bad_invitation") from None
        raise
    if why_not_member(device, (await gateway.rooms.read(link.room)).state):
        raise Refused("bad_invitation")  # The host has made a new link since.
    return device
