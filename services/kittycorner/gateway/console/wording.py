"""Each event of a table in an operator's words: who did it, what they did, and why."""

from datetime import datetime
from typing import NamedTuple, assert_never

from kittycorner.domain.room.events import GameForfeited, ResultCorrected
from kittycorner.domain.shared.purpose import Purpose
from kittycorner.domain.shared.time_control import Allowance
from kittycorner.domain.table import events
from kittycorner.gateway.console.cast import Cast

TEACHER, PLAYER, CLOCK, TABLE = "Teacher", "Player", "Clock", "Table"

_MISSED: dict[events.MissedBecause, tuple[str, str, str]] = {
    "timed_out": (CLOCK, "Timed out {}", "No move came before the turn ran out"),
    "skipped": (TEACHER, "Skipped {}", "The teacher didn't wait for a move"),
    "removed": (TEACHER, "Ended the turn of {}", "They were removed during it"),
    "resigned": (TABLE, "Ended the turn of {}", "They resigned during it"),
}
_PAUSED: dict[events.PausedBecause, tuple[str, str | None]] = {
    "teacher": (TEACHER, None),
    "everyone_away": (TABLE, "Every child here is away"),
}
_CLOCK_SET: dict[events.ClockSetBecause, str] = {
    "outage": "The service was down during this turn",
    "refund": "The player got back time from an earlier turn",
    "resumed": "The game was resumed",
    "allowance": "The player's time allowance changed",
    "bell": "The bell changed",
    "stand_in": "The seat changed hands",
}
_ENDED: dict[events.EndedBecause, tuple[str, str]] = {
    "played_out": (TABLE, "No child can move any more"),
    "cut_short": (TEACHER, "The round was cut short"),
    "last_turns": (TABLE, "Everyone has had their last turn"),
    "bell": (CLOCK, "There is no time for more turns before the bell"),
    "away": (CLOCK, "The children who could still move didn't come back"),
    "room_closed": (TABLE, "The room closed"),
    "resigned": (TABLE, "After the resignation, no person or no opponent is left"),
    "goal_settled": (TABLE, "The challenge's goal has been met or missed"),
    "ruling": (TEACHER, "The teacher ruled on its result"),
}
_PURPOSES: dict[Purpose, str] = {
    Purpose.PRACTICE: "Practice",
    Purpose.QUICK: "Quick play",
    Purpose.FRIENDS: "Quick play with friends",
    Purpose.GIANT: "Giant",
    Purpose.RATED: "A rated game",
    Purpose.TOUR: "A World Tour game",
    Purpose.CHALLENGE: "A challenge",
}
ALLOWANCES: dict[Allowance, str] = {
    "usual": "the usual time",
    "extra": "extra time",
    "double": "double time",
    "no_timer": "unlimited time",
}


class Words(NamedTuple):
    who: str
    what: str
    why: str | None = None


def words_for(event: events.TableEvent, cast: Cast, at: datetime) -> Words:
    """The cast is of the table as it stood before the event."""
    words = _words_in_class(event, cast, at)
    # Outside class, the players do for themselves what a teacher would.
    return words._replace(who=PLAYER) if words.who == TEACHER and not cast.table.terms.purpose.in_class else words


def _words_in_class(event: events.TableEvent, cast: Cast, at: datetime) -> Words:
    match event:
        case events.GameStarted():
            return _started(event)
        case events.TurnStarted():
            return Words(TABLE, f"Gave turn {event.turn} to {cast.mover(event.colour)}{_with_time(event.due, at)}")
        case events.PiecePlaced():
            return Words(cast.mover(event.colour), f"Moved: {_piece(event, cast)}")
        case events.MoveUndone():
            return Words(TEACHER, f"Undid the last move: {_piece(event, cast)}")
        case events.TurnMissed():
            who, what, why = _MISSED[event.because]
            return Words(who, what.format(cast.owner(event.colour)), why)
        case events.RanOutOfTime():
            return Words(CLOCK, f"Stopped the play of {cast.player(event.player)}", "Their game clock ran out")
        case events.TimeRefunded():
            seconds = round(sum(span.length.total_seconds() for span in event.spans))
            return Words(
                TABLE, f"Gave {cast.player(event.player)} {seconds} s back", "The service was down in their turn"
            )
        case events.ColourStuck():
            return Words(TABLE, f"Stopped giving turns to {cast.colour(event.colour)}", "None of its pieces fits")
        case events.ColourFreed():
            return Words(TABLE, f"Began to give turns to {cast.colour(event.colour)} again", "A piece may fit now")
        case events.ClockSet():
            limit = _with_time(event.due, at) or ", with no time limit"
            return Words(TABLE, f"Reset the clock{limit}", _CLOCK_SET[event.because])
        case events.Paused():
            who, cause = _PAUSED[event.because]
            return Words(who, "Paused every table" if event.order else "Paused this table", cause)
        case events.Resumed() if cast.table.everyone_away or not _paused_by_itself(cast) or event.order:
            return Words(TEACHER, "Resumed every table" if event.order else "Resumed this table")
        case events.Resumed():
            return Words(TABLE, "Resumed this table", "Somebody is here to play again")
        case events.WaitStarted():
            return Words(TABLE, f"Began to wait{_with_time(event.until, at)}", "Only children who are away can move")
        case events.LastTurnsCalled():
            return Words(TEACHER, "Called last turns")
        case events.BellSet(bell=bell):
            minutes = round((bell - at).total_seconds() / 60) if bell else None
            return Words(TEACHER, "Cleared the bell" if minutes is None else f"Set the bell for {minutes} min from now")
        case events.AwayRuleSet():
            return Words(TEACHER, f"Turned {'on' if event.mark_away else 'off'} skipping children who are away")
        case events.SeatChanged(type="seat_resigned") if cast.table.terms.purpose.in_class:
            return Words(TEACHER, f"Stopped the play of {cast.player(event.player)}", "They forfeited the game")
        case events.SeatChanged():
            return _seat_changed(event, cast.player(event.player))
        case events.AllowanceGiven():
            return Words(TEACHER, f"Gave {cast.player(event.player)} {ALLOWANCES[event.allowance]}")
        case events.GameEnded():
            who, why = _ENDED[event.because]
            return Words(who, "Ended the game", why)
    assert_never(event)


def words_for_ruling(event: GameForfeited | ResultCorrected, cast: Cast) -> Words:
    if isinstance(event, GameForfeited):
        return Words(TEACHER, f"Ruled that {cast.player(event.player)} forfeits", "It counts as their loss")
    result = f"a win for {cast.player(event.winner)}" if event.winner else "a tie"
    return Words(TEACHER, f"Corrected the result to {result}", "The championship counts this, and not the score")


def _started(event: events.GameStarted) -> Words:
    timer = f"{event.turn_seconds} s a turn" if event.turn_seconds else "no timer"
    if event.clock:
        timer = f"{event.clock.seconds} s each and {event.clock.increment} s more for each move"
    setup = f", from a set-up of {len(event.terms.setup)} pieces" if event.terms.setup else ""
    why = _PURPOSES.get(event.terms.purpose, f"Round {event.round} began")
    return Words(TABLE, f"Started the game, with {timer}{setup}", why)


def _seat_changed(event: events.SeatChanged, player: str) -> Words:
    match event.type:
        case "seat_away":
            return Words(CLOCK, f"Marked {player} as away", "They timed out repeatedly, with no sign of life")
        case "seat_back":
            return Words(TABLE, f"Counted {player} as present", "They gave a sign of life, or play was restarted")
        case "seat_removed":
            return Words(TEACHER, f"Removed {player}")
        case "seat_restored":
            return Words(TEACHER, f"Let {player} back in")
        case "seat_resigned":
            return Words(player, "Resigned")
        case "stand_in_began":
            return Words(TEACHER, f"Handed the seat of {player} to the computer")
        case "stand_in_ended":
            return Words(TEACHER, f"Gave {player} their seat back")
    assert_never(event.type)


def _paused_by_itself(cast: Cast) -> bool:
    return cast.table.pace.pause is not None and cast.table.pace.pause.because == "everyone_away"


def _piece(event: events.PiecePlaced | events.MoveUndone, cast: Cast) -> str:
    return f"{cast.colour(event.colour).lower()} on {', '.join(event.cells)}"


def _with_time(due: datetime | None, at: datetime) -> str:
    return f", with {max(0, round((due - at).total_seconds()))} s to go" if due else ""
