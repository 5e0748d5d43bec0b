"""How each event changes a table. Nothing is judged again, so old logs replay after the rules change."""

from collections.abc import Sequence
from datetime import datetime

from kittycorner.domain.shared.time_control import TimeControl
from kittycorner.domain.shared.uptime import Span
from kittycorner.domain.table import events
from kittycorner.domain.table.game_clocks import ChargedTurn, GameClocks
from kittycorner.domain.table.state import Clock, Pace, Pause, Table, Turn
from kittycorner.eventsourcing.core.copying import replace
from kittycorner_engine import Move


def evolve(table: Table | None, event: events.TableEvent, at: datetime) -> Table:
    if isinstance(event, events.GameStarted):
        return _started(event, at)
    if table is None:
        raise ValueError(f"a table's log starts with game_started, not {event.type}")
    turn, pace, history = table.current, table.pace, table.history
    match event:
        case events.TurnStarted():
            return _turn_started(table, event, at)
        case events.PiecePlaced():
            return _placed(table, event, at)
        case events.TurnMissed():
            return _missed(table, event, at)
        case events.MoveUndone():
            return _undone(table, event, at)
        case events.RanOutOfTime(player=player):
            clocks = table.game_clocks.running_out(player, len(table.position.moves))
            return _replayed(replace(table, game_clocks=clocks), table.position.moves)
        case events.TimeRefunded(player=player, spans=spans):
            return replace(table, game_clocks=table.game_clocks.refunding(player, spans))
        case events.ColourStuck(colour=colour):
            return replace(table, history=replace(history, stuck=history.stuck | {colour}))
        case events.ColourFreed(colour=colour):
            return replace(table, history=replace(history, stuck=history.stuck - {colour}))
        case events.ClockSet():
            return replace(table, current=_with_clock(turn, event, at))
        case events.Paused():
            return _paused(table, event, at)
        case events.Resumed(order=order):
            if pace.pause:
                turn = replace(turn, uncharged=(*turn.uncharged, Span(since=pace.pause.since, until=at)))
            pace = replace(pace, pause=None, pause_order=max(order, pace.pause_order))
            return replace(table, current=turn, pace=pace, last_activity=at)
        case events.WaitStarted(until=until):
            turn = replace(turn, phase="waiting", clock=Clock(at, until, until), had_whole_clock_at=at, uncharged=())
            return replace(table, current=turn)
        case events.LastTurnsCalled():
            return replace(table, pace=replace(pace, last_turns=tuple(table.colours_after(0))))
        case events.BellSet(bell=bell):
            return replace(table, pace=replace(pace, bell=bell))
        case events.AwayRuleSet(mark_away=mark_away):
            return replace(table, pace=replace(pace, mark_away=mark_away))
        case events.AllowanceGiven(player=player, allowance=allowance):
            return replace(table, pace=replace(pace, allowances={**pace.allowances, player: allowance}))
        case events.SeatChanged():
            return _seat_changed(table, event, at)
        case events.GameEnded(because=because, result=result):
            turn, pace = replace(turn, clock=Clock(at)), replace(pace, pause=None)
            return replace(table, ended_because=because, result=result, current=turn, pace=pace)


def _started(event: events.GameStarted, at: datetime) -> Table:
    return Table(
        id=event.table,
        round=event.round,
        number=event.number,
        seats=event.seats,
        terms=event.terms,
        reserve_starts=event.reserve_starts,
        started_at=at,
        position=event.terms.opening(event.variant, event.reserve_starts),
        current=Turn(1, event.terms.first_colour - 1, Clock(at), had_whole_clock_at=at),
        pace=Pace(TimeControl(event.turn_seconds, event.clock)),
    )


def _turn_started(table: Table, event: events.TurnStarted, at: datetime) -> Table:
    mover, pace = table.players.index(table.seat_moving(event.colour).player), table.pace
    return replace(
        table,
        current=Turn(event.turn, event.colour, Clock(at, event.deadline, event.due), at, "in_turn", mover),
        pace=replace(pace, pause=Pause(pace.pause.because, at)) if pace.pause else pace,
    )


def _with_clock(turn: Turn, event: events.ClockSet, at: datetime) -> Turn:
    clock = Clock(event.started, event.deadline, event.due)
    if event.because in ("outage", "stand_in") and not event.given_back:
        return replace(turn, clock=clock, had_whole_clock_at=at, uncharged=())
    return replace(turn, clock=clock, uncharged=turn.uncharged + event.given_back)


def _placed(table: Table, event: events.PiecePlaced, at: datetime) -> Table:
    seat = table.seat_moving(event.colour)
    person = None if table.is_computer(seat) else seat.player
    return replace(
        table,
        position=table.position.place(event.colour, event.cells),
        current=table.current.taken(),
        pace=table.pace.after_turn_of(event.colour),
        game_clocks=_charged(table, at, placed=True),
        attendance=table.attendance.heard_from(seat.player),
        history=table.history.after_move(event.colour, person, len(table.position.moves)),
        last_activity=at if person else table.last_activity,
    )


def _missed(table: Table, event: events.TurnMissed, at: datetime) -> Table:
    player, timeouts = table.seat_moving(event.colour).player, table.attendance.timeouts
    timed_out = event.because == "timed_out"
    return replace(
        table,
        current=table.current.taken(),
        pace=table.pace.after_turn_of(event.colour),
        game_clocks=_charged(table, at, placed=False),
        attendance=replace(table.attendance, timeouts={**timeouts, player: timeouts.get(player, 0) + timed_out}),
        history=replace(table.history, missed={**table.history.missed, event.colour: event.because}),
        last_activity=table.last_activity if timed_out else at,
    )


def _charged(table: Table, at: datetime, *, placed: bool) -> GameClocks:
    """The game clocks, once the turn under way has ended."""
    if table.pace.time_control.clock is None or table.is_computer(seat := table.seats[table.current.mover]):
        return table.game_clocks
    turn = Span(since=table.current.had_whole_clock_at, until=table.pace.pause.since if table.pace.pause else at)
    spans = tuple(turn.without(table.current.uncharged))
    return table.game_clocks.charging(ChargedTurn(seat.player, spans, placed, len(table.position.moves) + placed))


def _undone(table: Table, event: events.MoveUndone, at: datetime) -> Table:
    moves, last_turns, history = table.position.moves[:-1], table.pace.last_turns, table.history
    if last_turns is not None and (event.keeps_last_turn or event.colour not in last_turns):
        last_turns += (event.colour,)
    first_pieces = {player: index for player, index in history.first_pieces.items() if index < len(moves)}
    return replace(
        _replayed(replace(table, game_clocks=table.game_clocks.wound_back(len(moves))), moves),
        current=replace(table.current.taken(), colour=event.colour - 1),
        pace=replace(table.pace, last_turns=last_turns),
        history=replace(history, first_pieces=first_pieces, undos=history.undos + 1),
        last_activity=at,
    )


def _paused(table: Table, event: events.Paused, at: datetime) -> Table:
    turn, pace = table.current, table.pace
    pause = Pause(event.because, pace.pause.since if pace.pause else at)
    return replace(
        table,
        current=replace(turn, phase="between_turns") if turn.phase == "waiting" else turn,
        pace=replace(pace, pause=pause, pause_order=max(event.order, pace.pause_order)),
        last_activity=at if event.because == "teacher" else table.last_activity,
    )


def _seat_changed(table: Table, event: events.SeatChanged, at: datetime) -> Table:
    player, seats = {event.player}, table.attendance
    match event.type:
        case "seat_away":
            return replace(table, attendance=replace(seats, away=seats.away | player))
        case "seat_removed":
            table = replace(table, attendance=replace(seats, removed=seats.removed | player))
            return _replayed(table, table.position.moves)
        case "seat_restored":
            seats = replace(seats, removed=seats.removed - player)
        case "seat_resigned":
            seats = replace(seats, resigned=seats.resigned | player)
        case "stand_in_began":
            seats = replace(seats, stand_ins=seats.stand_ins | player)
        case "stand_in_ended":
            seats = replace(seats, stand_ins=seats.stand_ins - player)
    after = replace(table, attendance=seats.heard_from(event.player), last_activity=at)
    return after if seats.gone == table.attendance.gone else _replayed(after, table.position.moves)


def _replayed(table: Table, moves: Sequence[Move]) -> Table:
    """With these moves on the board, and the colours of those who have stopped withdrawn."""
    position = table.terms.opening(table.position.variant.id, table.reserve_starts)
    for move in moves[len(table.terms.setup) :]:
        position = position.place(move.colour, move.cells)
    for player in table.stopped:
        for colour in table.colours_of(player):
            position = position.withdraw(colour)
    return replace(table, position=position)
