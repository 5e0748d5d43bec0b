"""Aggregates, loaded from their logs and cached, and the one way to decide and append."""

import asyncio
from collections.abc import Callable, Sequence
from datetime import datetime
from functools import lru_cache
from math import inf
from time import monotonic
from typing import Generic

from cachetools import TTLCache

from kittycorner.eventsourcing.core.commit import CommandId, Commit, EventT
from kittycorner.eventsourcing.core.decider import Decide, Evolved, StateT
from kittycorner.eventsourcing.core.kind import LogKind
from kittycorner.eventsourcing.core.refusal import Refusal, Refused
from kittycorner.eventsourcing.core.upcasting import body_hash
from kittycorner.eventsourcing.snapshots import COMMITS_BETWEEN, Snapshots
from kittycorner.eventsourcing.store.interface import START, Conflict, Cursor, Entry, EventStore, Purged

MOST_CACHED = 10_000
CACHED_SECONDS = 200
IN_USE_SECONDS = 10
# A long replay lets other work run after this many commits.
REPLAYED_AT_ONCE = 250

Clock = Callable[[], datetime]


class Aggregate(Generic[StateT, EventT]):
    """One log's state as of `version`. It may be behind, but it is never wrong."""

    def __init__(
        self, kind: LogKind[StateT, EventT], log_id: str, store: EventStore, snapshots: Snapshots[StateT] | None
    ) -> None:
        self.log = kind.log(log_id)
        self.state: StateT | None = None
        self.read_at = -inf
        self._kind = kind
        self._store = store
        self._snapshots = snapshots
        self._lock = asyncio.Lock()
        self._cursor = START
        self._commands: dict[str, str | None] = {}

    @property
    def version(self) -> int:
        return self._cursor.version

    def apply(self, entry: Entry, parsed: Commit[EventT] | None = None) -> bool:
        """Takes the entry if it is the very next one, and says whether it was."""
        if entry.cursor.version != self.version + 1:
            return False
        commit = parsed or self._kind.parse(entry.data)
        self._advance(entry.cursor, commit, self._kind.apply(self.state, commit))
        return True

    async def catch_up(self) -> None:
        asked_at = monotonic()
        async with self._lock:
            # A read that began while we waited for the lock has seen everything that ours would.
            if self.read_at <= asked_at:
                await self._read()

    async def execute(self, decide: Decide[StateT, EventT], command: CommandId | None, clock: Clock) -> None:
        async with self._lock:
            caught_up = False
            while not self.has_done(command):
                now = clock()
                decision = decide(self.state, now)
                if decision and not isinstance(decision, Refusal):
                    if await self._append(decision, command, now):
                        return
                elif caught_up:
                    # Only an append proves that we were up to date, so any other answer has to read first.
                    if isinstance(decision, Refusal):
                        raise Refused(decision)
                    return
                await self._read()
                caught_up = True

    def has_done(self, command: CommandId | None) -> bool:
        if command is None or command.key not in self._commands:
            return False
        if self._commands[command.key] not in (command.body, None):
            raise Refused("idempotency_key_reused")
        return True

    async def _append(self, events: Sequence[EventT], command: CommandId | None, now: datetime) -> bool:
        commit = self._kind.commit(at=now, command=command, events=tuple(events))
        # Evolving comes first, so that a commit which can't be replayed is never stored.
        state = events.state if isinstance(events, Evolved) else self._kind.apply(self.state, commit)
        try:
            entry = await self._store.append(self.log, commit.model_dump_json().encode(), self._cursor)
        except Conflict:
            return False
        if entry.cursor.version > self.version:
            self._advance(entry.cursor, commit, state)
        if entry.cursor.version % COMMITS_BETWEEN == 0:
            self._save_snapshot()
        return True

    async def _read(self) -> None:
        began = monotonic()
        if self._snapshots and self.version == 0:
            # With no snapshot, a long log may outlast its request. It loads on, so that a retry finds it cached.
            await asyncio.shield(self._load(self._snapshots))
        else:
            await self._read_new_entries()
        self.read_at = began

    async def _load(self, snapshots: Snapshots[StateT]) -> None:
        loaded = Aggregate(self._kind, self.log.id, self._store, None)
        if snapshot := await snapshots.load(self.log):
            loaded._cursor, loaded.state, loaded._commands = snapshot.cursor, snapshot.state, snapshot.commands
        # Nobody sees the snapshot's state before this read has shown that its log is still there.
        replayed = await loaded._read_new_entries()
        if loaded.version > self.version:
            self._cursor, self.state, self._commands = loaded._cursor, loaded.state, loaded._commands
        if replayed >= COMMITS_BETWEEN:
            self._save_snapshot()

    async def _read_new_entries(self) -> int:
        try:
            entries = await self._store.read(self.log, self._cursor)
        except Purged:
            self._cursor, self.state, self._commands = START, None, {}
            entries = await self._store.read(self.log)
        for number, entry in enumerate(entries, start=1):
            self.apply(entry)
            if number % REPLAYED_AT_ONCE == 0:
                await asyncio.sleep(0)
        return len(entries)

    def _advance(self, cursor: Cursor, commit: Commit[EventT], state: StateT | None) -> None:
        self._cursor, self.state = cursor, state
        if commit.command:
            self._commands[commit.command.key] = body_hash(commit)

    def _save_snapshot(self) -> None:
        if self._snapshots and self.state is not None:
            self._snapshots.save_later(self.log, self._cursor, self.state, self._commands)


class Repository(Generic[StateT, EventT]):
    """A process's aggregates of one kind."""

    def __init__(
        self, kind: LogKind[StateT, EventT], store: EventStore, clock: Clock, snapshots: Snapshots[StateT] | None = None
    ) -> None:
        self.kind = kind
        # In one process, several subscriptions are handed the same entry in a row.
        self.parse = lru_cache(maxsize=64)(kind.parse)
        self._store = store
        self._clock = clock
        self._snapshots = snapshots
        self._cache: TTLCache[str, Aggregate[StateT, EventT]] = TTLCache(MOST_CACHED, CACHED_SECONDS)
        # That is slow, and a move comes here seven times. So those in use are also in a dict, emptied now and then.
        self._in_use: dict[str, Aggregate[StateT, EventT]] = {}
        self._emptied_at = -inf

    def cached(self, log_id: str) -> Aggregate[StateT, EventT]:
        """As far as this process has seen it, with no read."""
        if (now := monotonic()) - self._emptied_at > IN_USE_SECONDS or len(self._in_use) >= MOST_CACHED:
            self._in_use, self._emptied_at = {}, now
        if (aggregate := self._in_use.get(log_id)) is None:
            aggregate = self._cache.get(log_id) or Aggregate(self.kind, log_id, self._store, self._snapshots)
            # Storing it again restarts its time.
            self._in_use[log_id] = self._cache[log_id] = aggregate
        return aggregate

    async def read(self, log_id: str) -> Aggregate[StateT, EventT]:
        """With every commit that was confirmed before the call."""
        aggregate = self.cached(log_id)
        await aggregate.catch_up()
        if aggregate.state is None:
            # Guessed ids mustn't push real logs out of the cache.
            self._cache.pop(log_id, None)
            self._in_use.pop(log_id, None)
        return aggregate

    async def execute(
        self, log_id: str, decide: Decide[StateT, EventT], command: CommandId | None = None
    ) -> Aggregate[StateT, EventT]:
        """Appends what `decide` returns, deciding again after a lost race. Raises Refused if it refuses."""
        aggregate = self.cached(log_id)
        await aggregate.execute(decide, command, self._clock)
        return aggregate
