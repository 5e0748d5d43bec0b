"""Keeps a projection's rows in step with their logs, in the service that owns its table."""

from collections.abc import Sequence
from functools import partial
from typing import Generic

from sqlmodel import Session, delete

from kittycorner.eventsourcing.core.commit import EventT
from kittycorner.eventsourcing.core.decider import StateT
from kittycorner.eventsourcing.core.request import Done
from kittycorner.eventsourcing.core.retention import ForgetRows
from kittycorner.eventsourcing.projection import Projection, Row
from kittycorner.eventsourcing.repository import Repository
from kittycorner.runtime.database import Database


class Projector(Generic[StateT, EventT]):
    def __init__(
        self, projection: Projection[StateT, EventT], logs: Repository[StateT, EventT], database: Database
    ) -> None:
        self._projection = projection
        self._table = projection.table
        self._logs = logs
        self._database = database

    async def project(self, log_id: str, *_delivered: object) -> None:
        # Another copy may write newer rows just before ours, or the log may be purged. So look again after writing.
        written = None
        while (latest := await self._logs.read(log_id)).version != written:
            written = latest.version
            rows = [] if latest.state is None else list(self._projection.rows(log_id, latest.state, written))
            await self._database.run(partial(self._replace, log_id, rows))

    async def forget(self, request: ForgetRows) -> Done:
        forget = delete(self._table.model).where(self._table.root_column == request.root)
        await self._database.run(lambda session: session.exec(forget))
        return Done()

    def _replace(self, log_id: str, rows: Sequence[Row], session: Session) -> None:
        session.exec(delete(self._table.model).where(self._table.is_of(log_id)))
        if rows:
            session.connection().execute(self._database.upsert(self._table.model), rows)
