"""Stopping, starting and resetting a table's clock."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from kittycorner.domain.shared.uptime import SILENCE, Downtime, Span
from kittycorner.domain.table.clocks import FAIR_TURN, clock_for, whole_milliseconds
from kittycorner.domain.table.decide.turns import Draft
from kittycorner.domain.table.events import ClockSet, ClockSetBecause, Paused, Resumed, SeatChanged, TimeRefunded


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


def give_time_back(draft: Draft, downtimes: Iterable[Downtime]) -> Draft:
    """Moves the clock on by the time that it ran during outages. It adds nothing the second time."""
    turn, now = draft.table.current, draft.now
    lost: list[Span] = []
    for downtime in (one for one in downtimes if one.is_certain):
        in_this_turn = Span(since=max(downtime.since, turn.had_whole_clock_at), until=min(downtime.until, now))
        lost += in_this_turn.without([*turn.uncharged, *lost])
    went_backwards = turn.had_whole_clock_at > now + SILENCE
    if draft.table.to_move is None:
        return draft.wait() if lost or went_backwards else draft
    if went_backwards:  # The host's clock has been put back, so nobody can say how much of the turn is left.
        return set_clock(draft, "outage", started=now)
    started = turn.clock.started + sum((span.length for span in lost), timedelta())
    return set_clock(draft, "outage", started, tuple(lost)) if lost else draft


def refund_game_clocks(draft: Draft, downtimes: Sequence[Downtime]) -> Draft:
    """A move that waited out an outage is often stored before the outage is reported."""
    table = draft.table
    if table.pace.time_control.clock is None or table.finished:
        return draft
    for seat in table.seats:
        outages = (one for one in downtimes if one.is_certain and one.player in (None, seat.holder))
        if spans := table.game_clocks.charged_during(seat.player, outages):
            draft.add(TimeRefunded(player=seat.player, spans=tuple(spans)))
            if seat == table.to_move:
                set_clock(draft, "refund")
    return draft


def set_clock(
    draft: Draft, because: ClockSetBecause, started: datetime | None = None, given_back: tuple[Span, ...] = ()
) -> Draft:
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
    return draft.add(
        ClockSet(because=because, started=clock.started, deadline=clock.deadline, due=clock.due, given_back=given_back)
    )
