"""Bringing a table into line with its room. Pure, and it adds nothing the second time."""

from datetime import datetime

from kittycorner.domain.room.events import GameForfeited, TablePlan
from kittycorner.domain.room.rounds import Round
from kittycorner.domain.room.state import Room
from kittycorner.domain.table import events
from kittycorner.domain.table.decide.timekeeping import bring_everyone_back, pause, resume, set_clock
from kittycorner.domain.table.decide.turns import Draft
from kittycorner.domain.table.state import Table


def follow_room(table: Table | None, room: Room, plan: TablePlan, now: datetime) -> list[events.TableEvent]:
    if table and table.finished:
        return []
    this_round = room.round_at(plan.id)
    draft = Draft(table, now) if table else Draft.starting(plan, this_round.number, this_round.time_control, now)
    if table is None and plan.first_move:
        draft.play_on().place(plan.first_move)
    _follow_seats(draft, room, this_round)
    if room.closed and plan.terms.purpose.counts:
        _forfeit(draft)
    if rulings := room.rulings.get(plan.id):
        if isinstance(first := rulings[0].event, GameForfeited):
            draft.add(events.SeatChanged(type="seat_resigned", player=first.player))
        return draft.end("ruling").events
    if this_round.cut_short or room.closed:
        return draft.end("cut_short" if this_round.cut_short else "room_closed").events
    _follow_time(draft, room, this_round)
    return draft.play_on().events


def _follow_seats(draft: Draft, room: Room, this_round: Round) -> None:
    for player in draft.table.players:
        has_turn = draft.table.to_move is not None and draft.table.to_move.player == player
        if player in this_round.removed - draft.table.attendance.removed:
            draft.add(events.SeatChanged(type="seat_removed", player=player))
            if has_turn:
                draft.add(events.TurnMissed(colour=draft.table.colour, because="removed"))
        elif player in draft.table.attendance.removed - this_round.removed:
            draft.add(events.SeatChanged(type="seat_restored", player=player))
        allowance = room.allowances.get(player, "usual")
        if allowance != draft.table.pace.allowances.get(player, "usual"):
            draft.add(events.AllowanceGiven(player=player, allowance=allowance))
            if has_turn:
                set_clock(draft, "allowance")
    if room.settings.mark_away != draft.table.pace.mark_away:
        bring_everyone_back(draft.add(events.AwayRuleSet(mark_away=room.settings.mark_away)))


def _forfeit(draft: Draft) -> None:
    """Walking away from a game that counts is a way of losing it."""
    for seat in draft.table.seats:
        if not seat.computer:
            draft.add(events.SeatChanged(type="seat_resigned", player=seat.player))


def _follow_time(draft: Draft, room: Room, this_round: Round) -> None:
    if this_round.last_turns and draft.table.pace.last_turns is None:
        draft.add(events.LastTurnsCalled())
    if room.bell_in_force != draft.table.pace.bell:
        set_clock(draft.add(events.BellSet(bell=room.bell_in_force)), "bell")
    if this_round.pause_order > draft.table.pace.pause_order:
        (pause if room.paused else resume)(draft, this_round.pause_order)
