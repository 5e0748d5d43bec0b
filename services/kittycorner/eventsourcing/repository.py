"""Logs replayed into memory, and the one way to decide and append."""

import asyncio
from collections.abc import Callable, Sequence
from datetime import datetime
from functools import lru_cache
from math import inf
from time import monotonic
from typing import Generic

from kittycorner.eventsourcing.core.kind import CommandId, Commit, EventT, LogKind, StateT
from kittycorner.eventsourcing.core.refusal import Refusal, Refused
from kittycorner.eventsourcing.store.interface import START, Conflict, Cursor, Entry, EventStore
from kittycorner.eventsourcing.support.recent import Recent

MOST_KEPT = 5_000
KEPT_SECONDS = 150

Clock = Callable[[], datetime]


class Aggregate(Generic[StateT, EventT]):
    """One log's state as of `version`. It may be behind, but it is never wrong."""

    def __init__(self, log_type: LogKind[StateT, EventT], log_id: str, store: EventStore) -> None:
        self.log = log_type.log(log_id)
        self.read_at = -inf
        self._type = log_type
        self._store = store
        self._turn_to_use = asyncio.Lock()
        self._forget()

    def _forget(self) -> None:
        self.state: StateT | None = None
        self._cursor = self._cursor_before = START
        self._commands: dict[str, str] = {}

    @property
    def version(self) -> int:
        return self._cursor.version

    def hear(self, entry: Entry) -> bool:
        """Takes the entry if it is the very next one, and says whether it was."""
        if entry.cursor.version != self.version + 1:
            return False
        commit = self._type.commit.model_validate_json(entry.data)
        self._advance(entry.cursor, commit, self._type.apply(self.state, commit))
        return True

    async def catch_up(self) -> None:
        asked_at = monotonic()
        async with self._turn_to_use:
            # A read that began while we queued has seen everything that ours would.
            if self.read_at <= asked_at:
                await self._read()

    async def execute(
        self,
        decide: Callable[[StateT | None, datetime], Sequence[EventT] | Refusal],
        command: CommandId | None,
        clock: Clock,
    ) -> None:
        async with self._turn_to_use:
            caught_up = False
            while not self._has_done(command):
                now = clock()
                outcome = decide(self.state, now)
                if outcome and not isinstance(outcome, Refusal):
                    if await self._append(self._type.commit(at=now, command=command, events=tuple(outcome))):
                        return
                elif caught_up:
                    # Only an append proves that we were up to date, so any other answer has to read first.
                    if isinstance(outcome, Refusal):
                        raise Refused(outcome)
                    return
                await self._read(expecting_more=bool(outcome) and not isinstance(outcome, Refusal))
                caught_up = True

    def _has_done(self, command: CommandId | None) -> bool:
        if command is None or command.key not in self._commands:
            return False
        if self._commands[command.key] != command.body:
            raise Refused("idempotency_key_reused")
        return True

    async def _append(self, commit: Commit[EventT]) -> bool:
        # Evolving comes first, so that a commit which can't be replayed is never stored.
        state = self._type.apply(self.state, commit)
        try:
            entry = await self._store.append(self.log, commit.model_dump_json().encode(), self._cursor)
        except Conflict:
            return False
        if entry.cursor.version > self.version:
            self._advance(entry.cursor, commit, state)
        return True

    async def _read(self, expecting_more: bool = False) -> None:
        # Where the log may have been deleted, reading our last entry again tells "gone" from "nothing new".
        began = monotonic()
        unseen = began - self.read_at
        may_be_gone = self.state is not None and (expecting_more or self._type.may_be_purged(self.state, unseen))
        known = self._cursor
        entries = await self._store.read(self.log, self._cursor_before if may_be_gone else known)
        if may_be_gone and (not entries or entries[0].cursor != known):
            entries = await self._store.read(self.log)
            self._forget()
        for entry in entries:
            self.hear(entry)
        self.read_at = began

    def _advance(self, cursor: Cursor, commit: Commit[EventT], state: StateT | None) -> None:
        self._cursor_before, self._cursor = self._cursor, cursor
        self.state = state
        if commit.command:
            self._commands[commit.command.key] = commit.command.body


class Repository(Generic[StateT, EventT]):
    """A process's cache of one kind of log."""

    def __init__(self, log_type: LogKind[StateT, EventT], store: EventStore, clock: Clock) -> None:
        self.log_type = log_type
        self._store = store
        self._clock = clock
        # In one process, several followers are handed the same entry in a row.
        self.parse = lru_cache(maxsize=64)(log_type.commit.model_validate_json)
        self._kept: Recent[Aggregate[StateT, EventT]] = Recent(MOST_KEPT, KEPT_SECONDS)

    def cached(self, log_id: str) -> Aggregate[StateT, EventT]:
        if (aggregate := self._kept.get(log_id)) is None:
            self._kept.put(log_id, aggregate := Aggregate(self.log_type, log_id, self._store))
        return aggregate

    async def read(self, log_id: str) -> Aggregate[StateT, EventT]:
        aggregate = self.cached(log_id)
        await aggregate.catch_up()
        if aggregate.state is None:
            # Guessed ids mustn't push real logs out of the cache.
            self._kept.drop(log_id)
        return aggregate

    async def execute(
        self,
        log_id: str,
        decide: Callable[[StateT | None, datetime], Sequence[EventT] | Refusal],
        command: CommandId | None = None,
    ) -> Aggregate[StateT, EventT]:
        """Appends what `decide` returns, deciding again after a lost race. Raises Refused if it refuses."""
        aggregate = self.cached(log_id)
        await aggregate.execute(decide, command, self._clock)
        return aggregate
