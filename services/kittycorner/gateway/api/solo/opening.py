"""Opening a game outside class, and giving a device what it needs to play it."""

from kittycorner.domain.room.codes import private_code
from kittycorner.domain.room.commands import OpenSolo
from kittycorner.domain.room.solo_plan import SoloChoice
from kittycorner.domain.shared.actor import Actor, new_device
from kittycorner.domain.shared.ids import table_id
from kittycorner.domain.table.commands import CatchUpWithRoom
from kittycorner.eventsourcing.core.commit import CommandId
from kittycorner.gateway.api.call import Call
from kittycorner.gateway.api.solo.bodies import SoloGame
from kittycorner.gateway.auth.tokens import Device


async def open_solo_game(call: Call, command: CommandId, choice: SoloChoice) -> SoloGame:
    """The same command gives the same game again."""
    await call.admit("practice", command)
    device = Device(private_code(command.key), new_device(command))
    host = Actor.playing_as(device.id)
    await call.gateway.runtime.ask(OpenSolo(actor=host, command=command, code=device.room, choice=choice))
    return await solo_game(call, device)


async def solo_game(call: Call, device: Device) -> SoloGame:
    """What a device needs in order to play, once the room's table has caught up with it."""
    await call.gateway.runtime.ask(CatchUpWithRoom(code=device.room))
    room, _ = await call.gateway.room(device.room)
    seats = room.solo.seats if room.solo else ()
    return SoloGame(
        code=room.code,
        token=call.gateway.signer.token_for(device),
        table_id=table_id(room.code, 1, 1),
        players=[seat.player for seat in seats if seat.holder == room.devices[device.id].id],
    )
