"""How long a turn may take: the room's timer or game clock, a child's allowance, and the bell."""

from datetime import datetime, timedelta

from kittycorner.domain.shared.uptime import GRACE
from kittycorner.domain.table.state import Clock, Table

# Before the bell, another lap of the table starts only if everybody can have this long.
FAIR_TURN = timedelta(seconds=15)
SHORTEST_TURN = timedelta(seconds=1)


def clock_for(table: Table, colour: int, started: datetime, now: datetime) -> Clock:
    seat = table.seat_moving(colour)
    if table.is_computer(seat):
        return Clock(started)
    share = _share_before_the_bell(table, colour, now)
    deadline = due = _earlier(_after(started, table.time_left(seat.player, usual=True)), share)
    if seat.player in table.pace.allowances:
        due = _earlier(_after(started, table.time_left(seat.player)), share)
    return Clock(started, deadline, due)


def game_clock_ends_turn(table: Table, player: str) -> bool:
    """Whether the turn is due when the player's game clock runs out, and not sooner for the bell."""
    clock = table.current.clock
    empty_at = _after(clock.started, table.time_left(player))
    return bool(table.pace.time_control.clock and empty_at and clock.due and clock.due >= whole_milliseconds(empty_at))


def lap_fits(table: Table, now: datetime) -> bool:
    return table.pace.finish_by is None or table.pace.finish_by - now >= FAIR_TURN * _turns_to_come(table, 1)


def whole_milliseconds(time: datetime) -> datetime:
    """Such a time survives JavaScript and the timer's SQL unchanged."""
    return time.replace(microsecond=time.microsecond // 1000 * 1000)


def _share_before_the_bell(table: Table, colour: int, now: datetime) -> datetime | None:
    """The time left is split between the turns left in this lap, so the game ends on time with equal turns."""
    if table.pace.bell is None or table.pace.finish_by is None or table.pace.bell <= now:
        return None  # A table that was paused until after the bell finishes its lap on the usual clock.
    turns = _turns_to_come(table, colour)
    # A bell that was set at short notice eats into the podiums' time before it makes turns unplayable.
    at_a_pinch = min(FAIR_TURN, (table.pace.bell - now) / turns - 2 * GRACE)
    return now + max((table.pace.finish_by - now) / turns, at_a_pinch, SHORTEST_TURN)


def _turns_to_come(table: Table, first: int) -> int:
    colours = table.pace.last_turns or range(first, len(table.position.variant.colours) + 1)
    return max(1, sum(map(table.in_play, colours)))


def _after(started: datetime, length: timedelta | None) -> datetime | None:
    return None if length is None else started + length


def _earlier(one: datetime | None, other: datetime | None) -> datetime | None:
    earliest = min(filter(None, (one, other)), default=None)
    return earliest and whole_milliseconds(earliest)
