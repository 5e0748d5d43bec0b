"""Starting a game that counts for a profile, and getting back into one."""

from kittycorner.domain.profile.commands import GameChoice, StartGame
from kittycorner.domain.profile.events import GameBegun
from kittycorner.domain.shared.ids import room_of
from kittycorner.gateway.api.call import Call, canonical
from kittycorner.gateway.api.profile.bodies import StartBody, UnfinishedGame
from kittycorner.gateway.api.profile.owner import as_device, owner_of
from kittycorner.gateway.api.solo.bodies import SoloGame
from kittycorner.gateway.api.solo.opening import solo_game
from kittycorner.gateway.auth.tokens import Device


async def start_game(call: Call, choice: GameChoice, body: StartBody | None) -> SoloGame:
    owner, key = await owner_of(call), call.request.headers.get("idempotency-key")
    command = call.gateway.signer.command_id(as_device(owner.id), f"start {choice.purpose}", key, canonical(choice))
    await call.admit("practice", command)
    start = StartGame(actor=owner, command=command, choice=choice, give_up=body.give_up if body else None)
    started = await call.gateway.runtime.ask(start)
    return await solo_game(call, Device(room_of(started.table), started.player))


def unfinished(call: Call, begun: GameBegun) -> UnfinishedGame:
    """Any of the profile's devices may go on with it."""
    device = Device(room_of(begun.table), begun.player)
    token = call.gateway.signer.token_for(device)
    game = SoloGame(code=device.room, token=token, table_id=begun.table, players=[begun.player])
    stake = str(begun.stake) if begun.stake else None
    return UnfinishedGame(purpose=begun.purpose, stake=stake, variant=begun.variant, level=begun.level, game=game)
