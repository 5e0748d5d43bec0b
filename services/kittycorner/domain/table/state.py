"""A table's state. `evolve` makes it from the log."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Literal

from kittycorner.domain.shared.seat import Seat
from kittycorner.domain.shared.terms import Terms
from kittycorner.domain.shared.time_control import Allowance
from kittycorner.domain.table.events import EndedBecause, GameResult, MissedBecause, PausedBecause, TableEvent
from kittycorner_engine import Position

TIME_FOR_PODIUMS = timedelta(seconds=60)


@dataclass(frozen=True)
class Clock:
    started: datetime
    deadline: datetime | None = None
    due: datetime | None = None


@dataclass(frozen=True)
class Pause:
    because: PausedBecause
    since: datetime
    """The clock stands still at this time."""


@dataclass(frozen=True)
class Table:
    id: str
    round: int
    number: int
    seats: tuple[Seat, ...]
    turn_seconds: int | None
    reserve_starts: bool
    terms: Terms
    position: Position
    started_at: datetime
    clock: Clock
    had_whole_clock_at: datetime
    """An outage since then earns a new clock. Unlike the clock's start, a pause doesn't move it."""
    last_activity: datetime | None = None
    """When a person last did something here. Timeouts and the computer's moves don't count."""

    phase: Literal["in_turn", "between_turns", "waiting"] = "between_turns"
    turn: int = 1
    colour: int = 0
    """The colour of the latest turn. The next turn goes to the first one after it that can play."""
    mover: int = 0
    """The seat that was given that turn."""
    undos: int = 0
    first_pieces: Mapping[str, int] = field(default_factory=dict)
    """For each person with a piece on the board that they placed themselves, the index of their first such move."""
    stuck: frozenset[int] = frozenset()
    missed: Mapping[int, MissedBecause] = field(default_factory=dict)
    """The colours that missed their latest turn."""

    removed: frozenset[str] = frozenset()
    resigned: frozenset[str] = frozenset()
    away: frozenset[str] = frozenset()
    stand_ins: frozenset[str] = frozenset()
    """The children whose seats the computer is playing."""
    timeouts: Mapping[str, int] = field(default_factory=dict)
    """How many each player has had since their last sign of life."""
    allowances: Mapping[str, Allowance] = field(default_factory=dict)
    mark_away: bool = True

    pause: Pause | None = None
    pause_order: int = 0
    bell: datetime | None = None
    last_turns: tuple[int, ...] | None = None
    """Once last turns are called, the colour of each turn to come. A move that is undone adds one."""
    ended_because: EndedBecause | None = None
    result: GameResult | None = None

    @property
    def finished(self) -> bool:
        return self.ended_because is not None

    @property
    def players(self) -> list[str]:
        return [seat.player for seat in self.seats]

    @property
    def to_move(self) -> Seat | None:
        return self.seat_moving(self.colour) if self.phase == "in_turn" and not self.finished else None

    @property
    def gone(self) -> frozenset[str]:
        return self.removed | self.resigned

    @property
    def deserted(self) -> bool:
        return all(seat.computer or seat.player in self.gone for seat in self.seats)

    @property
    def places(self) -> list[int]:
        """By seat, from 1. Empty until the game ends, and for a game that nobody played."""
        return [seat.place for seat in self.result.seats if seat.place] if self.result else []

    @property
    def points(self) -> list[float]:
        """By seat: the stored result, or the score so far."""
        if self.result:
            return [seat.points for seat in self.result.seats]
        return [self.position.seat_points(seat) for seat in range(len(self.seats))]

    @property
    def was_played(self) -> bool:
        """The computer's pieces don't count, nor do a removed child's. A game that was set up is under way already."""
        return bool(self.first_pieces.keys() - self.removed or self.terms.setup)

    @property
    def everyone_away(self) -> bool:
        expected = {seat.player for seat in self.seats if not self.is_computer(seat)} - self.gone
        return bool(expected) and expected <= self.away

    @property
    def finish_by(self) -> datetime | None:
        return self.bell and self.bell - TIME_FOR_PODIUMS

    @property
    def remind_at(self) -> datetime | None:
        """When something happens here if nobody acts."""
        if self.finished:
            return None
        if self.pause:
            # An empty table mustn't hold up the podiums. One that the teacher paused waits for the teacher.
            return self.finish_by if self.pause.because == "everyone_away" else None
        return self.clock.due

    def is_computer(self, seat: Seat) -> bool:
        return seat.computer or seat.player in self.stand_ins

    def seat_moving(self, colour: int) -> Seat:
        """A shared colour passes over those who have gone or are away, or it would never move again."""
        if self.phase == "in_turn" and colour == self.colour:
            return self.seats[self.mover]
        first = self.position.seat_of(colour)
        if colour in self.position.variant.colours_by_seat[first]:
            return self.seats[first]
        in_order = self.seats[first:] + self.seats[:first]
        return min(in_order, key=lambda seat: (seat.player in self.gone, seat.player in self.away))

    def held_by(self, player: str | None) -> list[str]:
        """The players who share this one's device, and this one."""
        return [seat.player for seat in self.seats if seat.holder == player]

    def colours_of(self, player: str) -> tuple[int, ...]:
        return self.position.variant.colours_by_seat[self.players.index(player)]

    def colours_after(self, colour: int) -> list[int]:
        """Every colour once, in the order of play, ending with the given one."""
        count = len(self.position.variant.colours)
        return [(colour + step) % count + 1 for step in range(count)]

    def in_play(self, colour: int) -> bool:
        return colour not in self.stuck and self.seat_moving(colour).player not in self.gone

    def may_free_a_colour(self, event: TableEvent) -> bool:
        """An undo or a player's leaving can free cells. In 3D, only a piece played past a stuck colour puts it out."""
        if event.type == "piece_placed":
            return bool(self.stuck) and not self.position.variant.flat
        return bool(self.stuck) and event.type in ("move_undone", "seat_removed", "seat_restored", "seat_resigned")

    def no_longer_stuck(self) -> list[int]:
        return [colour for colour in sorted(self.stuck) if not self.position.stuck_for_good(colour)]
