"""The computer service: it subscribes to tables, plays its turns, and answers requests for advice."""

import asyncio
from typing import cast

from kittycorner.computer.adviser import Adviser
from kittycorner.computer.pool import WorkerPool
from kittycorner.computer.query_builders import kind_of_turn, turn_query
from kittycorner.computer.teaching.handlers import start_teaching
from kittycorner.domain.shared.actor import Actor
from kittycorner.domain.shared.advice import Analyse, AskForHint, AskForOpeningHint, ComputerView, ReadComputer
from kittycorner.domain.table.commands import PlacePiece
from kittycorner.domain.table.events import Resumed, SeatChanged, TableEvent, TurnStarted
from kittycorner.domain.table.log import TABLE_LOG
from kittycorner.domain.table.state import Table
from kittycorner.eventsourcing.core.refusal import Refused
from kittycorner.eventsourcing.errors import Outage
from kittycorner.eventsourcing.repository import Repository
from kittycorner.runtime.runtime import Runtime
from kittycorner_engine import Cells


async def start(runtime: Runtime) -> None:
    tables = runtime.repository(TABLE_LOG)
    pool = WorkerPool(runtime.settings.computer_workers, runtime.tasks)
    computer, adviser = Computer(runtime, tables, pool), Adviser(tables, pool)
    await runtime.answer(ReadComputer, computer.read)
    await runtime.answer(AskForHint, adviser.hint)
    await runtime.answer(AskForOpeningHint, adviser.opening_hint)
    await runtime.answer(Analyse, adviser.analyse)
    await start_teaching(runtime, pool)
    await runtime.subscribe("computer", tables, computer.play, wakes=_may_be_our_turn)


class Computer:
    def __init__(self, runtime: Runtime, tables: Repository[Table, TableEvent], pool: WorkerPool) -> None:
        self._runtime = runtime
        self._tables = tables
        self._pool = pool

    async def play(self, _table_id: str, table: Table, version: int) -> None:
        if not _is_our_turn(table):
            return
        try:
            answer = self._pool.ask(kind_of_turn(table), turn_query(table))
        except Refused as refused:
            raise Outage("the computer's queue is full") from refused
        # An instant reply would land before the child has seen their own piece settle.
        cells, _ = await asyncio.gather(answer, asyncio.sleep(self._runtime.settings.computer_pause_seconds))
        if cells is None:
            raise ValueError(f"colour {table.colour} has the turn but no move")
        await self._send(table, version, cast(Cells, cells))

    async def read(self, request: ReadComputer) -> ComputerView:
        """Another copy of the service may have the turn. Turns are shared evenly, so our queue estimates theirs."""
        table = (await self._tables.read(request.table)).state
        if table is None:
            raise Refused("unknown_table")
        if not _is_our_turn(table) or kind_of_turn(table) != "counted" or not self._pool.queue.length("counted"):
            return ComputerView(waiting=None)
        if self._pool.is_running(turn_query(table)):
            return ComputerView(waiting=None)
        return ComputerView(waiting="queued" if self._pool.ready else "starting")

    async def _send(self, table: Table, version: int, cells: Cells) -> None:
        actor = Actor(role="computer", id=table.seat_moving(table.colour).player)
        try:
            await self._runtime.ask(PlacePiece(actor=actor, table=table.id, turn=table.turn, cells=cells))
        except Refused as refused:
            # Another copy, the teacher or an erasure may have got there first. Any other refusal is a fault of ours.
            if refused.refusal.code not in ("stale_turn", "not_your_turn", "paused", "removed", "unknown_table"):
                raise
            # A NATS node that has just taken the lead can answer reads from the past. Nothing else would wake us.
            latest = await self._tables.read(table.id)
            if latest.state and latest.version <= version:
                raise Outage("the table service refused a turn that is still the computer's") from refused


def _is_our_turn(table: Table) -> bool:
    return table.to_move is not None and table.is_computer(table.to_move) and not table.pace.pause


def _may_be_our_turn(event: TableEvent) -> bool:
    return event.computer if isinstance(event, TurnStarted) else isinstance(event, Resumed | SeatChanged)
