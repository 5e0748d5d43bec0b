"""The timer's subscriptions, and the reminders that it sends."""

import asyncio
from collections.abc import Awaitable, Iterable, Sequence
from datetime import timedelta
from functools import partial

from kittycorner.domain.shared.actor import SYSTEM
from kittycorner.domain.shared.uptime import GRACE, Beat, BeatHeard, Downtime
from kittycorner.domain.table.commands import ExpireTurn
from kittycorner.domain.table.events import ColourStuck, GameEnded, PiecePlaced, TableEvent, TurnMissed, TurnStarted
from kittycorner.domain.table.log import TABLE_LOG
from kittycorner.domain.table.state import Table
from kittycorner.eventsourcing.core.kind import root_of
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.eventsourcing.core.retention import Sweep
from kittycorner.eventsourcing.dead_letters import RetryOrdered
from kittycorner.eventsourcing.errors import Broken, Outage
from kittycorner.eventsourcing.support.tasks import retry_with_backoff
from kittycorner.runtime import metrics
from kittycorner.runtime.milliseconds import from_milliseconds
from kittycorner.runtime.runtime import Runtime
from kittycorner.timer.store import MOST_CLAIMED_AT_ONCE, SCHEMA, Reminder, ReminderStore
from kittycorner.timer.uptime_store import UptimeStore

TURN_POLL_SECONDS = 0.2
SWEEP_POLL_SECONDS = 1.0
HOUSEKEEPING_SECONDS = 15


async def start(runtime: Runtime) -> None:
    database = await runtime.database(SCHEMA)
    timer = Timer(runtime, ReminderStore(database, runtime.tasks), UptimeStore(database))
    await runtime.answer(Beat, timer.hear_beat)
    await runtime.subscribe("timer", runtime.repository(TABLE_LOG), timer.note_turn, wakes=may_bring_forward)
    runtime.tasks.repeat(timer.remind_tables, every=TURN_POLL_SECONDS)
    runtime.tasks.repeat(timer.keep_house, every=HOUSEKEEPING_SECONDS)
    # Activity isn't followed: whenever an owner is told to sweep, it says when to tell it next.
    for kind, retention in runtime.catalogue.retentions.items():
        logs = runtime.repository(runtime.catalogue[kind].kind)
        await runtime.subscribe("timer", logs, partial(timer.sweep_soon, kind), retention.may_bring_forward)
        runtime.tasks.repeat(partial(timer.order_sweeps, kind), every=SWEEP_POLL_SECONDS)
    dead_letters = runtime.dead_letters
    await runtime.subscribe(
        "timer", dead_letters.logs, dead_letters.carry_out_retries, wakes=lambda event: isinstance(event, RetryOrdered)
    )


def may_bring_forward(event: TableEvent) -> bool:
    """A table's row only has to be no later than its turn's due time, so an ordinary move costs no SQL.

    A reminder for a turn that is over is ignored, and the table's answer moves the row on, or clears it.
    """
    return (
        event.sooner
        if isinstance(event, TurnStarted)
        else not isinstance(event, PiecePlaced | TurnMissed | ColourStuck | GameEnded)
    )


class Timer:
    def __init__(self, runtime: Runtime, reminders: ReminderStore, uptime: UptimeStore) -> None:
        self._runtime = runtime
        self._reminders = reminders
        self._uptime = uptime

    async def hear_beat(self, beat: Beat) -> BeatHeard:
        rooms = await self._uptime.record(beat)
        if rooms is None or rooms:
            self._runtime.tasks.spawn(retry_with_backoff(partial(self._give_time_back, rooms)))
        return BeatHeard(at=self._runtime.now())

    async def keep_house(self) -> None:
        await self._uptime.prune(self._runtime.now())
        metrics.TIMERS_OVERDUE.set((await self._reminders.longest_overdue(self._runtime.now())).total_seconds())

    async def note_turn(self, table_id: str, table: Table, version: int) -> None:
        await self._reminders.set("table", table_id, version, table.remind_at, table.turn)

    async def sweep_soon(self, kind: str, log_id: str, _state: object, version: int) -> None:
        await self._reminders.set(kind, log_id, version, self._runtime.now())

    async def remind_tables(self) -> None:
        while due := await self._reminders.claim("table", self._runtime.now() - GRACE, self._runtime.now()):
            await self._remind_all(due)

    async def order_sweeps(self, kind: str) -> None:
        while due := await self._reminders.claim(kind, self._runtime.now(), self._runtime.now()):
            await _send_all(map(self._order_sweep, due))

    async def _give_time_back(self, rooms: set[str] | None) -> None:
        """A reminder carries the outages, so sending it early puts the lost time back on the clock at once."""
        reminders = await self._reminders.of_tables(rooms)
        for start in range(0, len(reminders), MOST_CLAIMED_AT_ONCE):
            await self._remind_all(reminders[start : start + MOST_CLAIMED_AT_ONCE])

    async def _remind_all(self, reminders: Sequence[Reminder]) -> None:
        uptimes, links = await self._uptime.read({root_of(one.log) for one in reminders}, self._runtime.now())
        if uptimes.all_are_silent:
            return  # The clocks wait. Each row goes again when its claim runs out.
        everybodys = uptimes.for_everybody()
        by_room = {room: [one for link in linked for one in uptimes.through(link)] for room, linked in links.items()}
        await _send_all(self._remind_table(one, (*everybodys, *by_room.get(root_of(one.log), ()))) for one in reminders)

    async def _remind_table(self, reminder: Reminder, downtimes: tuple[Downtime, ...]) -> None:
        due = from_milliseconds(reminder.at)
        if (lateness := self._runtime.now() - due - GRACE) >= timedelta():
            metrics.TIMER_LATENESS.observe(lateness.total_seconds())
        expire = ExpireTurn(actor=SYSTEM, table=reminder.log, turn=reminder.turn, due=due, downtimes=downtimes)
        try:
            following = await self._runtime.ask(expire, timeout=0)
        except Refused:
            await self._reminders.set("table", reminder.log, reminder.version, None)
            return
        # With nothing new, it was too soon. The row goes again when its claim runs out.
        if following.version > reminder.version:
            await self._reminders.set("table", reminder.log, following.version, following.at, following.turn)

    async def _order_sweep(self, reminder: Reminder) -> None:
        next_run = await self._runtime.ask(
            Sweep(kind=reminder.kind, log=reminder.log, sent_at=self._runtime.now()), timeout=0
        )
        await self._reminders.set(reminder.kind, reminder.log, reminder.version, next_run.at)


async def _send_all(reminders: Iterable[Awaitable[None]]) -> None:
    """One that gets no proper answer keeps its row, and goes again when its claim runs out."""
    for failure in await asyncio.gather(*reminders, return_exceptions=True):
        if failure is not None and not isinstance(failure, Outage | Broken):
            raise failure
