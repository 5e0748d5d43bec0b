"""The timer's subscriptions, and the reminders that it sends."""

import asyncio
from collections.abc import Awaitable, Iterable
from datetime import datetime
from functools import partial

from kittycorner.domain.shared.actor import SYSTEM
from kittycorner.domain.shared.uptime import GRACE, Beat
from kittycorner.domain.table.commands import ExpireTurn
from kittycorner.domain.table.events import ColourStuck, GameEnded, PiecePlaced, TableEvent, TurnMissed, TurnStarted
from kittycorner.domain.table.log import TABLE_LOG
from kittycorner.domain.table.state import Table
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.eventsourcing.core.request import Done
from kittycorner.eventsourcing.core.retention import Sweep
from kittycorner.eventsourcing.dead_letters import RetryOrdered
from kittycorner.eventsourcing.errors import Broken, Outage
from kittycorner.runtime import metrics
from kittycorner.runtime.milliseconds import from_milliseconds
from kittycorner.runtime.runtime import Runtime
from kittycorner.timer.store import SCHEMA, Reminder, ReminderStore, UptimeStore

TURN_POLL_SECONDS = 0.2
SWEEP_POLL_SECONDS = 1.0


async def start(runtime: Runtime) -> None:
    database = await runtime.database(SCHEMA)
    timer = Timer(runtime, ReminderStore(database, runtime.tasks), UptimeStore(database))
    await runtime.answer(Beat, timer.hear_beat)
    await runtime.subscribe("timer", runtime.repository(TABLE_LOG), timer.note_turn, wakes=may_bring_forward)
    runtime.tasks.repeat(timer.remind_tables, every=TURN_POLL_SECONDS)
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

    async def hear_beat(self, _: Beat) -> Done:
        await self._uptime.beat(self._runtime.now())
        return Done()

    async def note_turn(self, table_id: str, table: Table, version: int) -> None:
        await self._reminders.set("table", table_id, version, table.remind_at, table.turn)

    async def sweep_soon(self, kind: str, log_id: str, _state: object, version: int) -> None:
        await self._reminders.set(kind, log_id, version, self._runtime.now())

    async def remind_tables(self) -> None:
        while due := await self._reminders.claim("table", self._runtime.now() - GRACE, self._runtime.now()):
            down_until = await self._uptime.down_until(self._runtime.now())
            await _send_all(self._remind_table(reminder, down_until) for reminder in due)

    async def order_sweeps(self, kind: str) -> None:
        while due := await self._reminders.claim(kind, self._runtime.now(), self._runtime.now()):
            await _send_all(map(self._order_sweep, due))

    async def _remind_table(self, reminder: Reminder, down_until: datetime) -> None:
        due = from_milliseconds(reminder.at)
        metrics.TIMER_LATENESS.observe((self._runtime.now() - due - GRACE).total_seconds())
        expire = ExpireTurn(actor=SYSTEM, table=reminder.log, turn=reminder.turn, due=due, down_until=down_until)
        try:
            following = await self._runtime.ask(expire, timeout=0)
        except Refused:
            await self._reminders.set("table", reminder.log, reminder.version, None)
            return
        # With nothing new, our clock is ahead of the table's. The row goes again when its claim runs out.
        if following.version > reminder.version:
            await self._reminders.set("table", reminder.log, following.version, following.at, following.turn)

    async def _order_sweep(self, reminder: Reminder) -> None:
        next_run = await self._runtime.ask(Sweep(kind=reminder.kind, log=reminder.log), timeout=0)
        await self._reminders.set(reminder.kind, reminder.log, reminder.version, next_run.at)


async def _send_all(reminders: Iterable[Awaitable[None]]) -> None:
    """One that gets no proper answer keeps its row, and goes again when its claim runs out."""
    for failure in await asyncio.gather(*reminders, return_exceptions=True):
        if failure is not None and not isinstance(failure, Outage | Broken):
            raise failure
