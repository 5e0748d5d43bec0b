"""Stopping, starting and resetting a table's clock."""

from dataclasses import replace
from datetime import datetime

from kittycorner.domain.table.clocks import FAIR_TURN, clock_for, whole_milliseconds
from kittycorner.domain.table.decide.turns import Draft
from kittycorner.domain.table.events import ClockSet, ClockSetBecause, Paused, Resumed, SeatChanged


def pause(draft: Draft, order: int = 0) -> Draft:
    already = draft.table.pace.pause is not None and draft.table.pace.pause.because == "teacher"
    # A room's order is recorded even if it changes nothing, so that it is never followed twice.
    return draft if already and not order else draft.add(Paused(because="teacher", order=order))


def resume(draft: Draft, order: int = 0) -> Draft:
    table = draft.table
    if table.pace.pause or order:
        draft.add(Resumed(order=order))
    if table.everyone_away:
        # It would only pause again at once.
        bring_everyone_back(draft)
    if table.pace.pause:
        set_clock(draft, "resumed", started=table.current.clock.started + (draft.now - table.pace.pause.since))
    return draft


def bring_everyone_back(draft: Draft) -> None:
    for player in sorted(draft.table.attendance.away):
        draft.add(SeatChanged(type="seat_back", player=player))


def set_clock(draft: Draft, because: ClockSetBecause, started: datetime | None = None) -> Draft:
    """Works out the present turn's clock again, from when it started."""
    table = draft.table
    if table.to_move is None:
        return draft
    clock = clock_for(table, table.colour, started or table.current.clock.started, draft.now)
    if because == "allowance":
        # Extra time that is taken away in mid-turn still leaves a moment to move.
        fair = whole_milliseconds(min(draft.now + FAIR_TURN, table.current.clock.due or draft.now + FAIR_TURN))
        clock = replace(clock, due=clock.due and max(clock.due, fair))
    if clock == table.current.clock:
        return draft
    return draft.add(ClockSet(because=because, started=clock.started, deadline=clock.deadline, due=clock.due))
