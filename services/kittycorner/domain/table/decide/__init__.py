"""The rules of a table. They are pure: a table and a command go in, and events or a refusal come out."""

from datetime import datetime

from kittycorner.domain.shared.uptime import GRACE
from kittycorner.domain.table.clocks import game_clock_ends_turn
from kittycorner.domain.table.commands import (
    ExpireTurn,
    GiveSignOfLife,
    HandSeatOver,
    PauseTable,
    PlacePiece,
    Resign,
    SkipTurn,
    TableCommand,
    UndoMove,
)
from kittycorner.domain.table.decide.timekeeping import give_time_back, pause, refund_game_clocks, resume, set_clock
from kittycorner.domain.table.decide.turns import Draft
from kittycorner.domain.table.events import MoveUndone, RanOutOfTime, SeatChanged, TableDecision, TurnMissed
from kittycorner.domain.table.state import Table
from kittycorner.eventsourcing.core.refusal import Refusal

TIMEOUTS_UNTIL_AWAY = 2
MOST_UNDOS = 1_000
"""Of pieces. Each one replays the game, whenever the table's log is read."""


def decide(table: Table | None, command: TableCommand | ExpireTurn, now: datetime) -> TableDecision:
    if table is None:
        return Refusal(code="unknown_table")
    if refusal := _forbids(table, command):
        return refusal
    draft = Draft(table, now)
    match command:
        case ExpireTurn():
            return _expire(draft, command)
        case GiveSignOfLife(actor=actor):
            return _welcome_back(draft, actor.id)
        case Resign(player=player):
            return _resign(draft, player)
        case _ if table.finished:
            return Refusal(code="stale_turn", because="This game is over.")
        case PlacePiece(turn=turn) | SkipTurn(turn=turn) | UndoMove(turn=turn) if turn != table.turn:
            return Refusal(code="stale_turn")
        case PlacePiece():
            return _place(draft, command)
        case SkipTurn() if table.to_move is None:
            return Refusal(code="stale_turn", because="It is nobody's turn.")
        case SkipTurn():
            return draft.add(TurnMissed(colour=table.colour, because="skipped")).play_on().events
        case UndoMove():
            return _undo(draft)
        case PauseTable(paused=paused):
            return (pause(draft) if paused else resume(draft)).play_on().events
        case HandSeatOver():
            return _hand_over(draft, command)
    raise TypeError(f"a table has no rule for {type(command).__name__}")


def _forbids(table: Table, command: TableCommand | ExpireTurn) -> Refusal | None:
    """Who may do what."""
    actor, purpose = command.actor, table.terms.purpose
    match command, actor.role:
        case (PlacePiece(), "player" | "computer") | (GiveSignOfLife(), "player") if actor.id in table.players:
            return Refusal(code="removed") if actor.id in table.attendance.removed else None
        case PlacePiece() | GiveSignOfLife(), _:
            return Refusal(code="not_your_table")
        case Resign(player=player), role if player not in (
            table.players if role == "system" else table.held_by(actor.player)
        ):
            return Refusal(code="not_your_table", because="That seat isn't yours.")
        case Resign(), _ if purpose.in_class:
            return Refusal(code="teacher_only", because="Only your teacher can end a game in class.")
        case UndoMove(), "player" if not purpose.allows_help:
            return Refusal(code="teacher_only" if purpose.in_class else "no_undo_here")
        case PauseTable(), "player" if not purpose.allows_help:
            return Refusal(code="teacher_only", because="You can't pause this game.")
        case (
            (Resign(), _)
            | (UndoMove() | PauseTable(), "player")
            | (ExpireTurn(), "system")
            | (TableCommand(), "teacher")
        ):
            return None
    return Refusal(code="teacher_only")


def _place(draft: Draft, move: PlacePiece) -> TableDecision:
    table, by_computer = draft.table, move.actor.role == "computer"
    if table.to_move is None or table.to_move.holder != move.actor.id:
        return Refusal(code="not_your_turn")
    if table.is_computer(table.to_move) != by_computer:
        return Refusal(code="not_your_turn" if by_computer else "computer_playing")
    if table.pace.pause:
        return Refusal(code="paused")
    if fault := table.position.fault(table.colour, move.cells):
        return Refusal(code=fault.code, about=fault.cells)
    return draft.place(move.cells).play_on().events


def _welcome_back(draft: Draft, holder: str) -> TableDecision:
    missing = [player for player in draft.table.held_by(holder) if draft.table.attendance.timeouts.get(player)]
    if draft.table.finished or not missing:
        return []
    for player in missing:
        draft.add(SeatChanged(type="seat_back", player=player))
    return draft.play_on().events


def _resign(draft: Draft, player: str) -> TableDecision:
    table = draft.table
    if table.finished or player in table.attendance.resigned:
        return []
    draft.add(SeatChanged(type="seat_resigned", player=player))
    if table.to_move and table.to_move.player == player:
        draft.add(TurnMissed(colour=table.colour, because="resigned"))
    return draft.play_on().events


def _expire(draft: Draft, reminder: ExpireTurn) -> TableDecision:
    table, now = draft.table, draft.now
    holder = table.to_move.holder if table.to_move else None
    downtimes = [one for one in reminder.downtimes if one.player in (None, holder)]
    refund_game_clocks(draft, reminder.downtimes)
    if table.remind_at and not table.pace.pause:
        give_time_back(draft, downtimes)
    if draft.events:
        return draft.events
    if (reminder.turn, reminder.due) != (table.turn, table.remind_at):
        return []  # A move or a pause won the race.
    if now < reminder.due + GRACE or any(not one.is_over and one.since < reminder.due for one in downtimes):
        return []  # It is too soon to tell, and the timer will remind us again.
    if table.pace.pause:
        return draft.end("bell").events
    if table.to_move is None:
        return draft.end("away").events
    player = table.to_move.player
    draft.add(TurnMissed(colour=table.colour, because="timed_out"))
    if game_clock_ends_turn(table, player):
        draft.add(RanOutOfTime(player=player))
    elif table.pace.mark_away and draft.table.attendance.timeouts[player] >= TIMEOUTS_UNTIL_AWAY:
        draft.add(SeatChanged(type="seat_away", player=player))
    return draft.play_on().events


def _undo(draft: Draft) -> TableDecision:
    """The computer's replies go back too, since it would only make them again."""
    if draft.table.history.undos >= MOST_UNDOS:
        return Refusal(code="nothing_to_undo", because=f"A game can have {MOST_UNDOS:,} moves taken back.")
    while moves := draft.table.position.moves[len(draft.table.terms.setup) :]:
        colour = moves[-1].colour
        keeps_last_turn = colour in (draft.table.pace.last_turns or ())
        table = draft.add(MoveUndone(colour=colour, cells=moves[-1].cells, keeps_last_turn=keeps_last_turn)).table
        seat = table.seat_moving(colour)
        if not table.is_computer(seat) and seat.player not in table.attendance.resigned:
            return draft.play_on().events
    return Refusal(code="nothing_to_undo")


def _hand_over(draft: Draft, command: HandSeatOver) -> TableDecision:
    table, player = draft.table, command.player
    if player in table.attendance.removed or not any(
        seat.player == player and not seat.computer for seat in table.seats
    ):
        return Refusal(code="unknown_player", because="That child isn't playing at this table.")
    if (player in table.attendance.stand_ins) == command.to_computer:
        return []
    draft.add(SeatChanged(type="stand_in_began" if command.to_computer else "stand_in_ended", player=player))
    if table.to_move and table.to_move.player == player:
        set_clock(draft, "stand_in", started=table.pace.pause.since if table.pace.pause else draft.now)
    return draft.play_on().events
