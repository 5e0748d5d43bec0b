"""Snapshots: a log's state at some version, stored so that loading it needs only the commits since.

They are a cache, and can be deleted at any time. One that can't be used is ignored, and the log is replayed instead.
"""

import asyncio
import hashlib
import json
import zlib
from functools import cached_property
from typing import Generic

from pydantic import BaseModel, TypeAdapter

from kittycorner.eventsourcing.core.decider import StateT
from kittycorner.eventsourcing.core.kind import LogId
from kittycorner.eventsourcing.store.interface import Cursor, EventStore
from kittycorner.eventsourcing.support.tasks import Tasks, log

COMMITS_BETWEEN = 200


class Snapshot(BaseModel, Generic[StateT]):
    cursor: Cursor
    state: StateT
    commands: dict[str, str | None]
    """Every idempotency key so far, with its body's hash."""


class Snapshots(Generic[StateT]):
    def __init__(self, state_type: type[StateT], release: str, store: EventStore, tasks: Tasks) -> None:
        self._state_type = state_type
        self._release = release
        self._store = store
        self._tasks = tasks

    async def load(self, log_id: LogId) -> Snapshot[StateT] | None:
        data = await self._store.load_snapshot(log_id)
        return await asyncio.to_thread(self._decode, data) if data else None

    def save_later(self, log_id: LogId, cursor: Cursor, state: StateT, commands: dict[str, str | None]) -> None:
        snapshot = self._model.model_construct(cursor=cursor, state=state, commands=dict(commands))
        self._tasks.spawn(self._save(log_id, snapshot))

    async def _save(self, log_id: LogId, snapshot: Snapshot[StateT]) -> None:
        try:
            await self._store.save_snapshot(log_id, await asyncio.to_thread(self._encode, snapshot))
        except Exception as error:
            log.warning("a snapshot wasn't saved", log=log_id.id, cause=type(error).__name__)

    def _encode(self, snapshot: Snapshot[StateT]) -> bytes:
        data = zlib.compress(self._format + snapshot.model_dump_json().encode(), level=1)
        if (read_back := self._decode(data)) is None or read_back.state != snapshot.state:
            raise TypeError(f"{self._state_type.__name__} doesn't read back as it was written")
        return data

    def _decode(self, data: bytes) -> Snapshot[StateT] | None:
        try:
            written_as, _, body = zlib.decompress(data).partition(b"\n")
            return self._model.model_validate_json(body) if written_as + b"\n" == self._format else None
        except (zlib.error, ValueError):
            return None

    @cached_property
    def _model(self) -> type[Snapshot[StateT]]:
        model: type[Snapshot[StateT]] = Snapshot.__class_getitem__(self._state_type)  # type: ignore[assignment]
        return model

    @cached_property
    def _format(self) -> bytes:
        """A snapshot's first line. Another release, or another shape of state, may fold the same log differently."""
        shape = json.dumps(TypeAdapter(self._state_type).json_schema(), sort_keys=True)
        return f"{self._release} {hashlib.sha256(shape.encode()).hexdigest()}\n".encode()
