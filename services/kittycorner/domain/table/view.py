"""What the members of a room see of a table."""

from collections.abc import Container
from datetime import datetime
from functools import lru_cache
from typing import Literal, NamedTuple

from pydantic import Field

from kittycorner.domain.shared.points import Points
from kittycorner.domain.shared.purpose import Purpose
from kittycorner.domain.shared.seat import Seat
from kittycorner.domain.shared.time_control import GameClock
from kittycorner.domain.table.events import EndedBecause, MissedBecause, PausedBecause
from kittycorner.domain.table.state import Table
from kittycorner.eventsourcing.core.message import Message, Omissible
from kittycorner_engine import Cells


class MoveView(Message):
    colour: int
    cells: tuple[str, ...]


class SeatView(Message):
    player_id: str
    colours: tuple[int, ...]
    points: Points
    computer: bool
    level: int | None = Field(description="The computer's level, where one was chosen.")
    stand_in: bool = Field(description="The computer is playing this child's seat.")
    removed: bool
    resigned: bool
    place: int | None = Field(
        description="From 1, once the game is over. Who resigned or was removed is last. "
        "A game in which no person placed a piece has no places."
    )
    seconds_left: Omissible[float] = Field(
        default=None,
        description="On a game clock, as of the turn's start. Only a child's own view counts their extra time. "
        "The computer's never runs. A child who has no timer gets none of their own.",
    )
    out_of_time: Omissible[bool] = Field(default=None, description="On a game clock. They place no more pieces.")


class ColourView(Message):
    colour: int
    points: Points = Field(description="The bonus is included.")
    bonus: Points
    pieces_left: tuple[str, ...]
    stuck: bool = Field(description="It has no move left, so it is skipped.")
    missed: MissedBecause | None = Field(description="Why it missed its latest turn, if it did.")


class TableView(Message):
    id: str
    round: int
    number: int
    variant: str
    purpose: Purpose
    allows_help: bool = Field(description="Its players may ask for hints, undo moves and pause.")
    version: int = Field(description="The length of the table's log.")
    status: Literal["playing", "paused", "finished"]
    ended_because: EndedBecause | None
    paused_because: PausedBecause | None
    turn: int
    to_move: str | None = Field(description="Null when the game is over, or is waiting for children who are away.")
    colour_to_move: int | None
    turn_seconds: int | None
    clock: Omissible[GameClock] = None
    deadline: datetime | None = Field(
        description="A child with extra time sees their own. Everybody else sees the usual one, which may pass. "
        "With nobody to move, it is when the game stops waiting and ends."
    )
    seconds_left: float | None = Field(description="What the clock shows while the table is paused.")
    last_turns: list[int] | None = Field(description="Once last turns are called, the colours that still have one.")
    you_are_away: bool
    you_timed_out: bool = Field(description="The caller has timed out since their last sign of life.")
    seats: list[SeatView]
    colours: list[ColourView]
    moves: list[MoveView]
    setup_moves: int = Field(description="How many of the first moves are pieces that were set up before play.")


class LegalMovesView(Message):
    turn: int
    moves: list[tuple[str, ...]]


class PlacementsView(Message):
    """The legal moves of the caller's next colour, in the compact form that the board draws from."""

    version: int
    turn: int
    colour: int
    touch_points: tuple[str, ...] = Field(description="The cells where the next piece can make its contact.")
    handles: dict[str, list[list[int]]] = Field(
        description="For each piece that fits somewhere, and each of its orientations: where its first cell may go, "
        "as indexes into the variant's cells."
    )


class PracticeOpening(Message):
    """A practice game before its first move. Nothing is stored yet, so the table's id can't be fetched."""

    player_id: str
    table: TableView
    placements: PlacementsView


class Viewed(NamedTuple):
    table: Table
    view: TableView


def viewers_apart(table: Table) -> Container[str | None]:
    """The players whose view differs from the one that everybody may see."""
    away, timeouts = table.attendance.away, table.attendance.timeouts
    if not (away or timeouts):
        return table.pace.allowances
    missed = (seat.holder for seat in table.seats if seat.player in away or timeouts.get(seat.player))
    return {*table.pace.allowances, *missed}


def view_table(
    table: Table, version: int, viewer: str | None, first_move: int = 0, earlier: Viewed | None = None
) -> TableView:
    """The viewer is a player's id, or None for the projector. An earlier view saves making most of it again."""
    position = table.position
    if earlier and _only_pieces_were_placed(earlier.table, table):
        colours, seats = earlier.view.colours.copy(), earlier.view.seats.copy()
        for move in position.moves[len(earlier.table.position.moves) :]:
            colours[move.colour - 1] = _view_colour(table, move.colour)
            if (seat := position.variant.owners.get(move.colour)) is not None:
                seats[seat] = _view_seat(table, seat, colours, viewer)
    else:
        colours = [_view_colour(table, colour) for colour in table.colours_after(0)]
        seats = [_view_seat(table, seat, colours, viewer) for seat in range(len(table.seats))]
    to_move, pause = table.to_move, table.pace.pause
    deadline = table.current.clock.due if to_move and to_move.player == viewer else table.current.clock.deadline
    return TableView(
        id=table.id,
        round=table.round,
        number=table.number,
        variant=position.variant.id,
        purpose=table.terms.purpose,
        allows_help=table.terms.purpose.allows_help,
        version=version,
        status="finished" if table.finished else "paused" if pause else "playing",
        paused_because=pause.because if pause else None,
        ended_because=table.ended_because,
        turn=table.turn,
        to_move=to_move.player if to_move else None,
        colour_to_move=table.colour if to_move else None,
        turn_seconds=table.pace.time_control.turn_seconds,
        clock=table.pace.time_control.clock,
        deadline=None if pause else deadline,
        seconds_left=max(0, (deadline - pause.since).total_seconds()) if pause and deadline and to_move else None,
        last_turns=None if table.pace.last_turns is None else sorted(filter(table.in_play, set(table.pace.last_turns))),
        you_are_away=_is_away(table, viewer),
        you_timed_out=_timed_out(table, viewer),
        seats=seats,
        colours=colours,
        moves=[_view_move(move.colour, move.cells) for move in position.moves[first_move:]],
        setup_moves=len(table.terms.setup),
    )


def view_legal_moves(table: Table, player: str) -> LegalMovesView:
    moves = [] if table.finished else table.position.legal_moves(next_colours(table)[player])
    return LegalMovesView(turn=table.turn, moves=moves)


def view_placements(table: Table, version: int, player: str) -> PlacementsView:
    colour = next_colours(table)[player]
    # Validating hundreds of handles would take longer than finding them.
    return PlacementsView.model_construct(
        version=version,
        turn=table.turn,
        colour=colour,
        touch_points=() if table.finished else table.position.touch_points(colour),
        handles={} if table.finished else table.position.legal_handles(colour),
    )


def next_colours(table: Table) -> dict[str, int]:
    """For each player who holds a seat, the colour that they move now or next. One that is stuck is passed over."""
    found: dict[str, int] = {}
    can_move = table.position.can_move
    for colour in table.colours_after(table.colour - (table.current.phase == "in_turn")):
        holder = table.seat_moving(colour).holder
        if holder not in found or (not can_move(found[holder]) and can_move(colour)):
            found[holder] = colour
    return found


# Every answer to a move by HTTP repeats all the earlier ones.
@lru_cache(maxsize=20_000)
def _view_move(colour: int, cells: Cells) -> MoveView:
    return MoveView(colour=colour, cells=cells)


def _only_pieces_were_placed(before: Table, after: Table) -> bool:
    """As far as seats and colours show. In 3D, a piece can also take points from others."""
    return (
        after.attendance is before.attendance
        and after.history is before.history
        and len(after.position.moves) >= len(before.position.moves)
        and not (after.pace.time_control.clock or after.result)
        and after.position.variant.flat
    )


def _view_seat(table: Table, index: int, colours: list[ColourView], viewer: str | None) -> SeatView:
    seat, own = table.seats[index], table.position.variant.colours_by_seat[index]
    clock = table.pace.time_control.clock
    return SeatView(
        player_id=seat.player,
        colours=own,
        points=sum(colours[colour - 1].points for colour in own),
        computer=seat.computer,
        level=seat.level,
        stand_in=seat.player in table.attendance.stand_ins,
        removed=seat.player in table.attendance.removed,
        resigned=seat.player in table.attendance.resigned,
        place=table.result.seats[index].place if table.result else None,
        seconds_left=clock and _seconds_left(table, seat, viewer),
        out_of_time=clock and seat.player in table.game_clocks.ran_out,
    )


def _seconds_left(table: Table, seat: Seat, viewer: str | None) -> float | None:
    left = table.time_left(seat.player, usual=seat.player != viewer)
    return None if left is None else round(left.total_seconds(), 3)


def _view_colour(table: Table, colour: int) -> ColourView:
    final = table.result and table.result.colours[colour - 1]
    return ColourView(
        colour=colour,
        points=final.points if final else table.position.points(colour),
        bonus=final.bonus if final else table.position.bonus(colour),
        pieces_left=table.position.pieces_left(colour),
        stuck=colour in table.history.stuck,
        missed=table.history.missed.get(colour),
    )


def _is_away(table: Table, viewer: str | None) -> bool:
    return bool(table.attendance.away) and not table.attendance.away.isdisjoint(table.held_by(viewer))


def _timed_out(table: Table, viewer: str | None) -> bool:
    return bool(table.attendance.timeouts) and any(map(table.attendance.timeouts.get, table.held_by(viewer)))
