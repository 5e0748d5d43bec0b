"""Opening a game that counts for a profile, and getting back into one."""

from collections.abc import Sequence

from kittycorner.domain.profile.commands import BeginGame, ReadProfile
from kittycorner.domain.profile.events import GameBegun
from kittycorner.domain.profile.tour import STYLE_OF, Match
from kittycorner.domain.shared.ids import room_of
from kittycorner.domain.shared.terms import Terms
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.gateway.api.call import Call
from kittycorner.gateway.api.profile.bodies import StartBody, UnfinishedGame
from kittycorner.gateway.api.profile.owner import as_device
from kittycorner.gateway.api.solo.opening import PERSON, Sitter, SoloGame, computer, open_solo_game
from kittycorner.gateway.auth.tokens import Device

ROOMS_FOR_A_KEY = 3


async def play_for_profile(
    call: Call,
    profile: str,
    asked_for: str,
    body: StartBody | None,
    *,
    variant: str,
    seats: Sequence[Sitter],
    terms: Terms,
) -> SoloGame:
    """`asked_for` is what the caller chose, by which a repeated request is told from a reused Idempotency-Key."""
    runtime = call.gateway.runtime
    terms = terms.model_copy(update={"profile": profile})
    give_up = body.give_up if body else None

    async def start(number: int) -> SoloGame:
        key = call.request.headers.get("idempotency-key")
        command = call.gateway.signer.command_id(as_device(profile), f"{terms.purpose} {number}", key, asked_for)
        game = await open_solo_game(call, command=command, variant=variant, seats=seats, terms=terms)
        instead = (await runtime.ask(BeginGame(profile=profile, table=game.table_id, give_up=give_up))).instead
        return unfinished(call, instead).game if instead else game

    # No game is opened in the name of a profile that has been erased.
    await runtime.ask(ReadProfile(profile=profile))
    for number in range(1, ROOMS_FOR_A_KEY):
        try:
            return await start(number)
        except Refused as refused:
            # An earlier try opened that room and got no further, so the lobby is about to close it.
            if refused.refusal.code != "cut_off":
                raise
    return await start(ROOMS_FOR_A_KEY)


def unfinished(call: Call, begun: GameBegun) -> UnfinishedGame:
    """Any of the profile's devices may go on with it."""
    device = Device(room_of(begun.table), begun.player)
    token = call.gateway.signer.token_for(device)
    game = SoloGame(code=device.room, token=token, table_id=begun.table, players=[begun.player])
    return UnfinishedGame(purpose=begun.purpose, stake=begun.stake, variant=begun.variant, level=begun.level, game=game)


def seats_of(match: Match) -> list[Sitter]:
    seats = [computer(match.level, STYLE_OF[opponent]) for opponent in match.opponents]
    seats.insert(match.seat, PERSON)
    return seats
