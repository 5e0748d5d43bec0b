"""The events of a table's log. They hold cell names and random ids, never indexes or people's names."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field

from kittycorner.domain.shared.points import Points
from kittycorner.domain.shared.seat import Seat
from kittycorner.domain.shared.terms import Terms
from kittycorner.domain.shared.time_control import Allowance, GameClock
from kittycorner.domain.shared.uptime import Span
from kittycorner.eventsourcing.core.decider import Decision
from kittycorner.eventsourcing.core.message import Message, Omissible

MissedBecause = Literal["timed_out", "skipped", "removed", "resigned"]
PausedBecause = Literal["teacher", "everyone_away"]
ClockSetBecause = Literal["outage", "refund", "resumed", "allowance", "bell", "stand_in"]
EndedBecause = Literal[
    "played_out", "cut_short", "last_turns", "bell", "away", "room_closed", "resigned", "goal_settled", "ruling"
]


class GameStarted(Message):
    type: Literal["game_started"] = "game_started"
    table: str
    round: int
    number: int
    variant: str
    seats: tuple[Seat, ...]
    turn_seconds: int | None
    clock: Omissible[GameClock] = None
    reserve_starts: bool
    terms: Terms = Terms()


class TurnStarted(Message):
    type: Literal["turn_started"] = "turn_started"
    turn: int
    colour: int
    computer: bool
    deadline: datetime | None
    """The usual one, which everybody sees."""
    due: datetime | None
    """When the turn really runs out. It differs for a child with extra time."""
    sooner: bool
    """It is due before the last turn would have been. Otherwise that turn's reminder serves, and the timer sleeps."""


class ClockSet(Message):
    type: Literal["clock_set"] = "clock_set"
    because: ClockSetBecause
    started: datetime
    deadline: datetime | None
    due: datetime | None
    given_back: tuple[Span, ...] = ()
    """After an outage, the times that were lost. 0.1.0 gave a whole new clock instead."""


class PiecePlaced(Message):
    type: Literal["piece_placed"] = "piece_placed"
    colour: int
    cells: tuple[str, ...]


class MoveUndone(Message):
    type: Literal["move_undone"] = "move_undone"
    colour: int
    cells: tuple[str, ...]
    keeps_last_turn: bool = False
    """The colour has yet to take its last turn, and playing this move again doesn't use that turn up."""


class TurnMissed(Message):
    type: Literal["turn_missed"] = "turn_missed"
    colour: int
    because: MissedBecause


class RanOutOfTime(Message):
    """The player's game clock is used up. They place no more, and their points still count."""

    type: Literal["ran_out_of_time"] = "ran_out_of_time"
    player: str


class TimeRefunded(Message):
    """An outage has come to light in turns that are over, so the player's game clock gets that time back."""

    type: Literal["time_refunded"] = "time_refunded"
    player: str
    spans: tuple[Span, ...]


class ColourStuck(Message):
    type: Literal["colour_stuck"] = "colour_stuck"
    colour: int


class ColourFreed(Message):
    """A stuck colour is given turns again."""

    type: Literal["colour_freed"] = "colour_freed"
    colour: int


class Paused(Message):
    type: Literal["paused"] = "paused"
    because: PausedBecause
    order: int = 0
    """Which of the room's orders to pause or resume this follows, or 0 if it is for this table alone."""


class Resumed(Message):
    type: Literal["resumed"] = "resumed"
    order: int = 0


class WaitStarted(Message):
    """Only children who are away could move. The game ends unless one of them comes back in time."""

    type: Literal["wait_started"] = "wait_started"
    until: datetime


class LastTurnsCalled(Message):
    type: Literal["last_turns_called"] = "last_turns_called"


class BellSet(Message):
    type: Literal["bell_set"] = "bell_set"
    bell: datetime | None


class AwayRuleSet(Message):
    type: Literal["away_rule_set"] = "away_rule_set"
    mark_away: bool


class SeatChanged(Message):
    """A player was marked away, gave a sign of life, was removed or let back in, resigned, or has a stand-in."""

    type: Literal[
        "seat_away", "seat_back", "seat_removed", "seat_restored", "seat_resigned", "stand_in_began", "stand_in_ended"
    ]
    player: str


class AllowanceGiven(Message):
    type: Literal["allowance_given"] = "allowance_given"
    player: str
    allowance: Allowance


class SeatResult(Message):
    points: Points
    printed_points: Points
    place: int | None
    """From 1. None for every seat of a game that nobody played."""
    removed: bool
    """A player who was removed before the game ended is left off its podium."""


class ColourResult(Message):
    points: Points
    bonus: Points


class GameResult(Message):
    seats: tuple[SeatResult, ...]
    colours: tuple[ColourResult, ...]


class GameEnded(Message):
    type: Literal["game_ended"] = "game_ended"
    because: EndedBecause
    result: GameResult | None = None
    """Missing only from schema 1, until it is upcast."""


TableEvent = Annotated[
    GameStarted
    | TurnStarted
    | ClockSet
    | PiecePlaced
    | MoveUndone
    | TurnMissed
    | RanOutOfTime
    | TimeRefunded
    | ColourStuck
    | ColourFreed
    | Paused
    | Resumed
    | WaitStarted
    | LastTurnsCalled
    | BellSet
    | AwayRuleSet
    | SeatChanged
    | AllowanceGiven
    | GameEnded,
    Field(discriminator="type"),
]
TableDecision = Decision[TableEvent]
