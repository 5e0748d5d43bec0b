"""A table's state. `evolve` makes it from the log."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import Literal

from kittycorner.domain.shared.seat import Seat
from kittycorner.domain.shared.terms import Terms
from kittycorner.domain.shared.time_control import Allowance, TimeControl
from kittycorner.domain.shared.uptime import Span
from kittycorner.domain.table.events import EndedBecause, GameResult, MissedBecause, PausedBecause, TableEvent
from kittycorner.domain.table.game_clocks import GameClocks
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
class Turn:
    """The turn under way, or between turns the next one's number and the latest one's colour."""

    number: int
    colour: int
    """The next turn goes to the first colour after it that can play."""
    clock: Clock
    had_whole_clock_at: datetime
    """Unlike the clock's start, a pause or an outage doesn't move it."""
    phase: Literal["in_turn", "between_turns", "waiting"] = "between_turns"
    mover: int = 0
    """The seat that was given it."""
    uncharged: tuple[Span, ...] = ()
    """The pauses and outages since then that the clock has been moved on for."""

    def taken(self) -> "Turn":
        return Turn(self.number + 1, self.colour, self.clock, self.had_whole_clock_at, mover=self.mover)


@dataclass(frozen=True)
class Attendance:
    """Which players are at their seats."""

    removed: frozenset[str] = frozenset()
    resigned: frozenset[str] = frozenset()
    away: frozenset[str] = frozenset()
    stand_ins: frozenset[str] = frozenset()
    """The children whose seats the computer is playing."""
    timeouts: Mapping[str, int] = field(default_factory=dict)
    """How many each player has had since their last sign of life."""

    @property
    def gone(self) -> frozenset[str]:
        return self.removed | self.resigned

    def heard_from(self, player: str) -> "Attendance":
        if player not in self.timeouts and player not in self.away:
            return self
        timeouts = {other: count for other, count in self.timeouts.items() if other != player}
        return replace(self, away=self.away - {player}, timeouts=timeouts)


@dataclass(frozen=True)
class Pace:
    """What the teacher, or the host, has said about time."""

    time_control: TimeControl
    allowances: Mapping[str, Allowance] = field(default_factory=dict)
    mark_away: bool = True
    pause: Pause | None = None
    pause_order: int = 0
    """The number of the room's latest order to pause or resume that this table has followed."""
    bell: datetime | None = None
    last_turns: tuple[int, ...] | None = None
    """Once last turns are called, the colour of each turn to come. A move that is undone adds one."""

    @property
    def finish_by(self) -> datetime | None:
        return self.bell and self.bell - TIME_FOR_PODIUMS

    def after_turn_of(self, colour: int) -> "Pace":
        if self.last_turns is None or colour not in self.last_turns:
            return self
        index = self.last_turns.index(colour)
        return replace(self, last_turns=self.last_turns[:index] + self.last_turns[index + 1 :])


@dataclass(frozen=True)
class History:
    """What the position doesn't show of how it came about."""

    undos: int = 0
    first_pieces: Mapping[str, int] = field(default_factory=dict)
    """For each person with a piece on the board that they placed themselves, the index of their first such move."""
    stuck: frozenset[int] = frozenset()
    missed: Mapping[int, MissedBecause] = field(default_factory=dict)
    """The colours that missed their latest turn."""

    def after_move(self, colour: int, person: str | None, index: int) -> "History":
        history = self
        if person and person not in self.first_pieces:
            history = replace(history, first_pieces={**self.first_pieces, person: index})
        if colour in self.missed:
            history = replace(history, missed={other: why for other, why in self.missed.items() if other != colour})
        return history


@dataclass(frozen=True)
class Table:
    id: str
    round: int
    number: int
    seats: tuple[Seat, ...]
    terms: Terms
    reserve_starts: bool
    started_at: datetime

    position: Position
    current: Turn
    pace: Pace
    game_clocks: GameClocks = field(default_factory=GameClocks)
    attendance: Attendance = field(default_factory=Attendance)
    history: History = field(default_factory=History)
    last_activity: datetime | None = None
    """When a person last did something here. Timeouts and the computer's moves don't count."""
    ended_because: EndedBecause | None = None
    result: GameResult | None = None

    @property
    def turn(self) -> int:
        return self.current.number

    @property
    def colour(self) -> int:
        return self.current.colour

    @property
    def finished(self) -> bool:
        return self.ended_because is not None

    @property
    def players(self) -> list[str]:
        return [seat.player for seat in self.seats]

    @property
    def to_move(self) -> Seat | None:
        return self.seat_moving(self.colour) if self.current.phase == "in_turn" and not self.finished else None

    @property
    def stopped(self) -> frozenset[str]:
        """The players who place no more: those who have gone, and those who are out of time."""
        return self.attendance.gone.union(self.game_clocks.ran_out)

    @property
    def deserted(self) -> bool:
        return all(seat.computer or seat.player in self.attendance.gone for seat in self.seats)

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
        return bool(self.history.first_pieces.keys() - self.attendance.removed or self.terms.setup)

    @property
    def everyone_away(self) -> bool:
        if not self.attendance.away:
            return False
        expected = {seat.player for seat in self.seats if not self.is_computer(seat)} - self.stopped
        return bool(expected) and expected <= self.attendance.away

    @property
    def remind_at(self) -> datetime | None:
        """When something happens here if nobody acts."""
        if self.finished:
            return None
        if self.pace.pause:
            # An empty table mustn't hold up the podiums. One that the teacher paused waits for the teacher.
            return self.pace.finish_by if self.pace.pause.because == "everyone_away" else None
        return self.current.clock.due

    def is_computer(self, seat: Seat) -> bool:
        return seat.computer or seat.player in self.attendance.stand_ins

    def time_left(self, player: str, *, usual: bool = False) -> timedelta | None:
        """As their turn starts, or None for no limit. The usual time leaves out any extra that they have."""
        allowance = "usual" if usual else self.pace.allowances.get(player, "usual")
        if clock := self.pace.time_control.clock:
            return self.game_clocks.time_left(clock, player, allowance)
        return self.pace.time_control.turn_length(allowance)

    def seat_moving(self, colour: int) -> Seat:
        """A shared colour passes over those who have stopped or are away, or it would never move again."""
        if self.current.phase == "in_turn" and colour == self.colour:
            return self.seats[self.current.mover]
        first = self.position.seat_of(colour)
        if colour in self.position.variant.colours_by_seat[first]:
            return self.seats[first]
        in_order = self.seats[first:] + self.seats[:first]
        return min(in_order, key=lambda seat: (seat.player in self.stopped, seat.player in self.attendance.away))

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
        return colour not in self.history.stuck and self.seat_moving(colour).player not in self.stopped

    def may_free_a_colour(self, event: TableEvent) -> bool:
        """An undo or a player's leaving can free cells. In 3D, only a piece played past a stuck colour puts it out."""
        if event.type == "piece_placed":
            return bool(self.history.stuck) and not self.position.variant.flat
        return bool(self.history.stuck) and event.type in (
            "move_undone",
            "seat_removed",
            "seat_restored",
            "seat_resigned",
            "ran_out_of_time",
        )

    def no_longer_stuck(self) -> list[int]:
        return [colour for colour in sorted(self.history.stuck) if not self.position.stuck_for_good(colour)]
