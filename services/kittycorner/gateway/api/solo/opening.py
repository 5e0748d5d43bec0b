"""Opening a game outside class, whatever it is played for."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from typing import Literal

from kittycorner.domain.room.commands import OpenSolo
from kittycorner.domain.room.events import RoomSettings, SoloPlan
from kittycorner.domain.shared.ids import table_id
from kittycorner.domain.shared.seat import Seat
from kittycorner.domain.shared.terms import SetUpPiece, Terms
from kittycorner.domain.table.commands import CatchUpWithRoom
from kittycorner.eventsourcing.core.commit import CommandId
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.gateway.api.call import Call
from kittycorner.gateway.api.given_game import set_up, variant_named
from kittycorner.gateway.api.solo.bodies import SoloGame
from kittycorner.gateway.auth.tokens import Device
from kittycorner_engine import VARIANTS, Variant
from kittycorner_engine.search.levels import levels_in

__all__ = ["FRIEND", "PERSON", "Sitter", "SoloGame", "computer", "open_solo_game", "solo_game"]


@dataclass(frozen=True)
class Sitter:
    kind: Literal["person", "friend", "computer"]
    level: int | None = None
    style: str | None = None


PERSON = Sitter("person")
FRIEND = Sitter("friend")


def computer(level: int | None = None, style: str | None = None) -> Sitter:
    return Sitter("computer", level, style)


async def open_solo_game(
    call: Call,
    *,
    command: CommandId,
    variant: str,
    seats: Sequence[Sitter],
    terms: Terms,
    turn_seconds: int | None = None,
) -> SoloGame:
    """The same command gives the same game again."""
    await call.admit("practice")
    # The first game of a variant lists its placements, which takes a moment.
    plan = await asyncio.to_thread(plan_game, command.key[:16], variant, seats, terms)
    settings = RoomSettings(table_size=len(seats), turn_seconds=turn_seconds, game=VARIANTS[variant].game)
    opened = await call.gateway.runtime.ask(OpenSolo(command=command, settings=settings, plan=plan))
    return await solo_game(call, Device(opened.code, opened.device))


async def solo_game(call: Call, device: Device) -> SoloGame:
    """What a device needs in order to play, once the room's table has caught up with it."""
    await call.gateway.runtime.ask(CatchUpWithRoom(code=device.room))
    room, _ = await call.gateway.room(device.room)
    seats = room.solo.seats if room.solo else ()
    return SoloGame(
        code=room.code,
        token=call.gateway.signer.token_for(device),
        table_id=table_id(room.code, 1, 1),
        players=[seat.player for seat in seats if seat.holder == room.devices[device.id]],
    )


def plan_game(host: str, variant_id: str, sitters: Sequence[Sitter], terms: Terms) -> SoloPlan:
    variant = variant_named(variant_id)
    if len(sitters) != len(variant.colours_by_seat):
        raise Refused("bad_request", f"{variant.id} has {len(variant.colours_by_seat)} seats.")
    if PERSON not in sitters:
        raise Refused("bad_request", "One seat has to be a person at this device.")
    if any((sitter.level or 1) > levels_in(variant) for sitter in sitters):
        raise Refused("bad_request", f"{variant.id} has levels 1 to {levels_in(variant)}.")
    return SoloPlan(host=host, variant=variant.id, seats=_seats(host, sitters), terms=_checked(terms, variant))


def _seats(host: str, sitters: Sequence[Sitter]) -> tuple[Seat, ...]:
    computers, seats = count(1), []
    for index, sitter in enumerate(sitters):
        if sitter.kind == "computer":
            player = f"computer-{next(computers)}"
            seats.append(Seat(player=player, computer=True, level=sitter.level, style=sitter.style))
        elif index == sitters.index(PERSON):
            seats.append(Seat(player=host))
        else:
            seats.append(Seat(player=f"{host}-{index + 1}", shares_with=host if sitter == PERSON else None))
    return tuple(seats)


def _checked(terms: Terms, variant: Variant) -> Terms:
    """With the set-up's cells spelt as the engine spells them."""
    position = set_up(variant, terms.setup, terms.first_colour)
    if position.finished:
        raise Refused("bad_position", "Nobody can move in that position.")
    setup = tuple(SetUpPiece(colour=move.colour, cells=move.cells) for move in position.moves)
    return terms.model_copy(update={"setup": setup})
