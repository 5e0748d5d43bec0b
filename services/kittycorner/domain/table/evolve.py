"""How each event changes a table. Nothing is judged again, so old logs replay after the rules change."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import TypeVar

from kittycorner.domain.table import events
from kittycorner.domain.table.state import Clock, Pause, Table
from kittycorner_engine import Move

K = TypeVar("K")
V = TypeVar("V")


def evolve(table: Table | None, event: events.TableEvent, at: datetime) -> Table:
    if isinstance(event, events.GameStarted):
        return _started(event, at)
    if table is None:
        raise ValueError(f"a table's log starts with game_started, not {event.type}")
    match event:
        case events.TurnStarted():
            return _turn_started(table, event, at)
        case events.PiecePlaced():
            return _placed(table, event, at)
        case events.TurnMissed():
            return _missed(table, event, at)
        case events.MoveUndone():
            return _undone(table, event, at)
        case events.ColourStuck(colour=colour):
            return _changed(table, stuck=table.stuck | {colour})
        case events.ColourFreed(colour=colour):
            return _changed(table, stuck=table.stuck - {colour})
        case events.ClockSet():
            whole_at = at if event.because in ("outage", "stand_in") else table.had_whole_clock_at
            return _changed(table, clock=Clock(event.started, event.deadline, event.due), had_whole_clock_at=whole_at)
        case events.Paused(because=because, order=order):
            return _changed(
                table,
                pause=Pause(because, table.pause.since if table.pause else at),
                pause_order=max(order, table.pause_order),
                phase="in_turn" if table.phase == "in_turn" else "between_turns",
                last_activity=at if because == "teacher" else table.last_activity,
            )
        case events.Resumed(order=order):
            return _changed(table, pause=None, pause_order=max(order, table.pause_order), last_activity=at)
        case events.WaitStarted(until=until):
            return _changed(table, phase="waiting", clock=Clock(at, until, until), had_whole_clock_at=at)
        case events.LastTurnsCalled():
            return _changed(table, last_turns=tuple(table.colours_after(0)))
        case events.BellSet(bell=bell):
            return _changed(table, bell=bell)
        case events.AwayRuleSet(mark_away=mark_away):
            return _changed(table, mark_away=mark_away)
        case events.AllowanceGiven(player=player, allowance=allowance):
            return _changed(table, allowances={**table.allowances, player: allowance})
        case events.SeatChanged():
            return _seat_changed(table, event, at)
        case events.GameEnded(because=because, result=result):
            return _changed(table, ended_because=because, result=result, clock=Clock(at), pause=None)


def _started(event: events.GameStarted, at: datetime) -> Table:
    return Table(
        id=event.table,
        round=event.round,
        number=event.number,
        seats=event.seats,
        turn_seconds=event.turn_seconds,
        reserve_starts=event.reserve_starts,
        terms=event.terms,
        position=event.terms.opening(event.variant, event.reserve_starts),
        started_at=at,
        colour=event.terms.first_colour - 1,
        clock=Clock(at),
        had_whole_clock_at=at,
    )


def _turn_started(table: Table, event: events.TurnStarted, at: datetime) -> Table:
    return _changed(
        table,
        phase="in_turn",
        turn=event.turn,
        colour=event.colour,
        mover=table.players.index(table.seat_moving(event.colour).player),
        clock=Clock(at, event.deadline, event.due),
        had_whole_clock_at=at,
        pause=table.pause and Pause(table.pause.because, at),
    )


def _placed(table: Table, event: events.PiecePlaced, at: datetime) -> Table:
    seat = table.seat_moving(event.colour)
    is_first = not table.is_computer(seat) and seat.player not in table.first_pieces
    return _changed(
        table,
        position=table.position.place(event.colour, event.cells),
        first_pieces={**table.first_pieces, seat.player: len(table.position.moves)} if is_first else table.first_pieces,
        phase="between_turns",
        turn=table.turn + 1,
        last_turns=table.last_turns and _one_fewer(table.last_turns, event.colour),
        missed=_without(table.missed, event.colour),
        timeouts=_without(table.timeouts, seat.player),
        last_activity=table.last_activity if table.is_computer(seat) else at,
    )


def _missed(table: Table, event: events.TurnMissed, at: datetime) -> Table:
    player = table.seat_moving(event.colour).player
    timed_out = event.because == "timed_out"
    return _changed(
        table,
        phase="between_turns",
        turn=table.turn + 1,
        last_turns=table.last_turns and _one_fewer(table.last_turns, event.colour),
        missed={**table.missed, event.colour: event.because},
        timeouts={**table.timeouts, player: table.timeouts.get(player, 0) + timed_out},
        last_activity=table.last_activity if timed_out else at,
    )


def _undone(table: Table, event: events.MoveUndone, at: datetime) -> Table:
    moves, last_turns = table.position.moves[:-1], table.last_turns
    if last_turns is not None and (event.keeps_last_turn or event.colour not in last_turns):
        last_turns += (event.colour,)
    return _changed(
        _replayed(table, moves),
        first_pieces={player: index for player, index in table.first_pieces.items() if index < len(moves)},
        phase="between_turns",
        turn=table.turn + 1,
        colour=event.colour - 1,
        undos=table.undos + 1,
        last_turns=last_turns,
        last_activity=at,
    )


def _seat_changed(table: Table, event: events.SeatChanged, at: datetime) -> Table:
    player = {event.player}
    match event.type:
        case "seat_away":
            return _changed(table, away=table.away | player)
        case "seat_removed":
            return _replayed(_changed(table, removed=table.removed | player), table.position.moves)
        case "seat_restored":
            table = _replayed(_changed(table, removed=table.removed - player), table.position.moves)
        case "seat_resigned":
            table = _replayed(_changed(table, resigned=table.resigned | player), table.position.moves)
        case "stand_in_began":
            table = _changed(table, stand_ins=table.stand_ins | player)
        case "stand_in_ended":
            table = _changed(table, stand_ins=table.stand_ins - player)
    return _changed(table, away=table.away - player, timeouts=_without(table.timeouts, event.player), last_activity=at)


def _replayed(table: Table, moves: Sequence[Move]) -> Table:
    position = table.terms.opening(table.position.variant.id, table.reserve_starts)
    for move in moves[len(table.terms.setup) :]:
        position = position.place(move.colour, move.cells)
    for player in table.gone:
        for colour in table.colours_of(player):
            position = position.withdraw(colour)
    return _changed(table, position=position)


def _one_fewer(turns: tuple[int, ...], colour: int) -> tuple[int, ...]:
    remaining = list(turns)
    if colour in remaining:
        remaining.remove(colour)
    return tuple(remaining)


def _changed(table: Table, **changes: object) -> Table:
    """`dataclasses.replace`, at a tenth of its cost: every service does this twice for every move."""
    changed = object.__new__(Table)
    vars(changed).update(vars(table), **changes)
    if len(vars(changed)) != len(vars(table)):
        raise TypeError(f"a table doesn't have all of {sorted(changes)}")
    return changed


def _without(mapping: Mapping[K, V], key: K) -> Mapping[K, V]:
    return {other: value for other, value in mapping.items() if other != key} if key in mapping else mapping
