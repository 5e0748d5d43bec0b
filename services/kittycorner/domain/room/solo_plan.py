"""Planning a game outside class: who sits where, and how it begins."""

from collections.abc import Sequence
from itertools import count
from typing import Literal, Self

from kittycorner.domain.room.events import SoloPlan
from kittycorner.domain.shared.given_game import set_up, variant_named
from kittycorner.domain.shared.purpose import Purpose
from kittycorner.domain.shared.seat import Seat
from kittycorner.domain.shared.terms import SetUpPiece, Terms
from kittycorner.domain.shared.time_control import GameClock
from kittycorner.eventsourcing.core.message import Message, Omissible
from kittycorner.eventsourcing.core.refusal import Refusal, Refused
from kittycorner_engine.search.levels import levels_in


class SeatChoice(Message):
    kind: Literal["person", "friend", "computer"]
    """A person is at the host's device, and a friend at another."""
    level: int | None = None
    style: str | None = None


PERSON = SeatChoice(kind="person")
FRIEND = SeatChoice(kind="friend")


def computer(level: int | None = None, style: str | None = None) -> SeatChoice:
    return SeatChoice(kind="computer", level=level, style=style)


class SoloChoice(Message):
    """A game as its host asks for it."""

    variant: str
    seats: tuple[SeatChoice, ...]
    terms: Terms
    turn_seconds: int | None = None
    clock: Omissible[GameClock] = None
    first_move: tuple[str, ...] | None = None

    @classmethod
    def practice(cls, variant: str, level: int | None = None, first_move: tuple[str, ...] | None = None) -> Self:
        """A practice board stores nothing until its first move, so that move comes with the game."""
        seats = (PERSON, *(computer(level) for _ in variant_named(variant).colours_by_seat[1:]))
        return cls(variant=variant, seats=seats, terms=Terms(purpose=Purpose.PRACTICE), first_move=first_move)


def plan_game(host: str, choice: SoloChoice) -> SoloPlan:
    """Raises Refused. A variant's first use lists its placements, which takes a moment."""
    variant, terms, kinds = variant_named(choice.variant), choice.terms, [seat.kind for seat in choice.seats]
    if "friend" in kinds and terms.purpose not in (Purpose.QUICK, Purpose.FRIENDS):
        raise Refused("bad_request", "Giant is played at one screen, so no seat can be a friend's.")
    if len(kinds) != len(variant.colours_by_seat):
        raise Refused("bad_request", f"{variant.id} has {len(variant.colours_by_seat)} seats.")
    if "person" not in kinds:
        raise Refused("bad_request", "One seat has to be a person at this device.")
    seats = _seats(host, choice.seats)
    if any((seat.level or 1) > levels_in(variant) for seat in seats):
        raise Refused("bad_request", f"{variant.id} has levels 1 to {levels_in(variant)}.")
    position = set_up(variant, terms.setup, terms.first_colour)
    if position.finished:
        raise Refused("bad_position", "Nobody can move in that position.")
    if choice.first_move is not None:
        opening = terms.opening(variant.id, reserve_starts=not terms.setup)
        if fault := opening.fault(terms.first_colour, choice.first_move):
            raise Refused(Refusal(code=fault.code, about=fault.cells))
    # The set-up's cells are stored as the engine spells them.
    setup = tuple(SetUpPiece(colour=move.colour, cells=move.cells) for move in position.moves)
    purpose = Purpose.FRIENDS if "friend" in kinds else terms.purpose
    terms = terms.model_copy(update={"setup": setup, "trade_starts": bool(setup), "purpose": purpose})
    return SoloPlan(host=host, variant=variant.id, seats=seats, terms=terms)


def _seats(host: str, choices: Sequence[SeatChoice]) -> tuple[Seat, ...]:
    computers, seats = count(1), []
    hosts_seat = [choice.kind for choice in choices].index("person")
    for index, choice in enumerate(choices):
        if choice.kind == "computer":
            player = f"computer-{next(computers)}"
            seats.append(Seat(player=player, computer=True, level=choice.level, style=choice.style))
        elif index == hosts_seat:
            seats.append(Seat(player=host))
        else:
            seats.append(Seat(player=f"{host}-{index + 1}", shares_with=host if choice.kind == "person" else None))
    return tuple(seats)
