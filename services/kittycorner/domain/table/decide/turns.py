"""How a game opens, and how the turn passes on."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Self

from kittycorner.domain.challenges import is_settled
from kittycorner.domain.room.events import TablePlan
from kittycorner.domain.shared.time_control import TimeControl
from kittycorner.domain.table import events
from kittycorner.domain.table.clocks import clock_for, lap_fits, whole_milliseconds
from kittycorner.domain.table.events import EndedBecause, TableEvent
from kittycorner.domain.table.evolve import evolve
from kittycorner.domain.table.results import result_of
from kittycorner.domain.table.state import Table
from kittycorner.eventsourcing.core.decider import Evolved

WAIT_FOR_AWAY = timedelta(seconds=30)


class Draft:
    """The events of one command so far, and the table as they would leave it."""

    def __init__(self, table: Table, now: datetime) -> None:
        self.table = table
        self.now = now
        self._events: list[TableEvent] = []

    @property
    def events(self) -> Evolved[Table, TableEvent]:
        return Evolved(self._events, self.table)

    @classmethod
    def starting(cls, plan: TablePlan, round_number: int, time_control: TimeControl, now: datetime) -> Self:
        started = events.GameStarted(
            table=plan.id,
            round=round_number,
            number=plan.number,
            variant=plan.variant,
            seats=plan.seats,
            turn_seconds=time_control.turn_seconds,
            clock=time_control.clock,
            reserve_starts=not plan.terms.setup,
            terms=plan.terms,
        )
        draft = cls(evolve(None, started, now), now)
        draft._events.append(started)
        return draft

    def add(self, event: TableEvent) -> Self:
        may_free = self.table.may_free_a_colour(event)
        self._events.append(event)
        self.table = evolve(self.table, event, self.now)
        for colour in self.table.no_longer_stuck() if may_free else ():
            self.add(events.ColourFreed(colour=colour))
        return self

    def place(self, cells: Sequence[str]) -> Self:
        spelt = self.table.position.variant.board.normalise(cells)
        return self.add(events.PiecePlaced(colour=self.table.colour, cells=spelt))

    def end(self, because: EndedBecause) -> Self:
        return self.add(events.GameEnded(because=because, result=result_of(self.table)))

    def wait(self) -> Self:
        return self.add(events.WaitStarted(until=whole_milliseconds(self.now + WAIT_FOR_AWAY)))

    def play_on(self) -> Self:
        """Every command ends with this, so a table is always in a turn, waiting, paused or finished."""
        if self.table.finished:
            return self
        if not self.table.attendance.resigned and is_settled(self.table):
            return self.end("goal_settled")
        if self.table.attendance.resigned and (
            self.table.deserted or len(self.table.seats) - len(self.table.attendance.gone) == 1
        ):
            return self.end("resigned")
        if self.table.deserted:
            return self.end("played_out")
        if self.table.current.phase == "in_turn":
            return self
        previous = self.table.colour
        somebody_is_missed = False
        for colour in self.table.colours_after(previous):
            if not self._may_play(colour):
                continue
            if self.table.seat_moving(colour).player in self.table.attendance.away or self.table.everyone_away:
                somebody_is_missed = True
            elif colour <= previous and self.table.pace.last_turns is None and not lap_fits(self.table, self.now):
                return self.end("bell")
            else:
                return self._start_turn(colour)
        if self.table.pace.last_turns is not None:
            cut_off = any(map(self.table.in_play, self.table.colours_after(0)))
            return self.end("last_turns" if cut_off else "played_out")
        return self._hold_for_the_away() if somebody_is_missed else self.end("played_out")

    def _may_play(self, colour: int) -> bool:
        if self.table.in_play(colour) and not self.table.position.can_move(colour):
            self.add(events.ColourStuck(colour=colour))
        return self.table.in_play(colour) and (
            self.table.pace.last_turns is None or colour in self.table.pace.last_turns
        )

    def _start_turn(self, colour: int) -> Self:
        self._wake_up()
        table = self.table
        clock = clock_for(table, colour, self.now, self.now)
        return self.add(
            events.TurnStarted(
                turn=table.turn,
                colour=colour,
                computer=table.is_computer(table.seat_moving(colour)),
                deadline=clock.deadline,
                due=clock.due,
                sooner=clock.due is not None
                and (table.current.clock.due is None or clock.due < table.current.clock.due),
            )
        )

    def _hold_for_the_away(self) -> Self:
        if not self._events:
            return self  # It is holding already, and a mere look mustn't end it before its own reminder would.
        if not lap_fits(self.table, self.now):
            return self.end("bell")
        if self.table.everyone_away:
            return self if self.table.pace.pause else self.add(events.Paused(because="everyone_away"))
        self._wake_up()
        return self if self.table.pace.pause or self.table.current.phase == "waiting" else self.wait()

    def _wake_up(self) -> None:
        if self.table.pace.pause and self.table.pace.pause.because == "everyone_away":
            self.add(events.Resumed())
