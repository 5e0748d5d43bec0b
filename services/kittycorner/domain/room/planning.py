"""The tables of a room's next round. The preview and Start both use this, so they can't disagree."""

from collections.abc import Sequence
from itertools import chain

from kittycorner.domain.room import seating
from kittycorner.domain.room.events import RoomSettings, RoundStarted, TablePlan
from kittycorner.domain.room.seating import FEWEST_AT_A_TABLE, MOST_AT_A_TABLE, Apart, Tables
from kittycorner.domain.room.state import Room
from kittycorner.domain.shared.ids import table_id
from kittycorner.domain.shared.seat import Seat
from kittycorner_engine import Variant, variant_for

EVERY_SIZE = range(FEWEST_AT_A_TABLE, MOST_AT_A_TABLE + 1)


def variant_of(settings: RoomSettings, players: int) -> Variant | None:
    return variant_for(
        settings.game,
        players,
        two_colours_each=settings.two_colours_each,
        shared_colour=settings.shared_colour,
        board=settings.board,
    )


def sizes_that_work(settings: RoomSettings) -> list[int]:
    return [size for size in EVERY_SIZE if variant_of(settings, size)]


def usual_size(settings: RoomSettings) -> int:
    """The teacher's choice, or the next smaller one that the game has."""
    return max(size for size in sizes_that_work(settings) if size <= settings.table_size)


def usual_variant(settings: RoomSettings) -> Variant:
    """What a full table will play."""
    return next(filter(None, (variant_of(settings, size) for size in range(settings.table_size, 0, -1))))


def fill_in_order(players: Sequence[str], settings: RoomSettings, apart: Apart) -> Tables:
    """What the class sees while it joins. Pairs are parted already, so that Start doesn't give them away."""
    return seating.separated(seating.fill_tables(players, usual_size(settings)), apart)


def seat_in_order(players: Sequence[str], settings: RoomSettings, apart: Apart) -> Tables:
    filled = fill_in_order(players, settings, apart)
    if not _has_every_size(settings):
        return filled
    return seating.separated(seating.even_tables(list(chain(*filled)), usual_size(settings)), apart)


def present_seating(room: Room, apart: Apart) -> Tables:
    """What the teacher rearranges. It may hold tables of one."""
    if room.arrangement is None:
        tables, earlier = seat_in_order(room.players, room.settings, apart), _last_lessons_tables(room)
        return seating.mixed(tables, earlier, apart) if earlier else tables
    arranged = [list(table) for table in room.arrangement]
    return seating.with_newcomers(arranged, room.players, usual_size(room.settings), apart)


def plan_round(room: Room, apart: Apart = ()) -> tuple[TablePlan, ...]:
    return plans_for(room, present_seating(room, apart), apart)


def plans_for(room: Room, tables: Tables, apart: Apart) -> tuple[TablePlan, ...]:
    """The first move goes round each table, one seat further in every round."""
    if _has_every_size(room.settings):
        tables = seating.mended(tables, apart)
    return tuple(plan_table(room, number, players, room.round_number) for number, players in enumerate(tables, start=1))


def plan_latecomers(room: Room, players: Sequence[str], apart: Apart) -> tuple[TablePlan, ...]:
    """More tables for the round in play. A child who is alone plays the computer."""
    tables = enumerate(seat_in_order(players, room.settings, apart), start=len(room.tables) + 1)
    return tuple(
        plan_table(room, number, table).model_copy(update={"id": table_id(room.code, room.round_number, number)})
        for number, table in tables
    )


def next_round(room: Room, tables: Sequence[TablePlan], bye: str | None = None) -> RoundStarted:
    """The room's present time control goes with it, whatever the format."""
    number, settings = room.round_number + 1, room.settings
    return RoundStarted(
        round=number, turn_seconds=settings.turn_seconds, clock=settings.clock, tables=tuple(tables), bye=bye
    )


def plan_table(room: Room, number: int, players: Sequence[str], first_seat: int = 0) -> TablePlan:
    # Computers take only the seats that a game can't spare.
    forms = (variant_of(room.settings, size) for size in EVERY_SIZE if size >= len(players))
    variant = next(filter(None, forms))
    computers = range(1, len(variant.colours_by_seat) - len(players) + 1)
    seats = [Seat(player=player) for player in players]
    seats += [Seat(player=f"computer-{computer}", computer=True) for computer in computers]
    first = first_seat % len(seats)
    return TablePlan(
        id=table_id(room.code, room.round_number + 1, number),
        number=number,
        variant=variant.id,
        seats=(*seats[first:], *seats[:first]),
    )


def _last_lessons_tables(room: Room) -> Tables:
    if room.of_class is None:
        return []
    players = {pupil: player for player, pupil in room.pupils.items()}
    return [[players[pupil] for pupil in table if pupil in players] for table in room.of_class.tablemates]


def _has_every_size(settings: RoomSettings) -> bool:
    return sizes_that_work(settings) == list(EVERY_SIZE)
